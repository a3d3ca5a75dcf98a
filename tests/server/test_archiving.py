import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.server.support import (
    BROKEN,
    CHALLENGE,
    EPS_OUTSIDE,
    history,
    ok,
    progress,
    refused,
    save,
    standing,
    submit,
)

NOTHING = {"submissions": 0, "drafts": 0, "solves": 0}


@pytest.fixture
def file(open_site, tmp_path):
    """The export of a learner on another computer."""
    elsewhere = open_site(database_url=None, data_dir=tmp_path / "elsewhere").client()
    save(elsewhere, "set aside")
    save(elsewhere, "there μ", base_revision=0)
    ok(elsewhere.post(f"{CHALLENGE}/hints/2"))
    submit(elsewhere, EPS_OUTSIDE)
    submit(elsewhere)
    response = elsewhere.get("/api/export")
    assert "attachment" in response.headers["Content-Disposition"]
    return response.content


def import_(client, file):
    return client.post("/api/import", content=file)


def texts(client):
    kept = ok(client.get(f"{CHALLENGE}/kept-drafts"))
    return [draft["code"] for draft in [ok(client.get(f"{CHALLENGE}/draft")), *kept]]


def test_import_restores_everything_and_marks_it(client, file):
    assert ok(import_(client, file)) == {"submissions": 2, "drafts": 2, "solves": 1}
    assert standing(client).items() >= {"status": "solved", "imported": True}.items()
    assert client.get("/api/export").content == file.replace(
        b'"imported":false', b'"imported":true'
    )


def test_importing_twice_adds_nothing(client, file):
    ok(import_(client, file))
    before = client.get("/api/export").content
    assert ok(import_(client, file)) == ok(import_(client, before)) == NOTHING
    assert client.get("/api/export").content == before


def test_own_export_does_not_mark_own_solves(client):
    submit(client)
    assert ok(import_(client, client.get("/api/export").content)) == NOTHING
    assert not standing(client)["imported"]


def test_newer_local_work_stays_on_top(client, file):
    save(client, "here")
    submit(client, BROKEN)
    ok(import_(client, file))
    assert texts(client) == ["here", "there μ", "set aside"]
    verdicts = [item["verdict"] for item in history(client)]
    assert verdicts == ["syntax_error", "accepted", "wrong_answer"]


def test_older_local_draft_is_kept(client, request):
    save(client, "here")
    ok(import_(client, request.getfixturevalue("file")))
    assert texts(client) == ["there μ", "set aside", "here"]


def test_old_export_does_not_reopen_help_during_practice(client, file):
    ok(import_(client, file))
    ok(client.post(f"{CHALLENGE}/practice"))
    assert ok(import_(client, file)) == NOTHING
    assert ok(client.get(f"{CHALLENGE}/help"))["hints"] == []


def test_work_on_a_challenge_that_is_not_served_is_carried_along(client, file):
    ok(import_(client, file.replace(b'"layer-norm"', b'"from-a-pack"')))
    assert progress(client)["solved"] == 0
    assert len(ok(client.get("/api/export"))["challenges"][0]["submissions"]) == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_file_saved_by_an_editor_imports_the_same(client, file, encoding):
    text = json.dumps(json.loads(file), indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    assert ok(import_(client, f"\r\n{text}\r\n".encode(encoding)))["submissions"] == 2


def test_unusable_file_is_told_why_and_changes_nothing(client, file):
    for content, cause in [
        (b"", "JSON"),
        (file[:-20], "JSON"),
        (b"\x89PNG\xff\xfe\xfd", "not text"),
        (b"[" * 100_000, "JSON"),
        (b"{}", "`format`"),
        (file.replace(b'"version":1', b'"version":2'), "newer"),
        (file.replace(b'"version":1', b'"version":null'), "`version`"),
        (file.replace(b"set aside", rb"\u0000"), "NUL"),
        (file.replace(b"set aside", rb"\ud800"), "JSON"),
        (file.replace(b'"created_at":"2', b'"created_at":"9'), "created_at"),
    ]:
        assert cause in refused(import_(client, content), 422)
    assert progress(client)["challenges"] == []


def places(node):
    for key in node if isinstance(node, dict) else range(min(2, len(node))):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


VALUES = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.floats(),
    st.text(),
    st.datetimes().map(lambda moment: f"{moment.isoformat()}-23:59"),
    st.sampled_from([[], {}, "\0", 10**30]),
)


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck), max_examples=60)
@given(data=st.data())
def test_edited_file_is_refused_or_can_be_exported_again(client, file, data):
    archive = json.loads(file)
    node, key = data.draw(st.sampled_from(list(places(archive))))
    node[key] = data.draw(VALUES)
    assert import_(client, json.dumps(archive)).status_code in (200, 422)
    assert ok(import_(client, client.get("/api/export").content)) == NOTHING
    assert progress(client)["total"]
