"""Takes stock of a run: which episodes a new judgment covers, under which registries, and which are still to do."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from humansim.simulator.errors import ConflictError, HumansimError
from humansim.simulator.judge import Judge
from humansim.simulator.log.database import Database, upsert
from humansim.simulator.log.runs import LIVE, Judgment, start_judgment, store_tasks
from humansim.simulator.log.schema import episodes, judgments, outcomes, scope_episodes, scopes, task_versions
from humansim.simulator.log.scopes import Sample, Scope, count_waiting, run_scope, stored_scope, ticket
from humansim.simulator.rubric import UNSCORED
from humansim.simulator.scoring import read_rosters, run_catalog
from humansim.simulator.tasks import Task
from humansim.simulator.text import fingerprint
from humansim.simulator.verdicts import NO_VERDICT_KEY

# The agent never got an answer to an unscored question, so no later judge may credit one.
IS_REJUDGED = outcomes.c.outcome.not_in(UNSCORED) | (outcomes.c.verdict_key == NO_VERDICT_KEY)


@dataclass(frozen=True)
class Request:
    name: str | None = None
    """By default one that follows from the settings, so that the same request resumes."""
    tasks: Sequence[Task] = ()
    """Stand in for the run's tasks of the same name."""
    sample: int | None = None
    seed: int = 0

    @property
    def registry_id(self) -> str | None:
        return fingerprint(sorted(task.version for task in self.tasks)) if self.tasks else None


class PlannedEpisode(NamedTuple):
    episode_id: int
    task_version: str
    n_asked: int


class Plan(NamedTuple):
    live: Judgment
    judgment: Judgment
    replacements: dict[str, Task]
    """By task id."""
    episodes: list[PlannedEpisode]
    n_questions: int


def make_plans(
    database: Database, runs: Sequence[Judgment], judge: Judge, request: Request, *, dry: bool = False
) -> list[Plan]:
    """Start or resume a judgment beside each live one, all or none. With `dry` the log is left as it was."""
    name = request.name or _default_name(judge, request)
    if name == LIVE:
        raise HumansimError(f"The judgment {LIVE!r} is never changed. Give --name another name.")
    with database.read() as connection:
        prepared = [(live, _match(connection, live, request.tasks), _draw(connection, live, request)) for live in runs]
    if request.tasks and not any(replacements for _, replacements, _ in prepared):
        raise HumansimError(f"No task in --tasks, such as {request.tasks[0].id!r}, is in these runs. Check their ids.")
    plans = []
    with database.write() as connection, connection.begin_nested() as changes:
        for live, replacements, sample in prepared:
            judgment = start_judgment(connection, live.run, judge.config, judge.rubric, name)
            lock(connection, judgment)
            stored = stored_scope(connection, judgment)
            if stored:
                _check_same(judgment, stored, request)
            # A judgment finishes what it began before it catches up, or on a growing run it might never finish.
            if not (stored and count_waiting(connection, judgment)):
                _take_stock(
                    connection, judgment, replacements, request.registry_id, stored.sample if stored else sample
                )
            plans.append(Plan(live, judgment, replacements, *_to_do(connection, live, judgment)))
        if dry:
            changes.rollback()
    return plans


def lock(connection: Connection, judgment: Judgment) -> None:
    """Against another process at work on the same judgment."""
    connection.execute(select(judgments.c.id).where(judgments.c.id == judgment.id).with_for_update())


def _default_name(judge: Judge, request: Request) -> str:
    sample = request.sample and (request.sample, request.seed)
    settings = fingerprint(judge.config, judge.rubric, request.registry_id, sample)
    return f"{judge.config.get('model', 'local').rpartition('/')[2]}-{settings[:6]}"


