"""The part of a report that shows a study."""

from collections.abc import Iterator

import numpy as np

from humansim.simulator.report import plots
from humansim.simulator.report import study_tables as tables
from humansim.simulator.report.blocks import Block, Folded, Mistakes, Plot, Section, Table
from humansim.simulator.studies.results import JudgeResult, Study

_MAX_MISTAKES = 6
"""Of each kind."""


def study_section(study: Study) -> Section:
    steadiness = [*tables.comparisons(study), tables.steadiness(study), *tables.usage(study)]
    details = [Folded(f"Slices of {judge.name}", list(tables.slices(judge))) for judge in study.judges if judge.slices]
    if study.cascade:
        steadiness.append(tables.cascade(study.cascade))
        details.append(Folded("Other bounds for the cascade", [tables.cascade_curve(study.cascade)]))
    details.append(Folded("Settings", [_settings(judge) for judge in study.judges]))
    worst = [_worst(judge) for judge in study.judges if judge.mistakes]
    blocks: list[Block] = [tables.headline(study), *_plots(study), *steadiness, *details, *worst]
    return Section("Judge calibration", f"Labels: {study.source}", study.notes, blocks)


def _plots(study: Study) -> Iterator[Plot]:
    contenders = [
        plots.Contender(tables.title(j), *(tables.estimate(j, rate) for rate in ("precision", "recall", "f1")))
        for j in study.judges
    ]
    if len(contenders) > 1:
        yield plots.ranking("F1", "With 95% intervals.", contenders, "F1")
    yield plots.precision_recall(
        "Precision against recall", "With 95% intervals. Grey curves join equal F1.", contenders, "F1"
    )
    if any(judge.reliability for judge in study.judges):
        caption = "The dashed line is perfect calibration. Larger marks hold more verdicts."
        yield plots.reliability("Reliability", caption, [(tables.title(j), j.reliability) for j in study.judges])
    if study.cascade:
        seen = " on the local judge's training tasks" * study.cascade.from_training
        yield plots.cost_curve("Cost against error", f"A point for each bound on local error{seen}.", study.cascade)
    for judge in study.judges:
        if judge.confusion:
            table = tables.confusion(judge)
            counts = np.array([row[1:] for row in table.rows])
            yield plots.grid(
                f"Confusion: {tables.title(judge)}",
                "Shaded by share of the row.",
                [str(row[0]) for row in table.rows],
                table.header[1:],
                counts / counts.sum(axis=1, keepdims=True),
                counts.astype(str).tolist(),
            )


def _settings(judge: JudgeResult) -> Table:
    return Table(judge.name, ["setting", "value"], [(key, str(value)) for key, value in judge.config.items()])


def _worst(judge: JudgeResult) -> Mistakes:
    kinds = dict.fromkeys(each.kind for each in judge.mistakes)
    shown = [each for kind in kinds for each in [m for m in judge.mistakes if m.kind == kind][:_MAX_MISTAKES]]
    return Mistakes(f"Worst errors of {judge.name}: {len(shown)} of {len(judge.mistakes):,}", shown)
