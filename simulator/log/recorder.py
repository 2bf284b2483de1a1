"""Commits live questions. The outcome is decided here, under the episode's lock, so repeats and caps always hold."""

import logging
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from cachetools import FIFOCache
from pydantic import BaseModel
from pydantic_core import to_json
from sqlalchemy import Connection, bindparam, select

from humansim.simulator.catalog import Instance
from humansim.simulator.errors import ConflictError, HumansimError
from humansim.simulator.log.database import Database, execute_plain
from humansim.simulator.log.episodes import EpisodeState, episode_states, has_roster, insert_episodes, unknown_episode
from humansim.simulator.log.runs import Judgment
from humansim.simulator.log.schema import outcomes, questions, verdicts
from humansim.simulator.log.verdicts import store_verdicts
from humansim.simulator.rubric import Outcome
from humansim.simulator.verdicts import Verdict

logger = logging.getLogger(__name__)


class Reply(BaseModel, frozen=True):
    """Only `response` is for the agent's eyes."""

    response: str
    outcome: Outcome
    blocker_id: str | None
    reason: str | None
    reward: float


@dataclass(slots=True)
class Entry:
    """A judged question on its way into the log."""

    episode_id: str
    instance: Instance
    question: str
    verdict: Verdict
    asked_at: float
    delivered: bool
    idempotency_key: str | None
    own_key: str
    """Stands in for an idempotency key that the client did not send."""
    maybe_logged: bool = False
    """A connection lost during COMMIT leaves it open whether the entry is in the log."""


class Logged(NamedTuple):
    episode_id: str
    task_id: str
    verdict: Verdict
    outcome: Outcome
    seconds: float


_EARLIER = (
    select(questions.c.request_id, questions.c.question, questions.c.response)
    .add_columns(outcomes.c.outcome, verdicts.c.blocker_id, verdicts.c.reason)
    .join(outcomes, (outcomes.c.episode_id == questions.c.episode_id) & (outcomes.c.position == questions.c.position))
    .join(verdicts)
    # "+ 0" makes the planner start from the keys, not from all of the judgment's outcomes.
    .where(outcomes.c.judgment_id + 0 == bindparam("judgment"))
    .where(questions.c.request_id.in_(bindparam("requests", expanding=True)))
)
_ADD_QUESTION = (
    "INSERT INTO questions (episode_id, position, request_id, question, response, asked_at, latency_ms) "
    "VALUES (?, ?, ?, ?, ?, ?, ?)"
)
_ADD_OUTCOME = (
    "INSERT INTO outcomes (episode_id, position, judgment_id, verdict_key, cached, outcome) VALUES (?, ?, ?, ?, ?, ?)"
)
_UPDATE_EPISODE = "UPDATE episodes SET n_asked = ?, answers = ? WHERE id = ?"
_reply = lru_cache(10_000)(Reply)


@dataclass(slots=True)
class _Progress:
    n_asked: int
    answers: Counter[str]


class Recorder:
    def __init__(self, database: Database, judgment: Judgment) -> None:
        self.observers: list[Callable[[list[Logged]], None]] = []
        self._database = database
        self._judgment = judgment
        self._stored_verdicts: FIFOCache[str, None] = FIFOCache(5000)

    def record(self, entries: list[Entry]) -> list[Reply | HumansimError]:
        """Log a batch in one transaction, in order."""
        unstored = [entry.verdict for entry in entries if entry.verdict.key not in self._stored_verdicts]
        with self._database.write() as connection:
            store_verdicts(connection, unstored)
            batch = _Batch(connection, self._judgment, entries)
            replies = [batch.add(entry) for entry in entries]
            batch.write()
        self._stored_verdicts.update((verdict.key, None) for verdict in unstored)
        for observe in self.observers:
            try:
                observe(batch.logged)
            except Exception:  # the batch counts now, so its replies must go out
                logger.exception("An observer failed.")
        return replies


