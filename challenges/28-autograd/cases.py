import ast
import math
import operator
import re

from judge.kit import Example, is_number

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
METHODS = {"tanh": math.tanh, "relu": lambda a: max(a, 0.0)}

examples = [
    Example(
        "In a product, each factor's gradient is the other factor. A sum passes its gradient on "
        "unchanged, so `c` gets 1.",
        inputs={"a": 2.0, "b": -3.0, "c": 10.0},
        program="a * b + c",
    ),
    Example(
        "`c` is 6 and is used three times, so its gradient is 6 + 6 + 1 = 13. Only that finished "
        "sum may go on to `a` and `b`.",
        inputs={"a": 2.0, "b": 3.0},
        program="c = a * b; c * c + c",
    ),
    Example(
        "A plain number may stand on the left. The slope of 1/a is −1/a², and the minus sign "
        "before it turns that into +0.25.",
        inputs={"a": 2.0},
        program="3 - 1 / a",
    ),
    Example(
        "A neuron that is switched off: `w * x + b` is −1, so `relu` lets no gradient through. "
        "The loss is 4, yet nothing here would learn.",
        inputs={"w": -1.0, "x": 2.0, "b": 1.0},
        program="y = (w * x + b).relu(); (y - 2) ** 2",
    ),
]


def is_name(name):
    return re.fullmatch("[a-z][a-z0-9]{0,7}", name) is not None


def is_plain(node):
    """A number as it is written, with or without a minus sign."""
    match node:
        case ast.Constant(number) | ast.UnaryOp(ast.USub(), ast.Constant(number)):
            return is_number(number)
    return False


def is_value(node, names):
    """An expression of the grammar that gives a `Value`."""
    match node:
        case ast.Name(name):
            return name in names
        case ast.BinOp(left, ast.Pow(), right):
            return is_value(left, names) and is_plain(right)
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult() | ast.Div(), right):
            operands = [side for side in (left, right) if not is_plain(side)]
            return bool(operands) and all(is_value(side, names) for side in operands)
        case ast.UnaryOp(ast.USub(), inner) | ast.Call(
            ast.Attribute(inner, "tanh" | "relu"), [], []
        ):
            return is_value(inner, names)
    return False


def is_program(inputs, program):
    if len(program) > 400 or not re.fullmatch(r"[a-z0-9+\-*/().=;\s]+", program):
        return False
    names = set(inputs)
    *assignments, last = ast.parse(program.strip()).body
    for assignment in assignments:
        match assignment:
            case ast.Assign([ast.Name(name)], value) if is_name(name) and is_value(value, names):
                names.add(name)
            case _:
                return False
    return isinstance(last, ast.Expr) and is_value(last.value, names)


def evaluate(node, names):
    """The forward pass in floats. It raises where a value or a slope is undefined or too large."""
    match node:
        case ast.Name(name):
            y = names[name]
        case ast.Constant(number):
            y = number
        case ast.UnaryOp(_, inner):
            y = -evaluate(inner, names)
        case ast.Call(ast.Attribute(inner, method)):
            y = METHODS[method](evaluate(inner, names))
        case ast.BinOp(left, op, right):
            a, b = evaluate(left, names), evaluate(right, names)
            y = OPERATORS[type(op)](a, b)
            if isinstance(op, ast.Pow):
                math.pow(a, b - 1)
            if isinstance(op, ast.Div) and abs(b) < 1e-12:
                raise ZeroDivisionError
    if abs(y) > 1e12:
        raise OverflowError
    return float(y)


def is_defined(inputs, program):
    names = dict(inputs)
    *assignments, last = ast.parse(program.strip()).body
    for assignment in assignments:
        names[assignment.targets[0].id] = evaluate(assignment.value, names)
    return math.isfinite(evaluate(last.value, names))


constraints = {
    "`inputs` maps 1 to 20 short lower-case names, such as `a` or `w1`, to numbers between −1,000 "
    "and 1,000.": lambda inputs: (
        1 <= len(inputs) <= 20
        and all(is_name(name) and is_number(v, -1000, 1000) for name, v in inputs.items())
    ),
    "`program` has at most 400 characters: any number of `name = expression;`, then one "
    "expression. Expressions hold only known names, numbers, brackets and the operations in the "
    "table. Every operation involves a `Value`, and an exponent is a number written out.": (
        is_program
    ),
    "Every result and slope exists: no divisor is within 1e-12 of 0, a negative number has only "
    "whole powers, and 0 has only powers of 1 or more. No result is beyond ±1e12.": is_defined,
    "Apply the chain rule. Don't estimate the gradients from finite differences.": None,
}


