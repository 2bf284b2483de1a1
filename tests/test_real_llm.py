"""A real inference server with a real model. A model this small proves the protocol, not the prompt."""

import sys
from pathlib import Path

from humansim.simulator.log.questions import read_questions
from tests.support.examples import HICCUP, LIMIT, REJECTED, TASK
from tests.support.processes import started

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def test_a_question_goes_through_transformers_serve(start):
    command = [Path(sys.executable).with_name("transformers"), "serve", MODEL, "--host", "127.0.0.1", "--device", "cpu"]
    with started(command) as server:
        simulator = start(model=f"openai/{MODEL}", api_base=f"{server.url}/v1", judge="llm")
        reply = simulator.ask(LIMIT, task_id=TASK, episode_id="e")
    with simulator.database.read() as connection:
        [logged] = read_questions(connection, simulator.judgment)
    assert logged.raw_reply
    assert logged.prompt_tokens > 300
    assert logged.completion_tokens > 0
    # Whatever it wrote, the agent gets a stock reply or one resolution, and only a failure is unjudged.
    resolutions = {blocker.id: blocker.resolution for blocker in simulator.tasks[TASK].blockers}
    assert reply.response == (HICCUP if logged.error else resolutions.get(logged.blocker_id, REJECTED))
    assert (reply.outcome == "unjudged") == bool(logged.error)
