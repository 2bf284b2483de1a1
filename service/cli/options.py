"""Options that several commands share."""

import click

from humansim.simulator.log.database import DEFAULT_DB

db = click.option(
    "--db", default=DEFAULT_DB, metavar="PATH_OR_URL", help="The log: an SQLite file or a postgresql:// URL."
)
runs = click.option("--run", "runs", multiple=True, metavar="NAME", help="Only this run. Can be repeated.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
