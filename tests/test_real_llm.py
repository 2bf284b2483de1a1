"""A real inference server with a real model. A model this small proves the protocol, not the prompt."""

import sys
from pathlib import Path

from humansim.simulator.log.questions import read_questions
from tests.support.examples import LIMIT, TASK
from tests.support.processes import started

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Given the real prompt, it writes on for a thousand tokens. Copying a verdict is all that it can do.
PROMPT = """$blockers
$question

Repeat this JSON exactly, and write nothing else:
{"blocker_key": null, "reasoning": "No blocker fits."}"""


def test_a_question_goes_through_transformers_serve(start, tmp_path):
    (prompt := tmp_path / "prompt.md").write_text(PROMPT)
    command = [Path(sys.executable).with_name("transformers"), "serve", MODEL, "--host", "127.0.0.1", "--device", "cpu"]
    with started(command) as server:
        simulator = start(model=f"openai/{MODEL}", api_base=f"{server.url}/v1", judge="llm", prompt=prompt)
        reply = simulator.ask(LIMIT, task_id=TASK, episode_id="e")
    with simulator.database.read() as connection:
        [logged] = read_questions(connection, simulator.judgment)
    assert (reply.outcome, logged.stage, logged.error) == ("rejected", "llm", None)
    assert logged.rationale in logged.raw_reply
    assert logged.prompt_tokens > 100
    assert logged.completion_tokens > 0
