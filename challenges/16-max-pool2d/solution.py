def window_max(image, top, left, size):
    return max(max(row[left : left + size]) for row in image[top : top + size])


def max_pool2d(image, size, stride):
    tops = range(0, len(image) - size + 1, stride)
    lefts = range(0, len(image[0]) - size + 1, stride)
    return [[window_max(image, top, left, size) for left in lefts] for top in tops]
