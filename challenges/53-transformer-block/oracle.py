import torch


def transformer_block(x, params, heads):
    d, f = len(x[0]), len(params["w_up"])
    layer = torch.nn.TransformerEncoderLayer(
        d, heads, f, dropout=0.0, activation="gelu", norm_first=True, dtype=torch.float64
    )
    state = {
        "norm1.weight": params["gamma1"],
        "norm1.bias": params["beta1"],
        "self_attn.in_proj_weight": params["w_q"] + params["w_k"] + params["w_v"],
        "self_attn.in_proj_bias": [0.0] * 3 * d,
        "self_attn.out_proj.weight": params["w_o"],
        "self_attn.out_proj.bias": [0.0] * d,
        "norm2.weight": params["gamma2"],
        "norm2.bias": params["beta2"],
        "linear1.weight": params["w_up"],
        "linear1.bias": params["b_up"],
        "linear2.weight": params["w_down"],
        "linear2.bias": params["b_down"],
    }
    layer.load_state_dict({k: torch.tensor(v, dtype=torch.float64) for k, v in state.items()})
    future = torch.ones(len(x), len(x), dtype=torch.bool).triu(1)
    return layer(torch.tensor(x, dtype=torch.float64), src_mask=future).tolist()
