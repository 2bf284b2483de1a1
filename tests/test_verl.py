"""verl's own configuration, tool registry, agent loop and reward loader, set up as docs/rl.md says."""

import asyncio

import pytest

pytest.importorskip("verl", reason="verl needs an older transformers than the other tests")

import hydra
from omegaconf import OmegaConf
from verl.experimental.agent_loop.agent_loop import DictConfigWrap, ToolListWrap
from verl.tools.tool_registry import load_all_tools
from verl.trainer.ppo.reward import get_custom_reward_fn
from verl.utils.dataset.rl_dataset import RLHFDataset
from verl.workers.rollout.replica import TokenOutput

from humansim.simulator import Blocker, HumansimError, Task
from tests.support.examples import LIMIT, LIMIT_ANSWER, TASK, VAGUE
from tests.support.policy import byte_tokenizer, next_turn
from tests.support.snippets import ROOT, snippets


class ScriptedEngine:
    def __init__(self, questions):
        self.tokenizer, self.questions = byte_tokenizer(), questions

    async def generate(self, prompt_ids, **_):
        return TokenOutput(
            token_ids=self.tokenizer.encode(next_turn(self.tokenizer.decode(prompt_ids), self.questions))
        )


@pytest.fixture
def roll_out(connect, monkeypatch):
    monkeypatch.chdir(ROOT)

    def roll_out(simulator, scripts, *overrides):
        """Gives each rollout's text, step rewards and score."""
        monkeypatch.setenv("HUMANSIM_URL", str(connect(simulator)[0].base_url))
        with hydra.initialize_config_module("verl.trainer.config", version_base=None):
            settings = [*snippets("docs/rl.md", "sh")[0].split(), "data.max_prompt_length=4000", *overrides]
            config = hydra.compose("ppo_trainer", [*settings, "data.max_response_length=4000"])
        rollout = config.actor_rollout_ref.rollout
        tools = ToolListWrap(load_all_tools(rollout.multi_turn.tool_config_path, None))
        loops = {loop.name: loop for loop in OmegaConf.load(rollout.agent.agent_loop_config_path)}
        row = {"raw_prompt": [{"role": "user", "content": "Limit the rate."}], "extra_info": {"task_id": TASK}}

        async def run(engine):
            loop = hydra.utils.instantiate(
                loops[rollout.agent.default_agent_loop],
                trainer_config=DictConfigWrap(config),
                server_manager=engine,
                tokenizer=engine.tokenizer,
                processor=None,
                dataset_cls=RLHFDataset,
                data_config=DictConfigWrap(config.data),
                tools=tools,
            )
            output = await loop.run({}, tools_kwargs={}, **row)
            text = engine.tokenizer.decode(output.response_ids)
            reward = get_custom_reward_fn(config)(solution_str=text, extra_info=row["extra_info"] | output.extra_fields)
            return text, output.extra_fields["tool_rewards"], reward["score"]

        async def run_all():
            return await asyncio.gather(*(run(ScriptedEngine(script)) for script in scripts))

        return asyncio.run(run_all())

    return roll_out


def test_each_rollout_is_one_episode(roll_out, start):
    simulator = start()
    texts, steps, scores = zip(*roll_out(simulator, [[LIMIT, LIMIT], [LIMIT], [None, VAGUE], []]), strict=True)
    assert steps == ([0.3, -0.1], [0.3], [0, -0.1], [])
    assert scores == pytest.approx([0.2 + 1 / 3, 0.3 + 1 / 3, -0.1, 0])
    assert f"<tool_response>\n{LIMIT_ANSWER}\n</tool_response>" in texts[1]
    assert (simulator.scores()[0].n_episodes, simulator.scores()[0].n_questions) == (4, 4)


def test_answers_are_never_cut_short(roll_out, start):
    simulator = start([Task(id=TASK, blockers=[Blocker(id="long", description="No limit.", resolution="x" * 300)])])
    with pytest.raises(HumansimError, match="max_tool_response_length to 300"):
        roll_out(simulator, [[]], "actor_rollout_ref.rollout.multi_turn.max_tool_response_length=256")
