"""What every kind of log is read into, and the checks of a logged reply against the registry."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Annotated, NamedTuple

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field

from humansim.simulator.catalog import Catalog, Instance
from humansim.simulator.errors import HumansimError, NotFoundError, validating
from humansim.simulator.files import Row
from humansim.simulator.labels import read_blocker_id
from humansim.simulator.log.episodes import Mode, PassNumber, TaskResult
from humansim.simulator.offline.export_context import RunContext
from humansim.simulator.rubric import Outcome, Replies, load_rubric
from humansim.simulator.tasks import Task
from humansim.simulator.text import Name, QuestionText, Text, fingerprint
from humansim.simulator.verdicts import NO_VERDICT_KEY, Verdict

OTHER_REGISTRY = "Give --tasks the registry that the log was made with, or add --questions-only and re-judge."

_NO_VERDICT = "Imported without a verdict."
_ABSENT = object()
_STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
_NOTHING = {"", "null", "none"}
_GIVEN: tuple[Outcome, ...] = ("answered", "repeat")
Lower = BeforeValidator(lambda cell: cell.strip().lower() if isinstance(cell, str) else cell)


class Asked(NamedTuple):
    question: str
    response: str
    outcome: Outcome
    verdict: Verdict
    full_verdict: bytes | None = None
    """From our own export. As JSON, which takes a fifth of the memory."""
    cached: bool = False
    asked_at: float | None = None
    latency_ms: float | None = None
    order: int = 0
    """Questions are logged in this order, where the file gives one."""


@dataclass(slots=True)
class ImportedEpisode:
    place: str
    name: str
    instance: Instance
    asked: list[Asked] = field(default_factory=list)
    result: TaskResult | None = None
    closed: bool = False
    """Task results list it, which puts it on the roster."""
    named_by_slot: bool = False
    """Its name only spells out task, agent, mode and pass, so another spelling is the same episode."""
    lacks_log: bool = False
    """Its task result says that it asked questions, which another file must hold."""

    @property
    def slot(self) -> tuple[str, str | None, str, int]:
        task, agent, mode, pass_num = self.instance
        # HiL-Bench writes a model's name with underscores in ids and folders.
        agent = agent and agent.replace("/", "_").replace(":", "_")
        return task.id, agent, mode or "ask_human", 1 if pass_num is None else pass_num

    def replay(self) -> Counter[str]:
        """Mark each resolution that was given before as a repeat, and count the answers by blocker."""
        answers: Counter[str] = Counter()
        for position, asked in enumerate(self.asked):
            if asked.outcome in _GIVEN and (blocker_id := asked.verdict.blocker_id):
                self.asked[position] = asked._replace(outcome="repeat" if answers[blocker_id] else "answered")
                answers[blocker_id] += 1
        return answers


class ImportedRun(NamedTuple):
    name: str | None
    episodes: list[ImportedEpisode]
    tasks: list[Task]
    """In the order in which they were served."""
    context: RunContext | None = None


class Details(BaseModel):
    """What a row or an entry says about its episode."""

    task_id: Name | None = Field(None, validation_alias=AliasChoices("task_id", "task_name", "task"))
    agent: Name | None = Field(None, validation_alias=AliasChoices("agent", "model"))
    mode: Annotated[Mode | None, Lower] = None
    pass_num: PassNumber = None


class _Turn(BaseModel):
    question: QuestionText
    response: Text | None = None
    outcome: Annotated[Outcome | None, Lower] = None
    reason: Annotated[Name | None, Lower] = None


@dataclass(frozen=True)
class Reader:
    """What the user has said about logs that other tools wrote."""

    catalog: Catalog
    task_id: str | None = None
    agent: str | None = None
    questions_only: bool = False

    def instance(self, episode_id: str | None, given: Details) -> Instance:
        """What is stated wins over what the id spells out, and that over the options."""
        try:
            named = self.catalog.instance(episode_id or "")
        except NotFoundError:
            if episode_id and not (given.task_id or self.task_id):
                raise
            named = Instance(self.task(given.task_id))
        task = self.catalog[given.task_id] if given.task_id else named.task
        pass_num = named.pass_num if given.pass_num is None else given.pass_num
        return Instance(task, given.agent or named.agent or self.agent, given.mode or named.mode, pass_num)

    def task(self, name: str | None) -> Task:
        if name := name or self.task_id:
            return self.catalog[name]
        if len(self.catalog) != 1:
            raise NotFoundError("No task is named. Add task_id, or name the task with --task.")
        return next(iter(self.catalog))

    def asked(self, row: Row, task: Task) -> Asked:
        turn, hiccup = _Turn.model_validate(filled(row)), _replies().unjudged
        cell = next((row[name] for name in ("blocker_id", "blocker_name", "blocker") if name in row), _ABSENT)
        failed = turn.outcome == "unjudged" or (not turn.outcome and _words(turn.response or "") == hiccup)
        if failed and row.get("error") != _NO_VERDICT:
            return Asked(turn.question, turn.response or hiccup, "unjudged", imported_verdict(error="A hiccup."))
        if self.questions_only and turn.outcome == "undelivered":
            return Asked(turn.question, turn.response or hiccup, "undelivered", imported_verdict())
        if self.questions_only or failed or not (turn.outcome or turn.response or cell is not _ABSENT):
            return Asked(turn.question, turn.response or "", "unjudged", imported_verdict(error=_NO_VERDICT))
        return _judged(turn, cell, task)


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put the place in the file before any complaint."""
    with validating(place):
        try:
            yield
        except HumansimError as error:
            raise type(error)(f"{place}: {error}") from None


