from server.learning.progress import MANY_FAILURES
from tests.server.support import (
    BROKEN,
    CHALLENGE,
    ok,
    progress,
    save,
    standing,
    submit,
    write_challenge,
)

TWICE = "def twice(x): return x + x"


def test_newcomer_is_sent_to_the_first_challenge(client):
    challenges = ok(client.get("/api/challenges"))
    assert progress(client) == {
        "solved": 0,
        "total": len(challenges),
        "resume": None,
        "next": challenges[0],
        "challenges": [],
    }


def test_latest_unfinished_challenge_is_resumed(client):
    save(client, "half")
    assert progress(client)["resume"]["slug"] == "layer-norm"
    solve = submit(client)
    assert progress(client)["resume"] is None
    assert standing(client)["solved_at"] == solve["created_at"]


def test_next_follows_the_latest_work_and_its_prerequisites(open_site, tmp_path):
    write_challenge(tmp_path / "pack", "a")
    write_challenge(tmp_path / "pack", "b", facts='prerequisites = ["c"]')
    write_challenge(tmp_path / "pack", "c", facts='prerequisites = ["a"]')
    client = open_site(challenges=(tmp_path / "pack",)).client()
    submit(client, TWICE, "/api/challenges/a")
    assert progress(client)["next"]["slug"] == "c"


def test_solve_with_help_is_worth_redoing_until_it_is_done_without(client):
    ok(client.post(f"{CHALLENGE}/solution"))
    submit(client)
    assert "solution" in standing(client)["redo"]
    ok(client.post(f"{CHALLENGE}/practice"))
    ok(client.post(f"{CHALLENGE}/hints/1"))
    submit(client)
    assert standing(client)["redo"]
    ok(client.post(f"{CHALLENGE}/practice"))
    submit(client)
    assert standing(client)["redo"] is None


def test_hard_won_solve_is_worth_redoing(client):
    for _ in range(MANY_FAILURES):
        submit(client, BROKEN)
    submit(client)
    assert standing(client)["redo"] == f"It took {MANY_FAILURES + 1} tries."


def test_totals_count_what_is_served_and_the_rest_is_not_forgotten(open_site, tmp_path):
    write_challenge(tmp_path / "pack", "twice")
    with_pack = open_site(challenges=(tmp_path / "pack",)).client()
    submit(with_pack, TWICE, "/api/challenges/twice")
    without = progress(open_site().client())
    assert (without["solved"], without["total"]) == (0, progress(with_pack)["total"] - 1)
    assert progress(with_pack)["solved"] == 1