def _match(connection: Connection, live: Judgment, tasks: Sequence[Task]) -> dict[str, Task]:
    if not tasks:
        return {}
    catalog = run_catalog(connection, live.run_id)
    ids, replacements = {task.id for task in catalog}, {}
    for new in tasks:
        # Two tasks can share an alias, so one side must give the other's own id.
        if name := new.id if new.id in catalog else next((alias for alias in new.aliases if alias in ids), None):
            old = catalog[name]
            if old.id in replacements:
                raise HumansimError(f"Two tasks in --tasks stand for the task {old.id!r}. Remove one.")
            replacements[old.id] = Task(**dict(old) | {"blockers": new.blockers, "domain": new.domain or old.domain})
    return replacements


def _draw(connection: Connection, live: Judgment, request: Request) -> Sample | None:
    """From the whole roster: a sample of only the episodes that asked would overstate recall."""
    if request.sample is None:
        return None
    names = dict(
        connection.execute(select(episodes.c.id, episodes.c.name).where(episodes.c.run_id == live.run_id)).all()
    )
    tickets = []
    for agent, roster in read_rosters(connection, live).items():
        tickets += [ticket(request.seed, names[tally.id]) for tally in roster.seen]
        for task_id, n_silent in Counter(tally.task_id for tally in roster.silent).items():
            tickets += [ticket(request.seed, agent, task_id, number) for number in range(n_silent)]
    share = sorted(tickets)[request.sample - 1] if request.sample < len(tickets) else 1
    return Sample(size=request.sample, seed=request.seed, share=share)


def _check_same(judgment: Judgment, stored: Scope, request: Request) -> None:
    sample = stored.sample and (stored.sample.size, stored.sample.seed)
    if stored.registry_id != request.registry_id or sample != (request.sample and (request.sample, request.seed)):
        raise ConflictError(
            f"Judgment {judgment.name!r} of run {judgment.run!r} began with other --tasks, --sample or --seed. "
            "Give the same, or a new --name."
        )


def _take_stock(
    connection: Connection,
    judgment: Judgment,
    replacements: dict[str, Task],
    registry_id: str | None,
    sample: Sample | None,
) -> None:
    store_tasks(connection, replacements.values())
    own = scope_episodes.c.judgment_id == judgment.id
    query = (
        select(episodes.c.id, episodes.c.name, task_versions.c.task_id, episodes.c.task_version, episodes.c.n_asked)
        .join_from(episodes, task_versions)
        .outerjoin(scope_episodes, own & (scope_episodes.c.episode_id == episodes.c.id))
        .where(episodes.c.run_id == judgment.run_id, scope_episodes.c.n_asked.is_distinct_from(episodes.c.n_asked))
    )
    rows = [
        {
            "judgment_id": judgment.id,
            "episode_id": episode_id,
            "task_version": replacements[task_id].version if task_id in replacements else version,
            "n_asked": n_asked,
            "state": "left_out" if sample and not sample.holds(name) else "waiting" if n_asked else "done",
        }
        for episode_id, name, task_id, version, n_asked in connection.execute(query)
    ]
    # Read after the episodes, so that it has the task of each even if the run is growing.
    run = run_scope(connection, judgment.run_id)
    versions = run.tasks | {task_id: task.version for task_id, task in replacements.items()}
    scope = Scope(has_roster=run.has_roster, tasks=versions, registry_id=registry_id, sample=sample).model_dump()
    upsert(connection, scopes, [scope | {"judgment_id": judgment.id}])
    upsert(connection, scope_episodes, rows)


def _to_do(connection: Connection, live: Judgment, judgment: Judgment) -> tuple[list[PlannedEpisode], int]:
    open_rows = scope_episodes.c.judgment_id == judgment.id, scope_episodes.c.state.in_(["waiting", "failed"])
    planned = select(*(scope_episodes.c[field] for field in PlannedEpisode._fields)).where(*open_rows)
    counting = (
        select(func.count())
        .join_from(scope_episodes, outcomes, outcomes.c.episode_id == scope_episodes.c.episode_id)
        .where(
            *open_rows, outcomes.c.judgment_id == live.id, outcomes.c.position < scope_episodes.c.n_asked, IS_REJUDGED
        )
    )
    rows = connection.execute(planned.order_by(scope_episodes.c.episode_id))
    return [PlannedEpisode(*row) for row in rows], connection.execute(counting).scalar_one()
