import torch


def softmax_backward(probs, grad_y):
    # The logarithms of the probabilities are logits that produce them.
    logits = torch.tensor(probs, dtype=torch.float64).log().requires_grad_()
    logits.softmax(0).backward(torch.tensor(grad_y, dtype=torch.float64))
    return logits.grad.tolist()
