"""From question to verdict: the cache, then the local judge, then the LLM where the local judge is unsure."""

import asyncio
import copy
import os
import secrets
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

from cachetools import FIFOCache

from humansim.simulator import background
from humansim.simulator.encoders import load_encoder
from humansim.simulator.errors import HumansimError, UnavailableError
from humansim.simulator.llm.prompt import Prompt, build_prompt
from humansim.simulator.local.judge import LocalJudge
from humansim.simulator.local.thresholds import Thresholds
from humansim.simulator.log.database import Database
from humansim.simulator.log.verdicts import read_verdict, store_verdicts
from humansim.simulator.retrieval import Retriever
from humansim.simulator.rubric import load_rubric
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.tasks import Blocker, Task
from humansim.simulator.text import fingerprint
from humansim.simulator.verdicts import Candidate, Verdict

if TYPE_CHECKING:
    from humansim.simulator.llm.client import LLM

WhenBusy = Literal["wait", "queue", "refuse"]
"""Past capacity: wait for a turn, however long; queue until the deadline, then be unjudged; or raise at once."""

# How many blockers the LLM is offered, and how many examples of each: fewer where the local judge has ranked them.
_SHORTLIST = 3, 2
_LONG_LIST = 5, 5
_MAX_WAITING_FOR_CPU = 1000


class Referral(NamedTuple):
    """A question that only the LLM can settle."""

    key: str
    prompt: Prompt
    candidates: tuple[Candidate, ...]
    seconds: float = 0


