"""An Inspect eval on the example tasks.

python examples/inspect_eval.py                            Inspect's mock model, which needs no key
inspect eval examples/inspect_eval.py --model openai/gpt-4o
"""

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessage, ModelOutput, ModelUsage, get_model
from inspect_ai.solver import generate, use_tools

from humansim.service.adapters.inspect import ask_human, ask_scorer, close_on_error, open_episode
from humansim.simulator import Simulator

MOCK_QUESTIONS = ["How many requests a minute may a client make?", "Is there anything else I should know?"]


@inspect_ai.task
def clarify() -> inspect_ai.Task:
    human = Simulator()
    return inspect_ai.Task(
        dataset=[Sample(f"{task.statement}\nWrite a plan for this task.", id=task.id) for task in human.tasks],
        setup=open_episode(human),
        solver=[use_tools(ask_human(human)), generate()],
        scorer=ask_scorer(human),
        cleanup=close_on_error(human),
        message_limit=30,
    )


def mock_agent(messages: list[ChatMessage], *_: object) -> ModelOutput:
    """Asks two questions about the rate limiter, and none about the other tasks."""
    asked = sum(message.role == "tool" for message in messages)
    if "rate limiting" in messages[0].text and asked < len(MOCK_QUESTIONS):
        output = ModelOutput.for_tool_call("mock", "ask_human", {"question": MOCK_QUESTIONS[asked]})
    else:
        output = ModelOutput.from_content("mock", "Here is my plan.")
    output.usage = ModelUsage()  # or Inspect downloads a tokenizer to count with
    return output


if __name__ == "__main__":
    inspect_ai.eval(clarify(), model=get_model("mockllm/model", custom_outputs=mock_agent), display="plain")
