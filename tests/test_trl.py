"""The real GRPOTrainer, on a model whose generations are scripted."""

import pytest
import torch
from datasets import Dataset
from transformers import LlamaConfig, LlamaForCausalLM
from transformers.utils import get_json_schema
from trl import GRPOConfig, GRPOTrainer

from humansim.service.adapters.trl import AskHumanEnvironment
from humansim.service.client import Client
from humansim.simulator import HumansimError
from humansim.simulator.errors import UnavailableError
from humansim.simulator.tool import tool_schema
from tests.conftest import TOKEN
from tests.support.examples import IDENTITY, LIMIT, LIMIT_ANSWER, TASK, VAGUE
from tests.support.policy import byte_tokenizer, next_turn

# Longest first, so that a rollout keeps its row of the batch as the others finish.
SCRIPTS = [[LIMIT, IDENTITY], [LIMIT, LIMIT], [" ", VAGUE], []]


@pytest.fixture
def train(tmp_path, monkeypatch):
    monkeypatch.setenv("TRL_EXPERIMENTAL_SILENCE", "1")
    tokenizer = byte_tokenizer()
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    model = LlamaForCausalLM(LlamaConfig(vocab_size=len(tokenizer), eos_token_id=tokenizer.eos_token_id, **sizes))

    def generate(input_ids, **_):
        turns = [next_turn(tokenizer.decode(ids), script) for ids, script in zip(input_ids, SCRIPTS, strict=False)]
        return torch.cat(
            [input_ids, tokenizer(turns, padding=True, padding_side="right", return_tensors="pt").input_ids], 1
        )

    def train(human, **row):
        """Two steps, so that TRL reuses its environments. Gives each rollout's messages."""
        seen = []

        def solved(completions, environments, **_):
            seen.extend(completions)
            environments[0].rollout.close("solved")
            return [0.0] * len(completions)

        steps = {"max_steps": 2, "num_generations": 4, "per_device_train_batch_size": 4, "logging_steps": 1}
        trainer = GRPOTrainer(
            model,
            reward_funcs=solved,
            processing_class=tokenizer,
            args=GRPOConfig(tmp_path, max_completion_length=800, use_cpu=True, bf16=False, save_strategy="no", **steps),
            train_dataset=Dataset.from_list([{"prompt": [{"role": "user", "content": "Limit the rate."}], **row}]),
            environment_factory=lambda: AskHumanEnvironment(human, agent="policy"),
        )
        model.generate = generate
        trainer.train()
        return trainer, seen

    return train


def test_each_rollout_earns_its_own_reward(train, start, connect):
    simulator = start()
    trainer, rollouts = train(Client(str(connect(simulator)[0].base_url), TOKEN), task_id=TASK)

    rewards = [0.6 + 2 / 3, 0.2 + 1 / 3, -0.1, 0]
    assert [step["reward"] for step in trainer.state.log_history[:2]] == pytest.approx([sum(rewards) / 4] * 2)
    episodes = [simulator.episode(environment.rollout.episode_id) for environment in trainer.environments]
    assert [episode.total_reward for episode in episodes] == pytest.approx(rewards)
    assert [(episode.closed, episode.result) for episode in episodes] == [(True, "solved")] + [(True, None)] * 3
    assert [message["content"] for message in rollouts[1] if message["role"] == "tool"] == [LIMIT_ANSWER] * 2
    assert "blank" in rollouts[2][1]["content"]
    assert [offered.__name__ for offered in trainer.tools] == ["ask_human"]
    [score] = simulator.scores()
    assert (score.agent, score.n_episodes, score.n_questions, score.n_resolved) == ("policy", 8, 10, 6)


def test_an_outage_stops_the_training_though_trl_swallows_tool_errors(train, start, monkeypatch):
    async def unavailable(questions):
        return [UnavailableError("The log failed.")]

    simulator = start()
    monkeypatch.setattr(simulator, "ask_batch_async", unavailable)
    with pytest.raises(UnavailableError, match="The log failed"):
        train(simulator, task_id=TASK)
    assert simulator.scores()[0].n_infra_errors == 1


def test_a_dataset_needs_task_ids(train, start):
    with pytest.raises(HumansimError, match="no task_id"):
        train(start())


def test_the_policy_sees_the_shared_schema(start):
    offered, shared = get_json_schema(AskHumanEnvironment(start()).ask_human)["function"], tool_schema()["function"]
    assert offered["description"] == shared["description"]
    assert offered["parameters"]["properties"] == shared["parameters"]["properties"]
