"""No one request can make the server work for long, or hold memory without end."""

import asyncio

import pytest

from judge.job import Job, pack
from judge.transcript import Transcript
from server.accounts import limits
from server.errors import TooFast
from tests.robustness.programs import RIGHT
from tests.server.support import CHALLENGE, refused


def test_input_with_keys_that_hash_alike_is_refused(client):
    pairs = [[i * (2**61 - 1), 0] for i in range(500)]
    reply = client.post(f"{CHALLENGE}/runs", json={"code": RIGHT, "input": {"x": {"$dict": pairs}}})
    assert "same hash" in refused(reply, 422)


def test_body_with_thousands_of_fields_is_refused_before_each_is_looked_at(client):
    fields = dict.fromkeys(map(str, range(2000)))
    for content in [fields, {"code": RIGHT, "input_text": fields}]:
        assert "1,000 fields" in refused(client.post(f"{CHALLENGE}/runs", json=content), 422)


def test_endless_stream_of_forged_events_is_not_read_to_its_end():
    job = Job(code={"s": "pass"}, target="s:f", cases=[pack({})], seconds=1)
    events = b'["loaded",[]]\n' + b'["steps_cut"]\n' * 40_000 + b'["value",1,0]\n'
    assert not Transcript(job, events).complete


def test_one_learners_waiting_runs_are_bounded(portal):
    async def crowd():
        limiter, judged = limits.Limiter(), asyncio.Event()

        async def run():
            async with limiter.turn("ada"):
                await judged.wait()

        most = limits.RUNS_AT_ONCE + limits.RUNS_WAITING
        runs = asyncio.gather(*[run() for _ in range(most)])
        await asyncio.sleep(0)
        with pytest.raises(TooFast):
            await asyncio.wait_for(run(), 5)
        judged.set()
        await runs
        await run()

    portal.call(crowd)
