import asyncio
import json
from collections import Counter
from contextlib import closing

import click
from pydantic import TypeAdapter

from humansim.service.cli import options
from humansim.service.cli.judge_options import judge_options
from humansim.service.cli.output import print_table, say
from humansim.simulator.catalog import Catalog
from humansim.simulator.errors import HumansimError, validating
from humansim.simulator.judge import Judge
from humansim.simulator.registries import load_tasks
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.tasks import Task
from humansim.simulator.text import QuestionText


@click.command("ask")
@click.argument("tasks", nargs=-1, type=click.Path(), envvar="HUMANSIM_TASKS")
@click.argument("question")
@click.option("--task", "task_id", metavar="ID", help="The task. Not needed if there is only one.")
@options.as_json
@judge_options
def command(tasks: tuple[str, ...], question: str, task_id: str | None, as_json: bool, settings: JudgeSettings) -> None:
    """Judge one question and explain the verdict. Nothing is logged.

    With no TASKS, the packaged examples are used.
    """
    with validating("QUESTION"):
        question = TypeAdapter(QuestionText).validate_python(question)
    task = _choose(load_tasks(tasks), task_id)
    with closing(Judge(settings)) as judge:
        verdict = asyncio.run(judge.verdict(task, question))
    outcome = judge.rubric.decide(verdict, Counter())
    response = judge.rubric.response(outcome, task, verdict.blocker_id)
    if as_json:
        print(
            json.dumps(
                {"task_id": task.id, "response": response, "outcome": outcome}
                | verdict.model_dump(exclude={"key", "cached"})
            )
        )
    else:
        say(f"Response:  {response}")
        say(f"Outcome:   {outcome} ({verdict.blocker_id or verdict.reason or 'no blocker'})")
        sureness = "" if verdict.probability is None else f", probability {verdict.probability:.3f}"
        say(f"Judge:     {verdict.stage} ({verdict.model}){sureness}")
        say(f"Rationale: {verdict.rationale or '-'}\n")
        print_table(
            ["candidate", "similarity", "probability"],
            [(c.blocker_id, c.similarity, c.probability) for c in verdict.candidates],
        )
    if verdict.error:
        raise HumansimError(f"The judge failed: {verdict.error}. Check the LLM's server, and ask again.")


def _choose(tasks: list[Task], task_id: str | None) -> Task:
    if task_id is not None:
        return Catalog(tasks)[task_id]
    if len(tasks) > 1:
        raise HumansimError(f"There are {len(tasks)} tasks. Name one, such as --task {tasks[0].id}.")
    return tasks[0]
