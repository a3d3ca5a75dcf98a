def max_pool2d(image, size, stride):
    """Return the maximum of each size × size window of image, as a list of rows."""
    pass
