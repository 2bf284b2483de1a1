"""Turns the networks' logits into probabilities."""

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

Numbers = NDArray[np.floating]


class Calibration(BaseModel, frozen=True):
    """Its methods take one question, or many along a leading axis."""

    matcher: tuple[float, float] = 1, 0
    """Slope and intercept."""
    guard: tuple[float, float] = 1, 0
    verified: tuple[float, float, float] = 1, 0, 0
    """For a verified candidate: the matchers' slope, the verifier's, and the intercept."""
    doubt: float = 1
    """A candidate goes to the verifier if its chance is further than this from both 0 and 1."""

    def chances(self, matcher: Numbers, guard: Numbers, verifier: Numbers | None = None) -> Numbers:
        """That each candidate is asked about, in one honest ask. `verifier` is NaN where it has not looked."""
        logits = matcher.astype(np.float64) * self.matcher[0] + self.matcher[1]
        if verifier is not None:
            own, weight, intercept = self.verified
            logits = np.where(
                np.isnan(verifier), logits, matcher * np.float64(own) + verifier * np.float64(weight) + intercept
            )
        total = np.logaddexp(0, np.logaddexp.reduce(logits, axis=-1, keepdims=True))
        return np.asarray(np.exp(logits - total) * self.honest(guard)[..., None])

    def honest(self, guard: Numbers) -> Numbers:
        return np.asarray(np.exp(-np.logaddexp(0, -(guard.astype(np.float64) * self.guard[0] + self.guard[1]))))


def doubts(chances: Numbers) -> Numbers:
    return np.minimum(chances, 1 - chances)
