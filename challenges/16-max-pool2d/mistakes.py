from judge.kit import Mistake

BODY = "max(max(row[left : left + size]) for row in image[top : top + size])"
VALUES = "v for row in image[top : top + size] for v in row[left : left + size]"

mistakes = [
    Mistake(
        "starts-from-zero",
        "A window of negative numbers gives 0, which isn't in it. Start the search from the "
        "window's first value or from `-math.inf`.",
        {BODY: f"max(0.0, {BODY})"},
    ),
    Mistake(
        "partial-windows",
        "Windows that hang over the edge are included. The last start that fits is the side's "
        "length minus `size`.",
        {"len(image) - size + 1": "len(image)", "len(image[0]) - size + 1": "len(image[0])"},
        {
            "len(image) - size + 1": "len(image) - size + stride",
            "len(image[0]) - size + 1": "len(image[0]) - size + stride",
        },
    ),
    Mistake(
        "last-window-missing",
        "A window that ends exactly at the edge is left out. `range` stops before its limit, so "
        "the limit has to be the side's length minus `size`, plus 1.",
        {"len(image) - size + 1": "len(image) - size", "[0]) - size + 1": "[0]) - size"},
    ),
    Mistake(
        "size-and-stride-confused",
        "One of `size` and `stride` is doing the other's job. `size` is how far a window reaches, "
        "and `stride` is how far apart the windows start.",
        {
            "1, stride)\n    lefts": "1, size)\n    lefts",
            "1, stride)\n    ret": "1, size)\n    ret",
        },
        {"top, left, size) for": "top, left, stride) for"},
    ),
    Mistake(
        "rows-compared",
        "Only one row of each window is searched. `max` of a list of lists picks the row that "
        "sorts last, which need not hold the largest number. Compare the numbers themselves.",
        {
            "max(row[left : left + size]) for": "max(row[left : left + size] for",
            "size])\n": "size]))\n",
        },
    ),
    Mistake(
        "average-pooling",
        "Each window is averaged, which is a different layer. Keep its largest value.",
        {BODY: f"sum({VALUES}) / size**2"},
    ),
    Mistake(
        "square-assumed",
        "The number of output columns comes from the image's height. Use its width, "
        "`len(image[0])`.",
        {"len(image[0])": "len(image)"},
    ),
    Mistake(
        "starts-from-a-guess",
        "A window of very negative pixels gives a number that isn't in it. No typed-in number is "
        "sure to be low enough, so start the search from `-math.inf`.",
        {"row[left : left + size]": "[-999, *row[left : left + size]]"},
        {"row[left : left + size]": "[-1000, *row[left : left + size]]"},
        {"row[left : left + size]": "[-9999, *row[left : left + size]]"},
        {"row[left : left + size]": "[-99999, *row[left : left + size]]"},
    ),
]
