import json
import shutil

import pytest

from humansim.simulator.log.database import Database
from humansim.simulator.log.schema import metadata
from tests.support.examples import HICCUP, IDENTITY, LIMIT, LIMIT_ANSWER, REJECTED, TASK, VAGUE
from tests.support.saved_logs import TASKS, WITH_TASKS, entry, lines, log, metrics, save, save_results

ID = f"{TASK}__gpt__ask_human"
N_BLOCKERS = sum(len(task.blockers) for task in TASKS.values())


@pytest.fixture
def logs(tmp_path):
    content = {ID: log("request_limit", None, "request_limit", "hiccup"), f"{TASK}__a__b__ask_human": log(None)}
    return save(tmp_path / "ask_human_logs.json", content)


def scores(cli, *arguments):
    return {score["agent"]: score for score in lines(cli("score", "--json", *arguments))}


def column(cli, *names):
    return [tuple(row[name] for name in names) for row in lines(cli("export"))]


def snapshot(db):
    with Database(db) as database, database.read() as connection:
        return {table.name: sorted(map(repr, connection.execute(table.select()))) for table in metadata.sorted_tables}


@pytest.mark.both_databases
def test_logged_verdicts_become_the_live_judgment(cli, logs):
    assert "2 episodes, 5 questions" in cli("import", logs, *WITH_TASKS).stdout
    assert column(cli, "agent", "outcome", "response", "stage") == [
        ("gpt", "answered", LIMIT_ANSWER, "imported"),
        ("gpt", "rejected", REJECTED, "imported"),
        ("gpt", "repeat", LIMIT_ANSWER, "imported"),
        ("gpt", "unjudged", HICCUP, "imported"),
        ("a__b", "rejected", REJECTED, "imported"),
    ]
    score = scores(cli)["gpt"]
    assert (score["precision"], score["recall"], score["n_unjudged"]) == (1 / 3, 1 / N_BLOCKERS, 1)


@pytest.mark.both_databases
@pytest.mark.parametrize("run", [(), ("--run", "old")])
def test_importing_twice_adds_nothing(cli, db, logs, tmp_path, run):
    cli("import", logs, *WITH_TASKS, *run)
    before = snapshot(db)
    copy = save(tmp_path / "copy.json", "\ufeff" + json.dumps(json.loads(logs.read_text()), indent=1))
    assert "0 episodes, 0 questions" in cli("import", copy, logs, *WITH_TASKS, *run).stdout
    assert snapshot(db) == before


@pytest.mark.both_databases
def test_a_log_that_has_grown_adds_only_its_end(cli, db, tmp_path):
    for asked in [["request_limit"], ["request_limit", "request_limit"], []]:
        cli("import", save(tmp_path / "log.json", {ID: log(*asked)}), *WITH_TASKS, "--run", "r")
    assert column(cli, "position", "outcome") == [(0, "answered"), (1, "repeat")]
    with Database(db) as database, database.read() as connection:
        [episode] = connection.execute(metadata.tables["episodes"].select())
    assert (episode.n_asked, episode.answers) == (2, {"request_limit": 2})


@pytest.mark.both_databases
def test_a_failure_after_the_first_write_adds_nothing(cli, db, logs, tmp_path):
    cli("import", logs, *WITH_TASKS, "--run", "old")
    before = snapshot(db)
    table = f"run,task_id,episode_id,question\nnew,{TASK},e,Why?\nold,{TASK},{ID},Why?\n"
    assert "other questions" in cli("import", save(tmp_path / "t.csv", table), *WITH_TASKS, exit_code=1).stderr
    assert snapshot(db) == before


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ({"nowhere__gpt__ask_human": log(None)}, "Unknown task 'nowhere__gpt__ask_human'"),
        ({ID: log(None) | {"n_blockers": 4}}, "It has 4 blockers"),
        ({ID: log(None) | {"blockers": dict.fromkeys("abc", False)}}, "Its blockers are not those"),
        ({ID: {"entries": [entry("request_limit") | {"blocker_name": "gone"}]}}, "no blocker 'gone'"),
        ({ID: {"entries": [entry("request_limit") | {"response": "Allow 60."}]}}, "not the resolution"),
        ({ID: {"entries": [entry("request_limit") | {"blocker_name": None}]}}, "resolves 'request_limit'"),
        ({ID: {"entries": [{"response": REJECTED}]}}, "question 1: question is missing"),
        ({ID: 3}, "questions is missing"),
        ({}, "no episodes"),
        ('{"a": ', "Fix the JSON"),
    ],
)
def test_a_log_that_does_not_fit_is_refused(cli, logs, tmp_path, content, complaint):
    files = [logs] * bool(content) + [save(tmp_path / "bad.json", content)]
    assert complaint in cli("import", *files, *WITH_TASKS, exit_code=1).stderr
    assert cli("export").stdout == ""


