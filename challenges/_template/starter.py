def your_function(predictions, targets):
    pass
