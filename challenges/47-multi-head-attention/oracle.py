import torch


def multi_head_attention(x, w_q, w_k, w_v, w_o, heads, causal=False):
    x, w_in, w_o = (torch.tensor(m, dtype=torch.float64) for m in (x, w_q + w_k + w_v, w_o))
    layer = torch.nn.MultiheadAttention(len(w_o), heads, bias=False, dtype=torch.float64)
    layer.load_state_dict({"in_proj_weight": w_in, "out_proj.weight": w_o})
    hidden = torch.ones(len(x), len(x), dtype=torch.bool).triu(1) if causal else None
    output, _ = layer(x, x, x, attn_mask=hidden)
    return output.tolist()
