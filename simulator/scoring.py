"""Precision, recall and Ask-F1, pooled over one agent's episodes in one run."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from sys import intern
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field, computed_field
from sqlalchemy import Connection, func, literal, select

from humansim.simulator.catalog import Catalog
from humansim.simulator.errors import HumansimError
from humansim.simulator.log.runs import LIVE, Judgment, read_task, served_versions
from humansim.simulator.log.schema import episodes, outcomes, scope_episodes, task_versions
from humansim.simulator.log.scopes import IncompleteError, Scope, has_grown, read_scope, run_scope
from humansim.simulator.verdicts import NO_VERDICT_KEY

_COUNTED = ("answered", "unjudged", "undelivered")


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
    task_version: str = ""
    result: str | None = None
    id: int | None = None
    """Its row in `episodes`; None for an inferred episode."""


class Roster(NamedTuple):
    """The episodes that one agent is scored on."""

    seen: list[Tally]
    silent: list[Tally]
    n_infra_errors: int

    @property
    def tallies(self) -> list[Tally]:
        return self.seen + self.silent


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
    n_infra_errors: int = Field(description="Episodes left out because their result is infra_error.")
    sampled: bool = Field(description="The judgment covers a random sample of the run's episodes.")
    outdated: bool = Field(description="The run has grown since it was re-judged.")

    @property
    def label(self) -> str:
        return " / ".join(filter(None, [self.run, self.agent]))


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


def score(
    connection: Connection, judgment: Judgment, tasks: Iterable[str] = (), passes: int | None = None
) -> list[Score]:
    """A score for each agent. `tasks` narrows the run's tasks, and `passes` sets the size of an inferred roster."""
    return summarise(connection, judgment, read_rosters(connection, judgment, tasks, passes))


def summarise(connection: Connection, judgment: Judgment, rosters: dict[str | None, Roster]) -> list[Score]:
    if n_lacking := count_without_verdict(connection, judgment):
        raise IncompleteError(
            f"Run {judgment.run!r} has {n_lacking:,} questions that were imported without a verdict. "
            "Judge them with `humansim rejudge --name NAME`, then use `humansim score --judgment NAME`."
        )
    scope = read_scope(connection, judgment)
    outdated = has_grown(connection, judgment, scope)
    return [
        Score(
            **dict(pool(roster.tallies)),
            run=judgment.run,
            agent=agent,
            judgment=judgment.name,
            judge_id=judgment.judge_id,
            roster="given" if scope.has_roster else "inferred",
            n_added_episodes=len(roster.silent),
            seen_only=None if scope.has_roster else pool(roster.seen),
            n_infra_errors=roster.n_infra_errors,
            sampled=scope.sample is not None and scope.sample.share < 1,
            outdated=outdated,
        )
        for agent, roster in rosters.items()
    ]


def read_rosters(
    connection: Connection,
    judgment: Judgment,
    tasks: Iterable[str] = (),
    passes: int | None = None,
    *,
    within: Judgment | None = None,
) -> dict[str | None, Roster]:
    """By agent. `within` limits the live judgment to the episodes and questions that a later one covers."""
    scope = read_scope(connection, within or judgment)
    versions = run_scope(connection, judgment.run_id).tasks if within else scope.tasks
    task_ids = set(_find_tasks(connection, judgment, list(tasks)) or scope.tasks) & scope.tasks.keys()
    blanks = [] if scope.has_roster else _blank_tallies(connection, [versions[task_id] for task_id in task_ids])
    by_agent: dict[str | None, list[Tally]] = defaultdict(list)
    left_out = set()
    for tally, could_ask, in_sample in _read_tallies(connection, judgment, within):
        own = by_agent[tally.agent]
        if could_ask:
            own.append(tally)
        if not in_sample:
            left_out.add(tally.id)
    rosters = {}
    for agent in sorted(by_agent, key=lambda agent: agent or "") or [None]:
        own = by_agent.get(agent, [])
        chosen = [tally for tally in own if tally.task_id in task_ids and tally.id not in left_out]
        seen = [tally for tally in chosen if tally.result != "infra_error"]
        # An agent that only ran in modes without the tool was not silent.
        silent = list(_silent_episodes(judgment, scope, agent, own, blanks, passes)) if own or not by_agent else []
        rosters[agent] = Roster(seen, silent, len(chosen) - len(seen))
    return rosters


def count_without_verdict(connection: Connection, judgment: Judgment) -> int:
    if judgment.judge.get("mode") != "imported":
        return 0
    lacking = outcomes.c.judgment_id == judgment.id, outcomes.c.verdict_key == NO_VERDICT_KEY
    return connection.execute(select(func.count()).where(*lacking)).scalar_one()


