class StreamStored(Exception):
    pass


def drive(mean_variance, values):
    held = 0

    class Value(float):
        """A float that tells the stream when nothing refers to it any more."""

        def __del__(self):
            nonlocal held
            held -= 1

    def stream():
        nonlocal held
        for value in values:
            if held > 10:
                raise StreamStored(
                    "Your code is holding more than 10 values of the stream. Update a few running "
                    "numbers as each value arrives, and let it go."
                )
            held += 1
            yield Value(value)

    return mean_variance(stream())
