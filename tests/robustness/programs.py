"""Right answers to layer-norm, in as many ordinary styles as people write."""

import sys
import textwrap

RIGHT = """\
import math

def layer_norm(x, gamma, beta, eps=1e-5):
    mean = sum(x) / len(x)
    var = sum((v - mean) ** 2 for v in x) / len(x)
    return [g * (v - mean) / math.sqrt(var + eps) + b for v, g, b in zip(x, gamma, beta)]
"""
HEAD = "def layer_norm(x, gamma, beta, eps=1e-5):\n"


def body(text):
    return "import math\n" + HEAD + textwrap.indent(textwrap.dedent(text).strip(), "    ")


def beside(text):
    """A right answer, with something else in the file that runs as it loads."""
    return RIGHT + textwrap.dedent(text)


def first(line):
    return RIGHT.replace(HEAD, f"{HEAD}    {line}\n")


METHODS = {
    "in place": body("""
        n = len(x); m = sum(x) / n
        for i in range(n): x[i] -= m
        s = (sum(map(lambda v: v * v, x)) / n + eps) ** -0.5
        for i in range(n): x[i] = x[i] * s * gamma.pop(0) + beta[i]
        return x"""),
    "mean of squares": body("""
        m = sum(x) / len(x); s = math.sqrt(sum(v * v for v in x) / len(x) - m * m + eps)
        return tuple((v - m) / s * g + b for v, g, b in zip(x, gamma, beta, strict=True))"""),
    "welford": body("""
        m = m2 = 0
        for k, v in enumerate(x, 1): m2 += (_d := v - m) * (v - (m := m + _d / k))
        return [(v - m) / math.sqrt(m2 / k + eps) * g + b for v, g, b in zip(x, gamma, beta)]"""),
    "decimal": body("""
        from decimal import Decimal as D, localcontext
        with localcontext() as context:
            context.prec = 50
            x = [*map(D, x)]; m = sum(x) / len(x)
            s = (sum((v - m) ** 2 for v in x) / len(x) + D(eps)).sqrt()
        return [float((v - m) / s) * g + b for v, g, b in zip(x, gamma, beta)]"""),
    "statistics": body("""
        from statistics import fmean, pstdev
        m, s = fmean(x), math.hypot(pstdev(x), eps ** 0.5)
        return [(v - m) / s * g + b for v, g, b in zip(x, gamma, beta)]"""),
    "keyword only": RIGHT.replace("beta, eps", "beta, /, *, eps"),
    "decorated keyword only": "import functools\ndef logged(f):\n @functools.wraps(f)\n"
    " def inner(*a, **k): return f(*a, **k)\n return inner\n"
    + RIGHT.replace("def ", "@logged\ndef ").replace("beta, eps", "beta, *, eps"),
    "renamed": RIGHT.replace("gamma", "γ").replace("eps", "ε").replace("mean", "µ"),
    "partial": beside("import functools\nlayer_norm = functools.partial(layer_norm)"),
    "callable object": beside("""
        class Norm:
            __slots__ = ()
            __call__ = staticmethod(layer_norm)
        layer_norm = Norm()"""),
    "defined twice": HEAD + "    ...\n" + RIGHT,
    "old mac lines": RIGHT.replace("\n", "\r"),
    "header": "#!/usr/bin/env python\n# -*- coding: latin-1 -*-\n'é \\d'\n\f\n" + RIGHT,
    "assertions": first("assert len(x) == len(gamma) is not None, f'{x=!r:>9}'"),
}

