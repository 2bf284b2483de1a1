"""What a judge says about one question. It never depends on the episode."""

from typing import Literal

from pydantic import BaseModel

Stage = Literal["local", "llm", "imported"]
NO_VERDICT_KEY = "no-verdict"
"""Marks a question that was imported without a verdict."""


class Candidate(BaseModel, frozen=True):
    blocker_id: str
    similarity: float
    probability: float | None = None
    """The local judge's chance that the question matches this blocker."""


class Verdict(BaseModel, frozen=True):
    """A match (`blocker_id`), a failure of the judge (`error`), or else a rejection."""

    stage: Stage
    blocker_id: str | None = None
    reason: str | None = None
    error: str | None = None
    probability: float | None = None
    """The calibrated chance that this verdict is right. None from an LLM, and for input unlike the training data."""
    candidates: tuple[Candidate, ...] = ()
    rationale: str = ""
    raw_reply: str | None = None
    model: str | None = None
    """The LLM's name, or the local judge's identity."""
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost: float | None = None
    """In US dollars; None where no price is known."""
    seconds: float | None = None
    """The judge's own working time, without any wait for its turn."""
    key: str = ""
    """Its row in the log. For a verdict that may be reused, this is the cache key."""
    cached: bool = False
