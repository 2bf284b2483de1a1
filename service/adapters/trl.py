"""An environment for the `environment_factory` of TRL's GRPOTrainer."""

from humansim.service.adapters.rollout import Rollout
from humansim.service.client import Human
from humansim.simulator import HumansimError, tool


class AskHumanEnvironment:
    """TRL offers the policy every public method but `reset` and `get_reward`, so a subclass can add tools."""

    rollout: Rollout

    def __init__(self, human: Human, agent: str | None = None) -> None:
        self._human = human
        self._agent = agent

    def reset(self, task_id: str | None = None, **_row: object) -> None:
        if task_id is None:
            raise HumansimError("A row of the dataset has no task_id. Add that column, with each prompt's task.")
        self.rollout = Rollout(self._human, task_id, agent=self._agent)

    async def ask_human(self, question: str) -> str:
        return (await self.rollout.ask(question)).response

    # TRL makes the tool's schema from its docstring.
    ask_human.__doc__ = f"{tool.DESCRIPTION}\n\nArgs:\n    question: {tool.QUESTION_DESCRIPTION}"

    def get_reward(self) -> float:
        return self.rollout.close().total_reward