def test_a_retyped_hiccup_is_still_unjudged(cli, tmp_path):
    hiccup = entry("hiccup") | {"response": HICCUP.replace("'", "\u2019").capitalize()}
    cli("import", save(tmp_path / "log.json", {ID: {"entries": [hiccup]}}), *WITH_TASKS)
    assert column(cli, "outcome") == [("unjudged",)]


def test_logs_need_their_registries(cli, logs):
    assert "--tasks" in cli("import", logs, exit_code=1).stderr


def test_unknown_judges_are_the_same_only_when_named(cli, logs):
    for run, *judge in [["a"], ["b"], ["c", "--judged-by", "llama"], ["d", "--judged-by", "llama"]]:
        cli("import", logs, *WITH_TASKS, "--run", run, *judge)
    judges = dict(column(cli, "run", "judge_id"))
    assert judges["a"] != judges["b"] != judges["c"] == judges["d"]


@pytest.mark.both_databases
@pytest.mark.parametrize("together", [True, False])
def test_task_results_are_the_roster(cli, tmp_path, together):
    logs = save(tmp_path / "out/ask_human_logs.json", {f"{TASK}__openai_gpt__ask_human": log("request_limit")})
    results = save_results(
        tmp_path / "out/public_metrics/pass_level_metrics.csv",
        (TASK, "openai/gpt", "ask_human", 1, "resolved", "1.0"),
        (TASK, "openai_gpt", "ask_human", 2, "unresolved", 0),
        (TASK, "openai_gpt", "full_info", 1, "resolved", ""),
    )
    for path in [tmp_path / "out"] * 2 if together else [logs, results, logs]:
        cli("import", path, *WITH_TASKS, "--run", "r")
    [score] = scores(cli).values()
    assert (score["roster"], score["n_episodes"], score["recall"]) == ("given", 2, 1 / 6)


def test_results_that_leave_episodes_out_are_no_roster(cli, logs, tmp_path):
    results = save_results(tmp_path / "results.csv", (TASK, "gpt", "ask_human", 1, "resolved", 4))
    assert "leave out 1 of its episodes" in cli("import", logs, results, *WITH_TASKS).stdout
    assert scores(cli)["a__b"]["n_blockers"] == N_BLOCKERS


def test_results_without_their_questions_are_not_scored_as_silence(cli, tmp_path):
    results = save_results(tmp_path / "results.csv", (TASK, "gpt", "ask_human", 1, "resolved", 4))
    assert "line 2: this episode asked questions" in cli("import", results, *WITH_TASKS, exit_code=1).stderr


@pytest.mark.parametrize("ids", [(ID, ID), (f"{ID}__pass_1", ID), (f"{ID}__pass_1", f"{ID}__pass_1"), (TASK, TASK)])
def test_pass_folders_tell_reruns_apart(cli, tmp_path, ids):
    for number, instance_id in enumerate(ids, 1):
        save(tmp_path / f"out/gpt/ask_human/pass_{number}/ask_human_logs.json", {instance_id: log("request_limit")})
    cli("import", tmp_path / "out", *WITH_TASKS)
    assert column(cli, "episode_id", "agent", "pass_num", "outcome") == [
        (f"{ID}__pass_{number}", "gpt", number, "answered") for number in (1, 2)
    ]


