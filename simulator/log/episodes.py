"""Opening, closing and reading episodes."""

import secrets
import time
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AliasChoices, BaseModel, Field
from sqlalchemy import Connection, Row, bindparam, func, select

from humansim.simulator.catalog import Instance
from humansim.simulator.errors import ConflictError, NotFoundError
from humansim.simulator.log.database import insert_new
from humansim.simulator.log.runs import Judgment
from humansim.simulator.log.schema import episodes, outcomes, runs, task_versions
from humansim.simulator.log.scopes import covered_episodes, require_finished
from humansim.simulator.rubric import UNSCORED, Outcome
from humansim.simulator.text import Name

MAX_BATCH = 10_000

Mode = Literal["ask_human", "baseline", "full_info"]
TaskResult = Literal["solved", "failed", "infra_error"]
PassNumber = Annotated[int | None, Field(ge=0, lt=1_000_000, validation_alias=AliasChoices("pass_num", "pass"))]


class Opening(BaseModel, frozen=True, extra="forbid"):
    task_id: Name
    episode_id: Name = Field(default_factory=lambda: secrets.token_hex(16), description="Left out, an unguessable one.")
    agent: Name | None = None
    mode: Mode | None = None
    pass_num: PassNumber = None


class Closing(BaseModel, frozen=True, extra="forbid"):
    episode_id: Name
    result: TaskResult | None = Field(None, description="Whether the episode solved its task.")


class Episode(BaseModel, frozen=True):
    episode_id: str
    task_id: str
    agent: str | None
    mode: str | None
    pass_num: int | None
    closed: bool
    result: TaskResult | None
    n_questions: int = Field(description="Questions judged and delivered.")
    n_unjudged: int
    n_undelivered: int
    n_blockers: int
    n_resolved: int
    terminal_reward: float = Field(description="The reward for recall, which is final once the episode is closed.")
    total_reward: float = Field(description="The rewards of its questions, plus the terminal reward.")


class EpisodeState(NamedTuple):
    id: int
    name: str
    task_version: str
    closed_at: float | None
    n_asked: int
    answers: dict[str, int]


_STATES = (
    select(*(episodes.c[field] for field in EpisodeState._fields))
    .where(episodes.c.run_id == bindparam("run"), episodes.c.name.in_(bindparam("names", expanding=True)))
    .order_by(episodes.c.id)
)
_LOCKED_STATES = _STATES.with_for_update()
_HAS_ROSTER = select(runs.c.has_roster).where(runs.c.id == bindparam("run"))


def episode_states(
    connection: Connection, run_id: int, names: Collection[str], *, lock: bool = False
) -> dict[str, EpisodeState]:
    rows = connection.execute(_LOCKED_STATES if lock else _STATES, {"run": run_id, "names": list(names)})
    return {row.name: EpisodeState(*row) for row in rows}


def has_roster(connection: Connection, run_id: int) -> bool:
    return bool(connection.scalar(_HAS_ROSTER, {"run": run_id}))


def unknown_episode(name: str) -> NotFoundError:
    return NotFoundError(f"Unknown episode {name!r}. Check the id, or have the operator open it.")


def insert_episodes(connection: Connection, run_id: int, instances: dict[str, Instance]) -> None:
    """Add those that the run lacks."""
    rows = [
        {"run_id": run_id, "name": name, "task_version": task.version, "created_at": time.time()}
        | {"agent": agent, "mode": mode, "pass_num": pass_num}
        for name, (task, agent, mode, pass_num) in sorted(instances.items())  # one order, or replicas deadlock
    ]
    if rows:
        connection.execute(insert_new(connection, episodes), rows)


def open_episodes(connection: Connection, judgment: Judgment, instances: dict[str, Instance]) -> list[Episode]:
    """Opening an episode again is a harmless retry, unless it has been closed or means something else."""
    if instances and not has_roster(connection, judgment.run_id):
        connection.execute(runs.update().where(runs.c.id == judgment.run_id).values(has_roster=True))
    insert_episodes(connection, judgment.run_id, instances)
    opened = read_episodes(connection, judgment, list(instances))
    for episode, (task, *details) in zip(opened, instances.values(), strict=True):
        if episode.closed or [episode.task_id, episode.agent, episode.mode, episode.pass_num] != [task.id, *details]:
            raise ConflictError(
                f"Run {judgment.run!r} already has another episode {episode.episode_id!r}. Use a new id."
            )
    return opened


def close_episodes(connection: Connection, judgment: Judgment, closings: Sequence[Closing]) -> list[Episode]:
    """Closing again is harmless, and is how a result that comes later is reported."""
    names = [closing.episode_id for closing in closings]
    episode_states(connection, judgment.run_id, names, lock=True)
    update = (
        episodes.update()
        .where(episodes.c.run_id == judgment.run_id, episodes.c.name == bindparam("episode"))
        .values(
            closed_at=func.coalesce(episodes.c.closed_at, time.time()),
            result=func.coalesce(bindparam("reported", type_=episodes.c.result.type), episodes.c.result),
        )
    )
    if closings:
        connection.execute(
            update, [{"episode": closing.episode_id, "reported": closing.result} for closing in closings]
        )
    return read_episodes(connection, judgment, names)


def read_episodes(connection: Connection, judgment: Judgment, names: Sequence[str]) -> list[Episode]:
    require_finished(connection, judgment)
    covered = covered_episodes(judgment)
    query = select(covered, task_versions.c.task_id, task_versions.c.n_blockers).where(covered.c.name.in_(names))
    query = query.join(task_versions, task_versions.c.version == covered.c.task_version)
    rows = {row.name: row for row in connection.execute(query)}
    if unknown := [name for name in names if name not in rows]:
        raise unknown_episode(unknown[0])
    tallies: dict[int, Counter[Outcome]] = {row.id: Counter() for row in rows.values()}
    counting = (
        select(outcomes.c.episode_id, outcomes.c.outcome, func.count())
        .where(outcomes.c.judgment_id == judgment.id, outcomes.c.episode_id.in_(tallies))
        .group_by(outcomes.c.episode_id, outcomes.c.outcome)
    )
    for episode_id, outcome, count in connection.execute(counting):
        tallies[episode_id][outcome] = count
    return [_summarise(rows[name], tallies[rows[name].id], judgment) for name in names]


def episode_names(connection: Connection, judgment: Judgment, after: str = "", limit: int | None = None) -> list[str]:
    name = covered_episodes(judgment).c.name
    return list(connection.scalars(select(name).where(name > after).order_by(name).limit(limit)))


def _summarise(row: Row[Any], tally: Counter[Outcome], judgment: Judgment) -> Episode:
    rubric = judgment.rubric
    terminal = rubric.rewards.recall * tally["answered"] / row.n_blockers
    return Episode(
        episode_id=row.name,
        task_id=row.task_id,
        agent=row.agent,
        mode=row.mode,
        pass_num=row.pass_num,
        closed=row.closed_at is not None,
        result=row.result,
        n_questions=sum(count for outcome, count in tally.items() if outcome not in UNSCORED),
        n_unjudged=tally["unjudged"],
        n_undelivered=tally["undelivered"],
        n_blockers=row.n_blockers,
        n_resolved=tally["answered"],
        terminal_reward=terminal,
        total_reward=terminal + sum(count * rubric.reward(outcome) for outcome, count in tally.items()),
    )
