"""Options that several commands take. Each can also be set by a `SCRATCHWORK_*` variable."""

from pathlib import Path

import click


def _user_data_dir() -> Path:
    from platformdirs import user_data_path

    return user_data_path("scratchwork", appauthor=False)


data_dir = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=_user_data_dir,
    envvar="SCRATCHWORK_DATA_DIR",
    show_envvar=True,
    help="Where progress is kept. By default, in your user data folder.",
)
database_url = click.option(
    "--database-url",
    metavar="URL",
    envvar="SCRATCHWORK_DATABASE_URL",
    show_envvar=True,
    help="Use this postgresql:// database, and not SQLite in the data folder.",
)
challenges = click.option(
    "--challenges",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    multiple=True,
    envvar="SCRATCHWORK_CHALLENGES",
    show_envvar=True,
    help="Add a pack of challenges, whose Python is trusted like a plug-in. May be repeated.",
)
sandbox = click.option(
    "--sandbox",
    type=click.Choice(["linux", "wasm"], case_sensitive=False),
    envvar="SCRATCHWORK_SANDBOX",
    show_envvar=True,
    help="Where learners' code runs. By default, the fastest that works here.",
)
metrics_port = click.option(
    "--metrics-port",
    type=click.IntRange(1, 65535),
    envvar="SCRATCHWORK_METRICS_PORT",
    show_envvar=True,
    help="Offer Prometheus metrics on this port.",
)
metrics_host = click.option(
    "--metrics-host",
    default="127.0.0.1",
    show_default=True,
    envvar="SCRATCHWORK_METRICS_HOST",
    show_envvar=True,
    help="The address for metrics. They have no password, so keep it private.",
)
