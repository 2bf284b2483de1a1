"""What an agent is shown: the `ask_human` tool or, in `full_info` mode, all that it could have asked for."""

from typing import Any

from humansim.simulator.tasks import Task

NAME = "ask_human"
DESCRIPTION = (
    "Ask the person who set this task for information that is missing, ambiguous or contradictory, "
    "and that you cannot find yourself. Ask one specific question about one thing in each call. "
    "Vague questions and several questions at once get no answer."
)
QUESTION_DESCRIPTION = "One specific question that can be understood on its own."


def tool_schema() -> dict[str, Any]:
    """The tool in the form of OpenAI's chat API, which litellm, vLLM and chat templates take too."""
    parameters = {
        "type": "object",
        "properties": {"question": {"type": "string", "description": QUESTION_DESCRIPTION}},
        "required": ["question"],
        "additionalProperties": False,
    }
    return {"type": "function", "function": {"name": NAME, "description": DESCRIPTION, "parameters": parameters}}


def full_info(task: Task, statement: str | None = None) -> str:
    """The statement, by default the task's own, followed by each blocker's description and resolution."""
    statement = (task.statement or "") if statement is None else statement
    gaps = [f"Open point: {gap.description.strip()}\nAnswer: {gap.resolution.strip()}" for gap in task.blockers]
    return "\n\n".join([statement.rstrip(), "## Clarifications", *gaps]).lstrip("\n")
