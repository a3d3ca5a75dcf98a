from blocks.matmul import matmul


def transpose(matrix):
    return [list(column) for column in zip(*matrix)]


def linear_backward(x, weight, grad_y):
    grad_x = matmul(grad_y, weight)
    grad_weight = matmul(transpose(grad_y), x)
    grad_bias = [sum(column) for column in zip(*grad_y)]
    return grad_x, grad_weight, grad_bias
