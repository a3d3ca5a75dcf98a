def max_pool2d(image, size, stride):
    # Pool along the rows and transpose. Doing that twice covers both directions.
    for _ in range(2):
        windows = [list(zip(*(row[shift:] for shift in range(size)))) for row in image]
        pooled = [[sorted(window)[-1] for window in row[::stride]] for row in windows]
        image = [list(column) for column in zip(*pooled)]
    return image
