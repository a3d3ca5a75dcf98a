from blocks.gelu import gelu
from blocks.layer_norm import layer_norm
from blocks.linear import linear
from blocks.multi_head_attention import multi_head_attention


def transformer_block(x, params, heads):
    """Run one pre-norm, causal block on x, which is [n][d]. Return [n][d].

    params holds gamma1, beta1, w_q, w_k, w_v, w_o, gamma2, beta2, w_up, b_up, w_down and b_down.
    """
    pass
