from dataclasses import dataclass
from typing import Any

import pytest

from tests.server.support import make_teacher, ok, sign_up


@pytest.fixture
def site(open_site):
    return open_site(shared=True)


@dataclass
class Classroom:
    teacher: Any
    member: Any
    member_id: int
    id: int
    code: str

    @property
    def route(self):
        return f"/api/classes/{self.id}"


@pytest.fixture
def room(site):
    """A class taught by grace, with ada as its one member."""
    teacher = make_teacher(site, "grace")
    made = ok(teacher.post("/api/classes", json={"name": "ML 101"}))
    member = sign_up(site, "ada", class_code=made["code"])
    [row] = ok(teacher.get(f"/api/classes/{made['id']}/grid"))["rows"]
    return Classroom(teacher, member, row["id"], made["id"], made["code"])


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    from argon2 import PasswordHasher

    monkeypatch.setattr("server.accounts.passwords._hasher", PasswordHasher(1, 8, 1))
