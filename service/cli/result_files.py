"""Files that a command writes when its work is done."""

from collections.abc import Iterable
from pathlib import Path

import click

from humansim.simulator.errors import HumansimError

FILE = click.Path(path_type=Path, dir_okay=False)


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[str | Path | None]) -> None:
    taken = {Path(path).resolve() for path in inputs if path}
    for path in filter(None, outputs):
        if path.resolve() in taken:
            raise HumansimError(f"Writing {path} would overwrite a file that this command uses. Choose another name.")
        taken.add(path.resolve())


def write_result(path: Path, content: str | bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    except OSError as error:
        raise HumansimError(f"Cannot write {path}: {error.strerror}. Choose another place.") from None
    click.echo(f"Wrote {path}", err=True)
