"""Imports logs and task results: all of them, or nothing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from pydantic import BaseModel
from sqlalchemy import exc, select

from humansim.simulator.catalog import Catalog
from humansim.simulator.errors import ConflictError, HumansimError, NotFoundError, UnavailableError
from humansim.simulator.log.database import Database
from humansim.simulator.log.runs import read_task, served_versions
from humansim.simulator.log.schema import runs
from humansim.simulator.offline.import_files import read_logs
from humansim.simulator.offline.import_records import ImportedRun, Reader
from humansim.simulator.offline.import_store import Imported, store_run
from humansim.simulator.tasks import Task
from humansim.simulator.text import Name, fingerprint


class ImportSettings(BaseModel, frozen=True):
    run: Name | None = None
    task_id: Name | None = None
    agent: Name | None = None
    judged_by: Name | None = None
    questions_only: bool = False


def import_logs(
    database: Database, paths: Iterable[Path], tasks: Sequence[Task], settings: ImportSettings
) -> list[Imported]:
    catalog = _catalog(database, settings.run, tasks)
    try:
        found = read_logs(paths, Reader(catalog, settings.task_id, settings.agent, settings.questions_only))
    except NotFoundError:
        if catalog:
            raise
        raise HumansimError("These logs do not hold their registries. Give them with --tasks.") from None
    if not found:
        raise HumansimError("These files hold no episodes. Check that they are the right ones.")
    named = _name_runs(found, settings)
    try:
        with database.write() as connection:
            return [store_run(connection, name, run, settings.judged_by) for name, run in named]
    except exc.IntegrityError:
        raise UnavailableError("Something else wrote to the run meanwhile, so nothing was added. Try again.") from None


def _catalog(database: Database, run: str | None, given: Sequence[Task]) -> Catalog:
    """A run that exists keeps its own tasks, under whichever of their names."""
    with database.read() as connection:
        run_id = connection.scalar(select(runs.c.id).where(runs.c.name == run))
        served = [read_task(connection, row[2]) for row in served_versions(connection, run_id)] if run_id else []
    own, versions = Catalog(served), {(task.id, task.registry_hash) for task in served}
    new = []
    for task in given:
        name = next((name for name in (task.id, *task.aliases) if name in own), None)
        if name is None:
            new.append(task)
        elif (own[name].id, task.registry_hash) not in versions:
            raise ConflictError(
                f"Run {run!r} has another registry of task {task.id!r}. Leave out --tasks, or give a new --run."
            )
    return Catalog([*own, *new])


def _name_runs(found: list[ImportedRun], settings: ImportSettings) -> list[tuple[str, ImportedRun]]:
    """Exports first, then all else that goes into each run as one."""
    if settings.run:
        found = [run for run in found if run.episodes] or found
        if len(names := list(dict.fromkeys(run.name for run in found if run.name))) > 1:
            raise HumansimError(
                f"These files hold several runs ({', '.join(names[:5])}), which cannot be one. "
                "Leave out --run to keep their names, or export one at a time."
            )
    others: dict[str | None, list[ImportedRun]] = defaultdict(list)
    named = []
    for run in found:
        if run.context:
            named.append((settings.run or run.context.name, run))
        else:
            others[settings.run or run.name].append(run)
    for name, parts in others.items():
        run = ImportedRun(name, [episode for part in parts for episode in part.episodes], parts[0].tasks)
        named.append((name or _name_by_content(run, settings.judged_by), run))
    return named


def _name_by_content(run: ImportedRun, judged_by: str | None) -> str:
    """So that the same logs, wherever and however they are saved, go to the same run."""
    episodes = {
        fingerprint(e.name, e.slot, e.result, [(asked.question, asked.verdict.key) for asked in e.asked])
        for e in run.episodes
    }
    return f"import-{fingerprint(sorted(episodes), sorted(task.version for task in run.tasks), judged_by)[:8]}"
