import ast
import operator

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


def evaluate(node, names):
    match node:
        case ast.Name(name):
            return names[name]
        case ast.Constant(number):
            return number
        case ast.BinOp(left, op, right):
            return OPERATORS[type(op)](evaluate(left, names), evaluate(right, names))
        case ast.UnaryOp(ast.USub(), operand):
            return -evaluate(operand, names)
        case ast.Call(ast.Attribute(operand, "tanh")):
            return evaluate(operand, names).tanh()
        case ast.Call(ast.Attribute(operand, "relu")):
            return evaluate(operand, names).relu()
    raise ValueError("the program holds more than arithmetic")


def drive(Value, inputs, program):
    leaves = {name: Value(number) for name, number in inputs.items()}
    names = dict(leaves)
    *assignments, last = ast.parse(program.strip()).body
    for assignment in assignments:
        names[assignment.targets[0].id] = evaluate(assignment.value, names)
    out = evaluate(last.value, names)
    out.backward()
    return {"data": float(out.data), "grad": {name: float(v.grad) for name, v in leaves.items()}}
