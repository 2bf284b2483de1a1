"""Prediction-powered inference for one agent's scores.

The numbers of questions and blockers owe nothing to the judge, so only the number resolved needs correcting: it is
the judge's count over the whole run, plus the judge's mean error on the labelled episodes for each episode that asked.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel

from humansim.simulator.offline.leaderboard import MEASURES
from humansim.simulator.resampling import Estimate, Numbers, ratio, resample_totals
from humansim.simulator.scoring import Tally

# A small sample often shows no error where the judge does err. Counting one more in each direction towards the
# variance gives such a sample about the width of the rule of three.
_UNSEEN_ERRORS = 2


class Checked(NamedTuple):
    """How many blockers a sampled episode resolved, by the judge and by its labels."""

    task_id: str
    judged: float
    labelled: int


class Corrected(BaseModel, frozen=True):
    over_tasks: Estimate
    """Its interval includes the judge's error and the luck of which tasks were run."""
    this_run: Estimate
    """Its interval includes the judge's error alone."""


def estimate(roster: Sequence[Tally], sample: Sequence[Checked]) -> dict[str, Corrected]:
    """`sample` is a simple random sample of the roster's episodes that have questions."""
    from scipy.stats import t  # slow to import

    table = _by_task(roster, sample)
    n_judged, n_questions, n_blockers, n_asking, n, _ = table.sum(axis=0)
    errors = np.array([checked.labelled - checked.judged for checked in sample], dtype=np.float64)
    known = sum(checked.labelled for checked in sample)
    resolved = np.clip(n_judged + n_asking * errors.mean(), known, min(n_questions, n_blockers))

    # Variances of the number resolved. They vanish once every episode is labelled.
    scale = n_asking * (n_asking - n) / (n * max(n - 1, 1))
    seen = scale * np.square(errors - errors.mean()).sum()
    unseen = scale * _UNSEEN_ERRORS * (np.square(errors[errors != 0]).mean() if errors.any() else 1)

    n_tasks = len(table)
    judged, questions, blockers, asking, checked, error = resample_totals(table).T
    resampled = judged + asking * ratio(error, checked, empty=errors.mean())

    scores = {}
    for name, measure in MEASURES.items():
        per_blocker = float(measure(1, n_questions, n_blockers))  # each score is proportional to the number resolved
        value = float(resolved * per_blocker)
        this_run = _interval(value, t.ppf(0.975, max(n - 1, 1)) * per_blocker * np.sqrt(seen + unseen))
        over_tasks = Estimate(value=value, low=None, high=None)
        if n_tasks > 1:
            between = measure(resampled, questions, blockers).var()
            variance = max(between * n_tasks / (n_tasks - 1), seen * per_blocker**2) + unseen * per_blocker**2
            freedom = n_tasks - 1 if n == n_asking else min(n_tasks, n) - 1
            over_tasks = _interval(value, t.ppf(0.975, freedom) * np.sqrt(variance))
        scores[name] = Corrected(over_tasks=over_tasks, this_run=this_run)
    return scores


def _by_task(roster: Sequence[Tally], sample: Sequence[Checked]) -> Numbers:
    rows: dict[str, list[float]] = defaultdict(lambda: [0] * 6)
    for tally in roster:
        row = rows[tally.task_id]
        row[0] += tally.n_resolved
        row[1] += tally.n_logged - tally.n_unjudged - tally.n_undelivered
        row[2] += tally.n_blockers
        row[3] += tally.n_logged > 0
    for checked in sample:
        rows[checked.task_id][4] += 1
        rows[checked.task_id][5] += checked.labelled - checked.judged
    return np.array([rows[task_id] for task_id in sorted(rows)], dtype=np.float64)


def _interval(value: float, margin: float) -> Estimate:
    return Estimate(value=value, low=max(value - margin, 0), high=min(value + margin, 1))
