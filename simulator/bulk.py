"""Judges many questions at once, within a budget. The verdict cache keeps what was paid for, so work can resume."""

import asyncio
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Self

from cachetools import FIFOCache
from pydantic import BaseModel, Field, model_validator

from humansim.simulator import background
from humansim.simulator.errors import HumansimError
from humansim.simulator.judge import Judge, Referral, usable_cores
from humansim.simulator.llm import batch
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.tasks import Task
from humansim.simulator.verdicts import Verdict

_READ_AHEAD = 10_000  # so that one slow call does not leave the others idle
_MAX_FAILURES_IN_A_ROW = 50
_TYPICAL_REPLY_TOKENS = 60


class BulkSettings(BaseModel, frozen=True):
    estimate: bool = False
    budget: float | None = Field(None, ge=0)
    token_budget: int | None = Field(None, ge=0)
    write_batch: Path | None = None
    read_batch: tuple[Path, ...] = ()

    @model_validator(mode="after")
    def _check_estimate(self) -> Self:
        if self.estimate and (self.write_batch or self.read_batch):
            raise ValueError("--estimate changes nothing, so it takes no Batch file; give one option or the other")
        return self


class Usage(BaseModel, frozen=True):
    n_calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost: float | None = 0.0
    """In US dollars; None where a price is not known."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            n_calls=self.n_calls + other.n_calls,
            prompt_tokens=self.prompt_tokens + other.prompt_tokens,
            completion_tokens=self.completion_tokens + other.completion_tokens,
            cost=None if self.cost is None or other.cost is None else self.cost + other.cost,
        )

    def __str__(self) -> str:
        cost = "price unknown" if self.cost is None else f"${self.cost:,.{2 if self.cost >= 1 else 4}f}"
        tokens = f"{self.prompt_tokens:,} prompt and {self.completion_tokens:,} completion tokens"
        return f"{self.n_calls:,} LLM calls, {tokens}, {cost}"


class Bulk:
    """One budget, estimate and set of Batch files, over any number of passes by any judges, one pass at a time.

    Make those judges with `connect=bulk.calls_llm`. `on_progress` gets the questions done in this pass, and the total.
    """

    def __init__(
        self, settings: BulkSettings | None = None, on_progress: Callable[[int, int], None] | None = None
    ) -> None:
        self.settings = settings = settings or BulkSettings()
        self.calls_llm = not (settings.estimate or settings.write_batch or settings.read_batch)
        self.spent = Usage()
        self.pending = Usage()
        """An estimate for the questions that were left open."""
        self.writer = batch.RequestWriter(settings.write_batch) if settings.write_batch else None
        self._results = batch.read_results(settings.read_batch)
        self._on_progress = on_progress or (lambda done, total: None)
        self._has_budget = settings.budget is not None or settings.token_budget is not None
        self._offline: dict[str, Verdict | None] = {}
        self._reserved: dict[str, Usage] = {}
        self._failures_in_a_row = 0
        self._stopped: str | None = None

    def judge_all(
        self, judge: Judge, pairs: Iterable[tuple[Task, str]], total: int
    ) -> Generator[Verdict | None, None, None]:
        """Verdicts in order. None, for a question left open, comes only where `calls_llm` is false.

        Raises at the budget, or when the LLM keeps failing. Closing it waits for the calls under way, and keeps them.
        """
        self.check(judge.settings)
        self._stopped = None
        turns = asyncio.Semaphore(judge.settings.llm_concurrency)
        window: deque[tuple[Future[Verdict | Referral], bool]] = deque()
        recent: FIFOCache[tuple[str, str], Future[Verdict | Referral]] = FIFOCache(_READ_AHEAD)
        waiting, n_done = iter(pairs), 0
        with ThreadPoolExecutor(usable_cores(), "humansim-bulk") as cpu:
            try:
                while True:
                    for task, question in islice(waiting, _READ_AHEAD - len(window)):
                        asked = task.registry_hash, question
                        if not (is_copy := judge.settings.cache and asked in recent):
                            recent[asked] = background.submit(self._settle(judge, task, question, cpu, turns))
                        window.append((recent[asked], is_copy))
                    if not window:
                        return
                    found = window[0][0].result()
                    _, is_copy = window.popleft()
                    verdict = self._settle_offline(judge, found) if isinstance(found, Referral) else found
                    n_done += 1
                    self._on_progress(n_done, total)
                    yield verdict.model_copy(update={"cached": True}) if verdict and is_copy else verdict
            finally:
                self._stopped = self._stopped or "Stopped."
                wait({future for future, _ in window})

    def check(self, settings: JudgeSettings) -> None:
        """Refuse a judge that these options cannot serve."""
        if settings.mode == "local":
            return
        if not (settings.cache or self.calls_llm or self.settings.estimate):
            raise HumansimError("Batch files match results to requests through the cache. Leave out --no-cache.")
        if self.settings.budget is not None and _prices(settings.model) is None:
            raise HumansimError(f"The price of {settings.model} is not known. Use --token-budget, not --budget.")

    async def _settle(
        self, judge: Judge, task: Task, question: str, cpu: ThreadPoolExecutor, turns: asyncio.Semaphore
    ) -> Verdict | Referral:
        """On the background loop, which alone keeps the accounts while the LLM is called."""

        def triage() -> Verdict | Referral:
            self._raise_if_stopped()
            return judge.triage(task, question)

        found = await asyncio.wrap_future(cpu.submit(triage))
        if isinstance(found, Verdict) or not self.calls_llm:
            return found
        async with turns:
            self._raise_if_stopped()
            if self._has_budget:
                self._reserved[found.key] = self._afford(judge, found, sum(self._reserved.values(), self.spent))
            verdict = await judge.refer(found)
            self._reserved.pop(found.key, None)
        self._charge(verdict)
        self._failures_in_a_row = 0 if verdict.error is None else self._failures_in_a_row + 1
        if self._failures_in_a_row >= _MAX_FAILURES_IN_A_ROW:
            self._stop(f"The LLM failed {_MAX_FAILURES_IN_A_ROW} times in a row ({verdict.error}). Check its server.")
        return verdict

    def _settle_offline(self, judge: Judge, referral: Referral) -> Verdict | None:
        if referral.key in self._offline:
            return self._offline[referral.key]
        model, verdict = str(judge.settings.model), None
        if results := self._results.get(referral.key):
            readings = (result.verdict(referral.prompt, model) for result in results)
            verdict = min(readings, key=lambda reading: reading.error is not None)
            cost = self._cost(model, verdict.prompt_tokens, verdict.completion_tokens)
            verdict = judge.keep(referral, verdict.model_copy(update={"cost": cost}))
            self._charge(verdict)
        elif self.writer:
            self.pending += self._afford(judge, referral, self.pending)
            self.writer.write(referral.key, model, referral.prompt)
        else:
            self.pending += self._quote(judge, referral)
        self._offline[referral.key] = verdict
        return verdict

    def _charge(self, verdict: Verdict) -> None:
        if not verdict.cached:
            n_prompt, n_reply = verdict.prompt_tokens, verdict.completion_tokens
            cost = self._cost(verdict.model, n_prompt, n_reply) if verdict.cost is None else verdict.cost
            self.spent += Usage(n_calls=1, prompt_tokens=n_prompt, completion_tokens=n_reply, cost=cost)

    def _afford(self, judge: Judge, referral: Referral, committed: Usage) -> Usage:
        quote = self._quote(judge, referral)
        total, dollars, tokens = committed + quote, self.settings.budget, self.settings.token_budget
        if dollars is not None and (total.cost is None or total.cost > dollars):
            self._stop(f"The next call would pass --budget {dollars:g}.")
        if tokens is not None and total.prompt_tokens + total.completion_tokens > tokens:
            self._stop(f"The next call would pass --token-budget {tokens}.")
        self._raise_if_stopped()
        return quote

    def _quote(self, judge: Judge, referral: Referral) -> Usage:
        from humansim.simulator.llm.client import count_tokens

        n_prompt = count_tokens(referral.prompt)
        # A model that reasons writes far more than the verdict.
        n_reply = max(_TYPICAL_REPLY_TOKENS, self.spent.completion_tokens // max(1, self.spent.n_calls))
        cost = self._cost(judge.settings.model, n_prompt, n_reply)
        return Usage(n_calls=1, prompt_tokens=n_prompt, completion_tokens=n_reply, cost=cost)

    def _cost(self, model: str | None, prompt_tokens: int, completion_tokens: int) -> float | None:
        if not (prices := _prices(model)):
            return None
        factor = batch.PRICE_FACTOR if self.settings.write_batch or self.settings.read_batch else 1
        return factor * (prices[0] * prompt_tokens + prices[1] * completion_tokens)

    def _stop(self, cause: str) -> None:
        self._stopped = self._stopped or f"{cause} Run the command again to go on from here."

    def _raise_if_stopped(self) -> None:
        if self._stopped:
            raise HumansimError(self._stopped)


@cache
def _prices(model: str | None) -> tuple[float, float] | None:
    from humansim.simulator.llm.client import token_prices

    return token_prices(str(model))
