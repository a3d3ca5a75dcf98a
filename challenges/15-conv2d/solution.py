def pad(image, padding):
    side = [0.0] * padding
    rows = [side + row + side for row in image]
    border = [[0.0] * len(rows[0])] * padding
    return border + rows + border


def weighted_sum(image, kernel, top, left):
    return sum(
        weight * image[top + a][left + b]
        for a, row in enumerate(kernel)
        for b, weight in enumerate(row)
    )


def conv2d(image, kernel, stride=1, padding=0):
    padded = pad(image, padding)
    tops = range(0, len(padded) - len(kernel) + 1, stride)
    lefts = range(0, len(padded[0]) - len(kernel[0]) + 1, stride)
    return [[weighted_sum(padded, kernel, top, left) for left in lefts] for top in tops]
