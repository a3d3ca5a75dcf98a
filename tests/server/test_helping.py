from tests.server.support import CHALLENGE, ok, refused, save, standing, submit


def opened(client):
    return ok(client.get(f"{CHALLENGE}/help"))


def test_help_starts_closed(client):
    assert (opened(client)["hints"], opened(client)["solution"]) == ([], None)


def test_opened_hints_survive_a_reload(client):
    hints = [ok(client.post(f"{CHALLENGE}/hints/{n}")) for n in (1, 2, 1)]
    assert opened(client)["hints"] == hints[:2]
    assert hints[0]["html"].startswith("<p>")
    assert standing(client)["hints_used"] == 2


def test_hint_out_of_range_opens_nothing(client):
    for n in (0, -1, 99):
        assert "no hint" in refused(client.post(f"{CHALLENGE}/hints/{n}"), 404)
    assert opened(client)["hints"] == []


def test_revealing_leaves_the_draft_and_the_credit(client):
    save(client, "mine")
    solution = ok(client.post(f"{CHALLENGE}/solution"))
    assert solution["discussion"]
    assert solution["mistakes"]
    assert opened(client)["solution"] == solution
    assert ok(client.get(f"{CHALLENGE}/draft"))["code"] == "mine"
    assert submit(client, solution["code"])["first_solve"]
    assert standing(client)["revealed"]


def test_help_taken_after_solving_is_not_counted(client):
    submit(client)
    assert opened(client)["solution"]["oracle"]
    ok(client.post(f"{CHALLENGE}/solution"))
    ok(client.post(f"{CHALLENGE}/hints/3"))
    assert standing(client).items() >= {"revealed": False, "hints_used": 0, "redo": None}.items()


def test_practising_closes_the_help_until_the_next_solve(client):
    ok(client.post(f"{CHALLENGE}/hints/2"))
    submit(client)
    ok(client.post(f"{CHALLENGE}/practice"))
    assert (opened(client)["hints"], opened(client)["solution"]) == ([], None)
    submit(client)
    assert opened(client)["solution"]
    assert not opened(client)["practising"]


def test_starting_afresh_does_not_hide_help_that_was_taken(client):
    ok(client.post(f"{CHALLENGE}/solution"))
    ok(client.post(f"{CHALLENGE}/practice"))
    submit(client)
    assert standing(client)["revealed"]
