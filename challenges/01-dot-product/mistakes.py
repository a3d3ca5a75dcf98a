from judge.kit import Mistake

mistakes = [
    Mistake(
        "products-not-added",
        "You have the products, as a list. Add them up: a dot product is a single number.",
        {"sum(": "list("},
    ),
    Mistake(
        "every-pair",
        "Every element of `a` meets every element of `b`, as with two nested loops or "
        "`sum(a) * sum(b)`. Multiply only elements in the same position.",
        {"for x, y in zip(a, b)": "for x in a for y in b"},
    ),
    Mistake(
        "first-product-only",
        "The result is just the first product. If `return` is inside your loop, move it out, so "
        "that the loop can finish.",
        {"sum(x * y for x, y in zip(a, b))": "a[0] * b[0]"},
    ),
    Mistake(
        "last-product-only",
        "The result is just the last product. Start the total once, before the loop, and add to "
        "it with `+=` rather than replacing it with `=`.",
        {"sum(x * y for x, y in zip(a, b))": "a[-1] * b[-1]"},
    ),
    Mistake(
        "one-position-skipped",
        "One end of the vectors is left out. Python's indices run from 0 to n − 1, which is "
        "exactly `range(len(a))`.",
        {"zip(a, b)": "zip(a[1:], b[1:])"},
        {"zip(a, b)": "zip(a[:-1], b[:-1])"},
    ),
    Mistake(
        "pairs-added",
        "The two elements of each pair are added. Multiply them, and add only the products.",
        {"x * y": "x + y"},
    ),
    Mistake(
        "position-by-value",
        "A repeated value is paired with the wrong partner. Looking it up, as `index` does, always "
        "finds its first occurrence. Walk the positions with `zip` or `range`.",
        {"x * y for x, y in zip(a, b)": "x * b[a.index(x)] for x in a"},
        {"x * y for x, y in zip(a, b)": "a[b.index(y)] * y for y in b"},
    ),
]

equivalent = {
    "return sum(x * y for x, y in zip(b, a))": "Each product is the same in either order.",
}
