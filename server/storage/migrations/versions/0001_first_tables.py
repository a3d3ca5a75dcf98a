"""Learners, their work, and classes. `schema.sql` says what each column means."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

# In SQLite only a key of the type INTEGER numbers itself.
Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
Stamp = sa.BigInteger()


def _required(name: str, kind: Any, default: str | None = None) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default and sa.text(default))


def _id() -> sa.Column[int]:
    return sa.Column("id", Id, primary_key=True)


def _part_of(name: str, table: str) -> sa.Column[int]:
    return sa.Column(name, Id, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False)


def _work() -> list[sa.Column[Any]]:
    return [_part_of("user_id", "users"), _required("slug", sa.Text)]


def upgrade() -> None:
    _create_users()
    _create_work()
    _create_classes()


def _create_users() -> None:
    op.create_table(
        "users",
        _id(),
        _required("key", sa.Text),
        _required("role", sa.Text),
        sa.Column("username", sa.Text),
        sa.Column("folded", sa.Text),
        sa.Column("password_hash", sa.Text),
        _required("created_at", Stamp),
        sa.Column("keeper_id", sa.Integer),
        sqlite_autoincrement=True,
    )
    op.create_index("users_by_key", "users", ["key"], unique=True)
    op.create_index("users_by_name", "users", ["folded"], unique=True)
    op.create_index("users_by_role", "users", ["role"])
    op.create_table(
        "sessions",
        sa.Column("digest", sa.Text, primary_key=True),
        _part_of("user_id", "users"),
        _required("seen_at", Stamp),
        sqlite_with_rowid=False,
    )
    op.create_index("sessions_by_user", "sessions", ["user_id"])


def _create_work() -> None:
    op.create_table(
        "standings",
        *_work(),
        _required("active_at", Stamp),
        sa.Column("solved_at", Stamp),
        sa.Column("accepted_at", Stamp),
        *(_required(name, sa.Integer, "0") for name in ["attempts", "failures"]),
        *(_required(name, sa.Integer, "0") for name in ["hints_used", "hints_open"]),
        *(_required(name, sa.Boolean, "FALSE") for name in ["revealed", "solution_open"]),
        *(_required(name, sa.Boolean, "FALSE") for name in ["practising", "mastered"]),
        sa.PrimaryKeyConstraint("user_id", "slug"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "submissions",
        _id(),
        *_work(),
        _required("created_at", Stamp),
        _required("imported", sa.Boolean),
        sa.Column("key", sa.Text),
        _required("verdict", sa.Text),
        _required("grade", sa.Text),
        _required("code", sa.Text),
    )
    op.create_index("submissions_by_time", "submissions", ["user_id", "slug", "created_at"])
    keyed = sa.text("key IS NOT NULL")
    op.create_index(
        "submissions_by_key",
        "submissions",
        ["user_id", "key"],
        unique=True,
        sqlite_where=keyed,
        postgresql_where=keyed,
    )
    op.create_table(
        "mistakes",
        *_work(),
        _required("mistake", sa.Text),
        _required("times", sa.Integer),
        _required("submission_id", Id),
        sa.PrimaryKeyConstraint("user_id", "slug", "mistake"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "drafts",
        *_work(),
        _required("revision", sa.BigInteger),
        _required("saved_at", Stamp),
        _required("code", sa.Text),
        sa.PrimaryKeyConstraint("user_id", "slug"),
    )
    op.create_table(
        "kept_drafts", _id(), *_work(), _required("saved_at", Stamp), _required("code", sa.Text)
    )
    op.create_index("kept_drafts_by_time", "kept_drafts", ["user_id", "slug", "saved_at"])


def _create_classes() -> None:
    op.create_table(
        "classes",
        _id(),
        _part_of("teacher_id", "users"),
        _required("name", sa.Text),
        _required("code", sa.Text),
        sqlite_autoincrement=True,
    )
    op.create_index("classes_by_code", "classes", ["code"], unique=True)
    op.create_index("classes_by_teacher", "classes", ["teacher_id"])
    op.create_table(
        "members",
        _part_of("class_id", "classes"),
        _part_of("user_id", "users"),
        sa.PrimaryKeyConstraint("class_id", "user_id"),
        sqlite_with_rowid=False,
    )
    op.create_index("members_by_user", "members", ["user_id"])
    op.create_table(
        "assignments",
        _id(),
        _part_of("class_id", "classes"),
        _required("title", sa.Text),
        _required("due_at", Stamp),
        _required("withhold", sa.Boolean),
        sqlite_autoincrement=True,
    )
    op.create_index("assignments_by_class", "assignments", ["class_id"])
    op.create_table(
        "assigned",
        _part_of("assignment_id", "assignments"),
        _required("slug", sa.Text),
        sa.PrimaryKeyConstraint("assignment_id", "slug"),
        sqlite_with_rowid=False,
    )
