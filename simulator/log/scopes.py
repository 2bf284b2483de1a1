"""What a judgment covers. The live one covers its whole run; any other, a snapshot or a sample of one."""

from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Connection, Subquery, func, select

from humansim.simulator.errors import ConflictError
from humansim.simulator.log.runs import LIVE, Judgment, served_versions
from humansim.simulator.log.schema import episodes, runs, scope_episodes, scopes
from humansim.simulator.text import fingerprint

State = Literal["left_out", "waiting", "failed", "done"]
"""Of an episode: outside the sample; not yet replayed; replayed, but the judge failed on a question; replayed."""


class IncompleteError(ConflictError):
    """A judgment that lacks verdicts, and so has no score."""


class Sample(BaseModel, frozen=True):
    size: int
    seed: int
    share: float
    """Each episode, even one that is inferred or comes later, is in the sample if its ticket is at most this."""

    def holds(self, *episode: object) -> bool:
        return ticket(self.seed, *episode) <= self.share


class Scope(BaseModel, frozen=True):
    has_roster: bool
    tasks: dict[str, str]
    """The version of each task that inferred episodes get."""
    registry_id: str | None = None
    """Identifies the registries that stand in for the run's own."""
    sample: Sample | None = None


def ticket(seed: int, *episode: object) -> float:
    """A logged episode is known by its name; an inferred one by its agent, task, and number among those."""
    return int(fingerprint(seed, *episode)[:12], 16) / 16**12


def run_scope(connection: Connection, run_id: int) -> Scope:
    """Each task is in its first version, so that a later edit changes no score."""
    tasks = {task_id: version for _, task_id, version in reversed(served_versions(connection, run_id))}
    return Scope(has_roster=connection.scalar(select(runs.c.has_roster).where(runs.c.id == run_id)), tasks=tasks)


def stored_scope(connection: Connection, judgment: Judgment) -> Scope | None:
    row = connection.execute(select(scopes).where(scopes.c.judgment_id == judgment.id)).mappings().first()
    return Scope.model_validate(dict(row)) if row else None


def read_scope(connection: Connection, judgment: Judgment) -> Scope:
    require_finished(connection, judgment)
    return stored_scope(connection, judgment) or run_scope(connection, judgment.run_id)


def count_waiting(connection: Connection, judgment: Judgment) -> int:
    waiting = scope_episodes.c.judgment_id == judgment.id, scope_episodes.c.state == "waiting"
    return connection.execute(select(func.count()).where(*waiting)).scalar_one()


def require_finished(connection: Connection, judgment: Judgment) -> None:
    if judgment.name != LIVE and (n_waiting := count_waiting(connection, judgment)):
        raise IncompleteError(
            f"Judgment {judgment.name!r} of run {judgment.run!r} is unfinished, with {n_waiting:,} episodes to go. "
            "Run the same `humansim rejudge` command again."
        )


def covered_episodes(judgment: Judgment) -> Subquery:
    """The judgment's rows of `episodes`, with the `task_version` and `n_asked` that it judged.

    Call `require_finished` or `read_scope` first.
    """
    if judgment.name == LIVE:
        return select(episodes).where(episodes.c.run_id == judgment.run_id).subquery()
    judged = scope_episodes.c.task_version, scope_episodes.c.n_asked
    kept = [column for column in episodes.c if column.name not in ("task_version", "n_asked", "answers")]
    query = (
        select(*kept, *judged).join_from(episodes, scope_episodes).where(scope_episodes.c.judgment_id == judgment.id)
    )
    return query.where(scope_episodes.c.state != "left_out").subquery()


def has_grown(connection: Connection, judgment: Judgment, scope: Scope) -> bool:
    """Whether the run has gained episodes, questions, tasks or a roster that the judgment lacks."""
    if judgment.name == LIVE:
        return False
    now = run_scope(connection, judgment.run_id)
    judged = select(func.count(), func.sum(scope_episodes.c.n_asked)).where(scope_episodes.c.judgment_id == judgment.id)
    logged = select(func.count(), func.sum(episodes.c.n_asked)).where(episodes.c.run_id == judgment.run_id)
    then = scope.has_roster, scope.tasks.keys(), connection.execute(judged).one()
    return then != (now.has_roster, now.tasks.keys(), connection.execute(logged).one())
