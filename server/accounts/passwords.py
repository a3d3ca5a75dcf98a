"""Passwords, hashed with argon2."""

import asyncio
import os
import secrets
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

# One of the costs that OWASP recommends. With a single lane, a hash never takes more than a core.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
# Nothing that can be mistaken for something else when it is read from a board.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


def _give_way() -> None:
    # Only Linux lowers the priority of a thread alone, and not of its whole process.
    if sys.platform == "linux":
        os.nice(5)


# When a whole class signs in at once, it queues here and leaves cores for judging.
_threads = ThreadPoolExecutor(max(1, (os.cpu_count() or 1) // 2), "passwords", _give_way)


def random_text(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def random_password() -> str:
    return "-".join(random_text(4) for _ in range(3))


async def hashed(password: str) -> str:
    return await asyncio.wrap_future(_threads.submit(_hasher.hash, _normal(password)))


async def matches(password_hash: str | None, password: str) -> bool:
    if password_hash is None:
        # An unknown name takes as long to refuse as a wrong password.
        await hashed(password)
        return False
    try:
        check = _threads.submit(_hasher.verify, password_hash, _normal(password))
        return await asyncio.wrap_future(check)
    except VerificationError:
        return False


def _normal(password: str) -> str:
    # Keyboards differ in how they spell an accented letter.
    return unicodedata.normalize("NFKC", password)
