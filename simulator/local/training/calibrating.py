"""Fits the probabilities to questions on tasks that were held out of training."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.optimize import minimize

from humansim.simulator.encoders import Floats
from humansim.simulator.local.alignment import MAX_ALIGNED
from humansim.simulator.local.calibration import Calibration, Logits
from humansim.simulator.local.training.network import MASKED


def calibrate(logits: Sequence[Logits], matches: Sequence[int | None], shares: Floats) -> Callable[[Floats], Calibration]:
    """`matches` holds each right candidate's position. Each row of `shares` averages one kind of matcher.

    The result gives the calibration for any such averages, since serving uses more matchers than could be held out.
    """
    matchers = np.full((len(logits), shares.shape[1], MAX_ALIGNED), MASKED, np.float32)
    for row, each in enumerate(logits):
        matchers[row, :, : each.matchers.shape[1]] = each.matchers[:, :, 0]
    guard = np.array([each.guard[0] for each in logits])
    targets = np.array([MAX_ALIGNED if match is None else match for match in matches])
    start = np.array([0, 1, 0, *[1 / len(shares)] * len(shares)])

    def build(values: Floats, shares: Floats) -> Calibration:
        intercept, slope, shift, *weights = values.tolist()
        return Calibration(
            weights=(weights @ shares).tolist(), intercept=intercept, guard_slope=slope, guard_intercept=shift
        )

    def loss(values: Floats) -> float:
        on_target, honest = build(values, shares).chances(matchers, guard.astype(np.float64))
        chances = on_target * honest[:, None]
        right = np.column_stack([chances, 1 - chances.sum(axis=1)])[np.arange(len(targets)), targets]
        # The pull toward the start matters only where there are few questions.
        return float(-np.log(right.clip(1e-9)).sum() + np.square(values - start).sum())

    bounds = [(None, None), (0.1, None), (None, None), *[(0.05, None)] * len(shares)]
    best = minimize(loss, start, bounds=bounds).x
    return lambda shares: build(best, shares)
