from judge.kit import Mistake

mistakes = [
    Mistake(
        "kernel-flipped",
        "The kernel is turned upside down and back to front, as in signal processing. Neural "
        "networks use it as it stands: `kernel[0][0]` meets the top left of the window.",
        {"enumerate(kernel)": "enumerate(kernel[::-1])", "enumerate(row)": "enumerate(row[::-1])"},
    ),
    Mistake(
        "last-window-missing",
        "The output stops short. A window that ends exactly at the edge still fits, which is the "
        "`+ 1` in the formula for the size.",
        {"len(kernel) + 1": "len(kernel)", "len(kernel[0]) + 1": "len(kernel[0])"},
        {
            "len(kernel) + 1": "len(kernel) + 1 - stride",
            "len(kernel[0]) + 1": "len(kernel[0]) + 1 - stride",
        },
    ),
    Mistake(
        "windows-not-strided",
        "The output has the right shape, but its windows are only one pixel apart. Output "
        "`(i, j)` starts at row `i * stride` and column `j * stride`.",
        {"kernel, top, left) for": "kernel, top // stride, left // stride) for"},
    ),
    Mistake(
        "stride-on-one-axis",
        "The stride is applied in only one direction. The window moves by `stride` both across "
        "and down.",
        {"len(kernel) + 1, stride": "len(kernel) + 1"},
        {"len(kernel[0]) + 1, stride": "len(kernel[0]) + 1"},
    ),
    Mistake(
        "padding-incomplete",
        "Some sides get no padding. Add `padding` zeros on all four, so that the height and the "
        "width each grow by `2 * padding`.",
        {"side + row + side": "row + side", "border + rows + border": "rows + border"},
        {"side + row + side": "side + row", "border + rows + border": "border + rows"},
        {"side + row + side": "row"},
        {"border + rows + border": "rows"},
    ),
    Mistake(
        "padding-wraps-around",
        "The padding above and to the left holds pixels from the opposite edge. A negative index "
        "counts from the end of a Python list, so check for `< 0` and use a zero there.",
        {
            "side + row + side": "(row * padding)[-padding:] + row + side",
            "border + rows + border": "(rows * padding)[-padding:] + rows + border",
        },
    ),
    Mistake(
        "square-assumed",
        "A height is used where a width is needed, which only works for squares. The widths are "
        "`len(image[0])` and `len(kernel[0])`.",
        {"len(padded[0])": "len(padded)"},
        {"len(kernel[0])": "len(kernel)", "enumerate(row)": "enumerate(row[: len(kernel)])"},
    ),
    Mistake(
        "image-in-the-corner",
        "All the padding is below and to the right of the image. Put the image in the middle, "
        "with its first pixel at row `padding` and column `padding`.",
        {
            "side + row + side": "row + side + side",
            "border + rows + border": "rows + border + border",
        },
    ),
]
