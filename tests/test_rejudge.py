"""With the scripted LLM, a question matches the id that it spells out."""

import json
import random
import signal
import subprocess
from collections import Counter

import pytest

from humansim.simulator.llm import batch
from humansim.simulator.log.database import Database
from humansim.simulator.log.hil_bench import ask_human_logs
from humansim.simulator.log.questions import read_questions
from humansim.simulator.log.runs import find_judgment, list_runs
from tests.support.examples import LIMIT, TASK, VAGUE
from tests.support.logs import episode, task, write_run
from tests.support.processes import HUMANSIM, wait_until
from tests.support.scripted_llm import by_name, completion, failure, verdict

A, B = task("a", "a1", "a2"), task("b", "b1", "b2", "b3", "b4")
PRICED = ["--model", "openai/gpt-4o"]


@pytest.fixture
def database(db, resources):
    return resources.enter_context(Database(db))


@pytest.fixture
def flags(llm):
    return ["--name", "new", "--judge", "llm", *llm.flags]


@pytest.fixture
def rejudge(cli, flags):
    return lambda *arguments, **options: cli("rejudge", *flags, *arguments, **options)


@pytest.fixture
def score(cli):
    return lambda *arguments: json.loads(cli("score", "--json", "--judgment", "new", *arguments).stdout)


@pytest.fixture
def forty(database):
    """Forty distinct questions, all rejected live, of which the LLM accepts the first in each episode."""
    write_run(database, "r", [A], [episode(A, f"a1 {n}", f"what {n}") for n in range(20)])


def judged(database, name="new", run="r"):
    with database.read() as connection:
        return list(read_questions(connection, find_judgment(connection, run, name)))


def asked(llm):
    """Without the start-up checks."""
    return Counter(prompt.split("<message>")[-1] for prompt in llm.prompts if "date_format" not in prompt)


def counts(line):
    return line["n_episodes"], line["n_blockers"], line["n_resolved"], line["n_questions"]


def registry(tmp_path, *tasks):
    path = tmp_path / "registry.json"
    path.write_text(json.dumps({t.id: {"blockers": [b.model_dump() for b in t.blockers]} for t in tasks}))
    return path


@pytest.mark.both_databases
@pytest.mark.parametrize("rubric", ["default", "hil-bench", "hil-bench-ada5a2b"])
def test_a_replay_equals_serving_under_that_rubric(database, start_llm, rejudge, rubric):
    draw = random.Random(0)
    played = [episode(B, *(f"{draw.choice(['b1', 'b2', 'b3', 'b4', 'x'])} " for _ in range(7))) for _ in range(6)]
    write_run(database, "r", [B], played)
    before = judged(database, "live")
    rejudge("--rubric", rubric)
    served = start_llm([B], rubric=rubric)
    replies = [served.ask(q.question, task_id="b", episode_id=q.episode_id) for q in before]
    assert [(q.outcome, q.response, q.reward) for q in judged(database)] == [
        (reply.outcome, reply.response, reply.reward) for reply in replies
    ]
    assert judged(database, "live") == before


@pytest.mark.both_databases
def test_it_ends_with_the_difference(database, rejudge, llm, cli):
    write_run(database, "r", [A], [episode(A, "a1", "a2 \x1b[2J\nagain", "vague")])
    changes = json.loads(rejudge("--json").stdout)
    [change] = changes["scores"]
    assert (change["before"]["recall"], change["after"]["recall"], change["difference"]["recall"]["value"]) == (
        0.5,
        1,
        0.5,
    )
    [flip] = changes["flips"]
    assert (flip["position"], flip["before"]["blocker_id"], flip["after"]["blocker_id"]) == (1, None, "a2")
    text = rejudge().stdout
    assert all(part in text for part in ("a2 \\x1b[2J again", "As written.", "answered (a2). Scripted."))
    assert asked(llm).total() == 3
    assert json.loads(cli("score", "--json").stdout)["recall"] == 0.5


