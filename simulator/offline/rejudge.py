"""Replays a run's episodes under another judge. Each is stored whole or not at all, so work can stop at any point."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache
from itertools import tee
from typing import Any, NamedTuple

from sqlalchemy import select

from humansim.simulator.bulk import Bulk
from humansim.simulator.judge import Judge
from humansim.simulator.log.database import Database, upsert
from humansim.simulator.log.runs import Judgment, read_task
from humansim.simulator.log.schema import outcomes, questions, scope_episodes
from humansim.simulator.log.verdicts import store_verdicts
from humansim.simulator.offline.rejudge_plan import IS_REJUDGED, Plan, PlannedEpisode, lock
from humansim.simulator.tasks import Task
from humansim.simulator.verdicts import Verdict

_EPISODES_A_READ = 200
_QUESTIONS_A_COMMIT = 2000
_SECONDS_A_COMMIT = 2


class _Asked(NamedTuple):
    position: int
    question: str
    outcome: str
    verdict_key: str
    is_rejudged: bool


class _Episode(NamedTuple):
    planned: PlannedEpisode
    task: Task
    asked: list[_Asked]


def rejudge(database: Database, plan: Plan, judge: Judge, bulk: Bulk) -> bool:
    """Whether every question got a verdict. An estimate stores nothing."""
    to_judge, to_replay = tee(_read_episodes(database, plan))
    pairs = ((episode.task, each.question) for episode in to_judge for each in episode.asked if each.is_rejudged)
    finished = not bulk.settings.estimate
    with (
        closing(bulk.judge_all(judge, pairs, plan.n_questions)) as verdicts,
        closing(_Writer(database, plan.judgment)) as writer,
    ):
        for episode in to_replay:
            judged = {each.position: next(verdicts) for each in episode.asked if each.is_rejudged}
            given = {position: verdict for position, verdict in judged.items() if verdict}
            if bulk.settings.estimate or len(given) < len(judged):
                finished = False
            else:
                writer.replay(episode, given)
    return finished


def _read_episodes(database: Database, plan: Plan) -> Iterator[_Episode]:
    """In short transactions: a snapshot held for hours would make the log of a live run swell."""
    replacements = {task.version: task for task in plan.replacements.values()}

    @lru_cache(1000)
    def task(version: str) -> Task:
        with database.read() as connection:
            return replacements.get(version) or read_task(connection, version)

    same_place = (outcomes.c.episode_id == questions.c.episode_id) & (outcomes.c.position == questions.c.position)
    query = (
        select(questions.c.episode_id, questions.c.position, questions.c.question)
        .add_columns(outcomes.c.outcome, outcomes.c.verdict_key, IS_REJUDGED)
        .join(outcomes, same_place)
        .where(outcomes.c.judgment_id == plan.live.id)
        .order_by(outcomes.c.episode_id, outcomes.c.position)
    )
    for start in range(0, len(plan.episodes), _EPISODES_A_READ):
        part = plan.episodes[start : start + _EPISODES_A_READ]
        asked = defaultdict(list)
        with database.read() as connection:
            wanted = outcomes.c.episode_id.in_([planned.episode_id for planned in part])
            for episode_id, *fields in connection.execute(query.where(wanted)):
                asked[episode_id].append(_Asked(*fields))
        for planned in part:
            yield _Episode(planned, task(planned.task_version), asked[planned.episode_id][: planned.n_asked])


class _Writer:
    def __init__(self, database: Database, judgment: Judgment) -> None:
        self._database = database
        self._judgment = judgment
        self._replayed: list[tuple[dict[str, Any], list[dict[str, Any]], list[Verdict]]] = []
        self._n_questions = 0
        self._committed_at = time.monotonic()

    def replay(self, episode: _Episode, verdicts: dict[int, Verdict]) -> None:
        answers: Counter[str] = Counter()
        place = {"judgment_id": self._judgment.id, "episode_id": episode.planned.episode_id}
        rows = []
        for position, _, outcome, key, _ in episode.asked:
            cached = True
            if verdict := verdicts.get(position):
                outcome, key, cached = self._judgment.rubric.decide(verdict, answers), verdict.key, verdict.cached
            rows.append(place | {"position": position, "verdict_key": key, "cached": cached, "outcome": outcome})
        state = "failed" if any(verdict.error is not None for verdict in verdicts.values()) else "done"
        self._replayed.append((place | episode.planned._asdict() | {"state": state}, rows, list(verdicts.values())))
        self._n_questions += len(rows)
        if self._n_questions >= _QUESTIONS_A_COMMIT or time.monotonic() - self._committed_at > _SECONDS_A_COMMIT:
            self._commit()

    def close(self) -> None:
        self._commit()

    def _commit(self) -> None:
        replayed, self._replayed, self._n_questions = self._replayed, [], 0
        if not replayed:
            return
        earlier = outcomes.c.episode_id.in_([episode["episode_id"] for episode, _, _ in replayed])
        with self._database.write() as connection:
            lock(connection, self._judgment)
            store_verdicts(connection, (verdict for _, _, verdicts in replayed for verdict in verdicts))
            connection.execute(outcomes.delete().where(outcomes.c.judgment_id == self._judgment.id, earlier))
            connection.execute(outcomes.insert(), [row for _, rows, _ in replayed for row in rows])
            upsert(connection, scope_episodes, [episode for episode, _, _ in replayed])
        self._committed_at = time.monotonic()
