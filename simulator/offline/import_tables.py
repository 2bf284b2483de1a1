"""Reads tables with a question a row."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from operator import attrgetter
from pathlib import Path

from pydantic import AliasChoices, Field

from humansim.simulator.errors import HumansimError
from humansim.simulator.files import CSV_SUFFIXES, Row, read_rows
from humansim.simulator.offline.export_cells import unescape_cell
from humansim.simulator.offline.import_exports import read_export
from humansim.simulator.offline.import_records import (
    Details,
    ImportedEpisode,
    ImportedRun,
    Reader,
    filled,
    located,
    spell_out,
)
from humansim.simulator.text import Name

_EPISODE_COLUMNS = "episode_id", "instance_id", "episode"


class _PlainRow(Details):
    run: Name | None = None
    episode_id: Name | None = Field(None, validation_alias=AliasChoices(*_EPISODE_COLUMNS))
    position: int = 0


def read_table(path: Path, reader: Reader) -> list[ImportedRun]:
    rows = read_rows(path, required=("question",))
    first = next(rows, None)
    if first is None:
        raise HumansimError(f"{path} has no questions. Add rows with task_id, episode_id and question.")
    is_ours = "judge_id" in first[1]
    whole: Iterable[tuple[str, Row]] = chain([first], rows)
    if is_ours and path.suffix.lower() in CSV_SUFFIXES:
        whole = ((place, {key: unescape_cell(cell) for key, cell in row.items()}) for place, row in whole)
    if is_ours and "context" in first[1]:
        return read_export(path, whole, reader.catalog)
    return _read_plain(whole, reader)


def _read_plain(rows: Iterable[tuple[str, Row]], reader: Reader) -> list[ImportedRun]:
    runs: dict[str | None, dict[str, ImportedEpisode]] = defaultdict(dict)
    for place, row in rows:
        with located(place):
            # Beside `agent`, `model` is the judge's.
            fields = _PlainRow.model_validate(filled(row) | ({"model": None} if "agent" in row else {}))
            if not fields.episode_id and (column := next((name for name in _EPISODE_COLUMNS if name in row), None)):
                raise HumansimError(f"{column} is empty. Fill it in on every row, or remove the column.")
            instance = reader.instance(fields.episode_id, fields)
            name = fields.episode_id or spell_out(instance.task.id, instance)
            episode = runs[fields.run].get(name) or ImportedEpisode(place, name, instance)
            if episode.instance != instance:
                raise HumansimError(
                    f"Episode {name!r} has another task, agent, mode or pass at {episode.place}. "
                    "Give each episode its own id."
                )
            episode.asked.append(reader.asked(row, instance.task)._replace(order=fields.position))
            episode.named_by_slot = not fields.episode_id
            runs[fields.run][name] = episode
    for episodes in runs.values():
        for episode in episodes.values():
            episode.asked = [asked._replace(order=0) for asked in sorted(episode.asked, key=attrgetter("order"))]
    return [ImportedRun(run, list(episodes.values()), list(reader.catalog)) for run, episodes in runs.items()]
