"""What HiL-Bench's harnesses give their server."""

import json
import os

import pytest

from humansim.simulator import load_tasks
from tests.support.examples import TASK

REGISTRY = next(task for task in load_tasks() if task.id == TASK).model_dump(mode="json", include={"blockers"})


def write_registry(folder):
    folder.mkdir(parents=True)
    path = folder / "blocker_registry.json"
    path.write_text(json.dumps(REGISTRY))
    return path


@pytest.fixture(autouse=True)
def no_judge_variables(monkeypatch):
    """A developer's own settings would send the tests' questions to a real LLM."""
    for name in list(os.environ):
        if name.startswith(("ASK_HUMAN_", "LITELLM_API", "LITELLM_BASE", "VLLM_", "ANTHROPIC_", "GEMINI_", "GOOGLE_")):
            monkeypatch.delenv(name)