class _Batch:
    def __init__(self, connection: Connection, judgment: Judgment, entries: list[Entry]) -> None:
        self.logged: list[Logged] = []
        self._connection = connection
        self._judgment = judgment
        self._states = self._lock_episodes(entries)
        self._changed: dict[int, _Progress] = {}
        self._replied = self._read_replies(entries)
        self._questions: list[tuple[Any, ...]] = []
        self._outcomes: list[tuple[Any, ...]] = []

    def add(self, entry: Entry) -> Reply | HumansimError:
        state = self._states.get(entry.episode_id)
        if state is None:
            return unknown_episode(entry.episode_id)
        for request_id in filter(self._replied.__contains__, _earlier_ids(state, entry)):
            question, reply = self._replied[request_id]
            reused = ConflictError(
                "This Idempotency-Key was used for another question. Send a new key with each question."
            )
            return reply if question == entry.question else reused
        if state.closed_at is not None:
            return ConflictError(f"Episode {entry.episode_id!r} is closed. Ask in an open one.")
        if state.task_version != entry.instance.task.version:
            return ConflictError(
                f"Episode {entry.episode_id!r} has just begun on another registry. Check task_id, and ask again."
            )
        return self._decide(state, entry)

    def write(self) -> None:
        if self._questions:
            progress = [(each.n_asked, to_json(each.answers).decode(), key) for key, each in self._changed.items()]
            execute_plain(self._connection, _ADD_QUESTION, self._questions)
            execute_plain(self._connection, _ADD_OUTCOME, self._outcomes)
            execute_plain(self._connection, _UPDATE_EPISODE, progress)

    def _lock_episodes(self, entries: list[Entry]) -> dict[str, EpisodeState]:
        run_id = self._judgment.run_id
        instances = {entry.episode_id: entry.instance for entry in reversed(entries)}
        states = episode_states(self._connection, run_id, instances, lock=True)
        new = {name: instance for name, instance in instances.items() if name not in states}
        if new and not has_roster(self._connection, run_id):
            insert_episodes(self._connection, run_id, new)
            states |= episode_states(self._connection, run_id, new, lock=True)
        return states

    def _read_replies(self, entries: list[Entry]) -> dict[str, tuple[str, Reply]]:
        known = ((self._states.get(entry.episode_id), entry) for entry in entries)
        wanted = [request_id for state, entry in known if state for request_id in _earlier_ids(state, entry)]
        rows = self._connection.execute(_EARLIER, {"judgment": self._judgment.id, "requests": wanted}) if wanted else ()
        return {request_id: (question, self._reply(*reply)) for request_id, question, *reply in rows}

    def _decide(self, state: EpisodeState, entry: Entry) -> Reply:
        rubric, verdict = self._judgment.rubric, entry.verdict
        if state.id not in self._changed:
            self._changed[state.id] = _Progress(state.n_asked, Counter(state.answers))
        episode = self._changed[state.id]
        outcome = rubric.decide(verdict, episode.answers) if entry.delivered else "undelivered"
        response = rubric.response(outcome, entry.instance.task, verdict.blocker_id)
        # An undelivered question leaves its key free, so that the client's retry can still earn the answer.
        request_id = f"{state.id}:{(entry.delivered and entry.idempotency_key) or entry.own_key}"
        seconds = time.time() - entry.asked_at
        self.logged.append(Logged(entry.episode_id, entry.instance.task.id, verdict, outcome, seconds))
        place = state.id, episode.n_asked
        episode.n_asked += 1
        self._questions.append((*place, request_id, entry.question, response, entry.asked_at, 1000 * seconds))
        self._outcomes.append((*place, self._judgment.id, verdict.key, verdict.cached, outcome))
        reply = self._reply(response, outcome, verdict.blocker_id, verdict.reason)
        self._replied[request_id] = entry.question, reply
        return reply

    def _reply(self, response: str, outcome: Outcome, blocker_id: str | None, reason: str | None) -> Reply:
        reward = self._judgment.rubric.reward(outcome)
        return _reply(response=response, outcome=outcome, blocker_id=blocker_id, reason=reason, reward=reward)


def _earlier_ids(state: EpisodeState, entry: Entry) -> list[str]:
    """The request ids under which this entry may be in the log already."""
    return [f"{state.id}:{key}" for key in (entry.idempotency_key, entry.maybe_logged and entry.own_key) if key]
