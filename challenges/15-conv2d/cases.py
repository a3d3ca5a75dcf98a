from judge.kit import Example, is_integer, is_matrix

examples = [
    Example(
        "This kernel subtracts each pixel from its right-hand neighbour. It gives 0 on flat "
        "ground, and lights up at the edge between dark and bright.",
        image=[[0.0, 0.0, 5.0, 5.0], [0.0, 5.0, 5.0, 5.0]],
        kernel=[[-1.0, 1.0]],
    ),
    Example(
        "A kernel of ones adds up its window. Padding makes the image 4 × 4, and each corner "
        "window holds just one real pixel. Only the centre one sees all four.",
        image=[[1.0, 2.0], [3.0, 4.0]],
        kernel=[[1.0, 1.0], [1.0, 1.0]],
        padding=1,
    ),
    Example(
        "The windows start at columns 0 and 2, and the first gives 1 × 1 + 10 × 7 = 71. A third "
        "would hang over the edge, so the last column is never read.",
        image=[[1.0, 2.0, 3.0, 4.0, 5.0], [6.0, 7.0, 8.0, 9.0, 10.0]],
        kernel=[[1.0, 0.0], [0.0, 10.0]],
        stride=2,
    ),
]

constraints = {
    "`image` and `kernel` are matrices of numbers between −1,000,000 and 1,000,000.": (
        lambda image, kernel: is_matrix(image) and is_matrix(kernel)
    ),
    "`image` is at most 32 × 32, and `kernel` at most 9 × 9.": (
        lambda image, kernel: (
            max(len(image), len(image[0])) <= 32 and max(len(kernel), len(kernel[0])) <= 9
        )
    ),
    "`stride` is an integer from 1 to 32, and defaults to 1.": (
        lambda stride: is_integer(stride, 1, 32)
    ),
    "`padding` is an integer from 0 to 8, and defaults to 0.": (
        lambda padding: is_integer(padding, 0, 8)
    ),
    "The kernel is no taller and no wider than the padded image.": (
        lambda image, kernel, padding: (
            len(kernel) <= len(image) + 2 * padding
            and len(kernel[0]) <= len(image[0]) + 2 * padding
        )
    ),
}


def cases(draw):
    def case(height, width, kernel_height, kernel_width, **given):
        image = [[float(draw.randint(1, 9)) for _ in range(width)] for _ in range(height)]
        weights = iter(draw.sample([k / 4 for k in range(-12, 13) if k], 16))
        kernel = [[next(weights) for _ in range(kernel_width)] for _ in range(kernel_height)]
        return dict(image=image, kernel=kernel) | given

    yield "square image and kernel", case(3, 3, 2, 2)
    yield "wide image", case(2, draw.size(3, 6), 2, 2)
    yield "tall image", case(draw.size(3, 6), 2, 2, 2)
    yield "wide kernel", case(3, 4, 1, 3)
    yield "tall kernel", case(4, 3, 3, 2)
    yield "one-by-one kernel", case(2, 3, 1, 1)
    yield "kernel as large as the image", case(2, 3, 2, 3)
    yield "one pixel", case(1, 1, 1, 1)
    yield "a single row", case(1, draw.size(3, 7), 1, 2)
    yield "negative and fractional pixels", case(3, 4, 2, 2, image=draw.matrix(3, 4))
    yield "stride that fits exactly", case(4, 4, 2, 2, stride=2)
    yield "stride that leaves a row and a column", case(3, 5, 2, 2, stride=2)
    yield "overlapping windows with a stride", case(5, 5, 3, 3, stride=2)
    yield "stride larger than the kernel", case(4, 5, 1, 2, stride=3)
    yield "stride larger than the image", case(3, 3, 2, 2, stride=4)
    yield "padding that keeps the size", case(3, draw.size(3, 5), 3, 3, padding=1)
    yield "padding with an even kernel", case(2, 3, 2, 2, padding=1)
    yield "padding of two", case(2, 2, 3, 3, padding=2)
    yield "windows of nothing but padding", case(1, 2, 1, 1, padding=1)
    yield "kernel larger than the unpadded image", case(1, 2, 3, 3, padding=1)
    yield "stride and padding", case(3, 5, 3, 3, stride=2, padding=1)
    yield "stride that leaves some padding unread", case(4, 2, 3, 3, stride=2, padding=1)
    yield "every size different", case(5, 6, 2, 4, stride=3, padding=2)
