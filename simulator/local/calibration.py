"""Turns the networks' logits into probabilities."""

from typing import NamedTuple

import numpy as np
from pydantic import BaseModel

from humansim.simulator.encoders import Floats


class Logits(NamedTuple):
    """The last axis holds the logit of passing, then one for each reason to reject."""

    matchers: Floats
    """(matchers, candidates, logits)"""
    guard: Floats


class Calibration(BaseModel, frozen=True):
    weights: tuple[float, ...]
    """One for each matcher."""
    intercept: float = 0
    guard_slope: float = 1
    guard_intercept: float = 0

    def chances(self, matchers: Floats, guard: Floats) -> tuple[Floats, Floats]:
        """The chance that each candidate is asked about, and that the message is one honest ask.

        Takes the logits of passing, for one question or with a leading axis of many.
        """
        logits = np.einsum("...mc,m->...c", matchers, self.weights) + self.intercept
        total = np.logaddexp(0, np.logaddexp.reduce(logits, axis=-1, keepdims=True))
        return np.exp(logits - total), np.exp(-np.logaddexp(0, -(guard * self.guard_slope + self.guard_intercept)))
