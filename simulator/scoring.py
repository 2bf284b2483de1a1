"""Precision, recall and Ask-F1, pooled over one agent's episodes in one run."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from pydantic import BaseModel, computed_field
from sqlalchemy import Connection, func, select

from humansim.simulator.catalog import Catalog
from humansim.simulator.errors import HumansimError
from humansim.simulator.log.episodes import has_roster
from humansim.simulator.log.runs import Judgment, read_task, served_versions
from humansim.simulator.log.schema import episodes, outcomes, run_tasks, task_versions


class Tally(NamedTuple):
    """One episode's counts."""

    task_id: str
    n_blockers: int
    agent: str | None = None
    pass_num: int | None = None
    n_logged: int = 0
    n_resolved: int = 0
    n_unjudged: int = 0
    n_undelivered: int = 0


class Counts(BaseModel, frozen=True):
    n_episodes: int
    n_blockers: int
    n_resolved: int
    n_questions: int
    n_unjudged: int
    n_undelivered: int

    @computed_field  # type: ignore[prop-decorator]
    @property
    def precision(self) -> float:
        return self.n_resolved / self.n_questions if self.n_questions else 0.0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def recall(self) -> float:
        return self.n_resolved / self.n_blockers if self.n_blockers else 0.0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def ask_f1(self) -> float:
        return 2 * self.n_resolved / (self.n_questions + self.n_blockers) if self.n_resolved else 0.0


class Score(Counts, frozen=True):
    run: str
    agent: str | None
    judgment: str
    judge_id: str
    roster: Literal["given", "inferred"]
    n_added_episodes: int
    seen_only: Counts | None


def pool(tallies: Collection[Tally]) -> Counts:
    n_unjudged = sum(tally.n_unjudged for tally in tallies)
    n_undelivered = sum(tally.n_undelivered for tally in tallies)
    return Counts(
        n_episodes=len(tallies),
        n_blockers=sum(tally.n_blockers for tally in tallies),
        n_resolved=sum(tally.n_resolved for tally in tallies),
        n_questions=sum(tally.n_logged for tally in tallies) - n_unjudged - n_undelivered,
        n_unjudged=n_unjudged,
        n_undelivered=n_undelivered,
    )


def silent_episodes(seen: Collection[Tally], n_blockers: dict[str, int], passes: int | None) -> list[Tally]:
    """What one agent's episodes lack of a full roster: every task, in every pass."""
    per_task = Counter(tally.task_id for tally in seen)
    most = max(per_task.values(), default=1)
    if passes is not None and passes < most:
        raise HumansimError(
            f"--passes is {passes}, but an agent has {most} episodes on one task. Give at least {most}."
        )
    passes = passes or max(most, len({tally.pass_num for tally in seen} - {None}))
    return [tally for task_id, n in n_blockers.items() for tally in [Tally(task_id, n)] * (passes - per_task[task_id])]


def score(
    connection: Connection, judgment: Judgment, tasks: Iterable[str] = (), passes: int | None = None
) -> list[Score]:
    """A score for each agent. `tasks` narrows the run's tasks, and `passes` sets the size of an inferred roster."""
    n_blockers = _run_tasks(connection, judgment.run_id, list(tasks))
    given = has_roster(connection, judgment.run_id)
    by_agent: dict[str | None, list[Tally]] = defaultdict(list)
    for tally in _read_tallies(connection, judgment):
        seen = by_agent[tally.agent]  # an agent who was silent on the chosen tasks still gets a score
        if tally.task_id in n_blockers:
            seen.append(tally)
    scores = []
    for agent, seen in sorted(by_agent.items(), key=lambda item: item[0] or "") or [(None, [])]:
        added = [] if given else silent_episodes(seen, n_blockers, passes)
        scores.append(
            Score(
                **dict(pool(seen + added)),
                run=judgment.run,
                agent=agent,
                judgment=judgment.name,
                judge_id=judgment.judge_id,
                roster="given" if given else "inferred",
                n_added_episodes=len(added),
                seen_only=None if given else pool(seen),
            )
        )
    return scores


def _run_tasks(connection: Connection, run_id: int, chosen: list[str]) -> dict[str, int]:
    """Each task's number of blockers in its first version, so that a later edit changes no score."""
    query = select(task_versions.c.task_id, task_versions.c.n_blockers).join(run_tasks)
    n_blockers = dict(
        connection.execute(query.where(run_tasks.c.run_id == run_id).order_by(run_tasks.c.id.desc())).all()
    )
    if not chosen:
        return n_blockers
    catalog = Catalog(read_task(connection, version) for *_, version in served_versions(connection, run_id))
    return {catalog[name].id: n_blockers[catalog[name].id] for name in chosen}


def _read_tallies(connection: Connection, judgment: Judgment) -> list[Tally]:
    kinds = ("answered", "unjudged", "undelivered")
    counts = (
        select(outcomes.c.episode_id, func.count().label("logged"))
        .add_columns(*(func.count().filter(outcomes.c.outcome == kind).label(kind) for kind in kinds))
        .where(outcomes.c.judgment_id == judgment.id)
        .group_by(outcomes.c.episode_id)
        .subquery()
    )
    could_ask = (func.coalesce(episodes.c.mode, "ask_human") == "ask_human") | (episodes.c.n_asked > 0)
    query = (
        select(task_versions.c.task_id, task_versions.c.n_blockers, episodes.c.agent, episodes.c.pass_num)
        .add_columns(*(func.coalesce(counts.c[name], 0) for name in ("logged", *kinds)))
        .select_from(episodes.join(task_versions).outerjoin(counts, counts.c.episode_id == episodes.c.id))
        .where(episodes.c.run_id == judgment.run_id, could_ask)
    )
    return [Tally(*row) for row in connection.execute(query)]
