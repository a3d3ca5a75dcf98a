import torch


def lstm_cell(x, h, c, w_ih, w_hh, bias):
    x, h, c, w_ih, w_hh, bias = (
        torch.tensor(v, dtype=torch.float64) for v in (x, h, c, w_ih, w_hh, bias)
    )
    cell = torch.nn.LSTMCell(len(x), len(h), dtype=torch.float64)
    cell.load_state_dict(dict(weight_ih=w_ih, weight_hh=w_hh, bias_ih=bias, bias_hh=0 * bias))
    h, c = cell(x, (h, c))
    return h.tolist(), c.tolist()
