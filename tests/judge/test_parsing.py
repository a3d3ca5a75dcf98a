"""Properties of what we parse ourselves: values, replies from a sandbox and typed inputs."""

import contextlib
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from judge import compare, literals
from judge.errors import InvalidInput
from judge.inputs import from_json, from_literals
from judge.inside.values import decode, encode
from judge.job import Job, pack
from judge.kit import Tolerance
from judge.transcript import Transcript

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=100)

scalars = (
    st.none()
    | st.booleans()
    | st.integers(-(10**30), 10**30)
    | st.floats(allow_nan=False)
    | st.text(max_size=4)
    | st.binary(max_size=4)
)
values = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.tuples(inner, inner)
        | st.dictionaries(scalars | st.just("$tuple"), inner, max_size=3)
    ),
    max_leaves=8,
)
tags = st.sampled_from(["$float", "$tuple", "$bytes", "$dict", "$other", "$", "key"])
forged = st.recursive(
    st.none() | st.integers() | st.sampled_from(["inf", "zz", "00", 10**400]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(tags, inner, max_size=2),
    max_leaves=8,
)
events = st.one_of(
    st.tuples(st.just("value"), forged, st.floats()),
    st.tuples(st.just("failed"), st.just("runtime_error"), st.text(), st.text(), forged, forged),
    st.tuples(st.sampled_from(["loaded", "printed", "step", "steps_cut"]), forged),
).map(lambda event: json.dumps(event).encode())


@seeded
@given(values)
def test_values_survive_json(value):
    assert repr(decode(json.loads(json.dumps(encode(value), allow_nan=False)))) == repr(value)


@seeded
@given(values)
def test_what_is_shown_as_an_input_can_be_typed_back(value):
    assert literals.parse(literals.spell(value, exact=True)) == value


@seeded
@given(values, values)
def test_a_difference_is_described_exactly_when_answers_do_not_match(expected, got):
    found = compare.difference(expected, got, Tolerance())
    assert (found is None) == compare.matches(expected, got, Tolerance())


@seeded
@given(st.lists(events | st.binary(max_size=20), max_size=5))
def test_any_transcript_becomes_an_outcome(lines):
    job = Job(code={"s": "pass"}, target="s:f", cases=[pack({})] * 2, seconds=1)
    transcript = Transcript(job, b'["loaded",[]]\n' + b"\n".join(lines) + b"\n")
    outcome = transcript.outcome if transcript.complete else transcript.cut_short("runtime_error")
    assert 1 <= len(outcome.results) <= 2
    for result in outcome.results:
        decode(result.value)
        assert result.failure is None or result.failure.line in {None, 1, 2}


@seeded
@given(forged, st.text("[](){}:,.-+ \n'\"\\01ejinfa\0\ud800", max_size=12))
def test_any_input_is_read_or_refused(data, text):
    for read, given_ in ((from_json, data), (from_literals, text)):
        with contextlib.suppress(InvalidInput):
            assert bytes(pack(read({"x": given_}))).startswith(b"{")