def run_catalog(connection: Connection, run_id: int) -> Catalog:
    return Catalog(read_task(connection, version) for *_, version in served_versions(connection, run_id))


def _silent_episodes(
    judgment: Judgment, scope: Scope, agent: str | None, own: list[Tally], blanks: list[Tally], passes: int | None
) -> Iterator[Tally]:
    """What one agent's episodes lack of a full roster: every task, in every pass."""
    if not blanks:
        return
    valid = [tally for tally in own if tally.result != "infra_error"]
    n_valid, n_seen = (Counter(tally.task_id for tally in tallies) for tallies in (valid, own))
    most = max(n_valid[blank.task_id] for blank in blanks)
    if passes is not None and passes < most:
        raise HumansimError(
            f"--passes is {passes}, but an agent in run {judgment.run!r} has {most} episodes on one task. "
            f"Give at least {most}, or choose other runs with --run."
        )
    passes = passes or max(1, *n_valid.values(), len({tally.pass_num for tally in valid} - {None}))
    for blank in blanks:
        tally = blank._replace(agent=agent)
        for number in range(passes - n_seen[blank.task_id]):
            if scope.sample is None or scope.sample.holds(agent, blank.task_id, number):
                yield tally


def _find_tasks(connection: Connection, judgment: Judgment, names: list[str]) -> list[str]:
    catalog = run_catalog(connection, judgment.run_id) if names else Catalog()
    return [catalog[name].id for name in names]


def _blank_tallies(connection: Connection, versions: list[str]) -> list[Tally]:
    query = select(task_versions.c.task_id, task_versions.c.n_blockers, task_versions.c.version)
    batches = (versions[start : start + 10_000] for start in range(0, len(versions), 10_000))
    rows = (row for batch in batches for row in connection.execute(query.where(task_versions.c.version.in_(batch))))
    return sorted(Tally(task_id, n_blockers, task_version=version) for task_id, n_blockers, version in rows)


def _read_tallies(
    connection: Connection, judgment: Judgment, within: Judgment | None
) -> Iterator[tuple[Tally, bool, bool]]:
    """Each episode, whether it had the tool, and whether it is in the sample."""
    counting = (
        select(outcomes.c.episode_id, func.count().label("logged"))
        .add_columns(*(func.count().filter(outcomes.c.outcome == kind).label(kind) for kind in _COUNTED))
        .where(outcomes.c.judgment_id == judgment.id)
        .group_by(outcomes.c.episode_id)
    )
    limit = within or judgment
    in_scope = (scope_episodes.c.judgment_id == limit.id) & (scope_episodes.c.episode_id == episodes.c.id)
    if within:
        counting = counting.join(scope_episodes, scope_episodes.c.episode_id == outcomes.c.episode_id).where(
            scope_episodes.c.judgment_id == within.id, outcomes.c.position < scope_episodes.c.n_asked
        )
    counts = counting.subquery()
    is_live = limit.name == LIVE
    version = (episodes if judgment.name == LIVE else scope_episodes).c.task_version
    n_asked = (episodes if is_live else scope_episodes).c.n_asked
    query = (
        select(task_versions.c.task_id, task_versions.c.n_blockers, episodes.c.agent, episodes.c.pass_num)
        .add_columns(*(func.coalesce(counts.c[name], 0) for name in ("logged", *_COUNTED)))
        .add_columns(version, episodes.c.result, episodes.c.id)
        # Asking under another mode's id must not be a way to probe for free.
        .add_columns((func.coalesce(episodes.c.mode, "ask_human") == "ask_human") | (n_asked > 0))
        .add_columns(literal(True) if is_live else scope_episodes.c.state != "left_out")
        .select_from(episodes if is_live else episodes.join(scope_episodes, in_scope))
        .join(task_versions, task_versions.c.version == version)
        .outerjoin(counts, counts.c.episode_id == episodes.c.id)
        .where(episodes.c.run_id == judgment.run_id)
    )
    for rows in connection.execute(query.execution_options(yield_per=10_000)).partitions():
        for task_id, n_blockers, agent, *middle, task_version, result, row_id, could_ask, in_sample in rows:
            # Shared strings halve the memory that a million episodes take.
            texts = intern(task_version), result and intern(result)
            yield (
                Tally._make((intern(task_id), n_blockers, agent and intern(agent), *middle, *texts, row_id)),
                could_ask,
                in_sample,
            )
