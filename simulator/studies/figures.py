"""A judge's precision, recall and F1, overall and by slice."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.stats import binomtest

from humansim.simulator.resampling import ratio, resample_totals
from humansim.simulator.studies.cases import Judged
from humansim.simulator.studies.results import Figures, Interval, Rate

OWN_COLUMNS = "blocker_type", "domain", "task_id", "judged_by"

_MAX_SLICE_VALUES = 40
_NO_VALUE = "(none)"


class _Counts(NamedTuple):
    """Of one question, of a task, or arrays with an entry for each resample."""

    n: Any = 0
    n_unjudged: Any = 0
    n_matches: Any = 0
    n_accepted: Any = 0
    n_right: Any = 0
    n_wrong_blocker: Any = 0
    n_local: Any = 0
    n_local_wrong: Any = 0


def figures(judged: Iterable[Judged]) -> Figures:
    return _pool((each, _count(each)) for each in judged)


def slices(judged: Sequence[Judged], columns: Collection[str] = ()) -> dict[str, dict[str, Figures]]:
    """By blocker type, by `columns`, and by whatever else splits the questions into a few groups."""
    described = [_facets(each) for each in judged]
    found = {"blocker_type": _by_blocker_type(judged)}
    for column in dict.fromkeys(column for row in described for column in row):
        groups = defaultdict(list)
        for each, row in zip(judged, described, strict=True):
            groups[_NO_VALUE if row.get(column) in (None, "") else str(row[column]).strip()].append(each)
        if column in columns or (column != "task_id" and 1 < len(groups) <= min(_MAX_SLICE_VALUES, len(judged) / 2)):
            found[column] = {value: figures(group) for value, group in sorted(groups.items())}
    return {column: groups for column, groups in found.items() if groups}


def _facets(judged: Judged) -> dict[str, Any]:
    label = judged.case.label
    return {"domain": label.task.domain, "task_id": label.task.id, "judged_by": judged.verdict.stage} | label.columns


def wilson(part: int, whole: int) -> Interval:
    low, high = binomtest(part, whole).proportion_ci(method="wilson")
    return float(low), float(high)


def _by_blocker_type(judged: Sequence[Judged]) -> dict[str, Figures]:
    """Each type against the rest, so that a false accept counts against the type that was given away."""
    rows = defaultdict(list)
    for each in judged:
        blockers, counts = each.case.label.task.blocker_by_id, _count(each)
        wanted, given = (name and blockers[name].type for name in (each.case.label.blocker_id, each.verdict.blocker_id))
        for kind in filter(None, {wanted, given}):
            own = counts._replace(
                n_matches=counts.n and wanted == kind,
                n_accepted=counts.n and given == kind,
                n_wrong_blocker=counts.n_wrong_blocker and wanted == kind,
            )
            rows[kind].append((each, own))
    return {kind: _pool(rows[kind]) for kind in sorted(rows)}


def _count(judged: Judged) -> _Counts:
    wanted, given = judged.case.label.blocker_id, judged.verdict.blocker_id
    if judged.verdict.error is not None:
        return _Counts(n_unjudged=1)
    is_local = judged.verdict.stage == "local"
    return _Counts(
        n=1,
        n_matches=wanted is not None,
        n_accepted=given is not None,
        n_right=given is not None and given == wanted,
        n_wrong_blocker=None not in (given, wanted) and given != wanted,
        n_local=is_local,
        n_local_wrong=is_local and given != wanted,
    )


def _pool(rows: Iterable[tuple[Judged, _Counts]]) -> Figures:
    by_task = defaultdict(list)
    for each, counts in rows:
        by_task[each.case.label.task.id].append(counts)
    table = np.array([np.sum(by_task[task], axis=0) for task in sorted(by_task)])
    totals, with_verdicts = _Counts(*table.sum(axis=0).tolist()), table[table[:, 0] > 0]
    rates = {rate: _rate(rate, part, whole) if whole else None for rate, (part, whole) in _shares(totals).items()}
    intervals = dict(_intervals(totals, with_verdicts)) if len(with_verdicts) > 1 else {}
    return Figures.model_validate(totals._asdict() | {"n_tasks": len(with_verdicts), "intervals": intervals} | rates)


def _intervals(totals: _Counts, table: Any) -> Iterator[tuple[Rate, Interval]]:
    resampled = _shares(_Counts(*resample_totals(table).T))
    for rate, (part, whole) in _shares(totals).items():
        if whole:
            # Resampling alone would call 20 right out of 20 certain.
            ends = [*np.nanquantile(ratio(*resampled[rate], empty=np.nan), [0.025, 0.975]), *wilson(part, whole)]
            yield rate, (_rate(rate, min(ends)), _rate(rate, max(ends)))


def _shares(counts: _Counts) -> dict[Rate, tuple[Any, Any]]:
    """Each rate as a count out of a count, so that it has a Wilson interval. For F1 that is the Jaccard index."""
    return {
        "precision": (counts.n_right, counts.n_accepted),
        "recall": (counts.n_right, counts.n_matches),
        "f1": (counts.n_right, counts.n_accepted + counts.n_matches - counts.n_right),
        "wrong_blocker": (counts.n_wrong_blocker, counts.n_matches),
        "local_error": (counts.n_local_wrong, counts.n_local),
    }


def _rate(rate: Rate, part: float, whole: float = 1) -> float:
    return 2 * part / (whole + part) if rate == "f1" else part / whole
