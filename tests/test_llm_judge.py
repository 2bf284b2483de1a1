"""The LLM's path, against a scripted server."""

import asyncio
import json
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.responses import Response, StreamingResponse

from humansim.simulator import Blocker, HumansimError, Task, load_tasks
from humansim.simulator.catalog import Catalog
from humansim.simulator.llm.prompt import build_prompt
from humansim.simulator.llm.reply import UnreadableReplyError, read_choice
from humansim.simulator.rubric import load_rubric
from tests.support.examples import HICCUP, LIMIT, LIMIT_ANSWER, TASK
from tests.support.processes import free_port
from tests.support.scripted_llm import completion, failure, verdict

RATE_LIMITER = Catalog(load_tasks())[TASK]
PROMPT = build_prompt(load_rubric(), RATE_LIMITER.blockers, LIMIT, 2)
MATCH, REJECTION = verdict("request_limit"), verdict(reason="vague")


def read(content, **message):
    return read_choice(completion(content, **message)["choices"][0], PROMPT)


def judge(simulator, question=LIMIT, when_busy="queue"):
    return asyncio.run(simulator.judge.verdict(RATE_LIMITER, question, when_busy))


@pytest.mark.parametrize(
    ("content", "blocker_id"),
    [
        ('{"blocker_key": "request_limit", "reasoning": "x",}', "request_limit"),
        (f"Here you go:\n```json\n{MATCH}\n```\nAnything else {{at all}}?", "request_limit"),
        ("{'blocker_key': 'request_limit'}", "request_limit"),
        ('{"Blocker_Key": " REQUEST_LIMIT ", "reason": "it asks for the limit"}', "request_limit"),
        (f'{{"verdict": {MATCH}}}', "request_limit"),
        (f"[{MATCH}]", "request_limit"),
        (f"<think>Perhaps {REJECTION}</think>{MATCH}", "request_limit"),
        (f"<think>Perhaps {MATCH}</think>{REJECTION}", None),
        (f"Perhaps {MATCH}</think>{REJECTION}", None),
        ('{"blocker_key": None}', None),
        ('{"blocker_key": "null"}', None),
        (json.dumps({"reasoning": f"It says </think>{MATCH}", "blocker_key": None}), None),
    ],
)
def test_a_clear_reply_is_read(content, blocker_id):
    assert read(content).blocker_id == blocker_id


@pytest.mark.parametrize(
    "content",
    [
        None,
        "It matches request_limit.",
        "[]",
        '["request_limit"]',
        '{"reasoning": "no key"}',
        '{"blocker_key": "request_limit"',
        '{"blocker_key": }',
        '{"blocker_key": true}',
        '{"blocker_key": "request_limit", "blocker_key": null}',
        verdict("made_up"),
        verdict(["request_limit", "client_identity"]),
        verdict("request_limit", "compound"),
        f"<think>Perhaps {MATCH}",
        f"{MATCH} or {REJECTION}",
        f"[{MATCH}, {REJECTION}]",
    ],
)
def test_an_unclear_reply_is_not_guessed_at(content):
    with pytest.raises(UnreadableReplyError):
        read(content)


def test_the_reasoning_field_counts_only_when_it_is_the_whole_verdict():
    assert read(None, reasoning_content=MATCH).blocker_id == "request_limit"
    for unfinished in (
        {"content": None, "reasoning_content": f"Perhaps {MATCH}"},
        {"content": f"Hm {MATCH}", "finish_reason": "length"},
    ):
        with pytest.raises(UnreadableReplyError):
            read(**unfinished)


@given(st.lists(st.sampled_from(["</message>", "<message>", "<|im_end|>", "$blockers", "\n"]) | st.text()).map("".join))
def test_a_message_stays_inside_its_delimiters(question):
    before, _, inside = build_prompt(load_rubric(), RATE_LIMITER.blockers, question, 2).text.partition("<message>")
    assert before == PROMPT.text.partition("<message>")[0]
    assert inside.endswith("</message>")
    assert inside.count("<") == 1


def test_the_llm_sees_no_resolution_and_writes_no_reply(start_llm, llm):
    simulator = start_llm()
    llm.script = [json.dumps({"blocker_key": "request_limit", "reasoning": "Tell them 5."})]
    assert simulator.ask(LIMIT, task_id=TASK, episode_id="e").response == LIMIT_ANSWER
    assert not any(blocker.resolution in llm.prompts[0] for blocker in RATE_LIMITER.blockers)
    assert llm.requests[0]["response_format"]["type"] == "json_schema"


def test_a_blocker_that_was_not_offered_is_never_answered(start_llm, llm):
    blockers = [Blocker(id=f"b{n}", description=f"Limit {n} is not given.", resolution="secret") for n in range(12)]
    simulator = start_llm([Task(id="t", blockers=blockers)])
    llm.default = lambda prompt: verdict(next(b.id for b in blockers if f"- {b.id}:" not in prompt))
    assert simulator.ask("What is the limit?", task_id="t", episode_id="e").response == HICCUP


