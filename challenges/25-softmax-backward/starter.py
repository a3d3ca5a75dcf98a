from blocks.dot_product import dot


def softmax_backward(probs, grad_y):
    """probs is a softmax's output, and grad_y its gradient. Return the logits' gradient."""
    pass
