"""One episode of an RL trainer."""

from typing import Any

from humansim.service.client import Human
from humansim.simulator import Episode, HumansimError, Question, Reply
from humansim.simulator.errors import validating
from humansim.simulator.log.episodes import TaskResult


class Rollout:
    """Opens an episode. Trainers hand a tool's exception to the policy and train on, so `close` raises it again."""

    def __init__(self, human: Human, task_id: str, **details: Any) -> None:
        self.episode_id = human.open_episode(task_id, **details).episode_id
        self.replies: list[Reply] = []
        self._human = human
        self._failure: Exception | None = None

    async def ask(self, question: Any) -> Reply:
        with validating("Question"):  # the policy's own mistake, which it may be told about
            asked = Question(question=question, episode_id=self.episode_id)
        try:
            [reply] = await self._human.ask_batch_async([asked])
            if isinstance(reply, HumansimError):
                raise reply
        except Exception as error:
            self._failure = error
            raise
        self.replies.append(reply)
        return reply

    def close(self, result: TaskResult | None = None) -> Episode:
        episode = self._human.close_episode(self.episode_id, "infra_error" if self._failure else result)
        if self._failure:
            raise self._failure
        return episode
