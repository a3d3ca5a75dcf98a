"""The schema `queue`, and the database role that may use it and nothing else."""

import base64
import hashlib
import hmac
import secrets

import asyncpg

from server.errors import Refusal
from server.queue.link import NAMES, queries_on

# Beside pgqueuer's own.
_TABLES = f"""
    CREATE UNLOGGED TABLE queue.workers (
        id uuid PRIMARY KEY,
        entrypoint text NOT NULL,
        seen timestamptz NOT NULL
    );
    -- pgqueuer's own trigger would also wake every worker when a job is taken or finished.
    ALTER TABLE queue.pgqueuer DISABLE TRIGGER {NAMES.trigger};
    CREATE TRIGGER jobs_added AFTER INSERT ON queue.pgqueuer
        EXECUTE FUNCTION {NAMES.qualified.function}();
    -- Rows that live for milliseconds aren't worth compressing.
    ALTER TABLE queue.pgqueuer ALTER payload SET STORAGE EXTERNAL
"""

# A worker can neither add a job nor change one.
_GRANTS = """
    ALTER ROLE %1$I LOGIN PASSWORD %3$L;
    GRANT CONNECT ON DATABASE %2$I TO %1$I;
    GRANT USAGE ON SCHEMA queue TO %1$I;
    GRANT SELECT, DELETE, UPDATE (status, updated, heartbeat, queue_manager_id)
        ON queue.pgqueuer TO %1$I;
    GRANT SELECT, INSERT ON queue.pgqueuer_log TO %1$I;
    GRANT SELECT, INSERT, UPDATE, DELETE ON queue.workers TO %1$I
"""

_READS_ACCOUNTS = """
    SELECT EXISTS (
        SELECT FROM pg_attribute
        WHERE attname = 'password_hash'
            AND has_column_privilege(coalesce($1, current_user), attrelid, attnum, 'SELECT')
    )
"""


async def install(connection: asyncpg.Connection) -> None:
    """Create the queue, or bring it up to date."""
    queries = queries_on(connection)
    async with queries.schema_lock():
        if await queries.schema_is_installed():
            await queries.upgrade()
        else:
            async with connection.transaction():
                await queries.install()
                await queries.optimize_autovacuum()
                await connection.execute(_TABLES)


async def reads_accounts(connection: asyncpg.Connection, role: str | None = None) -> bool:
    return bool(await connection.fetchval(_READS_ACCOUNTS, role))


async def add_worker_role(connection: asyncpg.Connection, role: str, *, replace: bool) -> str:
    """Return the role's new password. Call this in a transaction."""
    password = secrets.token_hex(24)
    verifier = _verifier(password)

    async def execute(template: str) -> None:
        quoted = "SELECT format($1, $2::text, current_database(), $3::text)"
        await connection.execute(await connection.fetchval(quoted, template, role, verifier))

    if not await connection.fetch("SELECT FROM pg_roles WHERE rolname = $1", role):
        await execute("CREATE ROLE %1$I")
    elif not replace:
        raise Refusal(f"The role {role} exists. Add --new-password to give it another.")
    if await reads_accounts(connection, role):
        raise Refusal(f"The role {role} can read accounts, so it is unfit for a worker.")
    await execute(_GRANTS)
    return password


def _verifier(password: str) -> str:
    """What PostgreSQL stores of a password (RFC 5803). Hashed here, it can't reach the log."""
    salt, rounds = secrets.token_bytes(16), 4_096
    salted = hashlib.pbkdf2_hmac("sha256", password.encode(), salt, rounds)
    client, server = (hmac.digest(salted, key, "sha256") for key in (b"Client Key", b"Server Key"))
    texts = [base64.b64encode(x).decode() for x in (salt, hashlib.sha256(client).digest(), server)]
    return "SCRAM-SHA-256${}:{}${}:{}".format(rounds, *texts)