@pytest.mark.both_databases
def test_unscored_questions_stay_unscored(database, rejudge, score, llm):
    write_run(database, "r", [A], [episode(A, "unjudged", "undelivered", "vague")])
    llm.default = lambda prompt: by_name(prompt) if "date_format" in prompt else verdict("a1")
    rejudge()
    assert [q.outcome for q in judged(database)] == ["unjudged", "undelivered", "answered"]
    assert (score()["n_questions"], asked(llm).total()) == (1, 1)


def test_questions_imported_without_verdicts_get_a_score_only_by_rejudging(cli, rejudge, score, tmp_path):
    (tmp_path / "asked.csv").write_text("task_id,episode_id,question\na,e,a1?\na,e,what?\n")
    cli("import", tmp_path / "asked.csv", "--tasks", registry(tmp_path, A), "--run", "r")
    assert "humansim rejudge" in cli("score", exit_code=1).stderr
    assert json.loads(rejudge("--json").stdout)["scores"][0]["before"] is None
    assert counts(score()) == (1, 2, 1, 2)


def test_the_local_judge_under_a_default_name(start, cli, database):
    simulator = start(run="r")
    for question in (LIMIT, LIMIT, VAGUE):
        simulator.ask(question, task_id=TASK, episode_id="e")
    start(run="empty")
    first, again = (json.loads(cli("rejudge", "--json", "--no-cache").stdout) for _ in range(2))
    assert first == again
    assert [q.outcome for q in judged(database, first["judgment"])] == ["answered", "repeat", "rejected"]


@pytest.mark.both_databases
def test_another_registry_also_counts_for_silent_episodes(database, rejudge, score, cli, tmp_path):
    write_run(database, "r", [A, B, task("c", "c1")], [episode(A, "a1", "a3")])
    fixed = registry(tmp_path, task("a", "a1", "a2", "a3"), task("b", "b1"), task("not in the run", "z"))
    [change] = json.loads(rejudge("--tasks", fixed, "--json").stdout)["scores"]
    assert (counts(change["before"]), counts(score())) == ((3, 7, 1, 2), (3, 5, 2, 2))
    assert judged(database)[1].response == "a: a3"
    with database.read() as connection:
        [entry] = ask_human_logs(connection, find_judgment(connection, "r", "new")).values()
    assert (entry["task_id"], entry["blockers"]) == ("a", {"a1": True, "a2": False, "a3": True})
    assert counts(json.loads(cli("score", "--json").stdout)) == (3, 7, 1, 2)


@pytest.mark.both_databases
@pytest.mark.parametrize("roster", [False, True])
def test_a_sample_holds_silent_episodes_in_proportion(database, rejudge, score, roster):
    tasks = [task(f"t{n}", "x1") for n in range(100)]
    played = [episode(t, *["x1"] * (n < 30)) for n, t in enumerate(tasks) for _ in range(4)]
    write_run(database, "r", tasks, played, roster=roster)
    [change] = json.loads(rejudge("--sample", 150, "--json").stdout)["scores"]
    line = score()
    assert (line["n_episodes"], line["sampled"], line["outdated"]) == (150, True, False)
    assert line["intervals"]["recall"]["low"] < 0.3 < line["intervals"]["recall"]["high"] < 0.5
    assert counts(change["before"]) == counts(line)
    assert len(judged(database)) == line["n_questions"]
    if not roster:
        assert score("--passes", 8)["n_episodes"] == pytest.approx(300, rel=0.15)


@pytest.mark.both_databases
def test_a_run_that_grows_meanwhile(start_llm, rejudge, score, llm):
    live = start_llm([A, B], run="r", rubric="hil-bench")
    live.ask("a1?", task_id="a", episode_id="first")
    live.ask("a2?", task_id="a", episode_id="first")
    rejudge("--token-budget", 0, exit_code=1)
    live.ask("what?", task_id="a", episode_id="first")
    live.ask("b1?", task_id="b", episode_id="second")
    [change] = json.loads(rejudge("--json").stdout)["scores"]
    assert counts(change["before"]) == counts(score()) == (2, 6, 2, 2)
    assert score()["outdated"]
    llm.reset()
    rejudge()
    assert (counts(score()), score()["outdated"], asked(llm).total()) == ((2, 6, 3, 4), False, 2)


