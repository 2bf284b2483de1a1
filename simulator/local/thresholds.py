"""How sure the local judge must be for the cascade to spare the LLM."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from humansim.simulator.errors import HumansimError
from humansim.simulator.verdicts import Verdict

DEFAULT_MAX_ERROR = 0.015


@dataclass(frozen=True)
class Thresholds:
    """The least `probability` that settles a match, and a rejection. Infinity settles none."""

    accept: float
    reject: float

    def settles(self, verdict: Verdict) -> bool:
        least = self.reject if verdict.blocker_id is None else self.accept
        return verdict.probability is not None and verdict.probability >= least


class Outcome(NamedTuple):
    accepted: bool
    probability: float
    right: bool


def choose_thresholds(labelled: Iterable[tuple[Verdict, str | None]], max_error: float) -> Thresholds:
    """Each verdict comes with the right blocker id, or None where the right verdict is a rejection."""
    return thresholds_for(outcomes(labelled), max_error)


def outcomes(labelled: Iterable[tuple[Verdict, str | None]]) -> list[Outcome]:
    return [
        Outcome(verdict.blocker_id is not None, verdict.probability, verdict.blocker_id == blocker_id)
        for verdict, blocker_id in labelled
        if verdict.probability is not None
    ]


def thresholds_for(seen: Sequence[Outcome], max_error: float) -> Thresholds:
    """Settle as much as possible, with at most `max_error` of settled matches wrong, and of settled rejections."""
    if not 0 <= max_error <= 1:
        raise HumansimError(f"The bound on local error is {max_error}. Give a share from 0 to 1, such as 0.015.")
    return Thresholds(
        accept=_lowest_threshold([each for each in seen if each.accepted], max_error),
        reject=_lowest_threshold([each for each in seen if not each.accepted], max_error),
    )


def _lowest_threshold(seen: Sequence[Outcome], max_error: float) -> float:
    errors = 0
    error_rates = {}
    for settled, (_, probability, right) in enumerate(sorted(seen, reverse=True), 1):
        errors += not right
        # Counting one error more than was seen keeps a few lucky verdicts from promising a low rate.
        error_rates[probability] = (errors + 1) / (settled + 1)
    return min((probability for probability, rate in error_rates.items() if rate <= max_error), default=math.inf)
