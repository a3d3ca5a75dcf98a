from sklearn.linear_model import Ridge


def fit_linear(x, y, ridge=0.0):
    model = Ridge(alpha=ridge).fit(x, y)
    return model.coef_.tolist(), float(model.intercept_)
