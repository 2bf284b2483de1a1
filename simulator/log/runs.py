"""Runs, their judgments and the task versions that they served."""

import secrets
import time
from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Connection, bindparam, select

from humansim.simulator.errors import ConflictError, NotFoundError
from humansim.simulator.log.database import insert_new
from humansim.simulator.log.schema import judgments, run_tasks, runs, task_versions
from humansim.simulator.rubric import Rubric
from humansim.simulator.tasks import Task
from humansim.simulator.text import fingerprint

LIVE = "live"


class Judgment(BaseModel, frozen=True):
    """One judge configuration's verdicts over a run. Reading a run always goes through one."""

    id: int
    name: str
    run_id: int
    run: str
    judge: dict[str, Any]
    rubric: Rubric

    @property
    def judge_id(self) -> str:
        """Scores are comparable where this is equal. Replies and rewards do not move a score."""
        return fingerprint(sorted(self.judge.items()), self.rubric.criteria_id, self.rubric.caps)[:12]


class Run(BaseModel, frozen=True):
    name: str
    created_at: datetime
    has_roster: bool
    judgments: list[str]


def new_run_name() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"


def start_judgment(
    connection: Connection, run: str, judge: dict[str, Any], rubric: Rubric, name: str = LIVE
) -> Judgment:
    """Create the run and the judgment, or go on with them under the same judge and rubric."""
    now = time.time()
    connection.execute(insert_new(connection, runs), {"name": run, "has_roster": False, "created_at": now})
    run_id = connection.scalar(select(runs.c.id).where(runs.c.name == run))
    row = {"run_id": run_id, "name": name, "judge": judge, "rubric": rubric.model_dump(), "created_at": now}
    connection.execute(insert_new(connection, judgments), row)
    judgment = find_judgment(connection, run, name)
    stored, wanted = judgment.judge | dict(judgment.rubric, name=None), judge | dict(rubric, name=None)
    if changed := [key for key in stored | wanted if stored.get(key) != wanted.get(key)]:
        raise ConflictError(
            f"Judgment {name!r} of run {run!r} began with other settings ({', '.join(changed)}), and mixing them "
            f"would spoil its scores. Use the same judge and rubric, or a new {'--run' if name == LIVE else '--name'}."
        )
    return judgment


def find_judgment(connection: Connection, run: str, name: str = LIVE) -> Judgment:
    query = select(judgments, runs.c.name.label("run")).join(runs).where(runs.c.name == run)
    found = {row["name"]: row for row in connection.execute(query).mappings()}
    if not found:
        latest = connection.scalars(select(runs.c.name).order_by(runs.c.id.desc()).limit(5))
        raise NotFoundError(f"Unknown run {run!r}. The latest are: {', '.join(latest) or 'none'}.")
    if name not in found:
        raise NotFoundError(f"Run {run!r} has no judgment {name!r}. It has: {', '.join(found)}.")
    return Judgment.model_validate(dict(found[name]))


def find_judgments(connection: Connection, names: Iterable[str] = (), judgment: str = LIVE) -> list[Judgment]:
    """That judgment of each named run; with no names, of every run that has it."""
    chosen = dict.fromkeys(names) or [run.name for run in list_runs(connection) if judgment in run.judgments]
    if not chosen and judgment != LIVE:
        raise NotFoundError(f"No run has a judgment {judgment!r}. Check its name, or add it with `humansim rejudge`.")
    return [find_judgment(connection, run, judgment) for run in chosen]


def list_runs(connection: Connection) -> list[Run]:
    names: dict[int, list[str]] = {}
    for run_id, name in connection.execute(select(judgments.c.run_id, judgments.c.name).order_by(judgments.c.id)):
        names.setdefault(run_id, []).append(name)
    rows = connection.execute(select(runs).order_by(runs.c.id)).mappings()
    return [Run(**row, judgments=names.get(row["id"], [])) for row in rows]


def store_tasks(connection: Connection, tasks: Collection[Task]) -> None:
    rows = [
        {
            "version": t.version,
            "task_id": t.id,
            "domain": t.domain,
            "n_blockers": len(t.blockers),
            "task": t.model_dump_json(),
        }
        for t in sorted(tasks, key=lambda task: task.version)  # one order for all replicas, or they deadlock
    ]
    if rows:
        connection.execute(insert_new(connection, task_versions), rows)


def add_run_tasks(connection: Connection, run_id: int, tasks: Collection[Task]) -> None:
    """Make these the versions that the run's new episodes get."""
    # With the lock, rows are committed in the order of their ids, which `served_versions(after=)` relies on.
    connection.execute(select(runs.c.id).where(runs.c.id == run_id).with_for_update(key_share=True))
    current = {task_id: version for _, task_id, version in served_versions(connection, run_id)}
    if changed := [task for task in tasks if current.get(task.id) != task.version]:
        store_tasks(connection, changed)
        connection.execute(run_tasks.insert(), [{"run_id": run_id, "task_version": task.version} for task in changed])


_SERVED = (
    select(run_tasks.c.id, task_versions.c.task_id, task_versions.c.version)
    .join(task_versions)
    .where(run_tasks.c.run_id == bindparam("run"), run_tasks.c.id > bindparam("after"))
    .order_by(run_tasks.c.id)
)


def served_versions(connection: Connection, run_id: int, after: int = 0) -> list[tuple[int, str, str]]:
    """Row id, task id and version, oldest first."""
    return [tuple(row) for row in connection.execute(_SERVED, {"run": run_id, "after": after})]


def read_task(connection: Connection, version: str) -> Task:
    stored = connection.execute(select(task_versions.c.task).where(task_versions.c.version == version)).scalar_one()
    task = Task.model_validate_json(stored)
    vars(task)["version"] = version  # its key in the log, even if a later release hashes tasks differently
    return task
