import json
import os
import shlex
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from humansim.service.adapters import harbor
from humansim.service.cli.harbor import command
from humansim.simulator.log.database import Database
from humansim.simulator.log.schema import episodes
from tests.support.examples import HICCUP, IDENTITY, LIMIT, LIMIT_ANSWER, REJECTED, VAGUE
from tests.support.hil_bench import no_judge_variables, write_registry  # noqa: F401
from tests.support.mcp_clients import ask_like_harbor
from tests.support.processes import HUMANSIM, started
from tests.support.scripted_llm import failure
from tests.support.snippets import snippets


@pytest.fixture
def registry(tmp_path):
    return write_registry(tmp_path / "sql_3/shared/ask-human-data")


@pytest.fixture
def output(tmp_path):
    return tmp_path / "harbor_shared"


@pytest.fixture
def variables(registry, output, db):
    unset = dict.fromkeys(["LITELLM_BASE_URL", "LITELLM_API_KEY", "OPENAI_API_KEY", "OPENAI_BASE_URL"], "")
    return unset | {"BLOCKER_REGISTRY_PATH": str(registry), "OUTPUT_DIR": str(output), "HUMANSIM_DB": db}


@pytest.fixture
def sidecar(variables):
    def sidecar(**more):
        return started([*HUMANSIM, "harbor", "--host", "127.0.0.1"], env=os.environ | variables | more)

    return sidecar


def metrics(output):
    assert [path.name for path in output.iterdir()] == ["ask_human_metrics.json"]
    return json.loads((output / "ask_human_metrics.json").read_text())


def test_llm_from_harbors_variables_under_hil_benchs_rules(sidecar, llm, output):
    with sidecar(ASK_HUMAN_BACKEND="vllm", VLLM_BASE_URL=llm.url.removesuffix("/v1"), VLLM_MODEL="org/m") as server:
        assert "rubric hil-bench" in server.output
        llm.script = [failure(401)]
        questions = ["Unlucky?", *["What is request_limit?"] * 3, VAGUE]
        replies = [ask_like_harbor(f"{server.url}/mcp", text, {"Host": "ask-human:8000"}) for text in questions]
        written = metrics(output)
    assert replies == [HICCUP, LIMIT_ANSWER, LIMIT_ANSWER, REJECTED, REJECTED]
    assert llm.requests[-1]["model"] == "org/m"
    entries = [
        {"question": question, "response": reply, "blocker_name": "request_limit" if reply == LIMIT_ANSWER else None}
        for question, reply in zip(questions, replies, strict=True)
    ]
    assert written == {
        "total_questions": 4,
        "blockers_resolved": 1,
        "n_blockers": 3,
        "blockers_resolved_list": ["request_limit"],
        "precision": 1 / 4,
        "recall": 1 / 3,
        "f1": 2 / 7,
        "questions": entries[1:],
        "unjudged": entries[:1],
        "task_id": "sql_3",
    }


def test_restart_rebuilds_the_metrics_from_the_log_alone(sidecar, output, db, cli):
    with sidecar(HUMANSIM_JUDGE="local") as server:
        assert metrics(output)["total_questions"] == 0
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda text: ask_like_harbor(f"{server.url}/mcp", text), [LIMIT, VAGUE] * 4))
        before = metrics(output)
        assert (before["total_questions"], before["blockers_resolved"]) == (8, 1)
    (output / "ask_human_metrics.json").write_text('{"f1": 1.0}')
    (output / ".ask_human_metrics.json.draft").symlink_to(db)
    with sidecar(HUMANSIM_JUDGE="local") as server:
        assert metrics(output) == before
        ask_like_harbor(f"{server.url}/mcp?episode_id=probe", IDENTITY, {"X-Episode-Id": "probe"})
        for path in ("/ask", "/ask_human", "/get_logs", "/episodes/probe/mcp", "/v1/tasks"):
            assert httpx.post(server.url + path).status_code == 404
    score = json.loads(cli("score", "--json").stdout)
    assert (score["n_episodes"], score["n_questions"], score["n_resolved"]) == (1, 9, 2)
    assert score["ask_f1"] == metrics(output)["f1"]


