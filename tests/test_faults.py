"""No acknowledged question is lost or counted twice, and no cap is exceeded. Real processes, on loopback."""

import json
import resource
import signal
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import pytest

from humansim.simulator.errors import UnavailableError
from tests.conftest import TOKEN
from tests.support.examples import HICCUP, LIMIT, LIMIT_ANSWER, TASK
from tests.support.processes import free_port, serve, started, wait_until
from tests.support.scripted_llm import verdict

N_QUESTIONS, N_EPISODES, CAP = 600, 50, 4
ASKED = {"question": LIMIT, "task_id": TASK, "episode_id": "e"}
OPERATOR = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture
def capped(db, tmp_path):
    """The arguments of a replica."""
    (tmp_path / "capped.yaml").write_text(f"caps: {{per_blocker: {CAP}}}")
    return "--db", db, "--run", "r", "--rubric", tmp_path / "capped.yaml"


@contextmanager
def load(urls):
    """Ask from 16 threads, retrying as a client should. Gives the replies as they come, and waits for the rest."""
    replies = []

    def ask(number):
        body = ASKED | {"episode_id": f"e{number // (N_QUESTIONS // N_EPISODES)}"}
        for attempt in range(600):
            url = urls[(number + attempt) % len(urls)]
            with suppress(httpx.TransportError):
                response = client.post(f"{url}/ask_human", json=body, headers={"Idempotency-Key": str(number)})
                if response.status_code != 503:
                    replies.append((body["episode_id"], response.raise_for_status().json()["response"]))
                    return
            time.sleep(0.1)

    with httpx.Client(timeout=30) as client, ThreadPoolExecutor(16) as pool:
        asking = pool.map(ask, range(N_QUESTIONS))
        wait_until(lambda: len(replies) >= 50)
        yield replies
        list(asking)


def assert_log_matches(replies, cli):
    logged = [json.loads(line) for line in cli("export").stdout.splitlines()]
    delivered = [(row["episode_id"], row["response"]) for row in logged if row["outcome"] != "undelivered"]
    assert len(replies) == N_QUESTIONS
    assert Counter(delivered) == Counter(replies)
    assert Counter(episode for episode, response in replies if response == LIMIT_ANSWER) == {
        f"e{n}": CAP for n in range(N_EPISODES)
    }
    assert json.loads(cli("score", "--json").stdout)["n_resolved"] == N_EPISODES


def test_the_server_is_killed_under_load(capped, cli, resources):
    port = free_port()
    with serve(*capped, port=port) as server, load([server.url]) as replies:
        server.kill()
        assert len(replies) < N_QUESTIONS
        resources.enter_context(serve(*capped, port=port))
    assert_log_matches(replies, cli)


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
def test_one_replica_is_killed_and_then_postgresql_crashes(capped, cli, postgres):
    with serve(*capped) as one, serve(*capped, "--workers", 2) as two:
        with load([one.url, two.url]) as replies:
            one.kill()
            wait_until(lambda: len(replies) >= 150)
            postgres.crash()
            postgres.start()
            assert len(replies) < N_QUESTIONS
        assert "humansim_questions_total" in httpx.get(f"{two.url}/metrics", headers=OPERATOR).text
    assert_log_matches(replies, cli)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_the_disk_is_full_for_a_while(capped, cli):
    with serve(*capped) as server, load([server.url]) as replies:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1024, resource.RLIM_INFINITY))
        refused = httpx.post(f"{server.url}/ask_human", json=ASKED, timeout=30)
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        assert LIMIT_ANSWER not in refused.text
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert_log_matches(replies, cli)


@pytest.mark.both_databases
def test_a_commit_whose_confirmation_is_lost_counts_once(start, monkeypatch):
    simulator = start()
    write = simulator.database.write

    @contextmanager
    def cut_off_once():
        with write() as connection:
            yield connection
        monkeypatch.undo()
        raise UnavailableError("The connection was lost.")

    monkeypatch.setattr(simulator.database, "write", cut_off_once)
    assert simulator.ask(LIMIT, task_id=TASK, episode_id="e").outcome == "answered"
    assert simulator.episode("e").n_questions == 1


def test_sigterm_drains_the_questions_under_way(db, llm):
    with (
        serve("--db", db, "--judge", "llm", "--log-level", "debug", *llm.flags) as server,
        ThreadPoolExecutor() as pool,
    ):
        llm.default, llm.delay = verdict("request_limit"), 1
        reply = pool.submit(httpx.post, f"{server.url}/ask_human", json=ASKED, timeout=30)
        wait_until(lambda: llm.active)
        server.process.send_signal(signal.SIGTERM)
        assert reply.result().json()["response"] == LIMIT_ANSWER
        server.process.wait(30)
        lines = [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]
    assert [line["outcome"] for line in lines if line["logger"] == "humansim.questions"] == ["answered"]


def test_past_capacity_ask_human_refuses_ask_queues_and_local_verdicts_go_on(start_llm, connect, llm):
    agent, operator = connect(start_llm(judge="cascade", accept_above=0.5, llm_concurrency=1, llm_deadline=3))
    llm.delay = 30

    def ask_in_japanese(number):
        return agent.post(
            "/ask", json={"question": f"クライアントは{number}回リクエストできますか", "instance_id": TASK}
        )

    with ThreadPoolExecutor() as pool:
        queued = [pool.submit(ask_in_japanese, number) for number in range(4)]
        wait_until(lambda: llm.active)
        assert agent.post("/ask_human", json=ASKED).json()["response"] == LIMIT_ANSWER
        time.sleep(0.5)
        refused = agent.post("/ask_human", json=ASKED | {"question": "上限は一分間に何回ですか"})
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        assert not any(reply.done() for reply in queued)
    assert {reply.result().json()["response"] for reply in queued} == {HICCUP}
    [score] = operator.get("/v1/scores").json()
    assert (score["precision"], score["n_questions"], score["n_unjudged"]) == (1, 1, 4)


WATCHED_SERVE = """
import os, sys
from humansim.service.cli import main

def refuse_outsiders(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo") and "127.0.0.1" not in str(arguments):
        print("contacted", arguments, flush=True)
        os._exit(1)

sys.addaudithook(refuse_outsiders)
main()
"""


def test_once_the_encoder_is_on_disk_only_the_llm_is_contacted(db, start, llm):
    start()
    llm.default = verdict("request_limit")
    with started([sys.executable, "-c", WATCHED_SERVE, "serve", "--db", db, "--max-error", 0, *llm.flags]) as server:
        assert httpx.post(f"{server.url}/ask_human", json=ASKED, timeout=30).json()["response"] == LIMIT_ANSWER
        assert len(llm.requests) == 2
