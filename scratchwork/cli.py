"""The `scratchwork` command. Each subcommand imports what it needs only when it runs."""

import click

from scratchwork.check import check
from scratchwork.new import new
from scratchwork.serve import serve
from scratchwork.users import users


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="scratchwork")
def main() -> None:
    """Learn how modern AI works by writing it in plain Python."""


for command in (serve, new, check, users):
    main.add_command(command)
