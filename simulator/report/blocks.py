"""What a report is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from humansim.simulator.studies.results import Mistake


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""

    def holds_words(self, column: int) -> bool:
        return any(isinstance(row[column], str) and not str(row[column])[:1].isdigit() for row in self.rows)

    def without_empty_columns(self) -> "Table":
        kept = [place for place in range(len(self.header)) if any(row[place] is not None for row in self.rows)]
        header, *rows = ([row[place] for place in kept] for row in (self.header, *self.rows))
        return Table(self.title, list(map(str, header)), rows, self.note)


class Plot(NamedTuple):
    title: str
    caption: str
    files: dict[str, bytes]
    """By suffix."""
    wide: bool


class Folded(NamedTuple):
    """Tables that open on a click."""

    title: str
    tables: Sequence[Table]


class Mistakes(NamedTuple):
    title: str
    items: Sequence[Mistake]


Block = Table | Plot | Folded | Mistakes


class Section(NamedTuple):
    title: str
    subtitle: str
    notes: Sequence[str]
    blocks: Sequence[Block]
