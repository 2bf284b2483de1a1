"""95% intervals by resampling tasks, since questions and episodes on one task are not independent."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import BaseModel

Numbers = NDArray[np.float64]
Statistic = Callable[..., Any]
"""Takes each column's totals as an argument, and works on whole arrays."""

N_RESAMPLES = 2000
_WEIGHTS_AT_ONCE = 1 << 18


class Estimate(BaseModel, frozen=True):
    value: float
    low: float | None
    high: float | None
    """None where there are too few tasks for an interval."""

    def __str__(self) -> str:
        return f"{self.value:.3f}" if self.low is None else f"{self.value:.3f} [{self.low:.3f}, {self.high:.3f}]"


def ratio(part: ArrayLike, whole: ArrayLike, empty: float = 0.0) -> Numbers:
    """With `empty=nan`, resamples in which the ratio is undefined are left out of its interval."""
    shape = np.broadcast(part, whole).shape
    return np.asarray(np.divide(part, whole, out=np.full(shape, empty), where=np.not_equal(whole, 0)))


def resample_totals(counts: Numbers, n_resamples: int = N_RESAMPLES, seed: int = 0) -> Numbers:
    """`counts` has a row for each task. The result has a row of column totals for each resample."""
    n_tasks, random = len(counts), np.random.default_rng(seed)
    step = max(1, _WEIGHTS_AT_ONCE // n_tasks)
    totals = []
    for start in range(0, n_resamples, step):
        n_rows = min(step, n_resamples - start)
        drawn = random.integers(n_tasks, size=(n_rows, n_tasks)) + n_tasks * np.arange(n_rows)[:, None]
        weights = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        totals.append(weights.astype(np.float64) @ counts)
    return np.concatenate(totals)


def bootstrap(
    counts: ArrayLike, statistics: Mapping[str, Statistic], n_resamples: int = N_RESAMPLES, seed: int = 0
) -> dict[str, Estimate]:
    """Percentile intervals from a table of one or more tasks. For a paired difference, put both sides in one row."""
    table = np.asarray(counts, dtype=np.float64)
    totals = (resample_totals(table, n_resamples, seed) if len(table) > 1 else table[:0]).T
    estimates = {}
    for name, statistic in statistics.items():
        draws = statistic(*totals)
        draws = draws[np.isfinite(draws)]
        low, high = np.quantile(draws, [0.025, 0.975]) if len(draws) else (None, None)
        estimates[name] = Estimate(value=float(statistic(*table.sum(axis=0))), low=low, high=high)
    return estimates
