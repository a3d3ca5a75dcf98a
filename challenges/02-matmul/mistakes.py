from judge.kit import Mistake

LOOPS = """
def matmul(a, b):
    n, m, p = len(a), len(b), len(b[0])
    c = [[0.0] * p for _ in range(n)]
    for i in range(n):
        for j in range(p):
            for k in range(m):
                c[i][j] += a[i][k] * b[k][j]
    return c
"""

mistakes = [
    Mistake(
        "rows-with-rows",
        "The rows of `a` are paired with the rows of `b`. They need its columns: `b[k][j]`, with "
        "the summed index first.",
        {"list(zip(*b))": "b"},
        LOOPS.replace("b[k][j]", "b[j][k]"),
    ),
    Mistake(
        "elementwise",
        "Entries in the same position are multiplied, and nothing is added up. Each entry of a "
        "matrix product combines a whole row with a whole column.",
        "def matmul(a, b):\n    return [[x * y for x, y in zip(r, s)] for r, s in zip(a, b)]",
    ),
    Mistake(
        "reversed-order",
        "This is `b` times `a`. The rows come from `a` and the columns from `b`.",
        {"zip(*b)": "zip(*a)", "for row in a": "for row in b"},
    ),
    Mistake(
        "shared-rows",
        "All the rows of your result are the same. `[[0] * p] * n` repeats one list n times, so a "
        "change to one row shows in all. Make a new list for each row.",
        LOOPS.replace("[[0.0] * p for _ in range(n)]", "[[0.0] * p] * n"),
        {"dot(row, column) for": "dot(a[-1], column) for"},
    ),
    Mistake(
        "total-not-reset",
        "Each entry also contains the entries before it. Set the total back to 0 for every pair "
        "of a row and a column.",
        {
            "dot(row, column) for column in columns": (
                "sum(dot(row, c) for c in columns[: j + 1]) for j in range(len(columns))"
            )
        },
    ),
    Mistake(
        "last-product-only",
        "Each entry holds only the last of its products. Add them up, with `+=` rather than `=`.",
        LOOPS.replace("+=", "="),
    ),
    Mistake(
        "sizes-confused",
        "This works on square matrices, but one loop runs over the wrong size. The result has "
        "`len(a)` rows and `len(b[0])` columns, and each entry adds up `len(b)` products.",
        LOOPS.replace("len(a), len(b), len(b[0])", "len(a), len(a), len(a)"),
        LOOPS.replace("len(a), len(b), len(b[0])", "len(a), len(b), len(b)"),
        LOOPS.replace("len(a), len(b), len(b[0])", "len(a), len(a), len(b[0])"),
        LOOPS.replace("len(a), len(b), len(b[0])", "len(a), len(b[0]), len(b[0])"),
    ),
    Mistake(
        "columns-used-up",
        "Only the first row is filled. An iterator such as `zip(*b)` is empty after one pass, so "
        "turn it into a list before you reuse it.",
        {"list(zip(*b))": "zip(*b)"},
    ),
]

equivalent = {
    "return sum(x * y for x, y in zip(column, row))": "x * y equals y * x.",
}
