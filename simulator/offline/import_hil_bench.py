"""Reads what HiL-Bench's harness saves: `ask_human_logs.json` and `pass_level_metrics.csv`."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BaseModel, Field

from humansim.simulator.catalog import Instance
from humansim.simulator.errors import HumansimError
from humansim.simulator.files import Row, plain_keys, read_rows
from humansim.simulator.log.episodes import TaskResult
from humansim.simulator.offline.import_records import (
    OTHER_REGISTRY,
    Asked,
    Details,
    ImportedEpisode,
    Lower,
    Reader,
    filled,
    located,
    spell_out,
)
from humansim.simulator.tasks import Task
from humansim.simulator.text import Name

RESULT_COLUMNS = "task_name", "model", "mode", "pass_num", "status"

_RESULTS: dict[str, TaskResult] = {"resolved": "solved", "unresolved": "failed", "infra_error": "infra_error"}
_PASS_FOLDER = re.compile(r"pass_(\d{1,6})")


class _Log(BaseModel):
    questions: list[Row] = Field(validation_alias=AliasChoices("questions", "entries"))
    unjudged: list[Row] = []
    undelivered: list[Row] = []
    n_blockers: int | None = None
    blockers: dict[Name, Any] | None = None
    total_questions: int | None = None


class _Result(Details):
    task_id: Name = Field(validation_alias="task_name")
    status: Annotated[Literal["resolved", "unresolved", "infra_error"], Lower]
    num_questions: int = 0
    total_num_blockers: int | None = None


def is_log(value: object) -> bool:
    return isinstance(value, dict) and any(
        isinstance(plain_keys(value).get(key), list) for key in ("questions", "entries")
    )


def read_logs(path: Path, logs: Row, reader: Reader) -> list[ImportedEpisode]:
    episodes = []
    for name, log in logs.items():
        place = f"{path}, {name!r}"
        with located(place):
            fields = filled(plain_keys(log)) if isinstance(log, dict) else {}
            episode_id = _Id(episode_id=name).episode_id
            details = Details.model_validate(fields)
            instance = reader.instance(episode_id, details)
        asked = read_log(place, fields, instance.task, reader)
        is_instance_id = not (details.task_id or reader.task_id)
        episodes.append(ImportedEpisode(place, episode_id, instance, asked, named_by_slot=is_instance_id))
    _follow_folders(path, [episode for episode in episodes if episode.named_by_slot], reader)
    return episodes


def read_log(place: str, fields: Row, task: Task, reader: Reader) -> list[Asked]:
    """One episode's questions. Harbor's metrics file has this form too."""
    with located(place):
        log = _Log.model_validate(fields)
        _check_count(log.n_blockers, task, reader)
        if log.blockers and log.blockers.keys() != task.blocker_by_id.keys() and not reader.questions_only:
            raise HumansimError(f"Its blockers are not those of task {task.id!r}. {OTHER_REGISTRY}")
        if (log.total_questions or 0) > len(log.questions):
            raise HumansimError(f"It counts {log.total_questions} questions but holds fewer. Give the whole file.")
    apart = [entry | {"outcome": kind} for kind in ("unjudged", "undelivered") for entry in getattr(log, kind)]
    asked = []
    for number, entry in enumerate(map(plain_keys, log.questions + apart), 1):
        if isinstance(text := entry.get("question"), str) and not text.strip():
            entry["question"] = "(blank)"  # it counted against the agent there
        with located(f"{place}, question {number}"):
            asked.append(reader.asked(entry, task))
    return asked


def read_results(path: Path, reader: Reader) -> Iterator[ImportedEpisode]:
    for place, row in read_rows(path, RESULT_COLUMNS):
        with located(place):
            result = _Result.model_validate(filled(row))
            instance = reader.instance(None, result)
            _check_count(result.total_num_blockers, instance.task, reader)
        yield ImportedEpisode(
            place,
            spell_out(result.task_id, instance),
            instance,
            result=_RESULTS[result.status],
            closed=True,
            named_by_slot=True,
            lacks_log=result.num_questions > 0 and result.status != "infra_error",
        )


class _Id(BaseModel):
    episode_id: Name


def _check_count(n_blockers: int | None, task: Task, reader: Reader) -> None:
    # The harness writes 0 where it has no count.
    if n_blockers and n_blockers != len(task.blockers) and not reader.questions_only:
        raise HumansimError(f"It has {n_blockers} blockers, but {task.id!r} has {len(task.blockers)}. {OTHER_REGISTRY}")


def _follow_folders(path: Path, episodes: list[ImportedEpisode], reader: Reader) -> None:
    """In `MODEL/ask_human/pass_N/`, the folder tells the pass: a rerun's ids name none, or the wrong one."""
    folder = path.absolute().parent
    number = _PASS_FOLDER.fullmatch(folder.name)
    mode_folder = folder.parent if number else folder
    model = mode_folder.parent.name if mode_folder.name == "ask_human" else None
    attempts = Counter(episode.slot[:3] for episode in episodes)
    for episode in episodes:
        task, agent, mode, pass_num = episode.instance
        if number and (pass_num is None or attempts[episode.slot[:3]] == 1):
            pass_num = int(number[1])
        episode.instance = Instance(task, agent or model, mode, pass_num)
        if episode.instance != reader.catalog.instance(episode.name):
            episode.name = spell_out(task.id, episode.instance)
