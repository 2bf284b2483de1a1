"""A leaderboard as tables and notes, for the terminal and for the page alike."""

from collections.abc import Iterator, Sequence

from humansim.simulator.offline.failures import Failure
from humansim.simulator.offline.leaderboard_results import Entry, Group, Leaderboard, Measures
from humansim.simulator.report.blocks import Table
from humansim.simulator.resampling import Estimate
from humansim.simulator.scoring import Score

_WHO = "run / agent"
_MEASURES = "precision", "recall", "Ask-F1"


def board_notes(board: Leaderboard) -> list[str]:
    apart = (
        "These runs have different judges or rubrics, so they are not ranked or compared together. Re-judge "
        "them with one: `humansim rejudge --name NAME`, then use `--judgment NAME`."
    )
    return [f"Left out: {why}" for why in board.left_out] + [apart] * (len(board.groups) > 1)


def group_notes(group: Group) -> list[str]:
    uneven = "Ranks can mislead: these are not all scored on the same tasks and registries."
    return [*caveats(group.entries)] + [uneven] * (not group.same_tasks)


def caveats(scores: Sequence[Score]) -> Iterator[str]:
    for score in scores:
        notes = []
        if seen := score.seen_only:
            figures = f"precision {seen.precision:.3f}, recall {seen.recall:.3f}, Ask-F1 {seen.ask_f1:.3f}"
            added = f"Roster inferred, adding {score.n_added_episodes:,} episodes without questions"
            notes.append(f"{added} (seen only: {figures}).")
        if score.sampled:
            notes.append(f"A random sample of {score.n_episodes:,} episodes.")
        if score.n_infra_errors:
            notes.append(f"Episodes left out for infra_error: {score.n_infra_errors:,}.")
        if score.outdated:
            notes.append("The run has grown since it was re-judged; re-judge it again to catch up.")
        if notes:
            yield f"{score.label}: {' '.join(notes)}"


def ranking(entries: Sequence[Entry]) -> Table:
    return Table(
        "Scores",
        ["rank", _WHO, *_MEASURES, "questions a task"],
        [[e.rank, e.label, *_measures(e.intervals), e.questions_per_task] for e in entries],
        "Brackets hold 95% intervals, resampled by task.",
    )


def counts(entries: Sequence[Entry]) -> Table:
    return Table(
        "Counts",
        [_WHO, "tasks", "episodes", "blockers", "resolved", "questions", "unjudged", "undelivered"],
        [
            [e.label, e.n_tasks, e.n_episodes, e.n_blockers, e.n_resolved, e.n_questions, e.n_unjudged, e.n_undelivered]
            for e in entries
        ],
    )


def differences(entries: Sequence[Entry]) -> Table:
    return Table(
        "Differences, paired on the tasks and registries that both have",
        ["this", "minus", "tasks", *_MEASURES],
        [[e.label, d.label, d.n_tasks, *_measures(d)] for e in entries for d in e.differences],
    )


def task_results(entries: Sequence[Entry]) -> Table:
    rows = [
        [entry.label, name, rate.k, rate.n_tasks, rate.estimate]
        for entry in entries
        for name, rate in [*((r.mode, r) for r in entry.pass_at_k), *(("judgment gap", r) for r in entry.judgment_gap)]
    ]
    return Table("Task results", [_WHO, "mode", "k", "tasks", "pass@k"], rows)


def breakdown(entries: Sequence[Entry], kind: str) -> Table:
    """By domain, type or task."""
    if kind == "type":
        header = ["blockers", "resolved", "recall"]
        rows = [[e.label, s.name, s.n_blockers, s.n_resolved, s.recall] for e in entries for s in e.by_type]
    else:
        header = ["episodes", "questions", *_MEASURES]
        slices = ((e, s) for e in entries for s in (e.by_task if kind == "task" else e.by_domain))
        rows = [[e.label, s.name, s.n_episodes, s.n_questions, *_measures(s.intervals)] for e, s in slices]
    return Table(f"By {kind}", [_WHO, kind, *header], rows)


def failure_patterns(entries: Sequence[Entry]) -> list[tuple[Failure, ...]]:
    """For each pattern that is worth showing, every entry's share of it."""
    return [
        row
        for row in zip(*(entry.failures for entry in entries), strict=True)
        if row[0].name not in ("other_reason", "no_reason", "capped") or any(each.n_episodes for each in row)
    ]


def _measures(measures: Measures | None) -> list[Estimate | None]:
    return [measures.precision, measures.recall, measures.ask_f1] if measures else [None] * 3
