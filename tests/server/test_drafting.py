from server.storage.drafts import MAX_KEPT
from tests.server.support import CHALLENGE, RIGHT, history, ok, save, standing, submit


def draft(client):
    return ok(client.get(f"{CHALLENGE}/draft"))


def kept(client):
    return [kept["code"] for kept in ok(client.get(f"{CHALLENGE}/kept-drafts"))]


def test_draft_is_the_starter_until_something_is_saved(client):
    assert (draft(client)["code"], draft(client)["revision"]) == (
        ok(client.get(CHALLENGE))["starter"],
        0,
    )


def test_text_comes_back_exactly(client):
    for code in ["\ufeffμ = 1\r\n\t# 🐧 '; -- :x %s", ""]:
        save(client, code)
        assert draft(client)["code"] == code


def test_one_tab_typing_keeps_nothing_aside(client):
    revision = save(client, "a", base_revision=0)["revision"]
    assert save(client, "ab", base_revision=revision)["displaced"] is None
    assert kept(client) == []


def test_stale_tab_saves_and_the_other_text_is_kept(client):
    revision = save(client, "common")["revision"]
    save(client, "first tab", base_revision=revision)
    reply = save(client, "second tab", base_revision=revision)
    assert reply["displaced"]["code"] == "first tab"
    assert (draft(client)["code"], kept(client)) == ("second tab", ["first tab"])


def test_repeated_save_changes_nothing(client):
    assert save(client, "a", base_revision=0) == save(client, "a", base_revision=0)


def test_only_the_newest_texts_are_kept(client):
    for number in range(MAX_KEPT + 3):
        save(client, str(number), base_revision=0)
    assert kept(client) == [str(number) for number in range(MAX_KEPT + 1, 1, -1)]


def test_practising_again_gives_the_starter_and_keeps_the_earlier_work(client):
    save(client, RIGHT)
    submit(client)
    fresh = ok(client.post(f"{CHALLENGE}/practice"))
    assert fresh["code"] == draft(client)["code"] == ok(client.get(CHALLENGE))["starter"]
    assert kept(client) == [RIGHT]
    assert len(history(client)) == 1
    assert standing(client).items() >= {"status": "solved", "practising": True}.items()
