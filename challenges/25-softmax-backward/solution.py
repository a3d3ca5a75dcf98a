from blocks.dot_product import dot


def softmax_backward(probs, grad_y):
    average = dot(probs, grad_y)
    return [p * (g - average) for p, g in zip(probs, grad_y)]
