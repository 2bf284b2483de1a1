"""Commits live questions. The outcome is decided here, under the episode's lock, so repeats and caps always hold."""

import secrets
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from cachetools import FIFOCache
from pydantic import BaseModel
from sqlalchemy import Connection, bindparam, select
from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_random_exponential

from humansim.simulator.catalog import Instance
from humansim.simulator.errors import ConflictError, HumansimError, UnavailableError
from humansim.simulator.log.database import Database
from humansim.simulator.log.episodes import EpisodeState, episode_states, has_roster, insert_episodes, unknown_episode
from humansim.simulator.log.runs import Judgment
from humansim.simulator.log.schema import episodes, outcomes, questions, verdicts
from humansim.simulator.log.verdicts import store_verdicts
from humansim.simulator.rubric import Outcome
from humansim.simulator.verdicts import Verdict

_RIDE_OUT_SECONDS = 5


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
    own_key: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def request_id(self) -> str:
        # An undelivered question leaves its key free, so that the client's retry can still earn the answer.
        return self.idempotency_key if self.idempotency_key and self.delivered else self.own_key


_EARLIER = (
    select(questions.c.episode_id, questions.c.request_id, questions.c.question, questions.c.response)
    .add_columns(outcomes.c.outcome, verdicts.c.blocker_id, verdicts.c.reason)
    .join(outcomes, (outcomes.c.episode_id == questions.c.episode_id) & (outcomes.c.position == questions.c.position))
    .join(verdicts)
    .where(outcomes.c.judgment_id == bindparam("judgment"))
    .where(questions.c.episode_id == bindparam("episode"), questions.c.request_id == bindparam("request"))
)
_UPDATE_EPISODE = episodes.update().where(episodes.c.id == bindparam("episode"))


class Recorder:
    def __init__(self, database: Database, judgment: Judgment) -> None:
        self._database = database
        self._judgment = judgment
        self._stored_verdicts: FIFOCache[str, None] = FIFOCache(20_000)

    def record(self, entries: list[Entry]) -> list[Reply | HumansimError]:
        """Log a batch in one transaction, in order."""
        unstored = [entry.verdict for entry in entries if entry.verdict.key not in self._stored_verdicts]
        for attempt in Retrying(
            retry=retry_if_exception_type(UnavailableError),
            stop=stop_after_delay(0 if self._database.is_sqlite else _RIDE_OUT_SECONDS),
            wait=wait_random_exponential(0.1, max=1),
            reraise=True,
        ):
            with attempt, self._database.write() as connection:
                store_verdicts(connection, unstored)
                # A connection lost during COMMIT leaves it open whether the batch is in the log.
                batch = _Batch(connection, self._judgment, entries, again=attempt.retry_state.attempt_number > 1)
                replies = [batch.add(entry) for entry in entries]
                batch.write()
        self._stored_verdicts.update((verdict.key, None) for verdict in unstored)
        return replies


class _Batch:
    def __init__(self, connection: Connection, judgment: Judgment, entries: list[Entry], again: bool) -> None:
        self._connection = connection
        self._judgment = judgment
        self._again = again
        self._states = self._lock_episodes(entries)
        self._changed: dict[int, dict[str, Any]] = {}
        self._replied: dict[tuple[int, str], tuple[str, Reply]] = {}
        self._questions: list[dict[str, Any]] = []
        self._outcomes: list[dict[str, Any]] = []

    def add(self, entry: Entry) -> Reply | HumansimError:
        state = self._states.get(entry.episode_id)
        if state is None:
            return unknown_episode(entry.episode_id)
        if earlier := self._earlier(state, entry):
            question, reply = earlier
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
            self._connection.execute(questions.insert(), self._questions)
            self._connection.execute(outcomes.insert(), self._outcomes)
            self._connection.execute(_UPDATE_EPISODE, list(self._changed.values()))

    def _lock_episodes(self, entries: list[Entry]) -> dict[str, EpisodeState]:
        run_id = self._judgment.run_id
        instances = {entry.episode_id: entry.instance for entry in reversed(entries)}
        states = episode_states(self._connection, run_id, instances, lock=True)
        new = {name: instance for name, instance in instances.items() if name not in states}
        if new and not has_roster(self._connection, run_id):
            insert_episodes(self._connection, run_id, new)
            states |= episode_states(self._connection, run_id, new, lock=True)
        return states

    def _earlier(self, state: EpisodeState, entry: Entry) -> tuple[str, Reply] | None:
        key = entry.request_id if self._again else entry.idempotency_key
        if key is None:
            return None
        wanted = {"judgment": self._judgment.id, "episode": state.id, "request": key}
        if row := self._connection.execute(_EARLIER, wanted).first():
            return row.question, self._reply(row.response, row.outcome, row.blocker_id, row.reason)
        return self._replied.get((state.id, key))

    def _decide(self, state: EpisodeState, entry: Entry) -> Reply:
        rubric, verdict = self._judgment.rubric, entry.verdict
        if state.id not in self._changed:
            self._changed[state.id] = {"episode": state.id, "n_asked": state.n_asked, "answers": Counter(state.answers)}
        episode = self._changed[state.id]
        outcome = rubric.decide(verdict, episode["answers"]) if entry.delivered else "undelivered"
        response = rubric.response(outcome, entry.instance.task, verdict.blocker_id)
        place = {"episode_id": state.id, "position": episode["n_asked"]}
        episode["n_asked"] += 1
        self._questions.append(
            place
            | {"request_id": entry.request_id, "question": entry.question, "response": response}
            | {"asked_at": entry.asked_at, "latency_ms": 1000 * (time.time() - entry.asked_at)}
        )
        self._outcomes.append(
            place
            | {
                "judgment_id": self._judgment.id,
                "verdict_key": verdict.key,
                "cached": verdict.cached,
                "outcome": outcome,
            }
        )
        reply = self._reply(response, outcome, verdict.blocker_id, verdict.reason)
        self._replied[state.id, entry.request_id] = entry.question, reply
        return reply

    def _reply(self, response: str, outcome: Outcome, blocker_id: str | None, reason: str | None) -> Reply:
        reward = self._judgment.rubric.reward(outcome)
        return Reply(response=response, outcome=outcome, blocker_id=blocker_id, reason=reason, reward=reward)
