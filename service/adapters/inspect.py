"""A tool, a scorer and a pooled Ask-F1 metric for Inspect. Each epoch of each sample is an episode."""

import asyncio
import math
from collections.abc import Awaitable, Callable

from inspect_ai.log import transcript
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer, value_to_float
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolDef, ToolError
from inspect_ai.util import StoreModel, store_as

from humansim.service.client import Human
from humansim.simulator import HumansimError, Question, tool
from humansim.simulator.errors import validating
from humansim.simulator.log.episodes import Mode, TaskResult
from humansim.simulator.scoring import Counts

_COUNTS = ("n_questions", "n_resolved", "n_blockers", "n_unjudged", "n_undelivered")
_METRICS = ("ask_f1", "precision", "recall", "n_questions", "n_unjudged", "n_undelivered")


class Opened(StoreModel):
    episode_id: str | None = None
    mode: Mode | None = None
    scored: bool = False


@solver
def open_episode(human: Human, mode: Mode = "ask_human") -> Solver:
    """For the task's `setup`. A sample's task is the `task_id` in its metadata, or else its id."""
    tasks = human.tasks if mode == "full_info" else None
    attempts: dict[str, str] = {}

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        if abandoned := attempts.get(state.uuid):  # `cleanup` cannot see an error that Inspect is going to retry
            await asyncio.to_thread(human.close_episode, abandoned, "infra_error")
        task_id = str(state.metadata.get("task_id", state.sample_id))
        episode = await asyncio.to_thread(
            human.open_episode, task_id, agent=str(state.model), mode=mode, pass_num=state.epoch
        )
        attempts[state.uuid] = episode.episode_id
        opened = state.store_as(Opened)
        opened.episode_id, opened.mode = episode.episode_id, mode
        if tasks is not None:
            state.user_prompt.text = tool.full_info(tasks[task_id], state.user_prompt.text)
        return state

    return solve


def ask_human(human: Human) -> Tool:
    async def execute(question: str) -> str:
        episode_id = _episode_id()
        if (mode := store_as(Opened).mode) != "ask_human":
            raise HumansimError(f"An agent in {mode} mode was given ask_human. Leave the tool out in that mode.")
        try:
            with validating("Question"):
                Question(question=question, episode_id=episode_id)
        except HumansimError as error:
            raise ToolError(str(error)) from None  # the model is told; any other error fails the sample
        return (await human.ask_async(question, episode_id=episode_id)).response

    parameters = {"question": tool.QUESTION_DESCRIPTION}
    return ToolDef(execute, tool.NAME, tool.DESCRIPTION, parameters, max_output=0).as_tool()  # 0: never cut short


@metric(scores="unreduced")
def ask_f1() -> Metric:
    """Pools the counts of all samples and epochs. A mean of each sample's F1 would be another number."""

    def compute(scores: list[SampleScore]) -> Value:
        totals = {name: sum(int(sample.score.as_dict()[name] or 0) for sample in scores) for name in _COUNTS}
        pooled = Counts(n_episodes=len(scores), **totals)
        return {name: getattr(pooled, name) for name in _METRICS}

    return compute


@scorer(metrics=[ask_f1()])
def ask_scorer(human: Human, solved_by: str | None = None) -> Scorer:
    """Closes the episode. `solved_by` names an earlier scorer, whose full marks mean that the task was solved."""

    async def score(state: TaskState, target: Target) -> Score | None:
        result = _result(state, solved_by) if solved_by else None
        episode = await asyncio.to_thread(human.close_episode, _episode_id(), result)
        state.store_as(Opened).scored = True
        if episode.mode != "ask_human":
            return None
        return Score(value={name: getattr(episode, name) for name in _COUNTS}, metadata=episode.model_dump())

    return score


def close_on_error(human: Human) -> Callable[[TaskState], Awaitable[None]]:
    """For the task's `cleanup`: the episode of a sample that failed is closed as an `infra_error`."""

    async def cleanup(state: TaskState) -> None:
        opened = state.store_as(Opened)
        if opened.episode_id and not opened.scored and any(event.event == "error" for event in transcript().events):
            await asyncio.to_thread(human.close_episode, opened.episode_id, "infra_error")

    return cleanup


def _episode_id() -> str:
    if (episode_id := store_as(Opened).episode_id) is None:
        raise HumansimError("This sample has no episode. Give the task `setup=open_episode(human)`.")
    return episode_id


def _result(state: TaskState, solved_by: str) -> TaskResult | None:
    earlier = state.scores or {}
    if solved_by not in earlier or isinstance(earlier[solved_by].value, dict | list):
        raise HumansimError(f"solved_by={solved_by!r} must name a scorer with one value, listed before ask_scorer.")
    marks = value_to_float()(earlier[solved_by].value)
    return None if math.isnan(marks) else "solved" if marks >= 1 else "failed"
