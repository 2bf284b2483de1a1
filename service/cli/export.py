import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, get_args

import click

from humansim.service.cli import options
from humansim.simulator.errors import HumansimError
from humansim.simulator.log.database import Database
from humansim.simulator.log.runs import find_judgments
from humansim.simulator.offline.export import Format, export

_SUFFIXES: dict[str, Format] = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".parquet": "parquet"}


@click.command("export")
@options.db
@options.runs
@options.judgment
@click.option("-o", "--output", type=click.Path(path_type=Path, dir_okay=False), help="By default standard output.")
@click.option(
    "--format", "kind", type=click.Choice(get_args(Format)), help="By default the ending of --output, else jsonl."
)
@click.option(
    "--context/--no-context",
    default=True,
    help="Add the column that `import` needs to lose nothing. It holds the registries, resolutions included.",
)
def command(
    db: str, runs: tuple[str, ...], judgment: str, output: Path | None, kind: Format | None, context: bool
) -> None:
    """Write the log as JSON Lines, CSV or Parquet, a question a row."""
    kind = kind or (_SUFFIXES.get(output.suffix.lower()) if output else "jsonl")
    if kind is None:
        raise HumansimError(f"{output} does not end in {', '.join(_SUFFIXES)}. Rename it, or give --format.")
    if kind == "parquet" and not output and sys.stdout.isatty():
        raise HumansimError("Parquet is not for a terminal. Name a file with --output.")
    with Database(db, create=False) as database, database.read() as connection:
        judgments = find_judgments(connection, runs, judgment)
        with _open(output, database) as file:
            n_rows = export(connection, judgments, file, kind, with_context=context)
    if not n_rows and sys.stderr.isatty():
        click.echo("There are no questions. --format csv or parquet keeps the episodes and results.", err=True)


@contextmanager
def _open(path: Path | None, database: Database) -> Iterator[BinaryIO]:
    """A file is replaced only by a whole export, which only its owner can read, like the log."""
    if path is None:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    if path.exists() and (not path.is_file() or (database.is_sqlite and path.samefile(database.name))):
        raise HumansimError(f"{path} is the log itself, or no plain file. Give --output another path.")
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".humansim-") as folder:
            draft = Path(folder, path.name)
            draft.touch(0o600)
            with draft.open("wb") as file:
                yield file
            draft.replace(path)
    except OSError as error:
        raise HumansimError(f"Cannot write {path}: {error.strerror}. Give --output another path.") from None
