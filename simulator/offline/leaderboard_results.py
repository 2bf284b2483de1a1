"""What `humansim score` prints and the report draws."""

from typing import Any

from pydantic import BaseModel, Field

from humansim.simulator.offline.failures import Failure
from humansim.simulator.offline.leaderboard_passes import PassRate, Rate
from humansim.simulator.resampling import Estimate
from humansim.simulator.scoring import Counts, Score


class Measures(BaseModel, frozen=True):
    precision: Estimate
    recall: Estimate
    ask_f1: Estimate


class Slice(Counts, frozen=True):
    """One domain or one task."""

    name: str | None
    n_tasks: int
    intervals: Measures


class TypeSlice(BaseModel, frozen=True):
    """One type of blocker. It has no precision, since a rejected question has no type."""

    name: str | None
    n_blockers: int
    n_resolved: int
    recall: Estimate


class Difference(Measures, frozen=True):
    """An entry minus the one named here, paired on the tasks that both have with the same registry."""

    run: str
    agent: str | None
    label: str
    n_tasks: int


class Entry(Score, frozen=True):
    """One agent in one run."""

    rank: int | None = Field(None, description="By Ask-F1, among entries with its judge_id. None without episodes.")
    n_tasks: int
    intervals: Measures | None = Field(description="None without episodes.")
    questions_per_task: float | None = Field(description="Questions judged in one attempt at a task, on average.")
    differences: list[Difference] = Field([], description="From entries that rank lower.")
    by_domain: list[Slice]
    by_type: list[TypeSlice]
    by_task: list[Slice] = Field(description="Empty unless asked for.")
    pass_at_k: list[PassRate]
    judgment_gap: list[Rate]
    failures: list[Failure]


class Group(BaseModel, frozen=True):
    """Entries with one judge and rubric, best first. Only these can be compared."""

    judge_id: str
    judge: dict[str, Any]
    title: str
    entries: list[Entry]
    same_tasks: bool = Field(description="Whether all of them are scored on the same tasks and registries.")


class Leaderboard(BaseModel, frozen=True):
    groups: list[Group]
    left_out: list[str] = Field(description="For each run that has no score, why, and what to do about it.")

    @property
    def entries(self) -> list[Entry]:
        return [entry for group in self.groups for entry in group.entries]