def test_a_name_keeps_its_settings(forty, rejudge, cli, tmp_path):
    rejudge("--sample", 2)
    for other in [], ["--sample", 3], ["--sample", 2, "--seed", 1], ["--sample", 2, "--rubric", "hil-bench"]:
        assert "new --name" in rejudge(*other, exit_code=1).stderr
    assert "new --name" in rejudge("--sample", 2, "--tasks", registry(tmp_path, A), exit_code=1).stderr
    assert "never changed" in cli("rejudge", "--name", "live", exit_code=1).stderr
    assert "No task in --tasks" in cli("rejudge", "--tasks", registry(tmp_path, B), exit_code=1).stderr


@pytest.mark.both_databases
def test_an_estimate_calls_nothing_and_changes_nothing(database, rejudge, llm):
    write_run(database, "r", [A], [episode(A, "a1", "a1", "a2"), episode(A, "a2", "vague")])
    estimate = json.loads(rejudge(*PRICED, "--estimate", "--json").stdout)
    with database.read() as connection:
        assert (list_runs(connection)[0].judgments, llm.requests) == (["live"], [])
    rejudge(*PRICED)
    assert estimate["n_calls"] == asked(llm).total() == 3
    assert estimate["prompt_tokens"] == pytest.approx(3 * len(llm.prompts[-1]) / 4.3, rel=0.2)
    assert estimate["cost"] > 0
    assert json.loads(rejudge(*PRICED, "--estimate", "--json").stdout)["n_calls"] == 0


@pytest.mark.parametrize("budget", [["--token-budget", 3000], [*PRICED, "--budget", 0.008]])
def test_it_stops_at_a_budget_and_has_no_score_until_resumed(forty, rejudge, score, cli, llm, budget):
    assert "budget" in rejudge(*budget, "--llm-concurrency", 2, exit_code=1).stderr
    assert 10 < asked(llm).total() <= 22 + 5 * ("--token-budget" in budget)  # each takes 110 tokens and $0.00035
    for command in "score", "export":
        assert "unfinished" in cli(command, "--judgment", "new", exit_code=1).stderr
    rejudge(*budget[:-2])
    assert (counts(score()), set(asked(llm).values())) == ((20, 40, 20, 40), {1})


def test_a_budget_in_dollars_needs_a_price(forty, rejudge, llm):
    assert "--token-budget" in rejudge("--budget", 1, exit_code=1).stderr
    assert llm.requests == []


@pytest.mark.both_databases
def test_failures_are_unjudged_until_retried(forty, rejudge, score, llm):
    llm.default = lambda prompt: failure(400) if "a1 7" in prompt else by_name(prompt)
    assert "failed on 1 questions" in rejudge(exit_code=1).stderr
    assert (counts(score()), score()["n_unjudged"]) == ((20, 40, 19, 39), 1)
    llm.reset()
    rejudge()
    assert (counts(score()), asked(llm).total()) == ((20, 40, 20, 40), 1)


def test_it_gives_up_on_an_llm_that_keeps_failing(database, rejudge, llm):
    write_run(database, "r", [A], [episode(A, f"what {n}") for n in range(300)])
    llm.default = lambda prompt: by_name(prompt) if "date_format" in prompt else failure(401)
    assert "times in a row" in rejudge(exit_code=1).stderr
    assert asked(llm).total() < 100


def test_the_allowed_concurrency_is_used_across_episodes(forty, rejudge, llm):
    llm.delay = 0.5
    rejudge("--llm-concurrency", 10)
    assert llm.most_active == 10


