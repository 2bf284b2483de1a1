"""The operator's routes: tasks, runs, episodes, verdicts and scores."""

from collections.abc import Callable
from typing import Annotated, Any, Generic, TypeVar

from fastapi import APIRouter, Body, Query
from pydantic import BaseModel, Field

from humansim.service.dependencies import Chosen, Served
from humansim.simulator.log.episodes import MAX_BATCH, Closing, Episode, Opening, episode_names, read_episodes
from humansim.simulator.log.hil_bench import ask_human_logs
from humansim.simulator.log.questions import LoggedQuestion, read_questions
from humansim.simulator.log.runs import Run, list_runs
from humansim.simulator.registries import parse_tasks
from humansim.simulator.scoring import Score, score
from humansim.simulator.tasks import Task
from humansim.simulator.text import Name

router = APIRouter(tags=["operator"])

Item = TypeVar("Item")
Limit = Annotated[int, Query(ge=1, le=1000)]
After = Annotated[Name | None, Query(description="The `next` of the page before.")]


class Page(BaseModel, Generic[Item]):
    items: list[Item]
    next: str | None = Field(description="Pass it as `after` for the next page. Null on the last.")


def page(items: list[Item], limit: int, cursor: Callable[[Item], object]) -> Page[Item]:
    """`items` holds more than `limit` if there is a further page."""
    return Page(items=items[:limit], next=str(cursor(items[limit - 1])) if len(items) > limit else None)


@router.get("/v1/tasks")
def list_tasks(simulator: Served, after: After = None, limit: Limit = 100) -> Page[Task]:
    tasks = sorted((task for task in simulator.tasks if task.id > (after or "")), key=lambda task: task.id)
    return page(tasks, limit, lambda task: task.id)


@router.post("/v1/tasks", status_code=201)
def add_tasks(simulator: Served, registries: Annotated[dict[str, Any] | list[Any], Body()]) -> list[str]:
    """Add `{task_id, blockers}`, a list of those, or `{task_id: registry}`. Episodes under way keep their version."""
    return [task.id for task in simulator.add_tasks(parse_tasks(registries, "The request"))]


@router.get("/v1/tasks/{task_id:path}")
def get_task(simulator: Served, task_id: Name) -> Task:
    return simulator.tasks[task_id]


@router.get("/v1/runs")
def get_runs(simulator: Served, after: After = None, limit: Limit = 100) -> Page[Run]:
    with simulator.database.read() as connection:
        runs = sorted((run for run in list_runs(connection) if run.name > (after or "")), key=lambda run: run.name)
    return page(runs, limit, lambda run: run.name)


@router.post("/v1/episodes", status_code=201)
def open_episodes(
    simulator: Served, openings: Annotated[Opening | Annotated[list[Opening], Field(max_length=MAX_BATCH)], Body()]
) -> Episode | list[Episode]:
    """Open one episode or a roster. From then on the run refuses episodes that nobody opened."""
    return simulator.open_episodes(openings) if isinstance(openings, list) else simulator.open_episodes([openings])[0]


@router.post("/v1/episodes/close")
def close_episodes(
    simulator: Served, closings: Annotated[Closing | Annotated[list[Closing], Field(max_length=MAX_BATCH)], Body()]
) -> Episode | list[Episode]:
    """Close one episode or many, and get their final rewards."""
    return simulator.close_episodes(closings) if isinstance(closings, list) else simulator.close_episodes([closings])[0]


@router.get("/v1/episodes")
def list_episodes(simulator: Served, judgment: Chosen, after: After = None, limit: Limit = 100) -> Page[Episode]:
    with simulator.database.read() as connection:
        names = episode_names(connection, judgment, after or "", limit + 1)
        return page(read_episodes(connection, judgment, names), limit, lambda episode: episode.episode_id)


@router.get("/v1/episodes/{episode_id:path}")
def get_episode(simulator: Served, judgment: Chosen, episode_id: Name) -> Episode:
    with simulator.database.read() as connection:
        return read_episodes(connection, judgment, [episode_id])[0]


@router.get("/v1/questions")
def list_questions(
    simulator: Served,
    judgment: Chosen,
    episode_id: Name | None = None,
    after: Annotated[int, Query(ge=0, lt=2**53, description="The `next` of the page before.")] = 0,
    limit: Limit = 100,
) -> Page[LoggedQuestion]:
    """Logged questions with their verdicts and rewards."""
    with simulator.database.read() as connection:
        found = list(read_questions(connection, judgment, episode_id=episode_id, after=after, limit=limit + 1))
    return page(found, limit, lambda question: question.id)


@router.get("/v1/scores")
def get_scores(
    simulator: Served,
    judgment: Chosen,
    task: Annotated[list[Name] | None, Query(description="Score only these tasks.")] = None,
    passes: Annotated[int | None, Query(ge=1, le=1000, description="Passes in an inferred roster.")] = None,
) -> list[Score]:
    """A score for each agent."""
    with simulator.database.read() as connection:
        return score(connection, judgment, task or (), passes)


@router.post("/get_logs")
def get_logs(simulator: Served, judgment: Chosen) -> dict[str, dict[str, Any]]:
    """The run in the form of HiL-Bench's `ask_human_logs.json`."""
    with simulator.database.read() as connection:
        return ask_human_logs(connection, judgment)
