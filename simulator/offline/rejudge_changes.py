"""How a judgment differs from the live one, on the same episodes and questions."""

from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Connection, func, select

from humansim.simulator.log.runs import Judgment
from humansim.simulator.log.schema import episodes, outcomes, questions, task_versions, verdicts
from humansim.simulator.offline.leaderboard import count_by_task, paired_difference
from humansim.simulator.offline.leaderboard_results import Measures
from humansim.simulator.rubric import UNSCORED, Outcome
from humansim.simulator.scoring import Counts, Score, count_without_verdict, pool, read_rosters, summarise


class Ruling(BaseModel, frozen=True):
    outcome: Outcome
    blocker_id: str | None
    reason: str | None
    rationale: str


class Flip(BaseModel, frozen=True):
    """A question that now matches another blocker, or none, or one where it matched none."""

    task_id: str
    episode_id: str
    position: int
    question: str
    before: Ruling
    after: Ruling


class ScoreChange(BaseModel, frozen=True):
    before: Counts | None = Field(description="None where questions were imported without verdicts.")
    after: Score
    difference: Measures | None


class Changes(BaseModel, frozen=True):
    run: str
    judgment: str
    scores: list[ScoreChange]
    n_failed: int = Field(description="Questions that are unjudged because the new judge failed.")
    n_flips: int
    flips: list[Flip]


def read_changes(connection: Connection, live: Judgment, judgment: Judgment, max_flips: int | None = None) -> Changes:
    rosters = read_rosters(connection, judgment)
    earlier = {} if count_without_verdict(connection, live) else read_rosters(connection, live, within=judgment)
    scores = []
    for after in summarise(connection, judgment, rosters):
        old, new = earlier.get(after.agent), rosters[after.agent]
        difference = old and paired_difference(count_by_task(new.tallies), count_by_task(old.tallies))
        scores.append(ScoreChange(before=old and pool(old.tallies), after=after, difference=difference))

    was, now, old_verdict, new_verdict = outcomes.alias(), outcomes.alias(), verdicts.alias(), verdicts.alias()
    changed = (
        select(func.count())
        .join_from(now, was, (was.c.episode_id == now.c.episode_id) & (was.c.position == now.c.position))
        .where(now.c.judgment_id == judgment.id, was.c.judgment_id == live.id, was.c.verdict_key != now.c.verdict_key)
    )
    flipped = (
        changed.join(old_verdict, old_verdict.c.key == was.c.verdict_key)
        .join(new_verdict, new_verdict.c.key == now.c.verdict_key)
        .where(was.c.outcome.not_in(UNSCORED), now.c.outcome.not_in(UNSCORED))
        .where(old_verdict.c.blocker_id.is_distinct_from(new_verdict.c.blocker_id))
    )
    details = (
        flipped.with_only_columns(task_versions.c.task_id, episodes.c.name, now.c.position, questions.c.question)
        .add_columns(was.c.outcome, old_verdict.c.blocker_id, old_verdict.c.reason, old_verdict.c.rationale)
        .add_columns(now.c.outcome, new_verdict.c.blocker_id, new_verdict.c.reason, new_verdict.c.rationale)
        .join(questions, (questions.c.episode_id == now.c.episode_id) & (questions.c.position == now.c.position))
        .join(episodes, episodes.c.id == now.c.episode_id)
        .join(task_versions, task_versions.c.version == episodes.c.task_version)
        .order_by(now.c.episode_id, now.c.position)
        .limit(max_flips)
    )
    return Changes(
        run=judgment.run,
        judgment=judgment.name,
        scores=scores,
        n_failed=connection.execute(changed.where(now.c.outcome == "unjudged")).scalar_one(),
        n_flips=connection.execute(flipped).scalar_one(),
        flips=[_flip(*row) for row in connection.execute(details)],
    )


def _flip(task_id: str, episode_id: str, position: int, question: str, *rulings: Any) -> Flip:
    before, after = (Ruling(**dict(zip(Ruling.model_fields, side, strict=True))) for side in (rulings[:4], rulings[4:]))
    return Flip(
        task_id=task_id, episode_id=episode_id, position=position, question=question, before=before, after=after
    )
