from fractions import Fraction


def quantize(x):
    # Search the 256 marks for the nearest, in exact arithmetic.
    low, *_, high = sorted(map(Fraction, [0, *x]))
    step = (high - low) / 255 or Fraction(1)

    def nearest(value, marks):
        top, bottom = (Fraction(value) / step).as_integer_ratio()
        return min(marks, key=lambda mark: (abs(top - mark * bottom), mark % 2))

    first = nearest(low, range(-255, 1))
    values = [nearest(v, range(first, first + 256)) - first - 128 for v in x]
    return values, float(step), -128 - first