@pytest.mark.both_databases
def test_a_served_run_takes_results_but_no_questions(cli, start_llm, logs, tmp_path):
    simulator = start_llm([TASKS[TASK]], run="served")
    simulator.ask("What about request_limit?", episode_id=ID)
    other = save(tmp_path / "other.json", {f"{ID}__pass_2": log(None)})
    assert "was served" in cli("import", other, *WITH_TASKS, "--run", "served", exit_code=1).stderr
    assert simulator.ask("And request_limit?", episode_id=ID).outcome == "repeat"

    rows = [(TASK, "gpt", "ask_human", 1, "resolved", 2), (TASK, "gpt", "ask_human", 2, "unresolved", 0)]
    cli("import", save_results(tmp_path / "results.csv", *rows), *WITH_TASKS, "--run", "served")
    [score] = simulator.scores()
    assert (score.roster, score.n_blockers, simulator.episode(ID).result) == ("given", 6, "solved")
    assert len(simulator.tasks) == 1


def test_our_get_logs_scores_as_its_run_does(cli, start_llm, connect, llm, tmp_path):
    simulator = start_llm(run="served")
    for question in ["request_limit?", VAGUE, "request_limit again?"]:
        simulator.ask(question, episode_id="ep1", task_id=TASK)
    llm.default = "rubbish"
    simulator.ask(IDENTITY, episode_id="ep1")
    saved = save(tmp_path / "saved.json", connect(simulator)[1].post("/get_logs").text)
    cli("import", saved, *WITH_TASKS, "--run", "copy")
    served, copy = (scores(cli, "--run", run)[None] for run in ("served", "copy"))
    counts = "n_questions", "n_unjudged", "n_resolved", "n_blockers"
    assert [served[name] for name in counts] == [copy[name] for name in counts] == [3, 1, 1, N_BLOCKERS]


def trial(folder, task_name, path, rewards, asked=None, **result):
    config = {"trial_name": folder.name, "task": {"path": path}, "agent": {"name": "codex", "model_name": "gpt"}}
    save(folder / "config.json", config)
    verifier_result = rewards and {"rewards": rewards}
    save(
        folder / "result.json", {"task_name": task_name, "config": config, "verifier_result": verifier_result} | result
    )
    return asked is not None and save(folder / "artifacts/harbor_shared/ask_human_metrics.json", metrics(*asked))


def test_a_harbor_jobs_folder(cli, tmp_path):
    job = tmp_path / "jobs/2027-01-01"
    save(job / "result.json", {"n_total_trials": 4})
    file = trial(job / "ask_human__aaaaaaa", "ask_human", f"tasks/{TASK}/ask_human", {"resolved": 1}, ["request_limit"])
    save(file.parent / "result.json", {"task_name": "csv_export"})
    trial(job / "b__bbbbbbb", f"org/hil-bench-{TASK}-ask_human", "cache/1", {"reward": 0.0}, [])
    trial(job / "c__ccccccc", f"hil-bench-{TASK}-full_info", "cache/2", {"reward": 1.0})
    trial(job / "d__ddddddd", TASK, "cache/3", None, exception_info={"exception_type": "RuntimeError"})
    assert "4 episodes, 1 questions and 4 task results" in cli("import", job.parent, *WITH_TASKS, "--run", "r").stdout
    assert "0 episodes" in cli("import", file, "--run", "r").stdout
    score = scores(cli)["codex__gpt"]
    assert (score["roster"], score["recall"], score["n_infra_errors"]) == ("given", 1 / 6, 1)

    trial(job / "e__eeeeeee", TASK, "cache/4", {"reward": 1, "n_questions": 2})
    assert "questions are lost" in cli("import", job, *WITH_TASKS, exit_code=1).stderr


def test_harbor_metrics_on_their_own(cli, tmp_path):
    file = save(tmp_path / "ask_human_metrics.json", metrics("request_limit", None))
    assert "--task" in cli("import", file, *WITH_TASKS, exit_code=1).stderr
    cli("import", file, *WITH_TASKS, "--task", TASK, "--agent", "codex", "--run", "one")
    assert scores(cli)["codex"]["precision"] == 0.5
    for folder in (f"{TASK}__aaaaaaa", f"{TASK}__bbbbbbb"):
        shutil.copy(file, save(tmp_path / "kept" / folder / file.name, ""))
    assert "2 episodes, 4 questions" in cli("import", tmp_path / "kept", *WITH_TASKS).stdout