def cases(draw):
    def away_from_zero():
        return draw.choice([-1, 1]) * draw.number(1.2, 2.8)

    def case(program, names, **given):
        return dict(
            inputs={name: away_from_zero() for name in names.split()} | given, program=program
        )

    def small(names):
        return {name: draw.number(0.2, 0.9) * draw.choice([-1, 1]) for name in names.split()}

    k = draw.randint(2, 5)
    positive, negative = draw.number(1.2, 3), draw.number(-3, -1.2)

    yield "backward on an input itself", case("a", "a")
    yield "sum", case("a + b", "a b")
    yield "difference", case("a - b", "a b")
    yield "product", case("a * b", "a b")
    yield "quotient", case("a / b", "a b")
    yield "negation", case("-a * b", "a b")
    yield "whole power of a negative number", case("a ** 3 * b", "b", a=negative)
    yield "fractional and negative powers", case("a ** 0.5 * b ** -2", "b", a=positive)
    yield "powers 0 and 1", case("a ** 0 * b ** 1", "a b")
    yield "square of zero", case("a ** 2 + b", "b", a=0.0)
    yield "zero as a factor and as a numerator", case("a * b + a / c", "b c", a=0.0)
    yield "tanh", case("a.tanh() * b", "b", **small("a"))
    yield "tanh far from zero", case("a.tanh() + b.tanh() * c", "c", a=800.0, b=-800.0)
    yield "relu above zero", case("a.relu() * b", "b", a=draw.number(0.1, 0.9))
    yield "relu below zero", case("a.relu() * b + b", "b", a=negative)
    yield "relu at exactly zero", case("a.relu() * b", "b", a=0.0)
    yield "relu leaves its operand alone", case("a.relu() + a * b", "b", a=negative)
    yield "plain numbers on the right", case(f"((a + {k}) * 1.5 - 0.5) / {k}", "a")
    yield "plain numbers on the left of + and *", case(f"0.5 + {k} * a", "a")
    yield "a number minus a value", case(f"{k} - a", "a")
    yield "a number divided by a value", case(f"{k} / a", "a")
    yield "whole numbers as inputs", case("a / b + a ** -1", "", a=k, b=draw.randint(6, 9))
    yield "a value added to itself", case("a + a", "a")
    yield "a value times itself", case("a * a", "a")
    yield "a value that cancels itself", case("a - a + b / b", "a b")
    yield "two inputs with equal data", case("a * b + a", "", a=positive, b=positive)
    yield "an unused input", case("a * b", "a b c")
    yield "a branch that leads nowhere", case("c = a * b; d = c * c; c + a", "a b")
    yield "a result used twice", case("c = a * b; c * c + c", "a b")
    # With another use on each side, no order of the backward pass hides an overwritten gradient.
    for name, middle in [
        ("tanh", "a.tanh()"),
        ("relu", "a.relu()"),
        ("a power", "a ** 3"),
        ("a negation", "-a"),
        ("a difference", "(a - b) * 2"),
        ("a quotient", "a / b"),
        ("numbers on the left", f"({k} - a) + {k} / b"),
    ]:
        program = f"a * b + {middle} + b * a"
        yield f"{name}, among other uses of a value", case(program, "b", a=draw.number(0.2, 0.9))
    yield "a long path, then a short one", case("c = a * b; (c * a + 1) * b + c", "a b")
    yield "a short path, then a long one", case("c = a * b; c + b * (1 + a * c)", "a b")
    yield (
        "residual connections",
        case("h = x; " + "h = h + (w * h).tanh(); " * 4 + "h", "", **small("x w")),
    )
    yield (
        "a long chain",
        case("h = x; " + "h = h * w + 1; " * 20 + "h", "x", w=draw.number(0.8, 0.95)),
    )
    yield (
        "a small network and its loss",
        case(
            "h1 = (w1 * x + b).tanh(); h2 = (w2 * x + 3).relu(); (v1 * h1 + v2 * h2 - y) ** 2",
            "x y",
            **small("w1 w2 v1 v2 b"),
        ),
    )
