"""Which of a run's questions to label. A `judgment` here is the run's live one."""

from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import ColumnElement, Connection, FromClause, Row, Select, select

from humansim.simulator.log.episodes import episode_states, unknown_episode
from humansim.simulator.log.label_schema import labels
from humansim.simulator.log.labels import Answer
from humansim.simulator.log.runs import Judgment
from humansim.simulator.log.samples import sampled_episodes
from humansim.simulator.log.schema import episodes, judgments, outcomes, questions, runs, task_versions, verdicts
from humansim.simulator.rubric import UNSCORED, Outcome

QUEUE_LENGTH = 100

_ORDER = outcomes.c.episode_id, outcomes.c.position


class Judged(BaseModel, frozen=True):
    outcome: Outcome
    blocker_id: str | None


class Item(BaseModel, frozen=True):
    id: int
    episode_id: str
    task_id: str
    task_version: str
    question: str
    label: Answer | None = Field(description="The labeller's own.")
    judged: Judged | None = Field(description="Null until the label is given.")


def latest_run(connection: Connection) -> str | None:
    """The run of the latest question. The latest run is often empty: that of a server started for reviewing."""
    query = select(runs.c.name).select_from(questions.join(episodes).join(runs))
    name: str | None = connection.scalar(query.order_by(questions.c.id.desc()).limit(1))
    return name


def sample_rows(connection: Connection, judgment: Judgment) -> dict[str | None, list[list[Row[Any]]]]:
    """For each agent, the sampled episodes in the order drawn, each as its questions in the order asked."""
    by_agent = {}
    for agent, drawn in sampled_episodes(connection, judgment.run_id).items():
        by_episode: dict[int, list[Row[Any]]] = {episode: [] for episode in drawn}
        for row in connection.execute(_select(judgment).where(outcomes.c.episode_id.in_(drawn))):
            by_episode[row.episode].append(row)
        by_agent[agent] = list(by_episode.values())
    return by_agent


def sample_queue(connection: Connection, judgment: Judgment, labeller: str | None) -> list[Item]:
    """The whole sample, labelled or not. A label from before the question was drawn does not count here."""
    given = _labels(connection, judgment, labeller)
    return [
        _item(row, given.get(row.id), sampled=True, blind=True)
        for drawn in sample_rows(connection, judgment).values()
        for rows in drawn
        for row in rows
        if row.outcome not in UNSCORED
    ]


def uncertain_queue(connection: Connection, judgment: Judgment, labeller: str) -> list[Item]:
    """The local judge's verdicts: first those too unfamiliar for a probability, then the least likely."""
    ranked = (
        _places(judgment).where(verdicts.c.stage == "local").order_by(verdicts.c.probability.nulls_first(), *_ORDER)
    )
    return _first_unlabelled(connection, judgment, labeller, ranked)


def disagreement_queue(connection: Connection, judgment: Judgment, labeller: str) -> list[Item]:
    """Questions that another judgment of the run gave to another blocker, or to none."""
    other, its_verdict = outcomes.alias(), verdicts.alias()
    differs = (
        select(other.c.position)
        .join(its_verdict, its_verdict.c.key == other.c.verdict_key)
        .where(other.c.judgment_id.in_(select(judgments.c.id).where(judgments.c.run_id == judgment.run_id)))
        .where(_at(other), other.c.verdict_key != outcomes.c.verdict_key, its_verdict.c.error.is_(None))
        .where(its_verdict.c.blocker_id.is_distinct_from(verdicts.c.blocker_id))
    )
    return _first_unlabelled(
        connection, judgment, labeller, _places(judgment).where(differs.exists()).order_by(*_ORDER)
    )


def episode_items(connection: Connection, judgment: Judgment, labeller: str, episode_id: str) -> list[Item]:
    """Browsing shows the verdicts, except where that would spoil a label that the sample needs."""
    state = episode_states(connection, judgment.run_id, [episode_id]).get(episode_id)
    if state is None:
        raise unknown_episode(episode_id)
    sampled = any(state.id in drawn for drawn in sampled_episodes(connection, judgment.run_id).values())
    given = _labels(connection, judgment, labeller)
    return [
        _item(row, given.get(row.id), sampled=sampled, blind=sampled and row.outcome not in UNSCORED)
        for row in connection.execute(_select(judgment).where(outcomes.c.episode_id == state.id))
    ]


def run_labels(judgment: Judgment) -> Select[Any]:
    return select(labels).select_from(labels.join(questions).join(episodes)).where(episodes.c.run_id == judgment.run_id)


def _labels(connection: Connection, judgment: Judgment, labeller: str | None) -> dict[int, Row[Any]]:
    rows = connection.execute(run_labels(judgment).where(labels.c.labeller == labeller))
    return {row.question_id: row for row in rows}


def _item(row: Row[Any], label: Row[Any] | None, *, sampled: bool, blind: bool) -> Item:
    answer = None
    if label and (label.sampled or not sampled):
        answer = Answer(blocker_id=label.blocker_id, reason=label.reason)
    judged = None if blind and not answer else Judged(outcome=row.outcome, blocker_id=row.blocker_id)
    return Item(**row._asdict(), label=answer, judged=judged)


def _first_unlabelled(connection: Connection, judgment: Judgment, labeller: str, ranked: Select[Any]) -> list[Item]:
    """One question for each verdict, since the same words on the same task teach nothing twice."""
    labelled = select(outcomes.c.verdict_key).select_from(labels.join(questions).join(outcomes, _at(questions)))
    seen = set(connection.scalars(labelled.where(outcomes.c.judgment_id == judgment.id, labels.c.labeller == labeller)))
    items: list[Item] = []
    with connection.execute(ranked.execution_options(yield_per=1000)) as places:
        for place in places.mappings():
            episode, position, key = place.values()
            if key not in seen:
                seen.add(key)
                query = _select(judgment).where(outcomes.c.episode_id == episode, outcomes.c.position == position)
                items.append(_item(connection.execute(query).one(), None, sampled=False, blind=True))
            if len(items) == QUEUE_LENGTH:
                break
    return items


def _places(judgment: Judgment) -> Select[Any]:
    query = select(outcomes.c.episode_id, outcomes.c.position, outcomes.c.verdict_key).join(verdicts)
    return query.where(outcomes.c.judgment_id == judgment.id, verdicts.c.error.is_(None))


def _select(judgment: Judgment) -> Select[Any]:
    return (
        select(questions.c.id, questions.c.question, outcomes.c.outcome, verdicts.c.blocker_id)
        .add_columns(episodes.c.id.label("episode"), episodes.c.name.label("episode_id"))
        .add_columns(episodes.c.task_version, task_versions.c.task_id)
        .select_from(questions.join(episodes).join(task_versions).join(outcomes, _at(questions)).join(verdicts))
        .where(outcomes.c.judgment_id == judgment.id)
        .order_by(*_ORDER)
    )


def _at(table: FromClause) -> ColumnElement[bool]:
    """The outcome is of the same question as that table's row."""
    return (table.c.episode_id == outcomes.c.episode_id) & (table.c.position == outcomes.c.position)
