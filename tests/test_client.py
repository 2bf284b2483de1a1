import asyncio
import json
import multiprocessing
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from starlette.responses import Response

from humansim.service import server
from humansim.service.app import create_app
from humansim.service.client import Client
from humansim.simulator import Blocker, Closing, HumansimError, Opening, Question, Task
from humansim.simulator.errors import ConflictError, NotFoundError, UnavailableError
from tests.conftest import TOKEN
from tests.support.examples import HICCUP, IDENTITY, LIMIT, LIMIT_ANSWER, TASK, VAGUE
from tests.support.processes import wait_until
from tests.support.scripted_llm import failure


class Gateway:
    """Stands before the app. Each of `faults` replaces one reply, after the app has done the work."""

    def __init__(self, app):
        self.app, self.faults, self.requests = app, [], []

    async def __call__(self, scope, receive, send):
        if scope["type"] == "http":
            self.requests.append((time.monotonic(), dict(scope["headers"])))
        if not self.faults:
            return await self.app(scope, receive, send)
        fault = self.faults.pop(0)
        await self.app(scope, receive, lambda _: asyncio.sleep(0))
        return await fault(scope, receive, send)


async def silence(scope, receive, send):
    await receive()  # until the client hangs up


@pytest.fixture
def serve(resources):
    def serve(simulator, **options):
        gateway = Gateway(create_app(simulator, TOKEN))
        return Client(resources.enter_context(server.running(gateway, server.bind("127.0.0.1", 0))), **options), gateway

    return serve


@pytest.fixture
def client(start, serve):
    return serve(start())[0]


def test_a_client_mirrors_its_simulator(start, serve):
    tasks = [Task(id=f"t/{n}", blockers=[Blocker(id="b", description="d", resolution="r")]) for n in range(150)]
    simulator = start()
    simulator.add_tasks(tasks)
    client, _ = serve(simulator)
    odd_id = "a/b ?#%2F é"
    opened = client.open_episode(TASK, odd_id, agent="a", mode="ask_human", pass_num=2)
    assert opened == simulator.episode(odd_id)
    assert client.ask(LIMIT, episode_id=odd_id).model_dump() == {"response": LIMIT_ANSWER}
    client.close_episode(odd_id)
    assert client.close_episode(odd_id, "solved") == client.episode(odd_id) == simulator.episode(odd_id)
    assert client.episode(odd_id).result == "solved"
    assert client.scores() == simulator.scores()
    assert client.scores(["t/1"]) == simulator.scores(["t/1"]) != simulator.scores()
    assert {task.version for task in client.tasks} == {task.version for task in simulator.tasks}


def test_plain_code_event_loops_notebooks_threads_and_processes_share_a_client(start, serve):
    simulator = start()
    client, _ = serve(simulator)
    where = {"episode_id": "e", "task_id": TASK}

    async def notebook_cell():
        return [
            client.ask(LIMIT, **where),
            *await asyncio.gather(*(client.ask_async(LIMIT, **where) for _ in range(300))),
        ]

    answers = asyncio.run(notebook_cell()) + asyncio.run(notebook_cell())
    for pool in ThreadPoolExecutor(4), ProcessPoolExecutor(1, multiprocessing.get_context("fork")):
        with pool:
            answers += [future.result() for future in [pool.submit(client.ask, LIMIT, **where) for _ in range(4)]]
    assert {answer.response for answer in answers} == {LIMIT_ANSWER}
    assert simulator.episode("e").n_questions == len(answers) == 610


def test_an_agent_imports_little_and_exits_quietly(client):
    script = (
        "import sys; from humansim.service.client import Client;"
        f"print(Client({client.url!r}).ask({LIMIT!r}, episode_id={TASK!r}).response);"
        "assert not {'sqlalchemy', 'numpy', 'fastapi'} & set(sys.modules)"
    )
    done = subprocess.run([sys.executable, "-W", "always", "-c", script], capture_output=True, text=True)
    assert (done.stdout.strip(), done.stderr) == (LIMIT_ANSWER, "")


def test_lost_replies_are_retried_and_count_once(start, serve):
    simulator = start()
    client, gateway = serve(simulator, timeout=2)

    def after(*faults):
        gateway.faults += faults
        return client

    episode_id = after(Response("Bad Gateway", 502)).open_episode(TASK).episode_id
    assert after(silence).ask(LIMIT, episode_id=episode_id).response == LIMIT_ANSWER
    replies = after(Response(status_code=504)).ask_batch([Question(question=IDENTITY, episode_id=episode_id)] * 2)
    assert [reply.outcome for reply in replies] == ["answered", "repeat"]
    assert after(Response(status_code=503)).close_episode(episode_id).n_questions == 3
    assert simulator.scores()[0].n_episodes == 1


def test_retry_after_is_honoured_within_retry_for(start, serve):
    client, gateway = serve(start(), retry_for=1.5)
    gateway.faults = [Response(status_code=429, headers={"Retry-After": seconds}) for seconds in ("1", "3600", "3600")]
    with pytest.raises(UnavailableError, match="429"):
        client.ask(LIMIT, episode_id=TASK)
    [(first, headers), (second, _)] = gateway.requests
    assert second - first >= 1
    assert b"authorization" not in headers


