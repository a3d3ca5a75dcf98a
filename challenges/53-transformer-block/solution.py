from blocks.gelu import gelu
from blocks.layer_norm import layer_norm
from blocks.linear import linear
from blocks.multi_head_attention import multi_head_attention


def add(a, b):
    return [[u + v for u, v in zip(left, right)] for left, right in zip(a, b)]


def attend(x, params, heads):
    normed = [layer_norm(row, params["gamma1"], params["beta1"]) for row in x]
    weights = [params[name] for name in ("w_q", "w_k", "w_v", "w_o")]
    return multi_head_attention(normed, *weights, heads, causal=True)


def feed_forward(h, params):
    normed = [layer_norm(row, params["gamma2"], params["beta2"]) for row in h]
    hidden = [gelu(row) for row in linear(normed, params["w_up"], params["b_up"])]
    return linear(hidden, params["w_down"], params["b_down"])


def transformer_block(x, params, heads):
    h = add(x, attend(x, params, heads))
    return add(h, feed_forward(h, params))
