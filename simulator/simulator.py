"""The simulator, which every door leads to."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, TypeAdapter

from humansim.simulator import background
from humansim.simulator.admission import Admission
from humansim.simulator.catalog import Catalog
from humansim.simulator.errors import HumansimError, UnavailableError, validating
from humansim.simulator.judge import Judge, WhenBusy
from humansim.simulator.log import episodes
from humansim.simulator.log.database import DEFAULT_DB, Database
from humansim.simulator.log.episodes import MAX_BATCH, Closing, Episode, Opening, PassNumber, TaskResult
from humansim.simulator.log.recorder import Entry, Recorder, Reply
from humansim.simulator.log.runs import new_run_name, start_judgment
from humansim.simulator.registries import load_tasks
from humansim.simulator.scoring import Score, score
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.tasks import Task
from humansim.simulator.text import Name, QuestionText

TaskSource = str | Path | Iterable[str | Path | Task]

_RETRY_SECONDS = 0.2
_LINGER_SECONDS = 0.004
_LEAST_PATIENCE_SECONDS = 3


class Question(BaseModel, frozen=True):
    question: QuestionText
    episode_id: Name
    task_id: Name | None = None
    agent: Name | None = None
    pass_num: PassNumber = None


class Simulator:
    """Serves one run. It can be shared between threads and event loops.

    `tasks` are registry files, folders or `Task`s; left out, the tasks that the run already has, or else the
    packaged examples. Further keywords are the fields of `JudgeSettings`.
    """

    def __init__(
        self, tasks: TaskSource | None = None, *, db: str | Path = DEFAULT_DB, run: str | None = None, **judge: Any
    ) -> None:
        with validating("Settings"):
            settings = JudgeSettings(**judge)
            self.run: str = TypeAdapter(Name).validate_python(new_run_name() if run is None else run)
        self._random = random.Random()
        loaded = _load(() if tasks is None else tasks)
        with ExitStack() as resources:
            self.database = resources.enter_context(Database(db))
            self.judge = Judge(settings, self.database)
            resources.callback(self.judge.close)
            with self.database.write() as connection:
                self.judgment = start_judgment(connection, self.run, self.judge.config, self.judge.rubric)
            self._admission = Admission(self.database, self.judgment.run_id)
            resources.callback(self._admission.close)
            self._admission.add_tasks(loaded)
            if tasks is None and not self._admission.catalog:
                self._admission.add_tasks(load_tasks())
            recorder = Recorder(self.database, self.judgment)
            self.observers = recorder.observers
            """Each is called with every batch of questions, once it is committed and before its replies go out."""
            self._record = background.Batcher(recorder.record, self._linger)
            resources.callback(self._record.close)
            self._resources = resources.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._resources.close()

    def describe(self) -> str:
        config = self.judge.config
        judge = f"{config['mode']} with {config['model']}" if "model" in config else config["mode"]
        return f"Run {self.run}, logged in {self.database.name}\nJudge: {judge}, rubric {self.judge.rubric.name}"

    @property
    def tasks(self) -> Catalog:
        return self._admission.refresh()

    def add_tasks(self, tasks: TaskSource) -> list[Task]:
        """A task that the run already has is replaced for new episodes alone."""
        loaded = _load(tasks)
        self._admission.add_tasks(loaded)
        return loaded

    def ask(self, question: str, *, episode_id: str, task_id: str | None = None) -> Reply:
        """`task_id` can be left out for an opened episode, or where `episode_id` is a HiL-Bench instance id."""
        return background.submit(self.ask_async(question, episode_id=episode_id, task_id=task_id)).result()

    async def ask_async(self, question: str, *, episode_id: str, task_id: str | None = None) -> Reply:
        with validating("Question"):
            asked = Question(question=question, episode_id=episode_id, task_id=task_id)
        return await self.answer(asked)

    def ask_batch(self, questions: Iterable[Question]) -> list[Reply | HumansimError]:
        """Judged together and logged in order. A question that is refused gets its error in place of a reply."""
        return background.submit(self.ask_batch_async(questions)).result()

    async def ask_batch_async(
        self,
        questions: Iterable[Question],
        *,
        idempotency_key: str | None = None,
        client_gone: Callable[[], Awaitable[bool]] | None = None,
    ) -> list[Reply | HumansimError]:
        judging = (
            _or_error(self._judge(asked, idempotency_key and f"{idempotency_key}/{number}", "wait"))
            for number, asked in enumerate(_bounded(questions))
        )
        judged = await asyncio.gather(*judging)
        entries = [entry for entry in judged if isinstance(entry, Entry)]
        delivered = not (client_gone and await client_gone())
        for entry in entries:
            entry.delivered = delivered
        replies = iter(await asyncio.gather(*[_or_error(self._commit(entry, "wait")) for entry in entries]))
        return [next(replies) if isinstance(entry, Entry) else entry for entry in judged]

    async def answer(
        self,
        asked: Question,
        *,
        idempotency_key: str | None = None,
        when_busy: WhenBusy = "wait",
        client_gone: Callable[[], Awaitable[bool]] | None = None,
    ) -> Reply:
        """The way of a question: admit, judge, then decide and commit. If this raises, nothing was logged."""
        return await self._commit(await self._judge(asked, idempotency_key, when_busy), when_busy, client_gone)

    def open_episode(self, task_id: str, episode_id: str | None = None, **details: Any) -> Episode:
        """`details` are `agent`, `mode` and `pass_num`. From now on the run refuses episodes that nobody opened."""
        with validating("Episode"):
            opening = Opening(task_id=task_id, **details, **({} if episode_id is None else {"episode_id": episode_id}))
        return self.open_episodes([opening])[0]

    def open_episodes(self, openings: Iterable[Opening]) -> list[Episode]:
        """All of them are opened, or none."""
        batch, catalog = _bounded(openings), self.tasks
        _refuse_duplicates("episode", [opening.episode_id for opening in batch])
        instances = {
            o.episode_id: self._admission.describe(o.episode_id, catalog[o.task_id], o.agent, o.pass_num, o.mode)
            for o in batch
        }
        with self.database.write() as connection:
            return episodes.open_episodes(connection, self.judgment, instances)

    def close_episode(self, episode_id: str, result: TaskResult | None = None) -> Episode:
        with validating("Episode"):
            closing = Closing(episode_id=episode_id, result=result)
        return self.close_episodes([closing])[0]

    def close_episodes(self, closings: Iterable[Closing]) -> list[Episode]:
        with self.database.write() as connection:
            return episodes.close_episodes(connection, self.judgment, _bounded(closings))

    def episode(self, episode_id: str) -> Episode:
        with self.database.read() as connection:
            return episodes.read_episodes(connection, self.judgment, [episode_id])[0]

    def scores(self, tasks: Iterable[str] = (), passes: int | None = None) -> list[Score]:
        """The run's score so far, for each agent."""
        with self.database.read() as connection:
            return score(connection, self.judgment, tasks, passes)

    def _linger(self) -> float:
        """While questions queue for the cores, a transaction for each would only slow the queue."""
        return min(max(self.judge.backlog - 2, 0) * _LINGER_SECONDS, 10 * _LINGER_SECONDS)

    async def _judge(self, asked: Question, idempotency_key: str | None, when_busy: WhenBusy) -> Entry:
        asked_at = time.time()
        while True:
            try:
                task = await self._admission.admit(asked.episode_id, asked.task_id)
                verdict = await self.judge.verdict(task, asked.question, when_busy)
                break
            except UnavailableError:
                if when_busy == "refuse" or time.time() > asked_at + self.judge.settings.llm_deadline:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
        instance = self._admission.describe(asked.episode_id, task, asked.agent, asked.pass_num)
        own_key = self._random.randbytes(8).hex()
        return Entry(asked.episode_id, instance, asked.question, verdict, asked_at, True, idempotency_key, own_key)

    async def _commit(
        self, entry: Entry, when_busy: WhenBusy, client_gone: Callable[[], Awaitable[bool]] | None = None
    ) -> Reply:
        """Ride out a restart of the database, which is also the only way to learn whether a cut-off commit held."""
        patience = 0 if when_busy == "refuse" else self.judge.settings.llm_deadline
        give_up_at = max(entry.asked_at + patience, time.time() + _LEAST_PATIENCE_SECONDS)
        while True:
            if client_gone and await client_gone():
                entry.delivered = False
            try:
                return await self._record(entry)
            except UnavailableError:
                if time.time() > give_up_at:
                    raise
                entry.maybe_logged = True
                await asyncio.sleep(_RETRY_SECONDS)


async def _or_error(work: Awaitable[background.Result]) -> background.Result | HumansimError:
    try:
        return await work
    except HumansimError as error:
        return error


def _load(source: TaskSource) -> list[Task]:
    items = [source] if isinstance(source, str | Path) else list(source)
    paths = [item for item in items if not isinstance(item, Task)]
    tasks = [item for item in items if isinstance(item, Task)] + (load_tasks(paths) if paths else [])
    _refuse_duplicates("task", [task.id for task in tasks])
    return tasks


def _refuse_duplicates(kind: str, names: list[str]) -> None:
    for name, count in Counter(names).most_common(1):
        if count > 1:
            raise HumansimError(f"Duplicate {kind} id {name!r}. Give each {kind} its own id.")


def _bounded(items: Iterable[background.Item]) -> list[background.Item]:
    batch = list(items)
    if len(batch) > MAX_BATCH:
        raise HumansimError(f"A batch of {len(batch):,} is over the limit of {MAX_BATCH:,}. Split it.")
    return batch
