def your_function(predictions, targets):
    errors = [p - t for p, t in zip(predictions, targets)]
    return sum(e**2 for e in errors) / len(errors)
