"""How a judge goes wrong, how steady it is, and what it takes to run."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from sklearn.metrics import brier_score_loss

from humansim.simulator.studies.cases import GENERATED, Judged
from humansim.simulator.studies.figures import wilson
from humansim.simulator.studies.results import Bin, Flips, Mistake, Reliability, Usage

MATCH, WRONG_BLOCKER, NO_REASON = "match", "wrong blocker", "no reason"
_N_BINS = 10


def confusion(judged: Sequence[Judged]) -> dict[str, dict[str, int]]:
    table: dict[str, Counter[str]] = defaultdict(Counter)
    for case, verdict in judged:
        if verdict.error is None:
            wanted, given = case.label.blocker_id, verdict.blocker_id
            accepted = MATCH if wanted in (None, given) else WRONG_BLOCKER
            row = MATCH if wanted else case.label.reason or NO_REASON
            table[row][accepted if given else verdict.reason or NO_REASON] += 1
    return {row: dict(counts) for row, counts in table.items()}


def reliability(judged: Sequence[Judged]) -> Reliability | None:
    """Of the probability that the verdict is right."""
    rows = [(each.verdict.probability, each.is_right) for each in judged if each.verdict.probability is not None]
    if not rows:
        return None
    chances, right = np.array(rows).T
    places = np.minimum(np.floor(chances * _N_BINS), _N_BINS - 1)
    bins = [
        Bin(
            n=int(inside.sum()),
            probability=chances[inside].mean(),
            accuracy=right[inside].mean(),
            interval=wilson(int(right[inside].sum()), int(inside.sum())),
        )
        for inside in (places == place for place in np.unique(places))
    ]
    ece = sum(each.n * abs(each.accuracy - each.probability) for each in bins) / len(rows)
    return Reliability(n=len(rows), ece=ece, brier=brier_score_loss(right, chances, pos_label=1), bins=bins)


def flips(passes: Sequence[Sequence[Judged]]) -> Flips:
    """Questions whose blocker, or lack of one, was not the same in every pass that gave a verdict."""
    given = [[v.blocker_id for _, v in row if v.error is None] for row in zip(*passes, strict=True)]
    return Flips(
        n=sum(len(ids) > 1 for ids in given),
        n_flipped=sum(len(set(ids)) > 1 for ids in given),
        n_unjudged=sum(len(ids) < len(passes) for ids in given),
    )


def usage(judged: Sequence[Judged]) -> Usage:
    verdicts = [each.verdict for each in judged]
    asked = [verdict for verdict in verdicts if verdict.stage == "llm"]
    timed = [1000 * verdict.seconds for verdict in verdicts if verdict.seconds is not None]
    median, p95 = np.quantile(timed, [0.5, 0.95]) if timed else (None, None)
    priced = all(verdict.cost is not None for verdict in asked if verdict.error is None)
    return Usage(
        n_questions=len(verdicts),
        n_llm=len(asked),
        prompt_tokens=sum(verdict.prompt_tokens for verdict in asked),
        completion_tokens=sum(verdict.completion_tokens for verdict in asked),
        cost=sum(verdict.cost or 0 for verdict in asked) if priced else None,
        median_ms=median,
        p95_ms=p95,
        failures=dict(Counter(verdict.error for verdict in verdicts if verdict.error is not None).most_common()),
    )


def mistakes(judged: Sequence[Judged]) -> list[Mistake]:
    """Worst first: those that give a resolution away, and among them the surest."""
    found = [_mistake(each) for each in judged if each.verdict.error is None and not each.is_right]
    return sorted(found, key=lambda each: (each.kind == "miss", -(each.probability or 1)))


def _mistake(judged: Judged) -> Mistake:
    label, verdict = judged.case.label, judged.verdict
    return Mistake(
        kind="miss" if verdict.blocker_id is None else "wrong blocker" if label.blocker_id else "false accept",
        task_id=label.task.id,
        question=label.question,
        label=label.blocker_id or label.reason or "rejected",
        verdict=verdict.blocker_id or verdict.reason or "rejected",
        description=label.task.blocker_by_id[str(verdict.blocker_id or label.blocker_id)].description,
        probability=verdict.probability,
        rationale=verdict.rationale,
        generated=label.columns.get("origin") == GENERATED,
    )
