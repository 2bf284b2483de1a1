"""Runs the snippets of docs/python.md and docs/rl.md, and checks the texts that they hand to agents."""

import json

import pytest

from humansim.simulator import Blocker, Task
from humansim.simulator.tool import full_info, tool_schema
from tests.support.examples import LIMIT, LIMIT_ANSWER, REJECTED
from tests.support.scripted_llm import completion
from tests.support.snippets import snippets


@pytest.fixture
def run(tmp_path, monkeypatch, start, connect, capsys):
    monkeypatch.chdir(tmp_path)

    def run(page, number):
        code, names = snippets(f"docs/{page}.md", "python")[number], {}
        if "9521" in code:
            code = code.replace("http://127.0.0.1:9521", str(connect(start())[0].base_url))
        exec(code, names)
        return names, capsys.readouterr().out.splitlines()

    return run


def test_from_import_to_a_score(run):
    assert run("python", 0)[1] == [LIMIT_ANSWER, REJECTED, f"0.5 {1 / 3} 0.4"]


def test_the_readme_shows_the_same_lines():
    assert snippets("README.md", "python") == snippets("docs/python.md", "python")[:1]


def test_over_http(run):
    assert run("python", 1)[1] == [LIMIT_ANSWER]


def test_function_calling(run, llm, monkeypatch):
    import humansim.simulator.llm.client  # noqa: F401  keeps litellm offline

    monkeypatch.setenv("OPENAI_BASE_URL", llm.url)
    monkeypatch.setenv("OPENAI_API_KEY", "scripted")
    function = {"name": "ask_human", "arguments": json.dumps({"question": LIMIT})}
    llm.script = [
        completion(None, "tool_calls", tool_calls=[{"id": "1", "type": "function", "function": function}]),
        "Done.",
    ]
    assert run("python", 2)[1] == ["1"]
    assert llm.requests[0]["tools"] == [tool_schema()]
    assert llm.prompts[1] == LIMIT_ANSWER


def test_reporting_a_result(run, cli):
    names, _ = run("python", 3)
    assert names["prompt"].startswith("Add rate limiting")
    assert LIMIT_ANSWER in names["prompt"]
    assert "full_info" in cli("score", "--db", "humansim.db").output


def test_full_info_needs_no_statement():
    task = Task(id="t", blockers=[Blocker(id="secret_id", description="No colour.", resolution="Blue.")])
    assert full_info(task) == "## Clarifications\n\nOpen point: No colour.\nAnswer: Blue."
    assert full_info(task, "Paint it.\n") == f"Paint it.\n\n{full_info(task)}"


def test_batches(run):
    assert run("rl", 0)[1] == ["[0.3, -0.1]", f"[{0.3 + 1 / 3}, -0.1]"]


def test_trl_environment(run):
    names, printed = run("rl", 1)
    assert (printed, names["reward"]) == ([LIMIT_ANSWER], 0.3 + 1 / 3)
