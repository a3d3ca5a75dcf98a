"""Times the whole product. Name sections to run only those.

Times are in milliseconds. Beside the usual size stands ten times it: of the source, of a learner's
own input, of the history, of the class, or of the number of challenges. The exit status is 1 if a
route, a page or a command went untimed.
"""

import compileall
import sys
import time

import click

from benchmarks import checking, commands, pages, routes, starting, verdict
from benchmarks.table import Table
from judge.catalogue import BUILT_IN, Catalogue

TABLES = {
    "starting": starting.measure,
    "routes": routes.measure,
    "pages": pages.measure,
    "commands": commands.measure,
    "check": checking.measure,
}
SECTIONS = ["verdict", *TABLES]
VERDICT_ROUNDS = 120


@click.command(help=__doc__)
@click.argument("sections", nargs=-1, type=click.Choice(SECTIONS))
@click.option("--on", metavar="CHALLENGE", multiple=True, help="Only this one. May be repeated.")
@click.pass_context
def main(context: click.Context, sections: tuple[str, ...], on: tuple[str, ...]) -> None:
    catalogue = Catalogue.load()
    challenges = [found for name in on or catalogue.challenges if (found := catalogue.find(name))]
    if len(challenges) < len(on):
        raise click.BadParameter("Name challenges by slug or by number.", param_hint="--on")
    # As installing does. Where Python may not write bytecode, each process would compile anew.
    for package in ("judge", "server", "scratchwork"):
        compileall.compile_dir(BUILT_IN.parent / package, quiet=1)
    untimed = False
    for section in sections or SECTIONS:
        started = time.perf_counter()
        if section == "verdict":
            context.invoke(verdict.main, rounds=VERDICT_ROUNDS)
        else:
            table = Table(section)
            TABLES[section](table, challenges)
            print(table)
            untimed |= bool(table.gaps)
        print(f"({section} took {time.perf_counter() - started:.0f} s)\n", flush=True)
    sys.exit(untimed)


if __name__ == "__main__":
    main()