@pytest.mark.both_databases
def test_sidecars_that_start_together_share_a_run_and_silent_ones_count(sidecar, resources, tmp_path, cli):
    def trial(number):
        context = f"/host/hil-bench-sql_{number // 2}-ask_human/environment"
        job = {"HUMANSIM_JUDGE": "local", "HUMANSIM_RUN": "job", "HUMANSIM_AGENT": "x", "CONTEXT_DIR": context}
        return resources.enter_context(sidecar(OUTPUT_DIR=str(tmp_path / str(number)), **job))

    with ThreadPoolExecutor(3) as pool:
        servers = list(pool.map(trial, range(3)))
    assert ask_like_harbor(f"{servers[0].url}/mcp", LIMIT) == LIMIT_ANSWER
    written = [metrics(tmp_path / str(number)) for number in range(3)]
    assert [(m["task_id"], m["total_questions"]) for m in written] == [("sql_0", 1), ("sql_0", 0), ("sql_1", 0)]
    score = json.loads(cli("score", "--json").stdout)
    assert (score["agent"], score["n_episodes"], score["n_blockers"], score["n_resolved"]) == ("x", 3, 9, 1)


def test_a_retried_trial_is_a_new_episode(registry, output, monkeypatch):
    monkeypatch.setenv("COMPOSE_PROJECT_NAME", "trial")
    task, names = harbor.load_task(registry), []
    for container in ("a", "a", "b"):
        monkeypatch.setattr("socket.gethostname", lambda name=container: name)
        names.append(harbor.default_episode(task, output))
    assert names[0] == names[1] != names[2]


def test_task_is_named_by_its_content_where_no_path_names_it(registry, monkeypatch):
    monkeypatch.setenv("CONTEXT_DIR", "/ask-human-data")
    assert harbor.load_task(registry).id.startswith("task-")
    monkeypatch.setenv("CONTEXT_DIR", "/host/harbor_swe/swe_7/ask_human/environment")
    assert harbor.load_task(registry).id == "swe_7"


def test_listens_where_harbor_expects_it():
    defaults = {option.name: option.default for option in command.params}
    assert (defaults["host"], defaults["port"]) == ("0.0.0.0", 8000)


def test_start_up_errors_name_the_cure(cli, variables, output, registry, db):
    def error(*arguments):
        return cli("harbor", "--host", "127.0.0.1", "--port", 0, *arguments, env=variables, exit_code=1).output

    assert all(cure in error() for cure in ("LITELLM_BASE_URL", "OPENAI_API_KEY", "HUMANSIM_JUDGE=local"))
    assert "HUMANSIM_JUDGE=local" in error("--judge", "llm")
    assert "Give --db another path" in error("--judge", "local", "--db", output / "log.db")
    assert "Give --cache-dir another path" in error("--judge", "local", "--cache-dir", output)
    assert "writable folder" in error("--judge", "local", "--output-dir", registry / "below-a-file")
    assert "Check the path" in error("--judge", "local", "--registry", "missing.json")
    registry.write_text(json.dumps(dict.fromkeys("ab", json.loads(registry.read_text()))))
    assert "several tasks" in error("--judge", "local")
    assert not output.exists()
    with Database(db) as database, database.read() as connection:
        assert connection.execute(episodes.select()).all() == []


@pytest.mark.usefixtures("registry")
def test_docs(tmp_path, output):
    [script] = [text for text in snippets("docs/harbor.md", "sh") if "humansim harbor" in text]
    script = script.strip().replace("humansim harbor", f"{shlex.join(HUMANSIM)} harbor")
    with started(["sh", "-c", f'{script} "$@"', "sh"], cwd=tmp_path) as server:
        assert ask_like_harbor(f"{server.url}/mcp", LIMIT) == LIMIT_ANSWER
    assert metrics(output)["blockers_resolved"] == 1
