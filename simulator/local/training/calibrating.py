"""Fits the probabilities to questions on tasks that were held out of training."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from scipy.optimize import minimize

from humansim.simulator.local.alignment import MAX_SCORED, shortlist
from humansim.simulator.local.calibration import Calibration, Numbers, doubts
from humansim.simulator.local.judge import LocalJudge
from humansim.simulator.local.training.network import MASKED
from humansim.simulator.retrieval import Retrieval

_VERIFIED_SHARE = 0.25  # of the written questions; well under a half, so that the median question stays quick


def calibrate(
    judge: LocalJudge,
    retrievals: Sequence[Retrieval],
    blocker_ids: Sequence[str | None],
    n_written: int,
    with_verifier: bool,
    spread: Callable[..., Iterator[Any]],
) -> Calibration:
    """The first `n_written` questions are written ones, and the rest made from them. `spread` is a parallel map."""
    logits = list(spread(judge.logits, retrievals))
    matcher = np.array([np.pad(rows[:, 0], (0, MAX_SCORED - len(rows)), constant_values=MASKED) for rows, _ in logits])
    guard = np.array([each.guard[0] for each in logits])
    scored = (ids[:n_scored] for ids, n_scored in (shortlist(retrieval.candidates) for retrieval in retrievals))
    targets = [ids.index(right) if right in ids else MAX_SCORED for ids, right in zip(scored, blocker_ids, strict=True)]

    def fit(build: Callable[[list[float]], Calibration], start: list[float], verifier: Numbers | None) -> Calibration:
        def loss(values: Numbers) -> float:
            chances = build(values.tolist()).chances(matcher, guard, verifier)
            right = np.column_stack([chances, 1 - chances.sum(axis=1)])[np.arange(len(targets)), targets]
            # The pull toward the start matters only where there are few questions.
            return float(-np.log(right.clip(1e-9)).sum() + np.square(values - start).sum())

        n_slopes = 2
        bounds = [(0.05, None)] * n_slopes + [(None, None)] * (len(start) - n_slopes)
        return build(minimize(loss, start, bounds=bounds).x.tolist())

    first = fit(lambda v: Calibration(matcher=(v[0], v[2]), guard=(v[1], v[3])), [1, 1, 0, 0], None)
    if not with_verifier:
        return first
    in_doubt = doubts(first.chances(matcher, guard))
    doubt = float(np.quantile(in_doubt[:n_written].max(axis=1), 1 - _VERIFIED_SHARE))
    verifier = np.array(list(spread(judge.verify, retrievals, (in_doubt > doubt).tolist())))
    return fit(lambda v: first.model_copy(update={"verified": tuple(v), "doubt": doubt}), [0.5, 0.5, 0], verifier)
