from judge.kit import Mistake

FLOORS = "(max(norm_a, eps) * max(norm_b, eps))"

mistakes = [
    Mistake(
        "no-square-root",
        "The denominator holds the squared lengths. A norm is the square root of the sum of "
        "squares.",
        {"math.sqrt(dot(a, a))": "dot(a, a)", "math.sqrt(dot(b, b))": "dot(b, b)"},
    ),
    Mistake(
        "missing-brackets",
        "The dot product is divided by one norm and then multiplied by the other. Put the whole "
        "denominator in brackets.",
        {FLOORS: "max(norm_a, eps) * max(norm_b, eps)"},
    ),
    Mistake(
        "no-floor",
        "Nothing keeps the norms from falling below `eps`. Divide by `max(norm, eps)`, which "
        "covers vectors of zeros and nearly zero ones alike.",
        {FLOORS: "(norm_a * norm_b)"},
        {FLOORS: "(norm_a * norm_b or 1.0)"},
    ),
    Mistake(
        "eps-added",
        "`eps` is added in the denominator, which shrinks every answer. Here it is a floor: "
        "`max(norm, eps)` leaves an ordinary norm untouched.",
        {FLOORS: "(norm_a * norm_b + eps)"},
        {FLOORS: "((norm_a + eps) * (norm_b + eps))"},
    ),
    Mistake(
        "floor-under-root",
        "The floor is applied to the sum of squares, so it catches vectors far longer than `eps`. "
        "Take the square root first.",
        {
            "math.sqrt(dot(a, a))": "math.sqrt(max(dot(a, a), eps))",
            "math.sqrt(dot(b, b))": "math.sqrt(max(dot(b, b), eps))",
            FLOORS: "(norm_a * norm_b)",
        },
    ),
    Mistake(
        "norms-added",
        "The two norms are added. Multiply them, so that stretching either vector cancels out.",
        {"eps) * max": "eps) + max"},
    ),
    Mistake(
        "cosine-distance",
        "This is the cosine distance, 1 minus the similarity. Vectors that point the same way "
        "should score 1.",
        {"return dot(a, b)": "return 1 - dot(a, b)"},
    ),
    Mistake(
        "eps-default",
        "The floor is at the wrong height when `eps` is left out. Keep `eps=1e-8` in the "
        "signature.",
        {"eps=1e-8": "eps=1e-6"},
        {"eps=1e-8": "eps=1e-12"},
    ),
    Mistake(
        "short-vectors-zeroed",
        "A vector shorter than `eps` gets a similarity of 0. It still has a direction: replace "
        "its norm with `eps`, and divide as usual.",
        {"return dot(a, b) /": "return 0.0 if min(norm_a, norm_b) < eps else dot(a, b) /"},
    ),
]

equivalent = {
    "return sum(x * y for x, y in zip(b, a))": "Swapping the factors leaves each product alone.",
}
