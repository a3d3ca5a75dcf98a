from tests.server.support import (
    PASSWORD,
    account,
    make_teacher,
    ok,
    refused,
    save,
    sign_up,
    submit,
    write_challenge,
)


def reset(room, username):
    rows = ok(room.teacher.get(f"{room.route}/grid"))["rows"]
    [id] = [row["id"] for row in rows if row["username"] == username]
    return room.teacher.post(f"{room.route}/members/{id}/password")


def join(client, code):
    return ok(client.post("/api/memberships", json={"code": code}))


def test_teacher_cannot_take_over_an_account_that_was_in_use_before_it_joined(site, room):
    bob = sign_up(site, "bob")
    save(bob, "a year of private work")
    join(bob, room.code)
    assert "whoever runs this site" in refused(reset(room, "bob"), 403)
    assert account(bob)["username"] == "bob"


def test_no_teacher_can_take_over_an_account_that_is_in_two_teachers_classes(site, room):
    other = make_teacher(site, "alan")
    made = ok(other.post("/api/classes", json={"name": "Other"}))
    join(room.member, made["code"])
    refused(other.post(f"/api/classes/{made['id']}/members/{room.member_id}/password"), 403)
    refused(reset(room, "ada"), 403)
    ok(room.member.delete(f"/api/memberships/{made['id']}"))
    ok(reset(room, "ada"))


def test_teacher_resets_the_password_of_an_account_that_began_in_their_class(site, room):
    guest = site.client()
    submit(guest)
    sign_up(site, "bob", guest, class_code=room.code)
    eve = sign_up(site, "eve")
    join(eve, room.code)
    submit(eve)
    for username in ["bob", "eve"]:
        assert ok(reset(room, username))["password"] != PASSWORD


def test_broken_challenge_shows_a_learner_neither_its_files_nor_its_inputs(
    open_site, tmp_path, caplog
):
    write_challenge(tmp_path / "pack", "twice", solution="raise ValueError(f'hidden {x}')")
    client = open_site(shared=True, challenges=(tmp_path / "pack",)).client()
    detail = refused(client.post("/api/challenges/twice/submissions", json={"code": ""}), 503)
    assert "hidden" not in detail
    assert "solution.py" not in detail
    assert "solution.py:2" in caplog.text
