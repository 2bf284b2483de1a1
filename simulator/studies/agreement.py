"""How far two judges, or two labellers, agree, and whether their difference is more than chance."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import numpy as np
from scipy.stats import permutation_test
from sklearn.metrics import cohen_kappa_score

from humansim.simulator.studies.cases import Case, Judged
from humansim.simulator.studies.results import Agreement
from humansim.simulator.tasks import Task

Choice = tuple[str | None, bool]
"""A blocker id or None, and the property that the paired test compares."""


def between_judges(judged: dict[str, list[Judged]]) -> list[Agreement]:
    """The test asks whether one is right more often."""
    shared = {
        (first, second): [
            (a.case.label.task, (a.verdict.blocker_id, a.is_right), (b.verdict.blocker_id, b.is_right))
            for a, b in zip(judged[first], judged[second], strict=True)
            if a.verdict.error is None and b.verdict.error is None
        ]
        for first, second in combinations(judged, 2)
    }
    return [_compare(*names, rows) for names, rows in shared.items() if rows]


def between_labellers(cases: Sequence[Case]) -> list[Agreement]:
    """The test asks whether one accepts more often."""
    shared: dict[tuple[str, str], list[tuple[Task, Choice, Choice]]] = {}
    for case in cases:
        for (first, a), (second, b) in combinations(sorted(case.votes.items()), 2):
            shared.setdefault((first, second), []).append((case.label.task, (a, a is not None), (b, b is not None)))
    return [_compare(*names, rows) for names, rows in sorted(shared.items())]


def _compare(first: str, second: str, rows: list[tuple[Task, Choice, Choice]]) -> Agreement:
    # Blockers go by their place in the task: by id, two raters would hardly ever agree by chance.
    places = np.array([[_place(task, a), _place(task, b)] for task, (a, _), (b, _) in rows])
    leads: Counter[str] = Counter()
    for task, (_, a), (_, b) in rows:
        leads[task.id] += a - b
    return Agreement(
        first=first,
        second=second,
        n=len(rows),
        agreement=float(np.mean(places[:, 0] == places[:, 1])),
        kappa=cohen_kappa_score(*places.T) if len(np.unique(places)) > 1 else None,
        only_first=sum(a > b for _, (_, a), (_, b) in rows),
        only_second=sum(a < b for _, (_, a), (_, b) in rows),
        p_value=_sign_flip_test([lead for lead in leads.values() if lead]),
    )


def _place(task: Task, blocker_id: str | None) -> int:
    return -1 if blocker_id is None else list(task.blocker_by_id).index(blocker_id)


def _sign_flip_test(leads: list[int]) -> float:
    """McNemar's test with whole tasks swapped, since errors on one task are not independent."""
    if len(leads) < 2:
        return 1.0
    return float(permutation_test((leads,), np.sum, permutation_type="samples", batch=1000, random_state=0).pvalue)
