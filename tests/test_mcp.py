import asyncio
import json
import os
import subprocess
import sys
import threading
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import httpx
import pytest
from mcp import Client, StdioServerParameters

from humansim.simulator.log.database import Database
from humansim.simulator.log.questions import read_questions
from humansim.simulator.log.runs import find_judgment
from tests.support.examples import HICCUP, LIMIT, LIMIT_ANSWER, REJECTED, TASK, VAGUE
from tests.support.mcp_clients import ACCEPT, INITIALIZE, ask_like_harbor, call_like_harbor, tool_call
from tests.support.processes import HUMANSIM, wait_until
from tests.support.scripted_llm import failure, verdict
from tests.support.snippets import snippets

NAMED = "What is request_limit?"
DOCS_URL = "http://127.0.0.1:9521"


@pytest.fixture
def simulator(start_llm):
    return start_llm(run="r")


@pytest.fixture
def url(simulator, connect):
    return str(connect(simulator)[0].base_url)


@pytest.fixture
def held(llm):
    """The LLM matches the question, but not until this event is set."""
    release = threading.Event()

    async def reply(_):
        await asyncio.to_thread(release.wait, 60)
        return verdict("request_limit")

    llm.default = lambda prompt: reply(prompt) if NAMED in prompt else verdict()
    yield release
    release.set()


def logged(db):
    with Database(db) as database, database.read() as connection:
        return [(q.episode_id, q.outcome) for q in read_questions(connection, find_judgment(connection, "r"))]


def replies(server, *questions, **options):
    async def converse():
        async with Client(server, **options) as client:
            assert [tool.name for tool in (await client.list_tools()).tools] == ["ask_human"]
            return [await client.call_tool("ask_human", {"question": question}) for question in questions]

    results = asyncio.run(converse())
    assert all(len(result.content) == 1 and result.structured_content is None for result in results)
    return [result.content[0].text for result in results]


def stdio(*arguments):
    return StdioServerParameters(command=HUMANSIM[0], args=[*HUMANSIM[1:], *arguments], env=dict(os.environ))


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_sdk_client_asks_in_one_episode_across_sessions(url, db, mode):
    address = f"{url}/episodes/a/mcp?task_id={TASK}"
    assert replies(address, NAMED, VAGUE, mode=mode) == [LIMIT_ANSWER, REJECTED]
    assert replies(address, NAMED, mode=mode) == [LIMIT_ANSWER]
    assert logged(db) == [("a", "answered"), ("a", "rejected"), ("a", "repeat")]


def test_episode_comes_from_path_query_or_header(url, simulator):
    instance = f"{TASK}__org/model__ask_human__pass_2"
    ask_like_harbor(f"{url}/episodes/{instance}/mcp", NAMED, {"Host": "ask-human:8000", "X-Episode-Id": "ignored"})
    ask_like_harbor(f"{url}/mcp?episode_id=q&task_id={TASK}&agent=x&pass_num=3", NAMED, {"Host": "ask-human"})
    ask_like_harbor(f"{url}/mcp", NAMED, {"X-Episode-Id": "h", "X-Task-Id": TASK, "X-Agent": "y"})
    episodes = [simulator.episode(name) for name in (instance, "q", "h")]
    assert [(e.agent, e.pass_num, e.n_resolved) for e in episodes] == [("org/model", 2, 1), ("x", 3, 1), ("y", None, 1)]


def test_refusals_are_explained_and_not_logged(url, simulator, db):
    for name in ("open", "closed"):
        simulator.open_episode(TASK, name)
    simulator.close_episode("closed")
    for path, question, explanation in [
        ("/mcp", NAMED, "X-Episode-Id"),
        (f"/episodes/throwaway/mcp?task_id={TASK}", NAMED, "Unknown episode"),
        ("/episodes/closed/mcp", NAMED, "closed"),
        ("/episodes/open/mcp?pass_num=first", NAMED, "pass_num"),
        ("/episodes/open/mcp", " ", "blank"),
        ("/episodes/open/mcp", None, "question"),
        ("/episodes/open/mcp", "x" * 20_001, "20000"),
    ]:
        result = call_like_harbor(url + path, question)
        assert result["isError"]
        assert explanation in result["content"][0]["text"]
    assert logged(db) == []


def test_other_tools_and_foreign_web_pages_are_refused(url, db):
    address = f"{url}/episodes/a/mcp?task_id={TASK}"
    other = tool_call(NAMED) | {"params": {"name": "get_ask_human_metrics"}}
    assert "Unknown tool" in httpx.post(address, json=other, headers=ACCEPT).json()["error"]["message"]
    foreign = ACCEPT | {"Origin": "https://page.example"}
    assert httpx.post(address, json=tool_call(NAMED), headers=foreign).status_code == 403
    assert httpx.post(address, json=INITIALIZE, headers=ACCEPT | {"Origin": "http://localhost:6274"}).is_success
    assert logged(db) == []


