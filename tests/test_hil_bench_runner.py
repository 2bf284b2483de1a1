import inspect
import json
import socket
import subprocess
import sys

import httpx
import psutil
import pytest

from humansim.service.adapters.hil_bench import start_ask_human_server
from humansim.simulator import HumansimError
from tests.support.examples import LIMIT, LIMIT_ANSWER, REJECTED
from tests.support.hil_bench import REGISTRY, no_judge_variables, write_registry  # noqa: F401
from tests.support.processes import free_port, wait_until
from tests.support.snippets import snippets


@pytest.fixture(autouse=True)
def _log(db, monkeypatch):
    monkeypatch.setenv("HUMANSIM_DB", db)


def ask(server, instance_id, question=LIMIT):
    asked = {"question": question, "instance_id": instance_id}
    return httpx.post(server.url, json=asked, timeout=120).raise_for_status().json()["response"]


def test_signature_is_the_runners():
    parameters = inspect.signature(start_ask_human_server).parameters.values()
    assert [(parameter.name, parameter.default) for parameter in parameters] == [
        ("blockers", None),
        ("tasks_dir", None),
        ("port", 9521),
        ("startup_wait", 2.0),
        ("capture_output", False),
        ("verbose", True),
        ("instance_id", "default"),
    ]


def test_many_registries_with_the_runners_llm(llm, monkeypatch):
    monkeypatch.setenv("ASK_HUMAN_SELF_HOSTED_BASE_URL", llm.url.removesuffix("/v1"))
    monkeypatch.setenv("ASK_HUMAN_SELF_HOSTED_API_KEY", "own-key")
    instance = "public_sql_299__org_model__ask_human__pass_1"
    with start_ask_human_server({f"public_sql_{n}": REGISTRY for n in range(300)}, port=0, startup_wait=0) as server:
        assert [ask(server, instance, "What is request_limit?") for _ in range(3)] == [LIMIT_ANSWER] * 2 + [REJECTED]
        assert httpx.post(server.url.replace("/ask", "/get_logs")).status_code == 401
        logs = server.get_logs()
    assert llm.requests[-1]["authorization"] == "Bearer own-key"
    assert [entry["blocker_name"] for entry in logs[instance]["questions"]] == ["request_limit"] * 2 + [None]
    assert logs[instance]["blockers"]["request_limit"]
    assert server.process.returncode == 0
    assert server.get_logs() == logs


def test_each_call_takes_a_free_port_and_a_new_run(tmp_path, cli, capfd):
    write_registry(tmp_path / "tasks/api")
    quiet = {"port": free_port(), "verbose": False, "capture_output": True}
    with (
        start_ask_human_server(tasks_dir=tmp_path / "tasks", **quiet) as first,
        start_ask_human_server(REGISTRY["blockers"], instance_id="api", **quiet) as second,
    ):
        assert first.port == quiet["port"] < second.port
        assert ask(first, "api") == ask(second, "api") == LIMIT_ANSWER
        sockets = psutil.Process(first.process.pid).net_connections()
        assert [each.laddr for each in sockets if each.status == "LISTEN"] == [("0.0.0.0", first.port)]
        first.process.kill()
    assert capfd.readouterr().out == ""
    scores = [json.loads(line) for line in cli("score", "--json").stdout.splitlines()]
    assert [(score["run"], score["n_questions"]) for score in scores] == [(first.run, 1), (second.run, 1)]


def test_failed_start_raises_the_cause_and_frees_the_port(monkeypatch):
    with pytest.raises(HumansimError, match="blockers or tasks_dir"), start_ask_human_server():
        pass
    monkeypatch.setenv("HUMANSIM_RUBRIC", "nope")
    port = free_port()
    with pytest.raises(HumansimError, match="Unknown rubric"), start_ask_human_server(REGISTRY, port=port):
        pass
    socket.create_server(("127.0.0.1", port)).close()


def test_server_ends_when_the_runner_is_killed(tmp_path):
    runner = f"""
import os, sys
from humansim.service.adapters.hil_bench import start_ask_human_server
with start_ask_human_server({REGISTRY!r}, port=0, verbose=False, capture_output=True) as server:
    print(server.process.pid, "litellm" in sys.modules, flush=True)
    os.kill(os.getpid(), 9)
"""
    pid, imported_litellm = subprocess.run([sys.executable, "-c", runner], stdout=subprocess.PIPE).stdout.split()
    assert imported_litellm == b"False"
    wait_until(
        lambda: not any(p.pid == int(pid) and p.info["status"] != "zombie" for p in psutil.process_iter(["status"]))
    )


def test_docs(capsys):
    [snippet] = snippets("docs/hil-bench.md", "python")
    exec(snippet.replace("9521", "0"), {})
    assert "\nAllow 120 requests a minute.\n{'api__my-model__ask_human': {'questions': [{" in capsys.readouterr().out
