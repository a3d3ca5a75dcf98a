import ast
import math
import operator

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
FUNCTIONS = {
    "abs": abs,
    "exp": math.exp,
    "log": math.log,
    "sin": math.sin,
    "sqrt": math.sqrt,
    "tanh": math.tanh,
}


def evaluate(node, x):
    match node:
        case ast.BinOp(left, op, right):
            return OPERATORS[type(op)](evaluate(left, x), evaluate(right, x))
        case ast.Subscript(_, ast.Constant(i)):
            return float(x[i])
        case ast.Constant(number):
            return float(number)
        case ast.UnaryOp(ast.USub(), operand):
            return -evaluate(operand, x)
        case ast.Call(ast.Name(name), [argument]):
            return FUNCTIONS[name](evaluate(argument, x))
    raise ValueError("the formula holds more than arithmetic")


def drive(numerical_gradient, f, x, h=1e-5):
    formula = ast.parse(f.strip(), mode="eval").body

    def function(point):
        if not hasattr(point, "__len__"):
            raise TypeError("f takes the whole list of inputs, not one number")
        return evaluate(formula, point)

    # The usual step is left to the solution's own default.
    if h == 1e-5:
        return numerical_gradient(function, x)
    return numerical_gradient(function, x, h)
