def conv2d(image, kernel, stride=1, padding=0):
    """image and kernel are lists of rows. Return the map of their weighted sums, as rows."""
    pass