def filled(row: Row) -> Row:
    """Without the cells that say, in some way, that there is nothing. A question is taken as it is."""
    return {
        key: cell
        for key, cell in row.items()
        if key == "question" or (cell.strip().lower() not in _NOTHING if isinstance(cell, str) else cell is not None)
    }


def spell_out(task_name: str, instance: Instance) -> str:
    """An episode's name in the form of HiL-Bench's instance ids."""
    _, agent, mode, pass_num = instance
    parts = task_name, agent, mode or (agent and "ask_human"), None if pass_num is None else f"pass_{pass_num}"
    return "__".join(filter(None, parts))


@lru_cache(10_000)
def imported_verdict(blocker_id: str | None = None, reason: str | None = None, error: str | None = None) -> Verdict:
    if error == _NO_VERDICT:
        return Verdict(stage="imported", error=error, key=NO_VERDICT_KEY)
    key = imported_key(blocker_id, reason, error)
    return Verdict(stage="imported", blocker_id=blocker_id, reason=reason, error=error, key=key)


def imported_key(*content: object) -> str:
    """Never one of the judge's keys, so no file can put a verdict in the cache."""
    return fingerprint("imported", *content)


def _judged(turn: _Turn, cell: object, task: Task) -> Asked:
    """The verdict is read from any of outcome, blocker and response, which must agree."""
    replies, said = _replies(), turn.response and _words(turn.response)
    refused = said == replies.rejected
    resolved = [] if refused else [blocker.id for blocker in task.blockers if said == _words(blocker.resolution)]
    if cell is not _ABSENT:
        blocker_id = _named_blocker(cell, task)
    elif len(resolved) == 1 or (not resolved and (refused or turn.outcome)):
        blocker_id = next(iter(resolved), None)
    else:
        raise HumansimError(f"The response does not tell which blocker of {task.id!r} it resolves. {OTHER_REGISTRY}")
    outcome = turn.outcome or ("rejected" if blocker_id is None else "capped" if refused else "answered")
    if outcome != "undelivered" and (outcome == "rejected") != (blocker_id is None):
        raise HumansimError(f"The outcome {outcome} does not fit the blocker {blocker_id}. Correct one of them.")
    verdict = imported_verdict(blocker_id, None if blocker_id else turn.reason)
    if blocker_id and outcome in _GIVEN:
        if said and blocker_id not in resolved:
            raise HumansimError(
                f"The response is not the resolution of {blocker_id!r} in {task.id!r}. {OTHER_REGISTRY}"
            )
        return Asked(turn.question, task.blocker_by_id[blocker_id].resolution, outcome, verdict)
    if resolved:
        raise HumansimError(f"The response resolves {resolved[0]!r}, but the question is {outcome}. Correct the log.")
    usual = replies.rejected if outcome != "undelivered" else replies.unjudged
    return Asked(turn.question, turn.response or usual, outcome, verdict)


def _named_blocker(cell: object, task: Task) -> str | None:
    try:
        return read_blocker_id(cell, task)
    except NotFoundError:
        raise HumansimError(f"Task {task.id!r} has no blocker {cell!r}. {OTHER_REGISTRY}") from None


@lru_cache(10_000)
def _words(text: str) -> str:
    """Spacing, letter case and curly quotes do not make another reply."""
    return " ".join(text.casefold().translate(_STRAIGHT_QUOTES).split())


@cache
def _replies() -> Replies:
    return load_rubric().replies
