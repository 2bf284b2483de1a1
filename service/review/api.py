"""The operator's routes for samples, queues, labels and corrected scores."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends, Path, Query
from pydantic import BaseModel
from sqlalchemy import select

from humansim.service.dependencies import Served
from humansim.simulator.errors import NotFoundError
from humansim.simulator.log.labels import Answer, Labeller, episode_of
from humansim.simulator.log.questions import LoggedQuestion, read_questions
from humansim.simulator.log.runs import Judgment, find_judgment, read_task
from humansim.simulator.log.samples import MAX_SIZE, MIN_SIZE, draw_sample, sample_size
from humansim.simulator.log.schema import judgments, task_versions
from humansim.simulator.rubric import Rubric
from humansim.simulator.studies import queues
from humansim.simulator.studies.correction import Correction, correct
from humansim.simulator.tasks import Task
from humansim.simulator.text import Name

router = APIRouter(prefix="/v1/review", tags=["review"])

QuestionId = Annotated[int, Path(ge=1, lt=2**53)]

_QUEUES = {"sample": queues.sample_queue, "uncertain": queues.uncertain_queue, "disputed": queues.disagreement_queue}


class Overview(BaseModel):
    run: str
    rubric: Rubric
    sample_size: int | None


def _live(
    simulator: Served, run: Annotated[Name | None, Query(description="By default that of the latest question.")] = None
) -> Judgment:
    with simulator.database.read() as connection:
        return find_judgment(connection, run or queues.latest_run(connection) or simulator.run)


Live = Annotated[Judgment, Depends(_live)]


@router.get("/run")
def get_overview(simulator: Served, judgment: Live) -> Overview:
    with simulator.database.read() as connection:
        return Overview(run=judgment.run, rubric=judgment.rubric, sample_size=sample_size(connection, judgment.run_id))


@router.put("/sample", status_code=204)
def put_sample(
    simulator: Served, judgment: Live, size: Annotated[int, Body(embed=True, ge=MIN_SIZE, le=MAX_SIZE)]
) -> None:
    """Draw the random sample, or change its number of episodes for each agent."""
    with simulator.database.write() as connection:
        draw_sample(connection, judgment.run_id, size)


@router.get("/queues/{name}")
def get_queue(
    simulator: Served, judgment: Live, name: Literal["sample", "uncertain", "disputed"], labeller: Name
) -> list[queues.Item]:
    with simulator.database.read() as connection:
        return _QUEUES[name](connection, judgment, labeller)


@router.get("/episode")
def get_episode_items(simulator: Served, judgment: Live, episode_id: Name, labeller: Name) -> list[queues.Item]:
    with simulator.database.read() as connection:
        return queues.episode_items(connection, judgment, labeller, episode_id)


@router.get("/tasks/{version}")
def get_task_version(simulator: Served, version: Name) -> Task:
    with simulator.database.read() as connection:
        if not connection.scalar(select(task_versions.c.version).where(task_versions.c.version == version)):
            raise NotFoundError(f"Unknown task version {version!r}. Use a question's task_version.")
        return read_task(connection, version)


@router.get("/questions/{question_id}/verdicts")
def get_verdicts(simulator: Served, question_id: QuestionId) -> list[LoggedQuestion]:
    """The question in each judgment that has it, the live one first."""
    with simulator.database.read() as connection:
        episode = episode_of(connection, question_id)
        names = select(judgments.c.name).where(judgments.c.run_id == episode.run_id).order_by(judgments.c.id)
        return [
            question
            for judgment in [find_judgment(connection, episode.run, name) for name in connection.scalars(names).all()]
            for question in read_questions(connection, judgment, episode_id=episode.name)
            if question.id == question_id
        ]


@router.put("/questions/{question_id}/label", status_code=204)
def put_label(simulator: Served, question_id: QuestionId, labeller: Name, answer: Answer) -> None:
    with simulator.database.write() as connection:
        Labeller(connection, labeller).give(question_id, answer)


@router.get("/scores")
def get_corrected_scores(simulator: Served, judgment: Live) -> list[Correction]:
    """The judge's scores and the corrected ones, for each agent and labeller."""
    with simulator.database.read() as connection:
        return correct(connection, judgment)