class Judge:
    """Safe to share between threads and event loops. With no database, verdicts are cached in memory alone."""

    def __init__(self, settings: JudgeSettings, database: Database | None = None, *, connect: bool = True) -> None:
        """With `connect=False` the LLM is never called, and only `triage` works."""
        self.settings = settings
        self.rubric = load_rubric(settings.rubric, settings.prompt)
        self.retriever = Retriever(load_encoder(settings.encoder, settings.device), settings.cache_dir)
        self.local = self._load_local_judge()
        self.thresholds = self._choose_thresholds()
        self.config = self._describe()
        self._llm = self._connect() if connect and settings.mode != "local" else None
        # Two servers can give different models the same name.
        self._scope = fingerprint(self.config, self.rubric.criteria_id, "model" in self.config and settings.api_base)
        self._reverse = False
        self._database = database if settings.cache else None
        self._recent: FIFOCache[str, Verdict] = FIFOCache(4000)
        self._lock = threading.Lock()
        self._cores = usable_cores()
        self._cpu = ThreadPoolExecutor(self._cores, "humansim-judge")
        self._on_cpu: set[Future[Verdict | Referral]] = set()
        self._turns = asyncio.Semaphore(settings.llm_concurrency)
        self._in_flight: dict[str, asyncio.Task[Verdict]] = {}

    def close(self) -> None:
        self._cpu.shutdown()

    @property
    def backlog(self) -> float:
        """Questions for each core."""
        return len(self._on_cpu) / self._cores

    def trial(self, repeat: int = 0, reverse: bool = False) -> Self:
        """This judge with a cache of its own, so that a study can repeat it, or offer the LLM its blockers reversed."""
        trial = copy.copy(self)
        if repeat or reverse:
            trial._scope, trial._reverse = fingerprint(self._scope, repeat, reverse), reverse
        return trial

    async def verdict(self, task: Task, question: str, when_busy: WhenBusy = "wait") -> Verdict:
        key = self._key(task, question)
        if recent := self._recent.get(key):
            return recent
        started = time.monotonic()
        if when_busy == "refuse" and len(self._on_cpu) >= _MAX_WAITING_FOR_CPU:
            raise _busy()
        triage = self._cpu.submit(self._triage, key, task, question)
        self._on_cpu.add(triage)
        triage.add_done_callback(self._on_cpu.discard)
        found = await asyncio.wrap_future(triage)
        if isinstance(found, Verdict):
            return found
        return await asyncio.wrap_future(background.submit(self._refer(found, when_busy, started)))

    def triage(self, task: Task, question: str) -> Verdict | Referral:
        """All that can be done without the LLM."""
        return self._triage(self._key(task, question), task, question)

    async def refer(self, referral: Referral) -> Verdict:
        return await asyncio.wrap_future(background.submit(self._refer(referral, "wait", time.monotonic())))

    def keep(self, referral: Referral, verdict: Verdict) -> Verdict:
        """Cache the LLM's verdict on a referral. If another replica was first, its verdict stands."""
        key = referral.key if verdict.error is None else secrets.token_hex(16)
        seconds = verdict.seconds and verdict.seconds + referral.seconds
        verdict = verdict.model_copy(update={"key": key, "candidates": referral.candidates, "seconds": seconds})
        if verdict.error is not None:
            return verdict
        if self._database:
            with self._database.write() as connection:
                store_verdicts(connection, [verdict])
                standing = read_verdict(connection, key)
            if standing and standing.raw_reply != verdict.raw_reply:
                verdict = standing
        return self._remember(verdict)

    def _key(self, task: Task, question: str) -> str:
        return fingerprint(self._scope, task.registry_hash, question) if self.settings.cache else secrets.token_hex(16)

    def _triage(self, key: str, task: Task, question: str) -> Verdict | Referral:
        if cached := self._cached(key):
            return cached
        started = time.monotonic()
        retrieval = self.retriever.retrieve(task, question)
        candidates, (n_blockers, n_examples) = retrieval.candidates, _LONG_LIST
        if self.local:
            verdict = self.local.judge(retrieval)
            if self.thresholds is None or self.thresholds.settles(verdict):
                return self._remember(verdict.model_copy(update={"key": key, "seconds": time.monotonic() - started}))
            if verdict.probability is not None:
                candidates, (n_blockers, n_examples) = verdict.candidates, _SHORTLIST
        offered = [task.blocker_by_id[candidate.blocker_id] for candidate in candidates[:n_blockers]]
        prompt = build_prompt(self.rubric, offered[::-1] if self._reverse else offered, question, n_examples)
        return Referral(key, prompt, candidates[:n_blockers], time.monotonic() - started)

    def _cached(self, key: str) -> Verdict | None:
        verdict = self._recent.get(key)
        if verdict is None and self._database:
            with self._database.read() as connection:
                verdict = read_verdict(connection, key)
        return verdict and self._remember(verdict)

    def _remember(self, verdict: Verdict) -> Verdict:
        if self.settings.cache:
            with self._lock:
                self._recent[verdict.key] = verdict.model_copy(update={"cached": True})
        return verdict

    async def _refer(self, referral: Referral, when_busy: WhenBusy, started: float) -> Verdict:
        """On the background loop. Those who ask the same at once share one call."""
        assert self._llm, "This judge was made with connect=False."
        if recent := self._recent.get(referral.key):
            return recent
        if shared := self._in_flight.get(referral.key):
            return (await asyncio.shield(shared)).model_copy(update={"cached": True})
        rounds_ahead = len(self._in_flight) // self.settings.llm_concurrency
        if when_busy == "refuse" and rounds_ahead * self._llm.typical_seconds > self.settings.llm_deadline / 2:
            raise _busy()
        call = asyncio.create_task(self._ask(self._llm, referral, None if when_busy == "wait" else started))
        self._in_flight[referral.key] = call
        call.add_done_callback(lambda _: self._in_flight.pop(referral.key))
        return await asyncio.shield(call)

    async def _ask(self, llm: "LLM", referral: Referral, started: float | None) -> Verdict:
        if started is None:
            async with self._turns:
                verdict = await llm.judge(referral.prompt, self.settings.llm_deadline)
        else:
            verdict = await llm.judge(referral.prompt, started + self.settings.llm_deadline - time.monotonic())
        return await asyncio.to_thread(self.keep, referral, verdict)

    def _load_local_judge(self) -> LocalJudge | None:
        if self.settings.mode == "llm":
            return None
        local = LocalJudge.load(self.settings.local_model)
        if local.criteria_id != self.rubric.criteria_id:
            problem = f"other criteria than those of the rubric {self.rubric.name!r}"
        elif local.encoder_name != self.retriever.encoder.name:
            problem = f"the encoder {local.encoder_name}, not {self.retriever.encoder.name}"
        else:
            return local
        if self.settings.mode == "local":
            raise HumansimError(
                f"The local judge was trained for {problem}. Add an LLM with --model, "
                "or fit a judge with `humansim train` and pass it as --local-model."
            )
        return None

    def _choose_thresholds(self) -> Thresholds | None:
        if not self.local or self.settings.mode == "local":
            return None
        bounded = self.local.thresholds(self.settings.max_error)
        accept, reject = self.settings.accept_above, self.settings.reject_above
        return Thresholds(
            accept=bounded.accept if accept is None else accept, reject=bounded.reject if reject is None else reject
        )

    def _describe(self) -> dict[str, Any]:
        """All that a verdict depends on, besides the question, the registry and the criteria."""
        config: dict[str, Any] = {
            "mode": self.settings.mode if self.local else "llm",
            "encoder": self.retriever.encoder.name,
        }
        if self.local:
            config["local_model"] = self.local.identity
        if self.thresholds:
            # JSON has no infinity, and no probability reaches 2 either.
            config |= {"accept_above": min(self.thresholds.accept, 2), "reject_above": min(self.thresholds.reject, 2)}
        if self.settings.mode != "local":
            config |= {
                "model": self.settings.model,
                "prompt_id": fingerprint(self.rubric.template, _SHORTLIST, _LONG_LIST)[:12],
            }
        return config

    def _connect(self) -> "LLM":
        from humansim.simulator.llm.client import LLM

        llm = LLM(self.settings)
        blocker = Blocker(id="date_format", description="The report's date format is not given.", resolution="-")
        background.submit(llm.check(build_prompt(self.rubric, [blocker], "Which date format is wanted?", 0))).result()
        return llm


def _busy() -> UnavailableError:
    return UnavailableError("The judge is at capacity, and the question was not logged. Ask again shortly.")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
