"""Reads logged questions, each with everything that is known about it."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache, partial
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Connection, select

from humansim.simulator.log.runs import LIVE, Judgment, read_task
from humansim.simulator.log.schema import outcomes, questions, task_versions, verdicts
from humansim.simulator.log.scopes import covered_episodes, require_finished
from humansim.simulator.rubric import Outcome
from humansim.simulator.verdicts import Candidate, Stage


class LoggedQuestion(BaseModel, frozen=True):
    id: int
    run: str
    judgment: str
    task_id: str
    task_version: str
    episode_id: str
    agent: str | None
    mode: str | None
    pass_num: int | None
    position: int = Field(description="Its place in the episode, from 0.")
    question: str
    response: str
    outcome: Outcome
    blocker_id: str | None = Field(description="The blocker that it matched, even where it was capped or undelivered.")
    reason: str | None
    reward: float
    stage: Stage
    cached: bool = Field(description="The verdict was reused, so it took no tokens and cost nothing.")
    probability: float | None
    candidates: list[Candidate]
    rationale: str
    raw_reply: str | None
    error: str | None
    model: str | None
    judge_id: str
    prompt_id: str | None
    rubric: str
    criteria_id: str
    prompt_tokens: int
    completion_tokens: int
    cost: float | None
    asked_at: datetime | None
    latency_ms: float | None


def read_questions(
    connection: Connection,
    judgment: Judgment,
    *,
    episode_id: str | None = None,
    after: int = 0,
    limit: int | None = None,
) -> Iterator[LoggedQuestion]:
    """Stream a judgment's questions in the order in which they were logged."""
    require_finished(connection, judgment)
    episodes = covered_episodes(judgment)
    query = (
        select(questions.c.id, questions.c.position, questions.c.question, questions.c.response)
        .add_columns(questions.c.asked_at, questions.c.latency_ms, outcomes.c.outcome, outcomes.c.cached, verdicts)
        .add_columns(episodes.c.name.label("episode_id"), episodes.c.agent, episodes.c.mode, episodes.c.pass_num)
        .add_columns(episodes.c.task_version, task_versions.c.task_id)
        .join_from(questions, episodes, episodes.c.id == questions.c.episode_id)
        .join(task_versions, task_versions.c.version == episodes.c.task_version)
        .join(
            outcomes, (outcomes.c.episode_id == questions.c.episode_id) & (outcomes.c.position == questions.c.position)
        )
        .join(verdicts, verdicts.c.key == outcomes.c.verdict_key)
        .where(outcomes.c.judgment_id == judgment.id, questions.c.id > after)
        .order_by(questions.c.id)
        .limit(limit)
    )
    if episode_id is not None:
        query = query.where(episodes.c.run_id == judgment.run_id, episodes.c.name == episode_id)
    rubric = judgment.rubric
    shared = {"run": judgment.run, "judgment": judgment.name, "judge_id": judgment.judge_id}
    identities = {
        "prompt_id": judgment.judge.get("prompt_id"),
        "rubric": rubric.name,
        "criteria_id": rubric.criteria_id,
    }
    task = lru_cache(1000)(partial(read_task, connection))
    for row in connection.execute(query.execution_options(yield_per=1000)).mappings():
        fields: dict[str, Any] = {**row, **shared, **identities, "reward": rubric.reward(row["outcome"])}
        if row["cached"]:
            fields |= {"prompt_tokens": 0, "completion_tokens": 0, "cost": 0}
        if judgment.name != LIVE:
            fields["response"] = rubric.response(row["outcome"], task(row["task_version"]), row["blocker_id"])
        yield LoggedQuestion.model_validate(fields)