def test_a_cancelled_question_earns_nothing(start_llm, llm, serve):
    simulator = start_llm()
    client, _ = serve(simulator)
    episode_id, llm.delay = simulator.open_episode(TASK).episode_id, 1

    async def give_up():
        asking = asyncio.create_task(client.ask_async("request_limit?", episode_id=episode_id))
        await asyncio.to_thread(wait_until, lambda: llm.requests)
        asking.cancel()

    asyncio.run(give_up())
    wait_until(lambda: simulator.episode(episode_id).n_undelivered)
    assert simulator.episode(episode_id).total_reward == 0


def test_errors_name_their_cause_and_are_not_retried(start, serve):
    client, gateway = serve(start())
    closed = client.close_episode(client.open_episode(TASK).episode_id).episode_id
    mistakes = [
        (lambda: client.ask(LIMIT, episode_id="typo"), NotFoundError, "Unknown episode 'typo'"),
        (lambda: client.ask(LIMIT, episode_id=closed), ConflictError, "is closed"),
        (lambda: client.ask(" ", episode_id=closed), HumansimError, "question: it is blank"),
        (lambda: client.ask("x" * 2_000_000, episode_id=closed), HumansimError, "Too Large"),
        (lambda: client.close_episodes([Closing(episode_id=closed)] * 10_001), HumansimError, "Split the batch"),
        (lambda: Client(client.url, "wrong").scores(), HumansimError, "token"),
        (lambda: Client(f"{client.url}/ask").ask(LIMIT, episode_id=TASK), HumansimError, "404.*Check the URL"),
    ]
    gateway.requests.clear()
    for mistake, kind, message in mistakes:
        with pytest.raises(kind, match=message):
            mistake()
    assert len(gateway.requests) == len(mistakes)
    with pytest.raises(HumansimError, match="not a server's URL"):
        Client("localhost:9521")
    with server.bind("127.0.0.1", 0) as deaf, pytest.raises(UnavailableError, match="is running"):
        Client(server.url_of(deaf), retry_for=0).scores()


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.lists(st.tuples(st.integers(0, 3), st.sampled_from([LIMIT, IDENTITY, VAGUE])), max_size=12), max_size=3)
)
def test_interleaved_rollouts_of_one_task_earn_what_each_would_alone(client, batches):
    ids = [episode.episode_id for episode in client.open_episodes(Opening(task_id=TASK) for _ in range(4))]
    resolved, earned = [set() for _ in ids], [0.0 for _ in ids]
    for batch in batches:
        replies = client.ask_batch(Question(question=text, episode_id=ids[rollout]) for rollout, text in batch)
        for (rollout, text), reply in zip(batch, replies, strict=True):
            assert reply.reward == (-0.1 if text == VAGUE or text in resolved[rollout] else 0.3)
            resolved[rollout] |= {text} - {VAGUE}
            earned[rollout] += reply.reward
    episodes = client.close_episodes(Closing(episode_id=episode_id) for episode_id in ids)
    for episode, found, steps in zip(episodes, resolved, earned, strict=True):
        assert (episode.terminal_reward, episode.total_reward) == pytest.approx(
            (len(found) / 3, steps + len(found) / 3)
        )


@pytest.mark.both_databases
def test_a_batch_has_the_rubrics_rewards_and_its_own_refusals(start_llm, llm, serve, connect, tmp_path):
    (rubric := tmp_path / "rubric.json").write_text(
        json.dumps({"rewards": {"answered": 2, "rejected": -5, "recall": 6}})
    )
    simulator = start_llm(rubric=rubric)
    client, _ = serve(simulator)
    episode_id = client.open_episode(TASK).episode_id
    asked = [("request_limit?", episode_id), ("request_limit?", "typo"), ("other?", episode_id)]
    answered, refused, rejected = client.ask_batch(Question(question=text, episode_id=to) for text, to in asked)
    assert (answered.reward, type(refused), rejected.reward) == (2, NotFoundError, -5)

    llm.default = failure(401)
    [unjudged] = client.ask_batch([Question(question="client_identity?", episode_id=episode_id)])
    assert (unjudged.response, unjudged.reward) == (HICCUP, 0)
    agent, _ = connect(simulator)
    assert agent.post("/v1/questions", json=[{"question": LIMIT, "episode_id": episode_id}]).status_code == 401
    assert client.close_episode(episode_id).total_reward == 2 - 5 + 6 / 3


def test_a_batch_that_was_logged_in_part_is_finished_by_the_retry(start, serve, monkeypatch):
    simulator = start()
    client, _ = serve(simulator)
    whole = simulator.ask_batch_async

    async def in_part(questions, **options):
        monkeypatch.setattr(simulator, "ask_batch_async", whole)
        return [*await whole(questions[:1], **options), UnavailableError("The log failed.")]

    monkeypatch.setattr(simulator, "ask_batch_async", in_part)
    replies = client.ask_batch(Question(question=text, episode_id=TASK) for text in (LIMIT, IDENTITY))
    assert [reply.outcome for reply in replies] == ["answered", "answered"]
    assert simulator.episode(TASK).n_questions == 2
