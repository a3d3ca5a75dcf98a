"""`scratchwork check`."""

import sys
from typing import TYPE_CHECKING

import click

from scratchwork import options

if TYPE_CHECKING:
    from judge.sandbox import Kind


@click.command()
@click.argument("targets", nargs=-1, metavar="[CHALLENGE | FOLDER]...")
@click.option("--json", "as_json", is_flag=True, help="Print the reports as JSON.")
@click.option("--require-oracles", is_flag=True, help="Fail if an oracle's library is missing.")
@options.sandbox
def check(
    targets: tuple[str, ...], as_json: bool, require_oracles: bool, sandbox: "Kind | None"
) -> None:
    """Prove challenges sound. Exits with 0 only if all of them are.

    A folder is one challenge or a pack of them. With no argument, the built-in ones are checked.
    """
    import asyncio

    from judge.errors import Unavailable
    from scratchwork.checking import run_checks

    try:
        reports = asyncio.run(run_checks(targets, as_json=as_json, kind=sandbox))
    except Unavailable as error:
        raise click.ClickException(str(error)) from None
    sys.exit(any(not r.sound or (require_oracles and bool(r.left_out)) for r in reports))
