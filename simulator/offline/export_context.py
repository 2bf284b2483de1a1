"""What a score depends on besides the questions. It travels in pieces, in the `context` column of an export."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, partial
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel
from sqlalchemy import Connection, select

from humansim.simulator.errors import HumansimError
from humansim.simulator.log.episodes import Mode, TaskResult
from humansim.simulator.log.runs import LIVE, Judgment, read_task, served_versions
from humansim.simulator.log.scopes import covered_episodes, read_scope
from humansim.simulator.rubric import Rubric
from humansim.simulator.tasks import Task
from humansim.simulator.text import fingerprint

PIECE_CHARS = 30_000
"""A spreadsheet's cell holds 32,767."""
AS_PLAIN_ROWS = "Export it again, or remove the context column to import just these questions."

_PIECE = re.compile(r"\s*([0-9a-f]{8})\|(\d{1,9})\|(.*)\|\s*")


class EpisodeContext(NamedTuple):
    name: str
    task: int
    """Its place in the run's `tasks`."""
    agent: str | None
    mode: Mode | None
    pass_num: int | None
    result: TaskResult | None
    closed: bool
    n_asked: int


class RunContext(BaseModel):
    name: str
    judge: dict[str, Any]
    rubric: Rubric
    has_roster: bool
    is_sample: bool
    tasks: list[str]
    """Versions, in the order in which they were served."""
    episodes: list[EpisodeContext]


class Context(BaseModel):
    format: Literal[1] = 1
    runs: list[RunContext]
    tasks: dict[str, Task]

    @property
    def n_questions(self) -> int:
        return sum(episode.n_asked for run in self.runs for episode in run.episodes)


def read_context(connection: Connection, judgments: Sequence[Judgment]) -> Context:
    runs = [_read_run(connection, judgment) for judgment in judgments]
    task = cache(partial(read_task, connection))
    return Context(runs=runs, tasks={version: task(version) for run in runs for version in run.tasks})


def split_context(context: Context, at_most: int | None) -> list[str]:
    """Each piece is `checksum|number|text|`, so that rows can be sorted, and exports joined."""
    text = json.dumps(context.model_dump(mode="json"), separators=(",", ":"))
    size = max(PIECE_CHARS, -(-len(text) // at_most) if at_most else 0)
    checksum = _checksum(text)
    return [f"{checksum}|{n}|{text[start : start + size]}|" for n, start in enumerate(range(0, len(text), size))]


def join_contexts(pieces: Iterable[object]) -> list[Context]:
    damaged = HumansimError(f"This export has been cut short, or its context column has been changed. {AS_PLAIN_ROWS}")
    found: dict[str, dict[int, str]] = defaultdict(dict)
    for piece in pieces:
        if not (match := _PIECE.fullmatch(str(piece))):
            raise damaged
        found[match[1]][int(match[2])] = match[3]
    texts = {checksum: "".join(parts[n] for n in sorted(parts)) for checksum, parts in found.items()}
    if not texts or any(_checksum(text) != checksum for checksum, text in texts.items()):
        raise damaged
    return [Context.model_validate_json(text) for text in texts.values()]


def _checksum(text: str) -> str:
    return fingerprint(text)[:8]


def _read_run(connection: Connection, judgment: Judgment) -> RunContext:
    scope, episodes = read_scope(connection, judgment), covered_episodes(judgment)
    rows = connection.execute(select(episodes).order_by(episodes.c.id)).all()
    if judgment.name == LIVE:
        versions = [version for *_, version in served_versions(connection, judgment.run_id)]
    else:
        versions = list(dict.fromkeys([*scope.tasks.values(), *(row.task_version for row in rows)]))
    number = {version: n for n, version in enumerate(versions)}
    return RunContext(
        name=judgment.run,
        judge=judgment.judge,
        rubric=judgment.rubric,
        has_roster=scope.has_roster,
        is_sample=scope.sample is not None,
        tasks=versions,
        episodes=[
            EpisodeContext(
                r.name, number[r.task_version], r.agent, r.mode, r.pass_num, r.result, bool(r.closed_at), r.n_asked
            )
            for r in rows
        ],
    )
