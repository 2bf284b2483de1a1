"""The part of a report that shows runs with one judge and rubric."""

from collections.abc import Iterator, Sequence

import numpy as np

from humansim.simulator.offline.leaderboard_results import Entry, Group
from humansim.simulator.report import plots
from humansim.simulator.report import run_tables as tables
from humansim.simulator.report.blocks import Block, Folded, Plot, Section


def run_section(group: Group) -> Section:
    entries, notes = group.entries, tables.group_notes(group)
    if n_unscored := sum(entry.n_unjudged + entry.n_undelivered for entry in entries):
        notes.append(f"{n_unscored:,} questions were unjudged or undelivered, and earn neither credit nor penalty.")
    breakdowns = Folded("By domain and blocker type", [tables.breakdown(entries, by) for by in ("domain", "type")])
    blocks: list[Block] = [
        tables.ranking(entries),
        *_plots([e for e in entries if e.rank]),
        tables.counts(entries),
        tables.differences(entries),
        tables.task_results(entries),
        breakdowns,
    ]
    return Section("Leaderboard", f"{group.title} ({group.judge_id})", notes, blocks)


def _plots(entries: Sequence[Entry]) -> Iterator[Plot]:
    if not entries:
        return
    in_one_run = len({entry.run for entry in entries}) == 1
    names = [entry.agent if in_one_run and entry.agent else entry.label for entry in entries]
    contenders = [
        plots.Contender(name, found.precision, found.recall, found.ask_f1)
        for name, entry in zip(names, entries, strict=True)
        if (found := entry.intervals)
    ]
    yield plots.ranking("Ask-F1", "With 95% intervals.", contenders, "Ask-F1")
    yield plots.precision_recall("Precision against recall", "Grey curves join equal Ask-F1.", contenders, "Ask-F1")
    patterns = [row for row in tables.failure_patterns(entries) if any(each.share is not None for each in row)]
    shares = [[row[place].share for row in patterns] for place in range(len(entries))]
    yield plots.grid(
        "Failure profile",
        "The share of episodes that show each pattern.",
        names,
        [row[0].label for row in patterns],
        np.array([[share or 0 for share in row] for row in shares]),
        [["-" if share is None else f"{share:.0%}" for share in row] for row in shares],
        wide=True,
    )
