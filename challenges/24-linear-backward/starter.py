from blocks.matmul import matmul


def linear_backward(x, weight, grad_y):
    """x is [batch][in], weight is [out][in] and grad_y is [batch][out].

    Return (grad_x, grad_weight, grad_bias), of shapes [batch][in], [out][in] and [out].
    """
    pass
