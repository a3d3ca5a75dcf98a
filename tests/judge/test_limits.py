"""One program for each limit, that really breaks it."""

import pytest

SPINNERS = {
    "loop": "def f():\n  print('before')\n  while True: pass",
    "inside C": "def f():\n  print('before')\n  sum(range(10**12))",
    "bare except": "def f():\n  print('before')\n  while True: g()\n"
    "def g():\n  try: sum(range(10**12))\n  except: pass",
}


@pytest.mark.parametrize(("name", "line"), [("loop", 3), ("inside C", 3), ("bare except", 5)])
def test_endless_code_gets_time_limit_with_its_line_and_its_output(bench, name, line):
    result = bench.call(SPINNERS[name], seconds=0.1)
    assert (result.failure.verdict, result.failure.line) == ("time_limit", line)
    assert result.printed == "before\n"


def test_endless_loop_while_loading_gets_time_limit(bench):
    failure = bench.call("x = 1\nwhile x: pass", seconds=0.1).failure
    assert (failure.verdict, failure.line) == ("time_limit", 2)


def test_one_huge_allocation_gets_memory_limit_and_its_line(bench):
    failure = bench.call("def f():\n  return [0] * 10**8").failure
    assert (failure.verdict, failure.line) == ("memory_limit", 2)


def test_filling_the_heap_gets_memory_limit(bench):
    source = "kept = None\ndef f():\n  global kept\n  while True: kept = (kept, 'x' * 400 + str(f))"
    assert bench.call(source, seconds=10).failure.verdict == "memory_limit"


@pytest.mark.parametrize("value", ["[0] * 10**6", "'x' * 10**7", "[0.1234567890123] * 150_000"])
def test_oversized_result_gets_output_limit(bench, value):
    assert bench.call(f"def f(): return {value}").failure.verdict == "output_limit"


def test_heavy_printing_is_cut_with_a_notice_and_fails_nothing(bench):
    result = bench.call("def f():\n  for i in range(200_000): print(i, [1.5] * 9)\n  return 1")
    assert result.value == 1
    assert result.printed.startswith("0 [1.5")
    assert result.printed.endswith("was cut.\n")
    assert len(result.printed) < 4_100


def test_endless_recursion_gets_runtime_error_and_its_line(bench):
    failure = bench.call("def f():\n  return f()").failure
    assert (failure.verdict, failure.type, failure.line) == ("runtime_error", "RecursionError", 2)


@pytest.mark.parametrize(
    "source",
    ["x = " + "(" * 500 + ")" * 500, "x = " + "-" * 30_000 + "1", "x = 1\0", "x = '\ud7ff"],
)
def test_source_that_python_cannot_compile_gets_syntax_error(bench, source):
    assert bench.call(source).failure.verdict == "syntax_error"


def test_long_sum_that_python_compiles_is_run(bench):
    assert bench.call("def f(): return " + " + ".join(["len('a')"] * 300)).value == 300


@pytest.mark.parametrize(
    ("body", "value"),
    [
        ("a = []; a += [a, a]; return a", {"$other": "endlessly nested list"}),
        ("return 10**5000", {"$other": "enormous int"}),
        ("return '\\ud800'", "?"),
        ("return (x for x in ())", {"$other": "generator"}),
        ("return type('Liar', (), {'__eq__': lambda *a: True})()", {"$other": "Liar"}),
        ("return type('Liar', (float,), {'__eq__': lambda *a: True})(2)", 2.0),
        ("return {'$float': 'inf'}", {"$dict": [["$float", "inf"]]}),
    ],
)
def test_awkward_result_comes_back_as_plain_data(bench, body, value):
    assert bench.call(f"def f(): {body}").value == value


def test_exception_that_cannot_be_printed_still_gets_its_line(bench):
    source = "class E(BaseException):\n  def __str__(self): raise E\ndef f(): raise E"
    failure = bench.call(source).failure
    assert (failure.verdict, failure.type, failure.line) == ("runtime_error", "E", 3)


def test_exit_is_a_runtime_error(bench):
    assert bench.call("def f(): exit(0)").failure.type == "SystemExit"
