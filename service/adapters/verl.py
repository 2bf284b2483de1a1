"""A tool, an agent loop and a reward function for verl.

verl makes and releases its tool around every call, and never tells it of a rollout without calls. So the agent loop
opens and closes the episode.
"""

import asyncio
from typing import Any

from verl.experimental.agent_loop.tool_agent_loop import ToolAgentLoop
from verl.tools.base_tool import BaseTool
from verl.tools.schemas import OpenAIFunctionToolSchema, ToolResponse

from humansim.service.adapters.rollout import Rollout
from humansim.service.client import Client
from humansim.simulator import HumansimError, tool

_REPORTED = ("terminal_reward", "n_questions", "n_resolved", "n_unjudged")


class AskHumanTool(BaseTool):  # type: ignore[misc]
    def __init__(self, config: dict[str, Any], tool_schema: OpenAIFunctionToolSchema | None = None) -> None:
        super().__init__(config, tool_schema or OpenAIFunctionToolSchema(**tool.tool_schema()))
        self.human = Client(config.get("url", ""), config.get("token"))
        self.longest_reply = max((len(b.resolution) for task in self.human.tasks for b in task.blockers), default=0)

    async def execute(
        self, instance_id: str, parameters: dict[str, Any], *, agent_data: Any, **_: Any
    ) -> tuple[ToolResponse, float, dict[str, Any]]:
        reply = await agent_data.tools_kwargs[self.name]["rollout"].ask(parameters.get("question"))
        self.longest_reply = max(self.longest_reply, len(reply.response))  # tasks can be added while training
        return ToolResponse(text=reply.response), reply.reward, {}


class AskHumanLoop(ToolAgentLoop):  # type: ignore[misc]
    async def run(self, sampling_params: dict[str, Any], **row: Any) -> Any:
        asker = next((found for found in self.tools.values() if isinstance(found, AskHumanTool)), None)
        if asker is None:
            raise HumansimError("verl has no AskHumanTool. Add it to the file in multi_turn.tool_config_path.")
        if (task_id := (row.get("extra_info") or {}).get("task_id")) is None:
            raise HumansimError("A row of the dataset has no extra_info.task_id. Add it, with each prompt's task.")
        rollout = await asyncio.to_thread(Rollout, asker.human, task_id)
        tools_kwargs = (row.get("tools_kwargs") or {}) | {asker.name: {"rollout": rollout}}
        output = await super().run(sampling_params, **row | {"tools_kwargs": tools_kwargs})
        output.extra_fields["humansim"] = (await asyncio.to_thread(rollout.close)).model_dump()
        if asker.longest_reply > self.max_tool_response_length:
            raise HumansimError(
                f"verl would cut answers to {self.max_tool_response_length} characters. Set "
                f"actor_rollout_ref.rollout.multi_turn.max_tool_response_length to {asker.longest_reply} or more."
            )
        return output


def compute_score(extra_info: dict[str, Any], **_: Any) -> dict[str, float]:
    """The episode's total reward as `score`, with counts for verl's metrics."""
    if "humansim" not in extra_info:
        raise HumansimError("This rollout has no episode. Make AskHumanLoop verl's agent.default_agent_loop.")
    episode = extra_info["humansim"]
    return {"score": episode["total_reward"]} | {name: episode[name] for name in _REPORTED}
