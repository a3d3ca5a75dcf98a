def linear(x, weight, bias):
    # Start from the bias, and let each input add its share to all the outputs.
    y = []
    for row in x:
        outputs = list(bias)
        for k, value in enumerate(row):
            for j in range(len(outputs)):
                outputs[j] += value * weight[j][k]
        y.append(outputs)
    return y
