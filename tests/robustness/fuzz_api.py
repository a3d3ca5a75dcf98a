"""Requests generated from the OpenAPI schema, valid and not, for every route that it lists.

It is too slow for `make test`, so `.ci/run` names it: `pytest tests/robustness/fuzz_api.py`.
FUZZ_EXAMPLES=200 makes a longer run.
"""

import json
import os
from contextlib import suppress

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from tests.server.support import EPS_OUTSIDE, in_hours, ok, submit

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "15"))
KNOWN = {"slug": "layer-norm", "topic": "transformers", "n": 1, "lab": "normalization"}


def fuzz(site, client, known):
    document = site.app.openapi()
    schema = schemathesis.openapi.from_dict(document)
    operations = [found.ok() for found in schema.get_all_operations()]
    assert len(operations) == sum(map(len, document["paths"].values()))
    # What ends a session or deletes something goes last, so that the rest finds things there.
    operations.sort(
        key=lambda o: ("Accounts" in o.tags, o.method.upper() == "DELETE", -o.path.count("/"))
    )
    statuses = set()
    for operation in operations:
        statuses |= fuzz_one(client, operation, GenerationMode.POSITIVE, known)
        # A route that takes only text in its path or query has no invalid request.
        if operation.body or operation.query:
            with suppress(Unsatisfiable):
                statuses |= fuzz_one(client, operation, GenerationMode.NEGATIVE, known)
    assert statuses >= {200, 404, 422}


def fuzz_one(client, operation, mode, known):
    statuses = set()

    @settings(
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=EXAMPLES,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(mode), st.integers(0, 3))
    def send(case, turn):
        # A made-up id is a 404 before any of the route's own code runs.
        if turn < 3:
            case.path_parameters = {k: known.get(k, v) for k, v in case.path_parameters.items()}
        if turn < 2 and isinstance(case.body, dict) and "due_at" in case.body:
            case.body = case.body | {"challenges": [known["slug"]]}
        request = case.as_transport_kwargs("http://localhost")
        body = json.dumps(request["json"]) if "json" in request else request.get("data")
        response = client.request(
            case.method,
            request["url"],
            params=request["params"],
            content=body,
            headers={"Content-Type": "application/json"},
        )
        assert response.status_code < 500, (operation.label, response.text)
        statuses.add(response.status_code)

    send()
    print(operation.label, mode.value, sorted(statuses))
    return statuses


def test_no_request_breaks_a_personal_server(open_site):
    site = open_site()
    client = site.client()
    fuzz(site, client, KNOWN | {"submission_id": submit(client)["id"]})


@pytest.fixture
def site(open_site):
    return open_site(shared=True, rate_limits=False)


def test_no_request_breaks_a_shared_server(site, room):
    homework = {"title": "One", "challenges": ["layer-norm"], "due_at": in_hours(1)}
    known = KNOWN | {
        "code": room.code,
        "class_id": room.id,
        "member_id": room.member_id,
        "submission_id": submit(room.member, EPS_OUTSIDE)["id"],
        "assignment_id": ok(room.teacher.post(f"{room.route}/assignments", json=homework))["id"],
    }
    fuzz(site, room.teacher, known)