@pytest.mark.parametrize(("stop", "most_repeated"), [(signal.SIGINT, 0), (signal.SIGKILL, 2)])
def test_it_resumes_without_paying_twice(forty, db, flags, rejudge, score, llm, stop, most_repeated):
    llm.delay = 0.2
    with subprocess.Popen(
        [*HUMANSIM, "rejudge", "--db", db, *flags, "--llm-concurrency", "2"],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits "ignore"
    ) as process:
        wait_until(lambda: len(llm.requests) > 8 or process.poll() is not None, 300)
        process.send_signal(stop)
    assert process.returncode != 0
    assert 8 <= len(asked(llm)) < 40
    llm.delay = 0
    rejudge()
    assert counts(score()) == (20, 40, 20, 40)
    assert asked(llm).total() <= 40 + most_repeated


def run_batch(requests, results, reply=by_name):
    """What the provider does, which keeps no order."""
    lines = [json.loads(line) for path in requests for line in path.read_text().splitlines()]
    with results.open("w") as file:
        for line in reversed(lines):
            body = completion(reply(line["body"]["messages"][0]["content"]))
            response = {"status_code": 200, "request_id": "r", "body": body}
            print(
                json.dumps({"id": "b", "custom_id": line["custom_id"], "response": response, "error": None}), file=file
            )
    return lines


@pytest.mark.both_databases
def test_batch_files_there_and_back(forty, database, rejudge, score, llm, tmp_path, monkeypatch):
    monkeypatch.setattr(batch, "MAX_REQUESTS", 25)
    first, second, results = tmp_path / "requests.jsonl", tmp_path / "requests-2.jsonl", tmp_path / "results.jsonl"
    assert str(second) in rejudge(*PRICED, "--write-batch", first).stderr
    assert "already exists" in rejudge(*PRICED, "--write-batch", first, exit_code=1).stderr
    assert "not the requests" in rejudge(*PRICED, "--read-batch", first, exit_code=1).stderr

    line, *_ = run_batch([first], results)
    assert (line["method"], line["url"], line["body"]["model"]) == ("POST", "/v1/chat/completions", "gpt-4o")
    assert "15 questions have no result" in rejudge(*PRICED, "--read-batch", results, exit_code=1).stderr
    run_batch([second], results)
    rejudge(*PRICED, "--read-batch", results)
    assert (counts(score()), llm.requests) == ((20, 40, 20, 40), [])
    assert judged(database)[-1].cost == pytest.approx(0.00035 / 2)

    rejudge(*PRICED, "--name", "called")
    assert not asked(llm)
    rejudge(*PRICED, "--name", "uncached", "--no-cache")
    assert any(line["body"].items() <= request.items() for request in llm.requests)


def test_a_batch_s_failures_are_unjudged_and_written_again(forty, rejudge, score, tmp_path):
    requests, results, errors, again = (tmp_path / f"{name}.jsonl" for name in ("in", "out", "errors", "again"))
    rejudge("--write-batch", requests)
    lines = run_batch([requests], results, lambda prompt: "Hmm." if "a1 3" in prompt else by_name(prompt))
    results.write_text("".join(results.read_text().splitlines(keepends=True)[:-2]))
    refused = {"status_code": 400, "body": {"error": {"message": "Refused."}}}
    failed = [{"response": None, "error": {"code": "batch_expired", "message": "Expired."}}, {"response": refused}]
    errors.write_text("\n".join(json.dumps({"custom_id": lines[n]["custom_id"]} | failed[n]) for n in (0, 1)))
    rejudge("--read-batch", results, "--read-batch", errors, exit_code=1)
    assert score()["n_unjudged"] == 3
    rejudge("--write-batch", again)
    assert len(run_batch([again], results)) == 3
    rejudge("--read-batch", errors, "--read-batch", results)
    assert counts(score()) == (20, 40, 20, 40)


def test_a_batch_for_other_settings_is_not_taken(forty, rejudge, tmp_path):
    requests, results = tmp_path / "requests.jsonl", tmp_path / "results.jsonl"
    rejudge("--write-batch", requests)
    run_batch([requests], results)
    other = ["--name", "other", "--rubric", "hil-bench"]
    assert "40 questions have no result" in rejudge(*other, "--read-batch", results, exit_code=1).stderr
    assert "--no-cache" in rejudge("--no-cache", "--read-batch", results, exit_code=1).stderr
