import json

import pytest

from tests.support.examples import LIMIT, TASK, VAGUE
from tests.support.scripted_llm import verdict

RETRIES = {
    "id": "retries",
    "description": "The task does not say how many times a failed upload is retried.",
    "resolution": "Retry 7 times.",
    "example_questions": [
        "How many times should a failed upload be retried?",
        "What is the maximum number of retries for an upload?",
        "How many retries does a failed upload get?",
    ],
}


@pytest.fixture
def lint(cli, tmp_path):
    """The checks that fire on one task's blockers."""

    def lint(*blockers, flags=(), exit_code=1, **task):
        (tmp_path / "task.json").write_text(json.dumps({"blockers": blockers} | task))
        output = cli("lint", tmp_path / "task.json", "--json", *flags, exit_code=exit_code, env={"HUMANSIM_DB": None})
        return {(each["check"], *each["blocker_ids"]) for each in json.loads(output.stdout)["findings"]}

    return lint


def test_it_is_quiet_about_a_good_registry(lint):
    assert lint(RETRIES, exit_code=0) == set()


def test_missing_examples(lint):
    assert lint(RETRIES | {"example_questions": []}) == {("no-examples", "retries")}


def test_leaks(lint):
    assert ("leak", "retries") in lint(RETRIES, statement="Uploads can fail. Retry 7 times.")
    assert ("leak", "retries") in lint(RETRIES | {"description": "It is not said that we retry 7 times."})


def test_blockers_that_are_the_same_gap(lint):
    assert ("confused", "again", "retries") in lint(RETRIES, RETRIES | {"id": "again", "resolution": "Retry twice."})


def test_examples_that_the_judge_misses(lint, llm, db):
    llm.default = verdict(reason="off_target")
    assert lint(RETRIES, flags=["--judge", "llm", "--db", db, *llm.flags]) == {("low-recall", "retries")}


def test_a_question_that_many_episodes_ask_in_vain(cli, start):
    simulator = start()
    asks = ["Which logging library should I use?", "What library should I use for logging?", "Which logging library?"]
    for number, ask in enumerate(asks):
        for question in ask, VAGUE, LIMIT:
            simulator.ask(question, task_id=TASK, episode_id=f"e{number}")
    findings = json.loads(cli("lint", "--task", TASK, "--json", exit_code=1).stdout)["findings"]
    assert [set(each["questions"]) for each in findings if each["check"] == "unwritten"] == [set(asks)]
