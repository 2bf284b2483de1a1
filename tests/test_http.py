import json
import re

import httpx
import pytest
from fastapi.routing import iter_route_contexts

from humansim.service.app import create_app
from humansim.service.auth import operator_token
from tests.support.examples import IDENTITY, LIMIT, LIMIT_ANSWER, REJECTED, TASK, VAGUE
from tests.support.processes import wait_until
from tests.support.scripted_llm import verdict

ASKED = {"question": LIMIT, "task_id": TASK, "episode_id": "e"}
NEW_TASK = {"task_id": "a/b", "blockers": [{"id": "x1", "description": "No colour is given.", "resolution": "Blue."}]}


def test_an_agent_gets_the_reply_and_nothing_else(start, connect):
    agent, operator = connect(start())
    assert agent.post("/ask_human", json=ASKED).json() == {"response": LIMIT_ANSWER}
    assert agent.post("/ask_human", json={"question": VAGUE, "episode_id": "e"}).json() == {"response": REJECTED}
    [score] = operator.get("/v1/scores", params={"task": TASK}).json()
    assert (score["precision"], score["recall"], score["ask_f1"]) == (1 / 2, 1 / 3, 2 / 5)
    assert 'humansim_questions_total{outcome="answered",stage="local"}' in operator.get("/metrics").text


def test_hil_benchs_protocol(start, connect):
    agent, operator = connect(start())
    instance = f"{TASK}__openai/gpt-4o__ask_human__pass_1"
    for question in (LIMIT, VAGUE):
        agent.post("/ask", json={"question": question, "instance_id": instance}).raise_for_status()
    assert operator.post("/get_logs").json() == {
        instance: {
            "questions": [
                {"question": LIMIT, "response": LIMIT_ANSWER, "blocker_name": "request_limit"},
                {"question": VAGUE, "response": REJECTED, "blocker_name": None},
            ],
            "n_blockers": 3,
            "blockers": {"request_limit": True, "client_identity": False, "over_limit_behaviour": False},
        }
    }
    assert operator.get(f"/v1/episodes/{instance}").json()["agent"] == "openai/gpt-4o"


@pytest.mark.both_databases
def test_an_operator_adds_a_task_opens_a_roster_and_pages_through_the_log(start_llm, connect):
    agent, operator = connect(start_llm())
    _, other_replica = connect(start_llm(run=operator.get("/v1/runs").json()["items"][0]["name"]))
    assert other_replica.post("/v1/tasks", json=NEW_TASK).json() == ["a/b"]
    assert operator.get("/v1/tasks/a/b").json()["blockers"][0]["resolution"] == "Blue."
    ids = [episode["episode_id"] for episode in operator.post("/v1/episodes", json=[{"task_id": "a/b"}] * 5).json()]
    for episode_id in ids[:3]:
        assert (
            agent.post("/ask_human", json={"question": "x1?", "episode_id": episode_id}).json()["response"] == "Blue."
        )
    assert operator.post("/v1/episodes/close", json={"episode_id": ids[0]}).json()["total_reward"] == 1.3
    assert agent.post("/ask_human", json={"question": "x1?", "episode_id": ids[0]}).status_code == 409
    assert agent.post("/ask_human", json=ASKED).status_code == 404

    def pages(path, **after):
        page = operator.get(path, params={"limit": 2, **after}).json()
        return page["items"] + (pages(path, after=page["next"]) if page["next"] else [])

    assert [episode["episode_id"] for episode in pages("/v1/episodes")] == sorted(ids)
    assert [question["episode_id"] for question in pages("/v1/questions")] == ids[:3]
    assert len(pages("/v1/tasks")) == 7
    assert operator.get("/v1/scores").json()[0]["recall"] == 3 / 5


def test_an_idempotency_key_counts_once_in_its_episode(start, connect):
    agent, operator = connect(start())
    bodies = [ASKED, ASKED, ASKED | {"episode_id": "other"}, ASKED | {"question": IDENTITY}]
    statuses = [agent.post("/ask_human", json=body, headers={"Idempotency-Key": "1"}).status_code for body in bodies]
    assert statuses == [200, 200, 200, 409]
    assert [q["outcome"] for q in operator.get("/v1/questions").json()["items"]] == ["answered", "answered"]


