from judge.kit import Example, is_integer, is_matrix

examples = [
    Example(
        "Two windows side by side, each reduced to its largest value. Where in the window it stood "
        "makes no difference.",
        image=[[1.0, 3.0, 8.0, 2.0], [4.0, 2.0, 0.0, 5.0]],
        size=2,
        stride=2,
    ),
    Example(
        "With a stride of 1 the windows overlap. The 9 lies in all four, and wins every time.",
        image=[[1.0, 2.0, 3.0], [4.0, 9.0, 5.0], [6.0, 7.0, 8.0]],
        size=2,
        stride=1,
    ),
    Example(
        "Only one whole window fits, so the last column is ignored, large as it is. The largest of "
        "four negative numbers is the one nearest to 0.",
        image=[[-4.0, -2.0, 7.0], [-3.0, -6.0, 9.0]],
        size=2,
        stride=2,
    ),
]

constraints = {
    "`image` is a matrix of at most 40 × 40 numbers, each between −1,000,000 and 1,000,000.": (
        lambda image: is_matrix(image) and max(len(image), len(image[0])) <= 40
    ),
    "`size` is an integer from 1 up to the shorter side of `image`.": (
        lambda image, size: is_integer(size, 1, min(len(image), len(image[0])))
    ),
    "`stride` is an integer from 1 to 40.": lambda stride: is_integer(stride, 1, 40),
}


def cases(draw):
    def case(height, width, size, stride, pixels=None):
        pixels = pixels or distinct(height * width)
        image = [pixels[r * width : (r + 1) * width] for r in range(height)]
        return dict(image=image, size=size, stride=stride)

    def distinct(n):
        return [k / 2 for k in draw.sample(range(-20, 60), n)]

    v = draw.exact(1, 9)
    yield "halving both sides", case(4, 4, 2, 2)
    yield "wide image", case(2, 2 * draw.size(2, 4), 2, 2)
    yield "tall image", case(2 * draw.size(2, 4), 2, 2, 2)
    yield "overlapping windows", case(3, draw.size(3, 5), 2, 1)
    yield "three-by-three windows, stride of two", case(5, 5, 3, 2)
    yield "gaps between the windows", case(5, 5, 2, 3)
    yield "a column left over", case(2, 5, 2, 2, sorted(distinct(10)))
    yield "a row left over", case(5, 2, 2, 2, sorted(distinct(10)))
    yield "rows and columns left over", case(5, 7, 3, 3)
    yield "one window covers the image", case(3, 3, 3, 1)
    yield "stride larger than the image", case(3, 3, 2, 5)
    yield "windows of one pixel", case(2, 3, 1, 1)
    yield "one-pixel windows with a stride", case(3, 4, 1, 2)
    yield "one pixel", case(1, 1, 1, 1)
    yield "all negative", case(2, 4, 2, 2, draw.vector(8, -9, -1))
    yield "hugely negative", case(2, 2, 2, 1, draw.vector(4, -1e6, -999_999))
    yield "a maximum of zero", case(2, 2, 2, 2, [-v, 0.0, *draw.vector(2, -9, -1)])
    yield "the largest magnitude is negative", case(2, 2, 2, 2, [v, -20.0, *draw.vector(2)])
    yield "a tie for the maximum", case(2, 3, 2, 1, [v, 0.0, v, 0.5, v, -v])
    yield "the peak is in the row that starts lower", case(2, 2, 2, 2, [v, 0.0, -v, v + 3])
    yield "values that fall to the right and down", case(3, 4, 2, 1, sorted(distinct(12))[::-1])
    yield "a larger image", case(draw.size(6, 7), 8, 4, 2)