def test_failed_judge_gives_the_hiccup(url, llm, db):
    llm.default = failure(401)
    assert ask_like_harbor(f"{url}/episodes/a/mcp?task_id={TASK}", NAMED) == HICCUP
    assert logged(db) == [("a", "unjudged")]


def test_concurrent_calls_with_one_request_id_keep_apart(url, db):
    def ask(number):
        return ask_like_harbor(f"{url}/episodes/{number % 4}/mcp?task_id={TASK}", [NAMED, VAGUE][number % 2])

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(ask, range(16))) == [LIMIT_ANSWER, REJECTED] * 8
    assert sorted(episode for episode, outcome in logged(db) if outcome == "answered") == ["0", "2"]


def test_answer_to_a_client_that_hung_up_is_undelivered(url, llm, held, db):
    address = httpx.URL(f"{url}/episodes/a/mcp?task_id={TASK}")
    with closing(HTTPConnection(address.host, address.port)) as connection:
        headers = ACCEPT | {"Content-Type": "application/json"}
        connection.request("POST", address.raw_path.decode(), json.dumps(tool_call(NAMED)), headers)
        wait_until(lambda: llm.requests)
    httpx.get(f"{url}/health")
    held.set()
    assert wait_until(lambda: logged(db)) == [("a", "undelivered")]
    assert ask_like_harbor(address, NAMED) == LIMIT_ANSWER
    assert logged(db)[1] == ("a", "answered")


@pytest.mark.parametrize(
    ("door", "mode"), [("http", "auto"), ("http", "legacy"), ("forwarding", "auto"), ("in-process", "legacy")]
)
def test_answer_to_a_cancelled_call_is_undelivered(url, llm, held, db, door, mode):
    episode = ["mcp", "--episode", "a", "--task", TASK]
    server = {
        "http": f"{url}/episodes/a/mcp?task_id={TASK}",
        "forwarding": stdio(*episode, "--url", url),
        "in-process": stdio(*episode, "--db", db, "--run", "r", "--judge", "llm", *llm.flags),
    }[door]

    async def give_up():
        async with Client(server, mode=mode) as client:
            call = asyncio.create_task(client.call_tool("ask_human", {"question": NAMED}))
            await asyncio.to_thread(wait_until, lambda: any(NAMED in prompt for prompt in llm.prompts))
            call.cancel()
            await asyncio.wait([call])
            await client.call_tool("ask_human", {"question": VAGUE})  # by now the cancellation has arrived
            held.set()
            await asyncio.to_thread(wait_until, lambda: len(logged(db)) == 2)

    asyncio.run(give_up())
    assert logged(db) == [("a", "rejected"), ("a", "undelivered")]


def test_stdio_launches_share_a_run_and_a_silent_one_counts(db, cli):
    launch = ["mcp", "--db", db, "--run", "r", "--agent", "x", "--task", TASK, "--episode"]
    assert replies(stdio(*launch, "a"), LIMIT) == [LIMIT_ANSWER]
    assert replies(stdio(*launch, "silent"), mode="legacy") == []
    score = json.loads(cli("score", "--json").stdout)
    assert (score["agent"], score["n_episodes"], score["n_blockers"], score["n_resolved"]) == ("x", 2, 6, 1)


def test_stdio_explains_bad_launch_options(cli):
    assert "--task" in cli("mcp", "--episode", "a", exit_code=1).output
    assert "Unknown task" in cli("mcp", "--episode", "a", "--task", "nope", exit_code=1).output
    ignored = cli("mcp", "--episode", "a", "--url", "unused", "--rubric", "hil-bench", exit_code=1)
    assert "the server decides rubric" in ignored.output


def test_serve_starts_without_the_sdk():
    check = "import sys, humansim.service.cli.serve; assert 'mcp' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_docs(start, connect, capsys):
    url = str(connect(start())[0].base_url)
    [python], [claude], [codex] = (
        [text.replace(DOCS_URL, url) for text in snippets("docs/mcp.md", kind)] for kind in ("python", "json", "toml")
    )
    exec(python, {})
    assert capsys.readouterr().out == LIMIT_ANSWER + "\n"
    assert replies(stdio(*json.loads(claude)["mcpServers"]["human"]["args"]), LIMIT) == [LIMIT_ANSWER]
    assert replies(tomllib.loads(codex)["mcp_servers"]["human"]["url"], LIMIT) == [LIMIT_ANSWER]
