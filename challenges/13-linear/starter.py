def linear(x, weight, bias):
    """x is [example][in], weight is [out][in] and bias is [out]. Return [example][out]."""
    pass
