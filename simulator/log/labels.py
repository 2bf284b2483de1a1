"""Labels that were given to logged questions."""

import time
from collections.abc import Iterable
from functools import cache, partial
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Connection, Row, select

from humansim.simulator.errors import HumansimError, NotFoundError
from humansim.simulator.labels import Label, read_blocker_id
from humansim.simulator.log.database import insert_new
from humansim.simulator.log.label_schema import labels
from humansim.simulator.log.runs import find_judgment, read_task
from humansim.simulator.log.samples import sampled_episodes
from humansim.simulator.log.schema import episodes, questions, runs
from humansim.simulator.text import Name


class Answer(BaseModel, frozen=True, extra="forbid"):
    blocker_id: Name | None = Field(description="Null for a rejection.")
    reason: Name | None = None


class Labeller:
    """Writes one person's or model's labels, within one transaction."""

    def __init__(self, connection: Connection, name: str) -> None:
        self._connection = connection
        self._name = name
        self._task = cache(partial(read_task, connection))
        self._rubric = cache(lambda run: find_judgment(connection, run).rubric)
        self._sample = cache(lambda run_id: set().union(*sampled_episodes(connection, run_id).values()))

    def give(self, question_id: int, answer: Answer) -> None:
        """It replaces this labeller's earlier label, and counts as sampled if the question is in the sample now."""
        episode = episode_of(self._connection, question_id)
        blocker_id = read_blocker_id(answer.blocker_id, self._task(episode.task_version))
        reasons = self._rubric(episode.run).reasons
        if answer.reason is not None and blocker_id is not None:
            raise HumansimError("A reason is for a rejection. Give a blocker or a reason, not both.")
        if answer.reason is not None and answer.reason not in reasons:
            raise HumansimError(f"Unknown reason {answer.reason!r}. Use one of {', '.join(reasons)}, or none.")
        sampled = episode.id in self._sample(episode.run_id)
        row = {"blocker_id": blocker_id, "reason": answer.reason, "sampled": sampled, "labelled_at": time.time()}
        key = {"question_id": question_id, "labeller": self._name}
        self._connection.execute(insert_new(self._connection, labels), key | row | {"changed": False})
        changed = labels.c.changed | labels.c.blocker_id.is_distinct_from(blocker_id)
        self._connection.execute(labels.update().filter_by(**key).values(**row, changed=changed))


def episode_of(connection: Connection, question_id: int) -> Row[Any]:
    """Its row, with its run's name as `run`."""
    query = select(episodes, runs.c.name.label("run")).select_from(questions.join(episodes).join(runs))
    if episode := connection.execute(query.where(questions.c.id == question_id)).first():
        return episode
    raise NotFoundError(f"Unknown question {question_id}. Check the id.")


def stored_labels(connection: Connection, run_names: Iterable[str] = ()) -> list[Label]:
    """A label for each question and labeller, in the named runs or in all, with the task as the episode saw it."""
    query = (
        select(labels.c.blocker_id, labels.c.reason, questions.c.question, episodes.c.task_version)
        .add_columns(labels.c.labeller, labels.c.sampled, runs.c.name.label("run"), episodes.c.agent)
        .select_from(labels.join(questions).join(episodes).join(runs))
        .order_by(labels.c.question_id, labels.c.labeller)
    )
    if chosen := [find_judgment(connection, name).run_id for name in run_names]:
        query = query.where(runs.c.id.in_(chosen))
    task = cache(partial(read_task, connection))
    return [
        Label(
            task=task(row.task_version),
            question=row.question,
            blocker_id=row.blocker_id,
            reason=row.reason,
            columns={"labelled_by": row.labeller, "sampled": row.sampled, "run": row.run, "agent": row.agent},
        )
        for row in connection.execute(query).all()
    ]
