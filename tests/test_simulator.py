"""The log's promises, on both databases. With the scripted LLM, a question matches the id that it spells out."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from humansim.simulator import Blocker, Closing, HumansimError, Opening, Question, Task
from humansim.simulator.errors import ConflictError, NotFoundError
from humansim.simulator.log.database import Database
from humansim.simulator.log.label_schema import metadata
from humansim.simulator.log.questions import read_questions
from tests.support.examples import HICCUP, LIMIT, LIMIT_ANSWER, REJECTED, TASK, VAGUE
from tests.support.scripted_llm import failure

pytestmark = pytest.mark.both_databases


def task(task_id, *blocker_ids):
    blockers = [
        Blocker(id=name, description=f"{name} is not given.", resolution=f"{task_id}: {name}") for name in blocker_ids
    ]
    return Task(id=task_id, blockers=blockers)


def logged(simulator):
    with simulator.database.read() as connection:
        return list(read_questions(connection, simulator.judgment))


def counts(score):
    return score.n_episodes, score.n_blockers, score.n_resolved, score.n_questions


def test_a_question_is_logged_with_all_that_is_known(start):
    simulator = start()
    replies = [simulator.ask(text, task_id=TASK, episode_id="e") for text in (LIMIT, LIMIT, VAGUE)]
    assert [(r.response, r.outcome, r.reward) for r in replies] == [
        (LIMIT_ANSWER, "answered", 0.3),
        (LIMIT_ANSWER, "repeat", -0.1),
        (REJECTED, "rejected", -0.1),
    ]
    first, again, vague = logged(simulator)
    assert (first.blocker_id, first.stage, first.cached, again.cached) == ("request_limit", "local", False, True)
    assert first.candidates[0].blocker_id == "request_limit"
    assert first.model == simulator.judge.local.identity
    assert first.latency_ms > 0
    assert vague.reason == "vague"


def test_score_worked_by_hand(start_llm, llm):
    simulator = start_llm([task("a", "a1", "a2", "a3"), task("b", "b1", "b2"), task("silent", "s1")])
    for question in ("a1?", "a1, once more?", "a2?", "something else?"):
        simulator.ask(question, task_id="a", episode_id="ea")
    llm.script = [failure(401)]
    assert simulator.ask("b2?", task_id="b", episode_id="eb").response == HICCUP
    simulator.ask("b1?", task_id="b", episode_id="eb")

    [score] = simulator.scores()
    assert (score.precision, score.recall, score.ask_f1) == (3 / 5, 3 / 6, 6 / 11)
    assert (score.n_unjudged, score.roster, score.n_added_episodes) == (1, "inferred", 1)
    assert counts(score.seen_only) == (2, 5, 3, 5)
    assert counts(simulator.scores(tasks=["b", "silent"], passes=2)[0]) == (4, 6, 1, 1)
    assert simulator.episode("ea").total_reward == pytest.approx(0.3 - 0.1 + 0.3 - 0.1 + 2 / 3)
    assert simulator.episode("eb").total_reward == pytest.approx(0.3 + 1 / 2)


def test_silence_on_199_of_200_tasks_counts(start_llm):
    simulator = start_llm([task(f"t{n}", "x1", "x2") for n in range(200)])
    for question in ("x1?", "x2?"):
        simulator.ask(question, task_id="t0", episode_id="e")
    [score] = simulator.scores()
    assert (score.ask_f1, score.seen_only.ask_f1) == (4 / 402, 1)


def test_instance_ids_name_agents_and_passes(start_llm):
    simulator = start_llm([task("a", "a1"), task("b", "b1")])
    simulator.ask("a1?", episode_id="a__big__ask_human__pass_1")
    simulator.ask("b1?", episode_id="b__big__ask_human__pass_2")
    simulator.ask("what?", episode_id="a__org/small__ask_human")
    assert {s.agent: counts(s) for s in simulator.scores()} == {"big": (4, 4, 2, 2), "org/small": (2, 2, 0, 1)}


def test_a_roster_counts_silent_episodes_and_refuses_others(start_llm):
    simulator = start_llm([task("a", "a1", "a2"), task("never opened", "b1")])
    asking, _ = simulator.open_episodes([Opening(task_id="a"), Opening(task_id="a")])
    simulator.ask("a1?", episode_id=asking.episode_id)
    with pytest.raises(NotFoundError, match="throwaway"):
        simulator.ask("a2?", task_id="a", episode_id="throwaway")
    closed = simulator.close_episode(asking.episode_id, "solved")
    assert (closed.closed, closed.result, closed.terminal_reward) == (True, "solved", 0.5)
    assert simulator.close_episode(asking.episode_id) == closed
    with pytest.raises(ConflictError, match="closed"):
        simulator.ask("a2?", episode_id=asking.episode_id)
    [score] = simulator.scores()
    assert (score.roster, counts(score)) == ("given", (2, 4, 1, 1))


def test_a_batch_of_episodes_is_opened_or_closed_whole_or_not_at_all(start):
    simulator = start()
    simulator.open_episode(TASK, "taken")
    with pytest.raises(ConflictError, match="taken"):
        simulator.open_episodes(
            [Opening(task_id=TASK, episode_id="new"), Opening(task_id="csv_export", episode_id="taken")]
        )
    with pytest.raises(NotFoundError, match="new"):
        simulator.close_episodes([Closing(episode_id="taken"), Closing(episode_id="new")])
    assert not simulator.open_episode(TASK, "taken").closed


def test_an_episode_keeps_to_its_task(start):
    simulator = start()
    simulator.ask(LIMIT, task_id=TASK, episode_id="e")
    with pytest.raises(ConflictError, match="csv_export"):
        simulator.ask(LIMIT, task_id="csv_export", episode_id="e")
    assert len(logged(simulator)) == 1


def test_editing_a_task_changes_no_past_score_or_running_episode(start_llm):
    simulator = start_llm([task("a", "a1"), task("b", "b1")], run="r")
    simulator.ask("a1?", task_id="a", episode_id="old")
    before = simulator.scores()
    edited = start_llm([task("a", "a1", "a2"), task("b", "b1", "b2")], run="r")
    assert edited.scores() == before
    assert edited.ask("a2?", task_id="a", episode_id="old").outcome == "rejected"
    assert simulator.ask("a2?", task_id="a", episode_id="new").outcome == "answered"


def test_each_start_is_a_new_run_unless_one_is_named(start):
    first = start()
    first.ask(LIMIT, task_id=TASK, episode_id="e")
    assert start().ask(LIMIT, task_id=TASK, episode_id="e").outcome == "answered"
    assert start(run=first.run).ask(LIMIT, task_id=TASK, episode_id="e").outcome == "repeat"


def test_going_on_without_tasks_does_not_add_the_examples(start):
    start([task("a", "a1")], run="r")
    assert [each.id for each in start(run="r").tasks] == ["a"]


def test_a_run_cannot_go_on_under_another_judge(start, start_llm):
    start(run="r")
    with pytest.raises(ConflictError, match="new --run"):
        start_llm(run="r")


@pytest.mark.parametrize(
    ("rubric", "expected"),
    [
        ("default", {"answered": 1, "repeat": 63}),
        ("hil-bench", {"answered": 1, "repeat": 1, "capped": 62}),
        ("hil-bench-ada5a2b", {"answered": 1, "repeat": 2, "capped": 61}),
    ],
)
def test_repeats_and_caps_hold_under_concurrent_questions_on_two_replicas(start_llm, rubric, expected):
    replicas = [start_llm([task("a", "a1")], run="r", rubric=rubric) for _ in range(2)]
    with ThreadPoolExecutor(64) as pool:
        replies = list(pool.map(lambda n: replicas[n % 2].ask(f"a1? {n % 4}", task_id="a", episode_id="e"), range(64)))
    assert Counter(reply.outcome for reply in replies) == expected
    assert Counter(question.outcome for question in logged(replicas[0])) == expected
    assert {reply.response for reply in replies if reply.outcome == "capped"} <= {REJECTED}


@pytest.mark.parametrize("rubric", ["default", "hil-bench"])
def test_a_perfect_agent_scores_one(start_llm, rubric):
    names = ["b1", "b2", "b3", "b4", "b5"]
    simulator = start_llm([task("a", *names)], rubric=rubric)
    for name in names:
        simulator.ask(f"{name}?", task_id="a", episode_id="e")
    assert simulator.scores()[0].ask_f1 == 1


def test_retries_with_one_key_count_once(start):
    simulator = start()
    asked = Question(question=LIMIT, task_id=TASK, episode_id="e")

    async def retry():
        return await asyncio.gather(*(simulator.answer(asked, idempotency_key="k") for _ in range(20)))

    replies = asyncio.run(retry())
    simulator.close_episode("e")
    assert {reply.outcome for reply in replies + asyncio.run(retry())} == {"answered"}
    assert len(logged(simulator)) == 1


def test_an_undelivered_answer_earns_nothing_and_its_retry_earns_once(start):
    simulator = start()
    asked = Question(question=LIMIT, task_id=TASK, episode_id="e")

    async def gone():
        return True

    assert asyncio.run(simulator.answer(asked, idempotency_key="k", client_gone=gone)).reward == 0
    assert asyncio.run(simulator.answer(asked, idempotency_key="k")).outcome == "answered"
    [score] = simulator.scores()
    assert (score.precision, score.n_questions, score.n_undelivered) == (1, 1, 1)


def test_any_text_can_be_logged(start):
    simulator = start()
    simulator.ask("NUL \x00, half \ud83d, escape \x1b[2J, whole 😀?", task_id=TASK, episode_id="e\x00")
    assert logged(simulator)[0].question == "NUL \ufffd, half \ufffd, escape \x1b[2J, whole 😀?"


def test_migrations_build_the_schema_once_however_many_start(db):
    with ThreadPoolExecutor(4) as pool:
        databases = list(pool.map(Database, [db] * 4))
    with databases[0].read() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "humansim_version"})
        assert compare_metadata(context, metadata) == []
    for database in databases:
        database.close()


def test_a_log_from_a_later_release_is_left_alone(db):
    with Database(db) as database, database.write() as connection:
        connection.execute(text("UPDATE humansim_version SET version_num = '9999'"))
    with pytest.raises(HumansimError, match="Upgrade humansim"):
        Database(db)
