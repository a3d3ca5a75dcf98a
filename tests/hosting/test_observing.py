"""Metrics and logs."""

import json
import logging
import socket

import pytest

from server.operations.logs import JsonFormatter
from tests.hosting.support import command, scrape
from tests.server.support import CHALLENGE, EPS_OUTSIDE, PASSWORD, RIGHT, ok, submit

SUBMISSIONS = "/api/challenges/{slug}/submissions"


def test_requests_are_counted_and_logged_without_code_or_secrets(start_server):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    server = start_server("--shared", "--access-log", "--metrics-port", port)
    client = server.client
    ok(client.post("/api/accounts", json={"username": "lovelace", "password": PASSWORD}))
    for code in (RIGHT, RIGHT, EPS_OUTSIDE):
        submit(client, code)
    for path in ("/api/invitations/joincode", "/join/joincode", f"{CHALLENGE}?q=joincode"):
        client.get(path)
    assert client.get("/metrics").status_code == 404

    metrics = scrape(port)
    assert metrics["scratchwork_verdicts_total", "accepted"] == 2
    assert metrics["scratchwork_verdicts_total", "wrong_answer"] == 1
    assert metrics["scratchwork_request_seconds_count", "POST", SUBMISSIONS, "200"] == 3
    assert metrics["scratchwork_jobs",] == 0

    [cookie] = client.cookies.values()
    assert server.stop() == 0
    log = server.log.read_text()
    entries = [json.loads(line) for line in log.splitlines()]
    verdicts = [entry["verdict"] for entry in entries if entry["route"] == SUBMISSIONS]
    assert verdicts == ["accepted", "accepted", "wrong_answer"]
    for secret in (PASSWORD, cookie, "lovelace", "joincode", "gamma"):
        assert secret not in log + str(metrics)


def test_error_is_logged_by_type_and_place_but_not_its_text():
    secret = "hunter2"
    with pytest.raises(ValueError, match=secret) as caught:
        raise ValueError(secret) from KeyError(secret)
    record = logging.makeLogRecord(
        {"msg": f"It failed\nfuture: {secret}", "levelname": "ERROR", "exc_info": caught._excinfo}
    )
    line = JsonFormatter().format(record)
    error = json.loads(line)["error"]
    assert (error["type"], error["cause"]["type"]) == ("builtins.ValueError", "builtins.KeyError")
    assert __file__ in error["stack"][0]
    assert secret not in line


def test_metrics_port_in_use_is_a_sentence(tmp_path, monkeypatch):
    monkeypatch.setattr(logging, "basicConfig", lambda **_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        serve = ("serve", "--port", 0, "--data-dir", tmp_path)
        said = command(*serve, "--metrics-port", taken.getsockname()[1], status=1)
    assert "Choose another with --metrics-host or --metrics-port" in said
