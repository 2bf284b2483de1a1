"""Reads our own exports back, with the context that makes them whole runs."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from sys import intern

from pydantic import AwareDatetime, field_validator

from humansim.simulator.catalog import Catalog, Instance
from humansim.simulator.errors import HumansimError
from humansim.simulator.files import Row, parse_json
from humansim.simulator.offline.export_context import AS_PLAIN_ROWS, Context, RunContext, join_contexts
from humansim.simulator.offline.import_records import Asked, ImportedEpisode, ImportedRun, imported_verdict, located
from humansim.simulator.rubric import UNSCORED, Outcome, Rubric
from humansim.simulator.tasks import Task
from humansim.simulator.text import Name, QuestionText
from humansim.simulator.verdicts import NO_VERDICT_KEY, Verdict

_Questions = dict[tuple[str, str, str], dict[int, Asked]]
"""By run, episode and task, then by position."""


class _ExportedRow(Verdict, frozen=True):
    id: int
    run: Name
    episode_id: Name
    task_id: Name
    position: int
    question: QuestionText
    response: str = ""
    outcome: Outcome
    asked_at: AwareDatetime | None = None
    latency_ms: float | None = None

    @field_validator("candidates", mode="before")
    @classmethod
    def _from_cell(cls, cell: object) -> object:
        return parse_json(cell, "candidates") if isinstance(cell, str) else cell


_VERDICT_FIELDS = Verdict.model_fields.keys() - {"key", "cached"}


def read_export(path: Path, rows: Iterable[tuple[str, Row]], given: Catalog) -> list[ImportedRun]:
    pieces = []
    questions: _Questions = defaultdict(dict)
    for place, row in rows:
        cells = {key: cell for key, cell in row.items() if cell is not None and cell != ""}
        if piece := cells.pop("context", None):
            pieces.append(piece)
        if cells:
            with located(place):
                fields = _ExportedRow.model_validate(cells)
            questions[fields.run, fields.episode_id, fields.task_id][fields.position] = _asked(fields)
    with located(path):
        runs = [_run(path, run, context, questions) for context in join_contexts(pieces) for run in context.runs]
        known = {
            (run.name, episode.name, episode.instance.task.id): episode for run in runs for episode in run.episodes
        }
        for key, asked in questions.items():
            if key not in known or len(asked) > len(known[key].asked):
                raise _changed(key[1], "has questions that its context does not list")
        _check_registries(runs, given)
    return runs


def _asked(row: _ExportedRow) -> Asked:
    verdict = imported_verdict(row.blocker_id, None, row.error)
    full = None if verdict.key == NO_VERDICT_KEY else row.model_dump_json(include=_VERDICT_FIELDS).encode()
    asked_at = row.asked_at.timestamp() if row.asked_at else None
    return Asked(
        row.question, intern(row.response), row.outcome, verdict, full, row.cached, asked_at, row.latency_ms, row.id
    )


def _run(path: Path, run: RunContext, context: Context, questions: _Questions) -> ImportedRun:
    if run.is_sample and not run.has_roster:
        raise HumansimError(
            f"This is a sample of run {run.name!r}, so the episodes outside it would count as silent. "
            "Export the live judgment, or one of the whole run."
        )
    tasks = [context.tasks[version] for version in run.tasks]
    episodes = []
    for name, number, agent, mode, pass_num, result, closed, n_asked in run.episodes:
        found = questions.get((run.name, name, tasks[number].id), {})
        if not all(position in found for position in range(n_asked)):
            raise _changed(name, f"lacks some of its {n_asked} questions")
        asked = [found[position] for position in range(n_asked)]
        if not _follows(asked, tasks[number], run.rubric):
            raise _changed(name, "has an outcome that does not follow from its verdicts")
        instance = Instance(tasks[number], agent, mode, pass_num)
        episodes.append(ImportedEpisode(str(path), name, instance, asked, result, closed))
    return ImportedRun(run.name, episodes, tasks, run)


def _follows(episode: list[Asked], task: Task, rubric: Rubric) -> bool:
    answers: Counter[str] = Counter()
    return all(
        (asked.verdict.blocker_id is None or asked.verdict.blocker_id in task.blocker_by_id)
        and (asked.outcome in UNSCORED or asked.outcome == rubric.decide(asked.verdict, answers))
        for asked in episode
    )


def _check_registries(runs: list[ImportedRun], given: Catalog) -> None:
    exported = {(task.id, task.registry_hash) for run in runs for task in run.tasks}
    names = {task_id for task_id, _ in exported}
    for task in given:
        if task.id in names and (task.id, task.registry_hash) not in exported:
            raise HumansimError(
                f"It was made with another registry of task {task.id!r}. Leave out --tasks, since an export holds "
                "its own, and give the new one to `humansim rejudge`."
            )


def _changed(episode: str, problem: str) -> HumansimError:
    return HumansimError(f"This export has been changed: episode {episode!r} {problem}. {AS_PLAIN_ROWS}")
