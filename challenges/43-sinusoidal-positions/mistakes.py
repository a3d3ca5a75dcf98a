from judge.kit import Mistake

mistakes = [
    Mistake(
        "frequency-per-column",
        "Each column has a frequency of its own. A sine and the cosine after it must share one, so "
        "build the exponent from the pair, `i = j // 2`, rather than from the column `j`.",
        {"2 * i / dim": "j / dim"},
        {"2 * i / dim": "2 * j / dim"},
    ),
    Mistake(
        "exponent-off-by-two",
        "The exponent is off by a factor of 2. It is `2 * i / dim` where `i` counts pairs, so a "
        "loop over 0, 2, 4 and so on already holds `2 * i`.",
        {"2 * i / dim": "i / dim"},
        {"2 * i / dim": "4 * i / dim"},
    ),
    Mistake(
        "waves-swapped",
        "The cosines come first. Even columns hold sines and odd columns hold cosines, so position "
        "0 reads 0, 1, 0, 1.",
        {"j % 2 == 0": "j % 2 == 1"},
    ),
    Mistake(
        "not-interleaved",
        "All the sines come before all the cosines. Here they alternate, with each cosine straight "
        "after its sine.",
        {"table.append(row)": "table.append(row[::2] + row[1::2])"},
    ),
    Mistake(
        "positions-from-one",
        "The table starts at position 1. The first token is at position 0, where every angle is 0.",
        {"range(length)": "range(1, length + 1)"},
    ),
    Mistake(
        "angle-multiplied",
        "The later pairs turn faster, but should turn more slowly. Divide the position by the "
        "power of 10000, or multiply by it with a negative exponent.",
        {"position / 10000": "position * 10000"},
    ),
    Mistake(
        "one-frequency",
        "Every pair turns at the speed of the first, as if the exponent were 0. Check that it uses "
        "`/`, since `2 * i // dim` always rounds down to 0.",
        {"2 * i / dim": "2 * i // dim"},
    ),
    Mistake(
        "odd-dim",
        "The last pair goes wrong when `dim` is odd. It should add its sine and nothing more, so "
        "that the row has exactly `dim` entries.",
        {"range(dim)": "range(dim - dim % 2)"},
        {"range(dim)": "range(dim + dim % 2)"},
        {"range(dim)": "range(dim - dim % 2)", "append(row)": "append(row + [0.0] * (dim % 2))"},
    ),
]
