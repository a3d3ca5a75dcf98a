from judge.kit import Example, is_integer, is_matrix, is_vector

EYE = [[1.0, 0.0], [0.0, 1.0]]
ZERO = [[0.0, 0.0], [0.0, 0.0]]
SILENT = dict(
    gamma1=[1.0, 1.0],
    beta1=[0.0, 0.0],
    w_q=ZERO,
    w_k=EYE,
    w_v=EYE,
    w_o=ZERO,
    gamma2=[1.0, 1.0],
    beta2=[0.0, 0.0],
    w_up=[[0.0, 1.0]],
    b_up=[0.0],
    w_down=[[0.0], [0.0]],
    b_down=[0.0, 0.0],
)
VECTORS = ("gamma1", "beta1", "gamma2", "beta2", "b_down")
SQUARES = ("w_q", "w_k", "w_v", "w_o")

examples = [
    Example(
        "`w_o`, `w_down` and `b_down` are zero, so both halves add nothing. `x` comes through "
        "untouched, and in particular not normalized.",
        x=[[10.0, 30.0]],
        params=SILENT,
        heads=1,
    ),
    Example(
        "Now attention speaks. The rows normalize to about `[-1, 1]` and `[1, -1]`, and zero "
        "queries average what they can see. The first token sees only itself and gains `[-1, 1]`. "
        "For the second, the two cancel, but for a trace left by ε.",
        x=[[10.0, 30.0], [8.0, 2.0]],
        params=SILENT | dict(w_o=EYE),
        heads=2,
    ),
    Example(
        "Only the feed-forward half speaks. Its one hidden unit reads the second normalized "
        "feature, about 1, and GELU makes that 0.84. `w_down` adds it once to the first feature "
        "and twice to the second.",
        x=[[10.0, 30.0]],
        params=SILENT | dict(w_down=[[1.0], [2.0]]),
        heads=1,
    ),
]

constraints = {
    "`x` is a non-empty n × d matrix. All numbers, here and in `params`, are within ±1,000.": (
        lambda x: is_matrix(x, None, None, -1000, 1000)
    ),
    "`params` is a dict with exactly the twelve keys in the table.": (
        lambda params: type(params) is dict and params.keys() == SILENT.keys()
    ),
    "The gammas, the betas and `b_down` have d entries. The attention weights are d × d.": (
        lambda x, params: (
            all(is_vector(params[name], len(x[0]), -1000, 1000) for name in VECTORS)
            and all(is_matrix(params[name], len(x[0]), len(x[0]), -1000, 1000) for name in SQUARES)
        )
    ),
    "`b_up` has f entries, for any f from 1 up. `w_up` is f × d and `w_down` is d × f.": (
        lambda x, params: (
            is_vector(params["b_up"], None, -1000, 1000)
            and is_matrix(params["w_up"], len(params["b_up"]), len(x[0]), -1000, 1000)
            and is_matrix(params["w_down"], len(x[0]), len(params["b_up"]), -1000, 1000)
        )
    ),
    "`heads` is a positive whole number that divides d.": (
        lambda x, heads: is_integer(heads, 1) and len(x[0]) % heads == 0
    ),
}


def cases(draw):
    def case(n, d, heads, f=2, x=None, **given):
        params = dict(
            gamma1=draw.vector(d, 0.5, 1.5),
            beta1=draw.vector(d, -1, 1),
            **{name: draw.matrix(d, d, -1, 1) for name in SQUARES},
            gamma2=draw.vector(d, 0.5, 1.5),
            beta2=draw.vector(d, -1, 1),
            w_up=draw.matrix(f, d, -1, 1),
            b_up=draw.vector(f, -1, 1),
            w_down=draw.matrix(d, f, -1, 1),
            b_down=draw.vector(d, -1, 1),
        )
        return dict(x=x or draw.matrix(n, d), params=params | given, heads=heads)

    def zeros(rows, columns):
        return [[0.0] * columns] * rows

    no_feed_forward = dict(w_down=zeros(3, 2), b_down=[0.0] * 3)
    ones, noughts = [1.0] * 3, [0.0] * 3
    yield "one token", case(1, 3, 1)
    yield "one feature", case(2, 1, 1)
    yield "two features", case(2, 2, 1, f=3)
    yield "one head", case(2, 3, 1)
    yield "a head for each feature", case(2, 3, 3)
    yield "two heads of size two", case(3, 4, 2, f=3)
    yield "two heads of size three", case(2, 6, 2, f=1)
    yield "everything square", case(3, 3, 1, f=3)
    yield "one hidden unit", case(2, 2, 2, f=1)
    yield "four times as wide inside", case(2, 2, 1, f=8)
    yield "a longer text", case(draw.size(5, 6), 3, 1)
    yield "attention alone", case(2, 3, 1, **no_feed_forward)
    yield "feed-forward alone", case(2, 3, 1, w_o=zeros(3, 3))
    yield "both halves silent", case(2, 3, 1, w_o=zeros(3, 3), **no_feed_forward)
    yield "bare norms", case(2, 3, 1, gamma1=ones, beta1=noughts, gamma2=ones, beta2=noughts)
    yield "no feed-forward biases", case(1, 3, 1, b_up=[0.0] * 2, b_down=noughts)
    yield "hidden units below zero", case(1, 2, 1, b_up=draw.vector(2, -3, -2))
    yield "a constant token", case(2, 3, 1, x=[[draw.exact(1, 3)] * 3, draw.vector(3)])
    yield "a repeated token", case(3, 3, 1, x=[draw.vector(3)] + [draw.vector(3)] * 2)
    yield "a large residual stream", case(2, 3, 1, x=draw.matrix(2, 3, -90, 90))
    faint = draw.matrix(2, 3, -0.005, 0.005)
    yield "spread close to eps in the first norm", case(2, 3, 1, x=faint)
    yield "spread close to eps in the second norm", case(2, 3, 1, x=faint, w_o=zeros(3, 3))
    loud = [[40.0 * (i == j) for j in range(3)] for i in range(3)]
    yield "attention scores that overflow exp", case(2, 3, 1, w_q=loud, w_k=loud, gamma1=[2.0] * 3)