ROWS = f"{TASK},007,{LIMIT},request_limit\n{TASK},007,{VAGUE},"
AS_OBJECTS = [
    {"Task ID": TASK, "Episode": "007", "Question": LIMIT, "Response": f" {LIMIT_ANSWER}\n"},
    {"Task ID": TASK, "Episode": "007", "Question": VAGUE, "Response": REJECTED},
]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", f"\ufefftask_id,episode_id,question,blocker_id\n{ROWS}None\n".replace("\n", "\r\n")),
        ("t.CSV", f"My log\n\nTask ID,Episode ID,Question,Blocker Name\n,,,\n{ROWS}null\n\n".replace(",", ";")),
        ("t.csv", f"task_id, episode_id, question, blocker_id\n{ROWS.replace(',', ', ')}".replace(LIMIT, f'"{LIMIT}"')),
        ("t.tsv", f"task_id,episode_id,question,blocker_id\n{ROWS}".replace(",", "\t")),
        ("t.jsonl", "\r\n\r\n".join(map(json.dumps, AS_OBJECTS))),
        ("t.json", AS_OBJECTS),
        ("t.json", [row | {"position": position} for position, row in enumerate(AS_OBJECTS)][::-1]),
    ],
)
def test_tables_as_people_save_them_are_the_same_run(cli, tmp_path, name, content):
    cli("import", save(tmp_path / "clean.csv", f"task_id,episode_id,question,blocker_id\n{ROWS}\n"), *WITH_TASKS)
    assert "0 episodes" in cli("import", save(tmp_path / name, content), *WITH_TASKS).stdout
    assert column(cli, "episode_id", "outcome") == [("007", "answered"), ("007", "rejected")]


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        (f"task_id,episode_id,question\n{TASK},1,Why?\ncsv_export,1,Why?", "line 3: Episode '1' has another task"),
        (f"task_id,episode_id,question\n{TASK},1,Why?\n{TASK},,How?", "line 3: episode_id is empty"),
        (f"task_id,question,response\n{TASK},Why?,Because.", "does not tell which blocker"),
        (f"task_id,question,outcome,blocker_id\n{TASK},Why?,answered,", "does not fit"),
        (f"task_id,question\n{TASK},{'x' * 20_001}", "at most 20000"),
        ("task_id,question", "has no questions"),
        ("task_id,text\na,b", "no header found"),
    ],
    ids=range(7),
)
def test_an_unclear_table_is_refused(cli, tmp_path, table, complaint):
    assert complaint in cli("import", save(tmp_path / "t.csv", table), *WITH_TASKS, exit_code=1).stderr


@pytest.mark.both_databases
def test_questions_without_verdicts_have_no_score_until_rejudged(cli, llm, tmp_path):
    rows = [{"task_id": TASK, "question": question} for question in ("request_limit?", "\x00\x1b[2J\ud800")]
    assert "2 have no verdict" in cli("import", save(tmp_path / "t.json", rows), *WITH_TASKS, "--run", "r").stdout
    assert "rejudge" in cli("score", exit_code=1).stderr
    cli("rejudge", "--run", "r", "--name", "new", "--judge", "llm", *llm.flags)
    assert scores(cli, "--judgment", "new")[None]["precision"] == 0.5


def test_questions_only_takes_a_log_of_another_registry_and_keeps_its_hiccups(cli, llm, tmp_path):
    old = entry("request_limit") | {"blocker_name": "gone", "response": "Allow 60."}
    logs = save(tmp_path / "log.json", {ID: {"questions": [old, entry("hiccup")], "n_blockers": 9}})
    cli("import", logs, *WITH_TASKS, "--questions-only", "--run", "r")
    cli("rejudge", "--run", "r", "--name", "new", "--judge", "llm", *llm.flags)
    score = scores(cli, "--judgment", "new")["gpt"]
    assert (score["precision"], score["n_unjudged"]) == (1, 1)
