"""The options of commands that judge many questions: an estimate, a budget and Batch files."""

import functools
import json
import math
import sys
import time
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from typing import Any

import click

from humansim.service.cli.output import say
from humansim.simulator.bulk import Bulk, BulkSettings
from humansim.simulator.errors import HumansimError, validating

_FILE = click.Path(path_type=Path, dir_okay=False)
_OPTIONS = [
    click.option("--estimate", is_flag=True, help="Only count the LLM calls, tokens and cost that this would take."),
    click.option("--budget", type=float, metavar="USD", help="Stop before this command spends more."),
    click.option("--token-budget", type=int, metavar="N", help="Stop before this command uses more tokens."),
    click.option("--write-batch", type=_FILE, help="Write the LLM requests as an OpenAI Batch file, and send none."),
    click.option("--read-batch", type=_FILE, multiple=True, help="Read a batch's results. Can be repeated."),
]


def batch_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options, and hand them to the command as `bulk`.

    The command prints no result that lacks verdicts. The estimate, the files written and the bill are reported here.
    """

    @functools.wraps(command)
    def with_bulk(**options: Any) -> None:
        with validating("Settings"):
            settings = BulkSettings(**{name: options.pop(name) for name in BulkSettings.model_fields})
        progress = _Progress()
        bulk = Bulk(settings, progress.show)
        try:
            command(bulk=bulk, **options)
        finally:
            progress.clear()
            if bulk.spent.n_calls:
                click.echo(f"Used {bulk.spent}.", err=True)
            if bulk.writer and bulk.writer.paths:
                click.echo(f"Wrote {', '.join(map(str, bulk.writer.paths))}: about {bulk.pending}.", err=True)
        _conclude(bulk, options.get("as_json", False))

    for option in reversed(_OPTIONS):
        option(with_bulk)
    return with_bulk


def _conclude(bulk: Bulk, as_json: bool) -> None:
    if bulk.settings.estimate:
        say(json.dumps(bulk.pending.model_dump()) if as_json else f"This would take about {bulk.pending}.")
    elif bulk.writer and bulk.writer.paths:
        click.echo("Submit it, then run this command with --read-batch RESULTS in place of --write-batch.", err=True)
    elif bulk.writer:
        click.echo("No question needs the LLM, so no Batch file was written.", err=True)
    elif bulk.pending.n_calls:
        raise HumansimError(
            f"{bulk.pending.n_calls:,} questions have no result in --read-batch. Give all of the batch's output and "
            "error files, with the options that it was written with; or send the rest with --write-batch."
        )


class _Progress:
    """On standard error: one changing line in a terminal, and a line now and then in a file."""

    def __init__(self) -> None:
        self._in_terminal = sys.stderr.isatty()
        self._began = self._shown = math.inf

    def show(self, done: int, total: int) -> None:
        now = time.monotonic()
        if done == 1:
            self._began = self._shown = now
        if done == total:
            self.clear()
        elif now - self._shown > (0.2 if self._in_terminal else 10):
            self._shown = now
            left = timedelta(seconds=round((now - self._began) * (total - done) / (done - 1)))
            self.clear()
            click.echo(f"{done:,} of {total:,} questions, {left} left", err=True, nl=not self._in_terminal)

    def clear(self) -> None:
        if self._in_terminal:
            click.echo("\r\x1b[K", err=True, nl=False)
