"""What the server does with a request before any route sees it."""

import pytest

from judge.job import MAX_SOURCE
from server.routes.guard import MAX_BODY
from tests.server.support import CHALLENGE, RIGHT, history, ok, progress, refused, save

JSON = {"Content-Type": "application/json"}


def test_malformed_body_is_told_its_cause(client):
    for body, cause in [
        (b"", "JSON object"),
        (b"[]", "JSON object"),
        (b"{", "not valid JSON"),
        (b"{}", "`code` is missing"),
        (b'{"code": 5}', "`code`"),
        (b'{"code": "", "tarce": true}', "`tarce`"),
        (b'{"code": "\\u0000"}', "NUL"),
        (b'{"code": "\\ud800"}', "not valid JSON"),
        (b'{"code": "\xff"}', "not valid JSON"),
        (b'{"code": "", "input": {"x": NaN}}', "not valid JSON"),
        (b'{"code": "", "input": {"x": %s}}' % (b"9" * 9000), "not valid JSON"),
        (b'{"code": "", "input": ' + b"[" * 100_000, "not valid JSON"),
        (b'{"code": "%s"}' % (b"#" * (MAX_SOURCE + 1)), "64,000"),
    ]:
        for method, route in [("POST", "submissions"), ("POST", "runs"), ("PUT", "draft")]:
            response = client.request(method, f"{CHALLENGE}/{route}", content=body, headers=JSON)
            assert cause in refused(response, 422)
    assert progress(client)["challenges"] == []


def test_form_is_told_to_be_json(client):
    response = client.post(f"{CHALLENGE}/submissions", data={"code": RIGHT})
    assert "Content-Type" in refused(response, 422)


def test_longest_source_fits_however_it_is_escaped(client):
    body = b'{"code": "%s"}' % (b"\\ud83d\\udc27" * MAX_SOURCE)
    assert ok(client.put(f"{CHALLENGE}/draft", content=body, headers=JSON))["revision"] == 1


def test_oversized_body_is_refused_whether_or_not_it_gives_its_length(client):
    body = b" " * (MAX_BODY + 1)
    for content in [body, iter([body])]:
        response = client.post(f"{CHALLENGE}/submissions", content=content, headers=JSON)
        assert "1 MB" in refused(response, 413)


def test_numbers_too_large_for_the_database_are_refused(client):
    huge = 10**30
    refused(client.get(f"{CHALLENGE}/submissions/{huge}"), 422)
    refused(client.get(f"{CHALLENGE}/submissions?before={huge}"), 422)
    assert save(client, "a", base_revision=huge)["revision"] == 1


def test_unknown_route_and_wrong_method_get_sentences(client):
    assert "no such route" in refused(client.post("/api/nothing"), 404)
    assert "DELETE" in refused(client.delete("/api/progress"), 405)


def test_personal_server_has_no_accounts(client):
    refused(client.post("/api/accounts", json={"username": "ada", "password": "12345678"}), 404)
    response = client.get("/api/site")
    assert response.json()["account"]["role"] == "owner"
    assert not response.cookies


def test_personal_server_answers_only_to_its_own_names(client):
    for host in ["localhost:8000", "127.0.0.1:1", "[::1]:8000", "LOCALHOST"]:
        ok(client.get("/api/health", headers={"Host": host}))
    for host in ["example.com", "localhost.example.com", "127.0.0.1.example.com:8000", ""]:
        assert "Host" in refused(client.get("/api/health", headers={"Host": host}), 403)


@pytest.mark.parametrize("shared", [False, True])
def test_other_sites_cannot_drive_the_server(open_site, shared):
    client = open_site(shared=shared).client()
    route, body = f"{CHALLENGE}/submissions", {"code": RIGHT}
    for headers in [
        {"Origin": "http://example.com"},
        {"Origin": "http://localhost:3000"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors"},
    ]:
        assert "Origin" in refused(client.post(route, json=body, headers=headers), 403)
    assert history(client) == []
    ok(client.post(route, json=body, headers={"Origin": "http://localhost"}))


def test_shared_server_works_behind_a_proxy_that_rewrites_the_host(open_site):
    headers = {"Origin": "https://school.example", "Sec-Fetch-Site": "same-origin"}
    assert ok(open_site(shared=True).client().post(f"{CHALLENGE}/hints/1", headers=headers))


def test_replies_are_never_cached(client):
    assert client.get("/api/progress").headers["Cache-Control"] == "no-store"
