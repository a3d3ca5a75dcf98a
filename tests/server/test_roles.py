"""Walks every route as each role. A new route fails here until it says who may use it."""

import pytest

from tests.server.support import (
    CHALLENGE,
    EPS_OUTSIDE,
    PASSWORD,
    RIGHT,
    in_hours,
    make_teacher,
    ok,
    save,
    sign_up,
    submit,
)

EVERYONE = {"guest", "outsider", "classmate", "other teacher", "teacher"}
ACCOUNTS = EVERYONE - {"guest"}
TEACHERS = {"other teacher", "teacher"}
TEACHER = {"teacher"}
NOBODY = set()

C = "/api/challenges/{slug}"
K = "/api/classes/{class_id}"
M = K + "/members/{member_id}"
CODE = {"code": RIGHT}
HOMEWORK = {"title": "1", "challenges": ["layer-norm"], "due_at": in_hours(1), "withhold": True}

# In an order that leaves for last what would spoil the rest. The ids are all another's.
ROUTES = [
    ("GET", "/api/health", None, EVERYONE),
    ("GET", "/api/site", None, EVERYONE),
    ("GET", "/api/events", None, NOBODY),
    ("GET", "/api/challenges", None, EVERYONE),
    ("GET", "/api/tracks", None, EVERYONE),
    ("GET", "/api/topics", None, EVERYONE),
    ("GET", "/api/topics/{topic}", None, EVERYONE),
    ("GET", C, None, EVERYONE),
    ("GET", C + "/draft", None, EVERYONE),
    ("PUT", C + "/draft", CODE | {"base_revision": 0}, EVERYONE),
    ("GET", C + "/kept-drafts", None, EVERYONE),
    ("POST", C + "/runs", CODE | {"trace": True}, EVERYONE),
    ("POST", C + "/submissions", CODE | {"key": "the same key"}, EVERYONE),
    ("GET", C + "/submissions", None, EVERYONE),
    ("GET", C + "/submissions/{submission_id}", None, NOBODY),
    ("GET", C + "/help", None, EVERYONE),
    ("POST", C + "/hints/{n}", None, EVERYONE),
    ("POST", C + "/solution", None, TEACHERS),
    ("POST", C + "/timing", CODE, TEACHERS),
    ("POST", C + "/practice", None, EVERYONE),
    ("GET", "/api/labs", None, EVERYONE),
    ("GET", "/api/labs/{lab}", None, EVERYONE),
    ("POST", "/api/labs/normalization/feature", {}, EVERYONE),
    ("POST", "/api/labs/normalization/matrix", {"code": {"batch-norm": ""}}, TEACHERS),
    ("POST", "/api/labs/formula/flow", {}, EVERYONE),
    ("GET", "/api/labs/penguins/birds", None, EVERYONE),
    ("POST", "/api/labs/penguins/training", {"code": {"standardize": ""}}, EVERYONE),
    ("POST", "/api/labs/gpt/text", {"code": {"gelu": ""}}, TEACHERS),
    ("GET", "/api/progress", None, EVERYONE),
    ("GET", "/api/export", None, EVERYONE),
    ("POST", "/api/import", {"format": "scratchwork", "version": 1, "challenges": []}, EVERYONE),
    ("GET", "/api/invitations/{code}", None, EVERYONE),
    ("GET", "/api/classes", None, ACCOUNTS),
    ("POST", "/api/classes", {"name": "Mine"}, TEACHERS),
    ("GET", K, None, {"classmate", "teacher"}),
    ("PUT", K, {"name": "Renamed"}, TEACHER),
    ("GET", K + "/grid", None, TEACHER),
    ("GET", K + "/grid.csv", None, TEACHER),
    ("GET", K + "/mistakes", None, TEACHER),
    ("GET", M + "/challenges/{slug}/submissions", None, TEACHER),
    ("GET", M + "/challenges/{slug}/submissions/{submission_id}", None, TEACHER),
    ("POST", K + "/assignments", HOMEWORK, TEACHER),
    ("PUT", K + "/assignments/{assignment_id}", HOMEWORK, TEACHER),
    ("DELETE", K + "/assignments/{assignment_id}", None, TEACHER),
    ("POST", M + "/password", None, TEACHER),
    ("DELETE", M, None, TEACHER),
    ("DELETE", "/api/memberships/{class_id}", None, {"classmate"}),
    ("POST", "/api/memberships", None, ACCOUNTS - TEACHER),
    ("POST", K + "/code", None, TEACHER),
    ("DELETE", K, None, TEACHER),
    ("POST", "/api/account/password", {"password": PASSWORD, "new_password": PASSWORD}, ACCOUNTS),
    ("POST", "/api/account/deletion", {"password": PASSWORD}, ACCOUNTS),
    ("POST", "/api/sign-in", {"username": "ada", "password": "a guess"}, NOBODY),
    ("POST", "/api/accounts", {"username": "new", "password": PASSWORD}, EVERYONE),
    ("POST", "/api/sign-out", None, EVERYONE),
]


