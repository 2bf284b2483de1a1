"""Terminal output, in which questions and ids stay text."""

import shutil
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from humansim.simulator.text import printable

if TYPE_CHECKING:
    from humansim.simulator.report import blocks


def say(line: str = "") -> None:
    print(printable(line), flush=True)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Floats get three decimals, and None a dash."""
    cells = list(rows)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column, title in enumerate(header):
        numeric = any(isinstance(row[column], int | float) for row in cells)
        table.add_column(Text(printable(title)), justify="right" if numeric else "left", overflow="fold")
    for row in cells:
        table.add_row(*(Text(_format(cell)) for cell in row))
    # In a pipe nothing is folded, so that names can be searched for.
    Console(width=shutil.get_terminal_size().columns if sys.stdout.isatty() else 10_000).print(table)


def print_tables(tables: Iterable["blocks.Table"]) -> None:
    """Each under its title. Those without rows are skipped."""
    for table in tables:
        if table.rows:
            say(f"\n{table.title}")
            print_table(table.header, table.rows)
            if table.note:
                say(table.note)


def _format(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.3f}"
    return "-" if cell is None else printable(str(cell))
