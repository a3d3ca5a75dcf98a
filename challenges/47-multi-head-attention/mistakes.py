from judge.kit import Mistake

SPLIT = "columns(m, h * size, size)"
RESULT = "linear(joined, w_o, no_bias)"
REDEALT = "[sum((r[j::size] for j in range(size)), []) for r in joined]"
FLAT = "[sum(m, [])[(h * len(x) + t) * size :][:size] for t in range(len(x))]"


def queries_times(factor):
    return {"attend(q_h,": f"attend([[a * {factor} for a in r] for r in q_h],"}


mistakes = [
    Mistake(
        "wrong-scale",
        "The scores have the wrong scale. Divide them once by the square root of one head's size, "
        "`d // heads`, which the `attention` block already does when given that head's slice.",
        queries_times("heads**-0.5"),
        queries_times("size**0.5"),
        queries_times("size**-0.5"),
    ),
    Mistake(
        "weights-transposed",
        "A weight matrix is applied by columns. They are stored as `[out][in]`, so each output is "
        "the dot product of the token with a row.",
        {"linear(x, w,": "linear(x, list(zip(*w)),", "joined, w_o": "joined, list(zip(*w_o))"},
        {"linear(x, w,": "linear(x, list(zip(*w)),"},
        {"joined, w_o": "joined, list(zip(*w_o))"},
    ),
    Mistake(
        "one-wide-head",
        "All the features share one set of attention weights. Slice the columns, and give each "
        "head a softmax of its own.",
        {"    size = d // heads": "    heads, size = 1, d"},
    ),
    Mistake(
        "heads-interleaved",
        "The columns are dealt out to the heads in turn, like cards. Head `h` takes one unbroken "
        "run of them, starting at `h * size`.",
        {SPLIT: "[r[h::heads] for r in m]"},
        {
            SPLIT: "[r[h::heads] for r in m]",
            "linear(joined,": f"linear({REDEALT},",
        },
    ),
    Mistake(
        "reshaped-without-transposing",
        "The matrix is flattened and cut into heads, which mixes up different tokens. Each head "
        "needs the same few columns from every row.",
        {SPLIT: FLAT},
    ),
    Mistake(
        "slices-overlap",
        "Head `h` starts at column `h`, so the heads overlap. It should start at `h * size`.",
        {"h * size": "h"},
    ),
    Mistake(
        "no-output-projection",
        "The joined heads are returned as they are. They still have to pass through `w_o`.",
        {RESULT: "joined"},
    ),
    Mistake(
        "causal-not-followed",
        "The mask doesn't follow the argument. Hide the future when `causal` is true, and only "
        "then.",
        {"causal_attention if causal else attention": "attention"},
        {"causal_attention if causal else attention": "causal_attention"},
    ),
    Mistake(
        "queries-and-keys-swapped",
        "Queries and keys have changed places. Row `i` of the scores is token `i`'s query, from "
        "`w_q`, against every token's key, from `w_k`.",
        {"in (w_q, w_k, w_v)": "in (w_k, w_q, w_v)"},
    ),
    Mistake(
        "rows-shared",
        "Every token's heads end up in the same list. `[[]] * n` is one list repeated, so make "
        "separate ones with `[[] for _ in x]`.",
        {"[[] for _ in x]": "[[]] * len(x)"},
    ),
    Mistake(
        "heads-as-size",
        "`heads` is used as the size of a head. It is how many there are, and each takes `d // "
        "heads` columns.",
        {"size = d // heads": "size, heads = heads, d // heads"},
    ),
]
