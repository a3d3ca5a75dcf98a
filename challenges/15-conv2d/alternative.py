import itertools


def conv2d(image, kernel, stride=1, padding=0):
    # Send each pixel to the outputs that it touches. The zeros have nothing to send.
    height = (len(image) + 2 * padding - len(kernel)) // stride + 1
    width = (len(image[0]) + 2 * padding - len(kernel[0])) // stride + 1
    y = [[0.0] * width for _ in range(height)]
    for r, c in itertools.product(range(len(image)), range(len(image[0]))):
        for a, b in itertools.product(range(len(kernel)), range(len(kernel[0]))):
            i, off_row = divmod(r + padding - a, stride)
            j, off_column = divmod(c + padding - b, stride)
            if not off_row and not off_column and 0 <= i < height and 0 <= j < width:
                y[i][j] += image[r][c] * kernel[a][b]
    return y
