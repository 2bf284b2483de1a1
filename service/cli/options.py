"""Options that several commands share."""

import click

from humansim.simulator.log.database import DEFAULT_DB
from humansim.simulator.log.runs import LIVE

db = click.option(
    "--db", default=DEFAULT_DB, metavar="PATH_OR_URL", help="The log: an SQLite file or a postgresql:// URL."
)
runs = click.option("--run", "runs", multiple=True, metavar="NAME", help="Only this run. Can be repeated.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
judgment = click.option("--judgment", default=LIVE, metavar="NAME", help="Read this judgment, as named by `rejudge`.")
tasks = click.option(
    "--tasks",
    multiple=True,
    type=click.Path(),
    metavar="TASKS",
    help="A file or folder of registries. Can be repeated.",
)