@pytest.fixture
def ids(room):
    """Ada's private work, and an assignment that withholds the solution."""
    save(room.member, "private kept draft")
    save(room.member, "private draft", base_revision=0)
    submission = submit(room.member, f"{EPS_OUTSIDE}# private submission", key="the same key")
    assignment = ok(room.teacher.post(f"{room.route}/assignments", json=HOMEWORK))
    return {
        "slug": "layer-norm",
        "topic": "transformers",
        "lab": "gpt",
        "n": 1,
        "code": room.code,
        "class_id": room.id,
        "member_id": room.member_id,
        "submission_id": submission["id"],
        "assignment_id": assignment["id"],
    }


def test_every_route_is_walked(site):
    paths = site.app.openapi()["paths"]
    served = {(method.upper(), path) for path in paths for method in paths[path]}
    assert served == {(method, path) for method, path, _, _ in ROUTES}


@pytest.mark.parametrize("role", sorted(EVERYONE))
def test_each_role_reaches_only_what_is_theirs(open_site, site, room, ids, role):
    save(open_site().client(), "private to the owner")
    client = {
        "guest": site.client,
        "outsider": lambda: sign_up(site, "bob"),
        "classmate": lambda: sign_up(site, "bob", class_code=room.code),
        "other teacher": lambda: make_teacher(site, "bob"),
        "teacher": lambda: room.teacher,
    }[role]()
    challenge = site.service.course.find("layer-norm")
    secrets = ["private kept draft", "private draft", "private to the owner", "$argon2"]
    if role != "teacher":
        secrets += ["private submission", '"ada"']
    if role not in TEACHERS:
        secrets.append(challenge.solution.splitlines()[-1].strip())

    for method, path, body, allowed in ROUTES:
        body = {"code": room.code} if path == "/api/memberships" else body
        response = client.request(method, path.format(**ids), json=body)
        expected = (200, 204) if role in allowed else (401, 403, 404, 409)
        assert response.status_code in expected, (method, path, response.text)
        assert [secret for secret in secrets if secret in response.text] == [], (method, path)

    if role != "teacher":
        assert ok(room.member.get(f"{CHALLENGE}/draft"))["code"] == "private draft"


def test_teacher_cannot_reach_another_class_through_their_own(site, ids):
    other = make_teacher(site, "bob")
    own = ok(other.post("/api/classes", json={"name": "Mine"}))["id"]
    for method, path, body, _ in ROUTES:
        if "{member_id}" in path or "{assignment_id}" in path:
            response = other.request(method, path.format(**ids | {"class_id": own}), json=body)
            assert response.status_code == 404, (method, path)
    assert (
        other.get(f"/api/classes/{own}/grid?assignment={ids['assignment_id']}").status_code == 404
    )
