def lora_linear(x, weight, a, b, alpha):
    """x is [batch][in], weight is [out][in], a is [r][in] and b is [out][r].

    Return the adapted layer's output, [batch][out].
    """
    pass
