"""What a study finds. `calibrate` writes it as JSON, and `report` reads it back."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from humansim.simulator.errors import HumansimError
from humansim.simulator.files import read_text

Interval = tuple[float, float]
Rate = Literal["precision", "recall", "f1", "wrong_blocker", "local_error"]


class Figures(BaseModel, frozen=True):
    """Questions on which the judge failed count in `n_unjudged` alone. A rate with nothing to divide by is None."""

    n: int
    n_tasks: int
    n_unjudged: int
    n_matches: int
    n_accepted: int
    n_right: int
    n_wrong_blocker: int
    n_local: int
    precision: float | None
    recall: float | None
    f1: float | None
    wrong_blocker: float | None
    local_error: float | None
    intervals: dict[Rate, Interval]


class Bin(BaseModel, frozen=True):
    n: int
    probability: float
    accuracy: float
    interval: Interval


class Reliability(BaseModel, frozen=True):
    n: int
    ece: float
    brier: float
    bins: list[Bin]


class Flips(BaseModel, frozen=True):
    n: int
    n_flipped: int
    n_unjudged: int


class Usage(BaseModel, frozen=True):
    """What one pass over the questions takes, whether it was paid for now or earlier."""

    n_questions: int
    n_llm: int
    prompt_tokens: int
    completion_tokens: int
    cost: float | None
    median_ms: float | None
    p95_ms: float | None
    failures: dict[str, int]


class Mistake(BaseModel, frozen=True):
    kind: Literal["false accept", "wrong blocker", "miss"]
    task_id: str
    question: str
    label: str
    verdict: str
    description: str
    """Of the blocker that was given, or else missed. A study never holds a resolution."""
    probability: float | None
    rationale: str
    generated: bool


class JudgeResult(Figures, frozen=True):
    name: str
    config: dict[str, Any]
    from_training: bool
    """The figures count tasks that this judge was trained on."""
    seen: Figures | None
    """On the tasks that were kept out of the figures because a local judge was trained on them."""
    slices: dict[str, dict[str, Figures]]
    confusion: dict[str, dict[str, int]]
    """By label, then by verdict."""
    reliability: Reliability | None
    repeats: Flips | None
    reordered: Flips | None
    usage: Usage
    mistakes: list[Mistake]


class Agreement(BaseModel, frozen=True):
    first: str
    second: str
    n: int
    agreement: float
    kappa: float | None
    only_first: int
    only_second: int
    """Questions that just this judge got right, or that just this labeller accepted."""
    p_value: float


class Routing(BaseModel, frozen=True):
    """What a cascade does with some questions."""

    n: int
    n_settled: int
    llm_share: float
    local_error: float | None
    error: float | None
    """Of the whole cascade. This and the next two need the LLM's verdicts."""
    tokens_per_question: float | None
    cost_per_1000: float | None


class CascadePoint(Routing, frozen=True):
    max_error: float
    accept_above: float | None
    reject_above: float | None
    """None settles nothing."""


class Cascade(BaseModel, frozen=True):
    local_model: str
    from_training: bool
    chosen: CascadePoint
    held_out: Routing | None
    """Each task under thresholds chosen without it."""
    curve: list[CascadePoint]
    n_unjudged: int


class Study(BaseModel, frozen=True):
    format: Literal[1]
    source: str
    notes: list[str]
    judges: list[JudgeResult]
    between_judges: list[Agreement]
    between_labellers: list[Agreement]
    cascade: Cascade | None


def read_study(path: Path) -> Study:
    text = read_text(path)
    try:
        return Study.model_validate_json(text)
    except ValueError:
        raise HumansimError(f"{path} is not a study. Write one with `humansim calibrate --output FILE`.") from None
