def softmax_backward(probs, grad_y):
    # The whole Jacobian, entry by entry.
    n = len(probs)
    jacobian = [[probs[i] * ((i == j) - probs[j]) for j in range(n)] for i in range(n)]
    return [sum(grad_y[i] * jacobian[i][j] for i in range(n)) for j in range(n)]