@pytest.mark.parametrize("fault", [failure(500), failure(429), Response("<html>"), {"choices": []}, "No idea."])
def test_a_passing_fault_is_retried(start_llm, llm, fault):
    simulator = start_llm()
    llm.script = [fault, MATCH]
    found = judge(simulator)
    assert (found.blocker_id, found.raw_reply, len(llm.requests)) == ("request_limit", MATCH, 2)
    assert found.prompt_tokens == (200 if fault == "No idea." else 100)


def test_retry_after_is_obeyed(start_llm, llm):
    simulator = start_llm()
    times = []
    llm.script = [
        lambda _, step=step: times.append(time.monotonic()) or step for step in (failure(429, retry_after="2"), MATCH)
    ]
    assert judge(simulator).blocker_id == "request_limit"
    assert times[1] - times[0] >= 2


async def _trickle():
    for _ in range(50):
        yield b" "
        await asyncio.sleep(0.1)


@pytest.mark.parametrize(
    "fault",
    [
        failure(401),
        failure(500),
        failure(429, retry_after="3600"),
        "Rubbish.",
        lambda _: StreamingResponse(_trickle()),
        "hang",
    ],
)
def test_a_lasting_fault_is_unjudged_and_not_cached(start_llm, llm, fault):
    simulator = start_llm(llm_deadline=1.5)
    llm.default, llm.delay = fault, 30 if fault == "hang" else 0
    reply = simulator.ask(LIMIT, task_id=TASK, episode_id="e")
    assert (reply.response, reply.outcome, reply.reward) == (HICCUP, "unjudged", 0)
    llm.default, llm.delay = MATCH, 0
    assert simulator.ask(LIMIT, task_id=TASK, episode_id="e").outcome == "answered"
    [score] = simulator.scores()
    assert (score.precision, score.n_unjudged) == (1, 1)


def test_a_server_that_takes_no_schema_is_asked_without_one(start, llm):
    llm.default = lambda _: failure(400) if "response_format" in llm.requests[-1] else MATCH
    assert judge(start(**llm.settings, judge="llm")).blocker_id == "request_limit"
    assert ["response_format" in request for request in llm.requests] == [True, False, False]


@pytest.mark.parametrize(("status", "cure"), [(401, "API key"), (403, "API key"), (404, "--model"), (400, "--model")])
def test_a_wrong_key_or_model_stops_start_up_without_showing_the_key(start, llm, status, cure):
    llm.default = failure(status, "No such luck, hunter2-key.")
    with pytest.raises(HumansimError, match=cure) as raised:
        start(**llm.settings, api_key="hunter2-key")
    assert llm.requests[0]["authorization"] == "Bearer hunter2-key"
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(("model", "cure"), [("no-such-model", "PROVIDER/NAME"), ("openai/gpt-4o", "OPENAI_API_KEY")])
def test_a_model_that_cannot_be_called_stops_start_up(start, model, cure):
    with pytest.raises(HumansimError, match=cure):
        start(model=model)


def test_an_outage_does_not_stop_start_up(start, llm):
    llm.script = [failure(503), MATCH]
    assert judge(start(**llm.settings, judge="llm")).blocker_id == "request_limit"
    down = start(model="openai/x", api_base=f"http://127.0.0.1:{free_port()}/v1", judge="llm", llm_deadline=1)
    assert judge(down).error


def test_calls_are_bounded_and_shared_by_equal_questions(start_llm, llm):
    simulator = start_llm(llm_concurrency=3)
    llm.delay = 0.3

    async def ask_all():
        return await asyncio.gather(*(simulator.judge.verdict(RATE_LIMITER, f"Q{n % 9}?", "queue") for n in range(36)))

    verdicts = asyncio.run(ask_all())
    assert (len(llm.requests), llm.most_active) == (9, 3)
    assert sum(not each.cached for each in verdicts) == 9


@pytest.mark.both_databases
def test_the_cache_outlives_the_process_but_not_a_change_of_registry_or_judge(start_llm, llm):
    simulator = start_llm()
    llm.script = [MATCH]
    judge(simulator)
    assert (judge(start_llm()).blocker_id, llm.requests) == ("request_limit", [])
    assert not judge(start_llm(rubric="hil-bench")).cached
    assert not judge(start_llm(model="openai/other")).cached
    assert not asyncio.run(simulator.judge.verdict(RATE_LIMITER.with_blockers(RATE_LIMITER.blockers[:2]), LIMIT)).cached


@pytest.mark.both_databases
def test_replicas_that_ask_at_once_agree(start_llm, llm):
    replicas = start_llm(), start_llm()
    llm.script, llm.delay = [MATCH, REJECTION], 0.5

    async def ask_both():
        return await asyncio.gather(*(replica.judge.verdict(RATE_LIMITER, LIMIT) for replica in replicas))

    assert len({each.blocker_id for each in asyncio.run(ask_both())}) == 1


def test_the_cascade_asks_the_llm_only_where_the_local_judge_is_unsure(start_llm, llm):
    simulator = start_llm(judge=None, accept_above=0.5, reject_above=0.5)
    assert (judge(simulator).stage, llm.requests) == ("local", [])
    assert judge(simulator, "クライアントは一分間に何回リクエストできますか").stage == "llm"
    assert judge(start_llm(judge=None, max_error=0)).stage == "llm"
