"""Real Inspect evals on its mock model."""

import runpy

import inspect_ai
import pytest
from inspect_ai import Epochs
from inspect_ai.agent import react
from inspect_ai.dataset import Sample
from inspect_ai.log import read_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import generate, use_tools

from humansim.service.adapters.inspect import ask_human, ask_scorer, close_on_error, open_episode
from humansim.service.client import Client
from humansim.simulator import Blocker, Task
from humansim.simulator.tool import DESCRIPTION
from tests.conftest import TOKEN
from tests.support.examples import IDENTITY, LIMIT, LIMIT_ANSWER, TASK, VAGUE
from tests.support.snippets import ROOT, snippets


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


def evaluate(task, scripts, **options):
    """The model asks what `scripts` lists under the prompt's first word, then repeats the conversation."""

    def agent(messages, *_):
        prompt = next(message.text for message in messages if message.role == "user")
        remaining = scripts.get(prompt.split()[0], [])[sum(message.role == "tool" for message in messages) :]
        if remaining and isinstance(remaining[0], Exception):
            raise remaining[0]
        if remaining:
            output = ModelOutput.for_tool_call("mock", "ask_human", {"question": remaining[0]})
        else:
            output = ModelOutput.from_content("mock", " ".join(message.text for message in messages))
        output.usage = ModelUsage()
        return output

    [log] = inspect_ai.eval(task, model=get_model("mockllm/model", custom_outputs=agent), display="none", **options)
    return log


def make_task(human, prompts, mode="ask_human", **changes):
    parts = {
        "dataset": [Sample(prompt, target="120", metadata={"task_id": TASK}) for prompt in prompts],
        "setup": open_episode(human, mode),
        "solver": [use_tools([ask_human(human)] if mode == "ask_human" else []), generate()],
        "scorer": [includes(), ask_scorer(human, solved_by="includes")],
        "cleanup": close_on_error(human),
    }
    return inspect_ai.Task(**parts | changes)


def metrics(log):
    assert log.status == "success", log.error
    return {name: metric.value for name, metric in log.results.scores[-1].metrics.items()}


def episodes(log, simulator):
    return [simulator.episode(sample.store["Opened:episode_id"]) for sample in log.samples]


def test_the_metric_pools_samples_and_epochs_as_the_log_does(start, connect):
    simulator = start()
    human = Client(str(connect(simulator)[0].base_url), TOKEN)
    scripts = {"good": [LIMIT, IDENTITY], "wordy": [" ", LIMIT, LIMIT, VAGUE, VAGUE]}
    log = evaluate(make_task(human, ["good", "wordy", "silent"], epochs=Epochs(2, "max")), scripts)

    expected = {"precision": 6 / 12, "recall": 6 / 18, "ask_f1": 12 / 30, "n_questions": 12}
    assert metrics(log) == pytest.approx(expected | {"n_unjudged": 0, "n_undelivered": 0})
    [score] = simulator.scores()
    assert (score.agent, score.ask_f1) == ("mockllm/model", metrics(log)["ask_f1"])
    reported = sorted((episode.pass_num, episode.result) for episode in episodes(log, simulator))
    assert reported == [(number, result) for number in (1, 2) for result in ("failed", "solved", "solved")]
    saved = read_eval_log(log.location).model_dump_json()
    assert DESCRIPTION in saved
    assert TOKEN not in saved


@pytest.mark.parametrize(("mode", "result"), [("full_info", "solved"), ("baseline", "failed")])
def test_modes_without_the_tool_report_results_alone(start, mode, result):
    simulator = start()
    log = evaluate(make_task(simulator, ["Do it."], mode), {})
    assert log.status == "success"
    assert (LIMIT_ANSWER in log.samples[0].messages[0].text) == (mode == "full_info")
    assert list(log.samples[0].scores) == ["includes"]
    assert [(episode.mode, episode.result) for episode in episodes(log, simulator)] == [(mode, result)]


def test_a_retried_sample_counts_once(start):
    simulator = start()
    log = evaluate(
        make_task(simulator, ["good", "broken"]),
        {"good": [LIMIT], "broken": [VAGUE, RuntimeError("The model is down.")]},
        retry_on_error=1,
        fail_on_error=False,
    )
    [score] = simulator.scores()
    assert (score.n_episodes, score.n_infra_errors) == (1, 2)
    assert score.ask_f1 == metrics(log)["ask_f1"] == 0.5


def test_a_sample_that_hits_its_limit_is_still_scored(start):
    log = evaluate(make_task(start(), ["loop"], message_limit=6), {"loop": [LIMIT] * 10})
    assert log.samples[0].limit
    assert metrics(log)["recall"] == 1 / 3


def test_an_agent_gets_a_long_answer_whole(start_llm):
    resolution = "word " * 5000 + "end"
    simulator = start_llm([Task(id=TASK, blockers=[Blocker(id="size", description="Unsaid.", resolution=resolution)])])
    agent = react(tools=[ask_human(simulator)], submit=False)
    log = evaluate(make_task(simulator, ["go"], solver=agent), {"go": ["Which size?"]})
    assert [message.text for message in log.samples[0].messages if message.role == "tool"] == [resolution]
    assert metrics(log)["ask_f1"] == 1


@pytest.mark.parametrize(
    ("mistake", "cure"),
    [
        (lambda human: {"setup": None}, "setup=open_episode"),
        (lambda human: {"setup": open_episode(human, "baseline")}, "Leave the tool out"),
        (lambda human: {"scorer": [ask_scorer(human, "includes"), includes()]}, "listed before"),
        (lambda human: {"dataset": [Sample("go", id="typo")]}, "Unknown task"),
    ],
)
def test_a_miswired_task_fails(start, mistake, cure):
    simulator = start()
    log = evaluate(make_task(simulator, ["go"], **mistake(simulator)), {"go": [LIMIT]})
    assert cure in log.error.message


def test_the_docs_task():
    names = {}
    exec(snippets("docs/inspect.md", "python")[0], names)
    with names["human"]:
        assert metrics(evaluate(names["task"], {"Add": [LIMIT]}))["ask_f1"] == 0.5


def test_the_example(tmp_path):
    runpy.run_path(str(ROOT / "examples/inspect_eval.py"), run_name="__main__")
    [location] = (tmp_path / "logs").iterdir()
    assert metrics(read_eval_log(location))["precision"] == 0.5
