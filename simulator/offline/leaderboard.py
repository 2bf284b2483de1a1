"""Scores with intervals and breakdowns, ranked and compared where judge and rubric are the same."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection

from humansim.simulator.errors import NotFoundError
from humansim.simulator.log.runs import Judgment, read_task
from humansim.simulator.log.scopes import IncompleteError
from humansim.simulator.offline.failures import Findings, failure_profile, read_findings
from humansim.simulator.offline.leaderboard_passes import judgment_gaps, pass_rates, read_results
from humansim.simulator.offline.leaderboard_results import (
    Difference,
    Entry,
    Group,
    Leaderboard,
    Measures,
    Slice,
    TypeSlice,
)
from humansim.simulator.resampling import Statistic, bootstrap, ratio
from humansim.simulator.scoring import Tally, pool, read_rosters, run_catalog, summarise
from humansim.simulator.tasks import Task

MEASURES: dict[str, Statistic] = {
    "precision": lambda resolved, questions, blockers: ratio(resolved, questions),
    "recall": lambda resolved, questions, blockers: ratio(resolved, blockers),
    "ask_f1": lambda resolved, questions, blockers: ratio(2 * resolved, questions + blockers),
}
_MOST_FOR_ALL_PAIRS = 8

Key = TypeVar("Key", bound=str | None)
TaskCounts = dict[str, tuple[int, int, int]]
"""For each task, in order: blockers resolved, questions judged and blockers."""


class _Contender(NamedTuple):
    entry: Entry
    counts: TaskCounts
    registries: dict[str, set[str]]
    """The hashes of those that each task was judged by."""


def leaderboard(
    connection: Connection,
    judgments: Sequence[Judgment],
    tasks: Collection[str] = (),
    passes: int | None = None,
    *,
    ks: Collection[int] = (),
    by_task: bool = False,
) -> Leaderboard:
    """Each run is scored on those of `tasks` that it has. `passes` applies to inferred rosters."""
    task = cache(partial(read_task, connection))
    groups: dict[str, tuple[Judgment, list[_Contender]]] = {}
    left_out = []
    for judgment, task_ids in _narrow(connection, judgments, tasks):
        try:
            contenders = list(_contenders(connection, judgment, task_ids, passes, ks, by_task, task))
        except IncompleteError as error:
            left_out.append(str(error))
            continue
        groups.setdefault(judgment.judge_id, (judgment, []))[1].extend(contenders)
    if left_out and not groups:
        raise IncompleteError(" ".join(left_out))
    return Leaderboard(groups=[_rank(*group) for group in groups.values()], left_out=left_out)


def count_by_task(tallies: list[Tally]) -> TaskCounts:
    pooled = ((task_id, pool(own)) for task_id, own in _split(tallies, lambda tally: tally.task_id).items())
    return {task_id: (counts.n_resolved, counts.n_questions, counts.n_blockers) for task_id, counts in pooled}


def paired_difference(ours: TaskCounts, theirs: TaskCounts) -> Measures | None:
    """On the tasks that both have."""

    def minus(measure: Statistic) -> Statistic:
        return lambda *totals: measure(*totals[:3]) - measure(*totals[3:])

    rows = [counts + theirs[task_id] for task_id, counts in ours.items() if task_id in theirs]
    return Measures(**bootstrap(rows, {name: minus(each) for name, each in MEASURES.items()})) if rows else None


def _narrow(
    connection: Connection, judgments: Sequence[Judgment], names: Collection[str]
) -> list[tuple[Judgment, set[str]]]:
    if not names:
        return [(judgment, set()) for judgment in judgments]
    narrowed, unknown = [], set(names)
    for judgment in judgments:
        catalog = run_catalog(connection, judgment.run_id)
        if known := [name for name in names if name in catalog]:
            narrowed.append((judgment, {catalog[name].id for name in known}))
            unknown.difference_update(known)
    if unknown:
        raise NotFoundError(f"Unknown task {min(unknown)!r}: none of these runs has it. Check --task and --run.")
    return narrowed


def _contenders(
    connection: Connection,
    judgment: Judgment,
    task_ids: set[str],
    passes: int | None,
    ks: Collection[int],
    by_task: bool,
    task: Callable[[str], Task],
) -> Iterator[_Contender]:
    rosters = read_rosters(connection, judgment, task_ids, passes)
    scores = summarise(connection, judgment, rosters)
    findings = read_findings(connection, judgment, rosters)
    results = read_results(connection, judgment.run_id, task_ids)
    for score in scores:
        tallies = rosters[score.agent].tallies
        counts = count_by_task(tallies)
        by_version = _split(tallies, lambda tally: tally.task_version)
        entry = Entry(
            **dict(score),
            n_tasks=len(counts),
            intervals=_intervals(counts) if counts else None,
            questions_per_task=score.n_questions / score.n_episodes if score.n_episodes else None,
            by_domain=_slices(tallies, lambda tally: task(tally.task_version).domain),
            by_type=_type_slices(
                {version: len(own) for version, own in by_version.items()}, findings[score.agent], task
            ),
            by_task=_slices(tallies, lambda tally: tally.task_id) if by_task else [],
            pass_at_k=pass_rates(results[score.agent], ks),
            judgment_gap=judgment_gaps(results[score.agent], ks),
            failures=failure_profile(tallies, findings[score.agent]),
        )
        registries = defaultdict(set)
        for version in by_version:
            registries[task(version).id].add(task(version).registry_hash)
        yield _Contender(entry, counts, dict(registries))


def _split(tallies: list[Tally], key: Callable[[Tally], Key]) -> dict[Key, list[Tally]]:
    """In the order of the keys, so that a resample does not depend on the order of the log."""
    parts: dict[Key, list[Tally]] = defaultdict(list)
    for tally in tallies:
        parts[key(tally)].append(tally)
    return dict(sorted(parts.items(), key=lambda item: str(item[0] or "")))


def _intervals(counts: TaskCounts) -> Measures:
    return Measures(**bootstrap(list(counts.values()), MEASURES))


def _slices(tallies: list[Tally], key: Callable[[Tally], str | None]) -> list[Slice]:
    slices = []
    for name, own in _split(tallies, key).items():
        counts = count_by_task(own)
        slices.append(Slice(**dict(pool(own)), name=name, n_tasks=len(counts), intervals=_intervals(counts)))
    return slices


def _type_slices(n_episodes: dict[str, int], findings: Findings, task: Callable[[str], Task]) -> list[TypeSlice]:
    tables: dict[str | None, dict[str, list[int]]] = defaultdict(dict)
    for version, n in n_episodes.items():
        for blocker in task(version).blockers:
            row = tables[blocker.type].setdefault(task(version).id, [0, 0])
            row[0] += findings.n_resolved.get((version, blocker.id), 0)
            row[1] += n
    slices = []
    for name in sorted(tables, key=lambda name: name or ""):
        rows = [row for _, row in sorted(tables[name].items())]
        n_resolved, n_blockers = map(sum, zip(*rows, strict=True))
        recall = bootstrap(rows, {"recall": ratio})["recall"]
        slices.append(TypeSlice(name=name, n_blockers=n_blockers, n_resolved=n_resolved, recall=recall))
    return slices


def _rank(judgment: Judgment, contenders: list[_Contender]) -> Group:
    ranked = sorted((each for each in contenders if each.counts), key=lambda each: -each.entry.ask_f1)
    entries = []
    for place, each in enumerate(ranked):
        # In a long table, only the leader is compared with all the others.
        lower = ranked[place + 1 : None if place == 0 or len(ranked) <= _MOST_FOR_ALL_PAIRS else place + 2]
        differences = [difference for other in lower if (difference := _compare(each, other))]
        rank = 1 + sum(other.entry.ask_f1 > each.entry.ask_f1 for other in ranked[:place])
        entries.append(each.entry.model_copy(update={"rank": rank, "differences": differences}))
    judge = judgment.judge
    model = f" with {judge['model']}" if "model" in judge else ""
    title = f"{judge.get('mode')} judge{model}, rubric {judgment.rubric.name}"
    return Group(
        judge_id=judgment.judge_id,
        judge=judge,
        title=f"imported verdicts from {judge.get('source')}" if judge.get("mode") == "imported" else title,
        entries=entries + [each.entry for each in contenders if not each.counts],
        same_tasks=all(each.registries == ranked[0].registries for each in ranked),
    )


def _compare(ours: _Contender, theirs: _Contender) -> Difference | None:
    shared = {key: counts for key, counts in ours.counts.items() if ours.registries[key] == theirs.registries.get(key)}
    measures, other = paired_difference(shared, theirs.counts), theirs.entry
    if measures is None:
        return None
    return Difference(**dict(measures), run=other.run, agent=other.agent, label=other.label, n_tasks=len(shared))