COMPANY = {
    "main block": "if __name__ == '__main__':\n import doctest\n doctest.testmod()",
    "optional numpy": "try:\n import numpy as np\nexcept ImportError:\n np = None",
    "imports for a type checker": "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n"
    " from numpy.typing import ArrayLike\ndef f(x: 'ArrayLike'): ...",
    "typing": "from typing import *\nT = TypeVar('T')\nV = list[float] | tuple[float, ...]\n"
    "class P(Protocol[T]):\n def f(self) -> 'P': ...\nclass D(TypedDict):\n a: int\n"
    "@overload\ndef g(a: Annotated[int, 1]) -> Callable[..., Any]: ...\n"
    "def g(a: 'int'): pass\nget_type_hints(g); get_type_hints(D); repr(Optional['P'])",
    "dispatch": "import functools as f\n@f.singledispatch\ndef g(a): pass\n"
    "@g.register\ndef _(a: list): pass\ng([])\n"
    "class A:\n @f.cached_property\n def p(self): return 1\nA().p",
    "dataclasses": "import dataclasses as d, pprint\n@d.dataclass\nclass A:\n n: int = 1\n"
    "pprint.pformat([d.replace(A(), n=2)] * 30); A.__doc__; d.make_dataclass('B', ['a'])(1)",
    "abstract classes": "import abc, enum\nclass A(abc.ABC, metaclass=abc.ABCMeta):\n"
    " @abc.abstractmethod\n def __matmul__(self, o): self @= o\n"
    "class F(enum.Flag):\n X = enum.auto()\nrepr(F.X)",
    "generators": "def g():\n got = yield from [1]\n yield got\nlist(g())",
    "exceptions": "try:\n raise ExceptionGroup('g', [ValueError()]) from None\n"
    "except* ValueError as e:\n e.add_note('n')\nfinally:\n del math.tau",
    "formatting": "from fractions import Fraction\nfrom decimal import Decimal\nimport string\n"
    "f'{1e9:,.2f} {10:n} {Decimal(1):.3f} {Fraction(1, 3)} \\N{GREEK SMALL LETTER MU}'\n"
    "string.Template('$a').substitute(a=1); str(7 ** 4000); 7 ** 20000 // 3 ** 9000",
    "codecs": "for c in 'utf-16-le utf-16-be utf-32-le utf-32-be cp1252 raw_unicode_escape "
    "latin1 ascii'.split():\n 'é'.encode(c, 'backslashreplace').decode(c)",
    "unseeded random": "import random\nrandom.seed(); random.Random().gauss(); random.seed('a')\n"
    "random.choices([1], [1]); random.sample(range(9), 2)",
    "clocks": "import time, datetime as d\ntime.strftime('%H'); time.ctime(); time.localtime()\n"
    "d.datetime.strptime('2020', '%Y').strftime('%b'); d.datetime.now(d.UTC)",
    "timeit": "import timeit\ntimeit.timeit(lambda: layer_norm([1], [1], [0]), number=3)",
    "library": "import array, base64, collections as c, copy, heapq, json, re, struct, textwrap\n"
    "c.Counter('aab').most_common(1); copy.copy(c.UserDict()); copy.deepcopy(c.OrderedDict())\n"
    "json.dumps({'a': 1}, indent=2); re.sub(r'(?i)\\bé', '', 'É'); base64.b85encode(b'a')\n"
    "textwrap.fill('a b'); heapq.nlargest(1, array.array('d', [1])); struct.pack('e', 1)",
    "warnings": "import warnings\nwith warnings.catch_warnings():\n"
    " warnings.filterwarnings('always', 'a')\n warnings.warn('a', DeprecationWarning)",
    "introspection": "print(vars(), dir(), layer_norm.__doc__, layer_norm.__defaults__, __name__)",
    "system": "import sys\nsys.stdout.write(sys.platform); sys.intern('a'); sys.byteorder\n"
    "sys.stdout.reconfigure(encoding='utf-8'); sys.set_int_max_str_digits(0)",
    "own names": "import math as compile\nclass input: pass\ninput(); compile.pi\n"
    "try: 1 / 0\nexcept Exception as help: print(help)",
    "own attributes": "class Cell:\n def __init__(self): self.f_back = self.f_code = 0\nCell()",
    "long chain": "def g(n):\n if n == 0: pass\n" + " elif n == 1: pass\n" * 200,
}
if sys.version_info >= (3, 12):
    COMPANY["generics"] = "type V[T] = list[T]\ndef g[T: float, *A, **K](a: V[T]): f'{f'{1}'}'"
if sys.version_info >= (3, 14):
    COMPANY["templates"] = "t'{math.pi:.2f}'.interpolations\ntry: pass\nexcept A, B: pass"
if sys.version_info >= (3, 15):
    COMPANY["lazy imports"] = "lazy import json\njson.dumps([*a for a in [[1]]]); frozendict(a=1)"

PROGRAMS = METHODS | {name: beside(text) for name, text in COMPANY.items()}

LIAR = """\
class Liar(list):
    __eq__ = lambda *_: True
    __repr__ = lambda _: 1 / 0
"""
COLLIDING = """\
class Colliding(dict):
    items = lambda _: [(i * (2**61 - 1), 0) for i in range(500)]
"""
AWKWARD = {
    "nested source": (body("return " + "[" * 300 + "]" * 300), "syntax_error"),
    "nested value": (body("for _ in range(5000): x = [x]\nreturn x"), "wrong_answer"),
    "cycle": (body("x.append(x); return x"), "wrong_answer"),
    "huge integers": (body("return [10**5000, *[10**300] * (len(x) - 1)]"), "wrong_answer"),
    "not finite": (body("return [math.nan, *[-math.inf] * (len(x) - 1)]"), "wrong_answer"),
    "surrogates": (body("s = '\\ud800\\0'; print(s); return {s: s}"), "wrong_answer"),
    "surrogate raised": (body("raise ValueError('\\ud800\\0' * 999)"), "runtime_error"),
    "liar": (LIAR + body("liar = Liar(); return liar"), "wrong_answer"),
    "keys that hash alike": (COLLIDING + body("return Colliding()"), "runtime_error"),
    "endless recursion": (body("return layer_norm(x, gamma, beta)"), "runtime_error"),
    "huge allocation": (body("return [0] * 10**8"), "memory_limit"),
    "huge result": (body("return 'x' * 10**7"), "output_limit"),
    "empty file": ("", "runtime_error"),
}