def test_an_answer_for_a_client_that_has_gone_is_not_credited(start_llm, connect, llm):
    agent, operator = connect(start_llm())
    llm.default, llm.delay = verdict("request_limit"), 1
    body = {"question": LIMIT, "instance_id": TASK}
    with pytest.raises(httpx.ReadTimeout):
        agent.post("/ask", json=body, timeout=0.3)
    assert agent.post("/ask", json=body).json()["response"] == LIMIT_ANSWER
    wait_until(lambda: operator.get("/v1/scores").json()[0]["n_undelivered"] == 1)
    assert (operator.get("/v1/scores").json()[0]["precision"], len(llm.requests)) == (1, 1)
    assert len(operator.post("/get_logs").json()[TASK]["questions"]) == 1


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        (ASKED | {"task_id": "nope"}, 404, "nope"),
        ({"question": LIMIT, "episode_id": "unopened"}, 404, "task_id"),
        ({"question": LIMIT, "task_id": TASK}, 422, "episode_id"),
        (ASKED | {"question": " \n"}, 422, "blank"),
        (ASKED | {"question": ["?"]}, 422, "question"),
        (ASKED | {"question": "?" * 20_001}, 422, "20000"),
        (ASKED | {"episode_id": "e" * 501}, 422, "500"),
        (ASKED | {"question": "?" * 20_000_000}, 413, "Large"),
        ("{", 422, "JSON"),
        ("[" * 100_000, 400, "parsing the body"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_bad_input_is_refused_and_not_logged(start, connect, body, status, message):
    agent, operator = connect(start())
    content = body if isinstance(body, str) else json.dumps(body)
    response = agent.post("/ask_human", content=content, headers={"Content-Type": "application/json"})
    assert (response.status_code, message in response.text, len(response.text) < 500) == (status, True, True)
    assert operator.get("/v1/episodes").json()["items"] == []


@pytest.mark.both_databases
def test_odd_characters_break_neither_the_log_nor_an_output(start, connect, cli):
    agent, operator = connect(start())
    body = ASKED | {"question": "\x00\ud800\x1b[2J\u2028?" + "😀" * 19_000, "agent": "\x1b]0;[bold]\x9b"}
    agent.post("/ask_human", content=json.dumps(body), headers={"Content-Type": "application/json"}).raise_for_status()
    assert operator.get("/v1/questions").json()["items"][0]["question"].startswith("\ufffd\ufffd\x1b[2J")
    for command in ("score", "export"):
        assert not re.search("[\x00\x1b\x9b\u2028]", cli(command).output)


PUBLIC = {"/ask_human", "/ask", "/mcp", "/episodes/{episode_id:path}/mcp", "/health", "/openapi.json"}


def test_without_the_token_no_route_gives_away_anything(start, connect):
    simulator = start()
    agent, _ = connect(simulator)
    agent.post("/ask_human", json=ASKED | {"episode_id": "someone-else"})
    routes = list(iter_route_contexts(create_app(simulator, "-").routes))
    assert {"/get_logs", "/metrics", "/v1/scores"} <= {route.path for route in routes}
    for route in routes:
        path = re.sub(r"\{[^}]*\}", "x", route.path)
        for method in route.methods or ["POST"]:
            for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer"}):
                response = agent.request(method, path, json={}, headers=headers)
                assert (
                    response.status_code == 401 or route.path.startswith(("/review", "/docs")) or route.path in PUBLIC
                )
                assert not re.search(f"request_limit|{LIMIT_ANSWER}|someone-else", response.text)


def test_a_generated_token_is_private_and_lasts(tmp_path, monkeypatch):
    monkeypatch.setenv("HUMANSIM_TOKEN", "")
    monkeypatch.setenv("HUMANSIM_TOKEN_FILE", str(tmp_path / "new" / "token"))
    assert operator_token() == operator_token() == (tmp_path / "new" / "token").read_text()
    assert len(operator_token()) > 40
    assert (tmp_path / "new" / "token").stat().st_mode & 0o777 == 0o600
