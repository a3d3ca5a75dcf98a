def matmul(a, b):
    """Multiply a (n rows of m numbers) by b (m rows of p). Return n rows of p numbers."""
    pass
