"""Puts a study's questions to its judges, through the same `Judge` that `serve` uses."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from typing import Any

from humansim.simulator.bulk import Bulk
from humansim.simulator.judge import Judge
from humansim.simulator.log.database import Database
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.studies.cases import Case, Judged
from humansim.simulator.studies.plan import Plan
from humansim.simulator.verdicts import Verdict

_LEFT_OPEN = Verdict(stage="llm", error="left open")


@dataclass(frozen=True)
class Passes:
    """One judge's verdicts. Every list follows the order of the cases."""

    name: str
    config: dict[str, Any]
    judge: Judge
    first: list[Judged]
    repeats: list[list[Judged]] = field(default_factory=list)
    reordered: list[Judged] | None = None


class Bench(ExitStack):
    """The database keeps the LLM's verdicts, so that a study resumes."""

    def __init__(self, bulk: Bulk, database: Database | None) -> None:
        super().__init__()
        self._bulk = bulk
        self._database = database

    @property
    def is_complete(self) -> bool:
        """False for an estimate, and while a batch is out."""
        return not (self._bulk.settings.estimate or self._bulk.pending.n_calls)

    def load(self, settings: JudgeSettings, connect: bool = True, **changes: Any) -> Judge:
        judge = Judge(settings.model_copy(update=changes), self._database, connect=connect and self._bulk.calls_llm)
        return self.enter_context(closing(judge))

    def ask(self, judge: Judge, cases: Sequence[Case]) -> list[Judged]:
        pairs = ((case.label.task, case.label.question) for case in cases)
        with closing(self._bulk.judge_all(judge, pairs, len(cases))) as verdicts:
            return [pair(case, verdict or _LEFT_OPEN) for case, verdict in zip(cases, verdicts, strict=True)]

    def run(self, plan: Plan, cases: Sequence[Case]) -> list[Passes]:
        # All are loaded first, so that a bad setting stops the study before anything is paid for.
        judges = {name: self.load(settings) for name, settings in plan.judges.items()}
        return [
            Passes(
                name,
                judge.config | {"rubric": judge.rubric.name},
                judge,
                self.ask(judge, cases),
                [self.ask(judge.trial(repeat), cases) for repeat in range(1, plan.repeats)],
                self.ask(judge.trial(reverse=True), cases) if plan.reorder and "model" in judge.config else None,
            )
            for name, judge in judges.items()
        ]


def pair(case: Case, verdict: Verdict) -> Judged:
    """A verdict that has no label to be compared with counts as unjudged."""
    if case.failure:
        verdict = Verdict(stage=verdict.stage, error=f"the labelling LLM failed: {case.failure}")
    return Judged(case, verdict)
