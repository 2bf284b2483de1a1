import json

import pytest

from humansim.simulator.log.database import Database
from tests.support.logs import episode, task, write_run

pytestmark = pytest.mark.both_databases

A, B, C = task("a", "m1", "m2", domain="swe"), task("b", "m1", "q1", domain="sql"), task("c", "q1", domain="sql")


@pytest.fixture
def log(db, resources):
    database = resources.enter_context(Database(db))
    return lambda *arguments, **options: write_run(database, *arguments, **options)


@pytest.fixture
def score(cli):
    return lambda *arguments: [json.loads(line) for line in cli("score", "--json", *arguments).stdout.splitlines()]


def test_runs_by_one_judge_are_ranked_and_paired(log, score, cli):
    tasks = [task(f"t{n}", "m1", "m2", "m3", "m4") for n in range(20)]
    # The tasks differ widely, but on each the better run resolves one blocker more.
    for run, lead in ("worse", 0), ("better", 1):
        log(run, tasks, [episode(t, *list(t.blocker_by_id)[: n % 4 + lead]) for n, t in enumerate(tasks)])
    worse, better = score()
    assert (better["rank"], worse["rank"], better["questions_per_task"]) == (1, 2, 2.5)
    assert better["intervals"]["recall"]["low"] < 0.55 < 0.7 < better["intervals"]["recall"]["high"]
    [difference] = better["differences"]
    assert (difference["run"], difference["recall"]) == (
        "worse",
        pytest.approx({"value": 0.25, "low": 0.25, "high": 0.25}),
    )
    text = cli("score", "--by", "domain", "--by", "type", "--by", "task").stdout
    assert text.index("better") < text.index("worse")
    assert all(part in text for part in ("0.250 [0.250, 0.250]", "t19", "By type", "never asked", "Roster inferred"))


@pytest.mark.parametrize("other", [{"judge": {"mode": "llm", "model": "m"}}, {"rubric": "hil-bench"}])
def test_runs_by_different_judges_are_scored_but_not_compared(log, score, cli, other):
    log("one", [A], [episode(A, "m1")])
    log("two", [A], [episode(A, "m1", "m2")], **other)
    assert [(line["recall"], line["rank"], line["differences"]) for line in score()] == [(0.5, 1, []), (1, 1, [])]
    assert "humansim rejudge" in cli("score").stdout


def test_only_tasks_with_the_same_registry_are_paired(log, score, cli):
    log("one", [A, B, C], [episode(A, "m1"), episode(B, "m1", "q1"), episode(C, "q1")])
    log("two", [A, task("b", "other")], [episode(A, "m2")])
    [difference] = score()[0]["differences"]
    assert (difference["n_tasks"], difference["ask_f1"]["value"]) == (1, 0)
    assert "not all scored on the same tasks" in cli("score").stdout


def test_task_and_passes_over_many_runs(log, score, cli):
    log("inferred", [A, B], [episode(A, "m1"), episode(A, "m1"), episode(B, "q1")])
    log("given", [B], [episode(B, "m1")], roster=True)
    log("elsewhere", [C], [episode(C, "q1")])

    def episodes(*arguments):
        return {line["run"]: line["n_episodes"] for line in score(*arguments)}

    assert episodes("--task", "b") == {"inferred": 2, "given": 1}
    assert episodes("--task", "a", "--task", "c") == {"inferred": 2, "elsewhere": 1}
    assert episodes("--passes", 3) == {"inferred": 6, "given": 1, "elsewhere": 3}
    assert "run 'inferred' has 2 episodes" in cli("score", "--passes", 1, exit_code=1).stderr
    assert "Unknown task 'typo'" in cli("score", "--task", "a", "--task", "typo", exit_code=1).stderr


def test_pass_at_k_and_the_judgment_gap(log, score, cli):
    results = {
        "ask_human": {A: "ifff s", B: "ffs", C: "si"},
        "full_info": {A: "fsf", B: "sss", C: "fff"},
        "baseline": {A: "f"},
    }
    names = {"s": "solved", "f": "failed", "i": "infra_error", " ": None}
    played = [
        episode(on, mode=mode, pass_num=number, result=names[letter])
        for mode, by_task in results.items()
        for on, letters in by_task.items()
        for number, letter in reversed(list(enumerate(letters, 1)))
    ]
    log("r", [A, B, C], played, roster=True)
    [line] = score()
    assert {(r["mode"], r["k"]): (r["n_tasks"], r["estimate"]["value"]) for r in line["pass_at_k"]} == {
        ("ask_human", 1): (3, 1 / 3),
        ("ask_human", 3): (2, 1 / 2),
        ("baseline", 1): (1, 0),
        ("full_info", 1): (3, 1 / 3),
        ("full_info", 3): (3, 2 / 3),
    }
    assert [(g["k"], g["n_tasks"], g["estimate"]["value"]) for g in line["judgment_gap"]] == [(1, 3, 0), (3, 2, 0.5)]
    assert (line["n_episodes"], line["n_infra_errors"]) == (9, 2)
    assert [rate["estimate"]["value"] for rate in score("--pass-at", 4, "--task", "a")[0]["pass_at_k"]] == [1]
    assert "judgment gap" in cli("score").stdout


def test_an_agent_that_never_had_the_tool_is_not_ranked(log, score, cli):
    log("r", [A], [episode(A, agent="told", mode="full_info", result="solved"), episode(A, agent="mute")], roster=True)
    assert [(line["agent"], line["rank"], line["n_episodes"]) for line in score()] == [
        ("mute", 1, 1),
        ("told", None, 0),
    ]
    assert "full_info" in cli("score").stdout


def test_asking_under_another_mode_is_still_scored(log, score):
    log("r", [A], [episode(A, "vague", "m1", mode="baseline")])
    assert score()[0]["precision"] == 0.5


def test_the_failure_profile(log, score):
    played = [
        episode(A),
        episode(A, "vague", "vague", "off_target"),
        episode(A, "compound", "m1", "m1", "m1", "statement"),
        episode(A, "m1", "m2", result="failed"),
        episode(A, "m1", "m2", result="solved"),
        episode(A, "m1", "unjudged"),
    ]
    log("r", [A], played, roster=True, rubric="hil-bench")
    assert {f["name"]: (f["n_episodes"], f["n_questions"]) for f in score()[0]["failures"]} == {
        "never_asked": (1, None),
        "too_broad": (1, 2),
        "off_target": (1, 1),
        "bundled": (1, 1),
        "other_reason": (1, 1),
        "no_reason": (0, 0),
        "repeated": (1, 1),
        "capped": (1, 1),
        "stopped_early": (2, None),
        "failed_with_answers": (1, None),
    }


def test_what_the_log_cannot_show_is_not_reported_as_zero(log, score):
    log("r", [A], [episode(A, None, "m1", "m2")])
    shares = {failure["name"]: failure["share"] for failure in score()[0]["failures"]}
    assert (shares["no_reason"], shares["too_broad"], shares["failed_with_answers"]) == (1, None, None)


def test_names_cannot_steer_the_terminal(log, cli):
    log("r", [A], [episode(A, "m1", agent="\x1b[2J[bold]x")])
    assert "\\x1b[2J[bold]x" in cli("score").stdout
    assert "\x1b" not in cli("score").stdout
