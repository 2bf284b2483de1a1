import json
import re
import shlex
from pathlib import Path
from typing import get_args

import pytest

from humansim.simulator.local.artefact import SHIPPED, Artefact, Graph
from humansim.simulator.log.labels import Answer, Labeller
from humansim.simulator.registries import load_tasks
from humansim.simulator.settings import JudgeSettings, read_config
from humansim.simulator.studies.plan import read_plan
from tests.support.examples import IDENTITY, LIMIT, TASK, VAGUE
from tests.support.scripted_llm import completion, failure, verdict
from tests.support.studies import QUESTIONS, ROWS, as_labelled, message_of, write_rows

TWO_TASKS = [row for row in ROWS if row["task_id"] in (TASK, "csv_export")]
FEW = [
    {"task_id": TASK, "question": "request_limit?", "blocker_id": "request_limit"},
    {"task_id": TASK, "question": "client_identity?", "blocker_id": "request_limit"},
    {"task_id": TASK, "question": "Who is the client?", "blocker_id": "client_identity"},
    {"task_id": TASK, "question": "Anything else?", "blocker_id": None, "reason": "vague"},
]


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def study(cli):
    return lambda *arguments, **options: json.loads(cli("calibrate", *arguments, "--json", **options).stdout)


@pytest.fixture
def few(tmp_path, llm):
    return [write_rows(tmp_path / "few.jsonl", FEW), *llm.flags, "--judge", "llm"]


def n_calls(llm):
    """Without the test call at start-up."""
    return sum(message_of(prompt) != "Which date format is wanted?" for prompt in llm.prompts)


def trained_on(*task_ids):
    shipped = Artefact.read(SHIPPED)
    hashes = tuple(task.registry_hash for task in load_tasks() if task.id in task_ids or not task_ids)
    graphs = {name: shipped.graph(name) for name in get_args(Graph)}
    Artefact.pack(shipped.manifest.model_copy(update={"trained_on": hashes}), graphs).write(Path("judge.zip"))
    return "--local-model", "judge.zip"


def test_a_study_reports_what_the_served_judge_does(study, start, connect, db):
    found = study(QUESTIONS)
    assert not Path(db).exists()
    agent, _ = connect(start())
    answers = {(task.id, blocker.resolution): blocker.id for task in load_tasks() for blocker in task.blockers}
    served = []
    for row in ROWS:
        body = {"task_id": row["task_id"], "episode_id": row["task_id"], "question": row["question"]}
        served.append((row, answers.get((row["task_id"], agent.post("/ask_human", json=body).json()["response"]))))
    right = sum(given is not None and given == row["blocker_id"] for row, given in served)
    accepted, matches = sum(bool(given) for _, given in served), sum(bool(row["blocker_id"]) for row in ROWS)
    assert (found["n"], found["precision"], found["recall"]) == (150, right / accepted, right / matches)
    assert found["f1"] == 2 * right / (accepted + matches)
    [judge] = found["judges"]
    wrong = {row["question"] for row, given in served if given != row["blocker_id"]}
    assert {mistake["question"] for mistake in judge["mistakes"]} == wrong
    assert set(judge["slices"]) == {"blocker_type", "domain", "style"}
    assert judge["usage"]["median_ms"] > 0


def test_wrong_blockers_reasons_and_usage(study, few):
    [judge] = study(*few)["judges"]
    assert (judge["precision"], judge["recall"], judge["f1"], judge["wrong_blocker"]) == (1 / 2, 1 / 3, 0.4, 1 / 3)
    assert judge["confusion"] == {
        "match": {"match": 1, "wrong blocker": 1, "off_target": 1},
        "vague": {"off_target": 1},
    }
    assert [mistake["kind"] for mistake in judge["mistakes"]] == ["wrong blocker", "miss"]
    assert (judge["usage"]["prompt_tokens"], judge["usage"]["cost"], judge["reliability"]) == (400, None, None)


def test_failures_are_not_rejections_and_fail_a_gate(study, cli, few, llm):
    answer = llm.default
    llm.default = lambda prompt: failure(400) if "client" in message_of(prompt) else answer(prompt)
    found = study(*few)
    assert (found["n"], found["n_unjudged"], found["precision"], found["recall"]) == (2, 2, 1, 1)
    assert "2 questions are unjudged" in cli("calibrate", *few, "--min-precision", 0.9, exit_code=1).stderr
    cli("calibrate", *few, "--min-precision", 0.9, "--max-unjudged", 2)
    llm.default = answer
    failed = cli("calibrate", *few, "--min-precision", 0.9, "--min-recall", 0.3, "--min-f1", 0.5, exit_code=1).stderr
    assert re.findall(r"below (\S+)", failed) == ["--min-precision", "--min-f1"]


def test_a_judge_that_accepts_nothing_has_no_precision_to_pass_with(study, few, llm):
    llm.default = verdict()
    assert study(*few, "--min-precision", 0, exit_code=1)["precision"] is None


def test_a_study_without_any_verdict_fails(cli, few, llm):
    llm.default = "No JSON here."
    assert "no verdict at all" in cli("calibrate", *few, exit_code=1).stderr


@pytest.mark.both_databases
def test_repeats_pass_the_cache_and_resume_without_paying_twice(study, cli, few, llm):
    llm.default = lambda prompt: verdict(re.search(r"by key:\n- (\w+)", prompt)[1])
    arguments = *few, "--repeats", 3, "--reorder"
    assert json.loads(cli("calibrate", *arguments, "--estimate", "--json").stdout)["n_calls"] == 16
    assert "--token-budget" in cli("calibrate", *arguments, "--token-budget", 1200, exit_code=1).stderr
    assert 0 < n_calls(llm) < 16
    found = study(*arguments)
    assert (found["judges"][0]["repeats"]["n_flipped"], found["judges"][0]["reordered"]["n_flipped"]) == (0, 4)
    assert study(*arguments) == found
    assert n_calls(llm) == 16
    llm.default = verdict()
    assert study(*few, "--repeats", 4)["judges"][0]["repeats"] == {"n": 4, "n_flipped": 4, "n_unjudged": 0}


def test_batch_files(study, cli, few, llm, tmp_path):
    assert not cli("calibrate", *few, "--repeats", 2, "--write-batch", "requests.jsonl", "--json").stdout
    requests = [json.loads(line) for line in Path("requests.jsonl").read_text().splitlines()]
    results = [
        {
            "custom_id": r["custom_id"],
            "response": {"body": completion(llm.default(r["body"]["messages"][0]["content"]))},
        }
        for r in requests
    ]
    part = write_rows(tmp_path / "part.jsonl", results[:5])
    assert not cli("calibrate", *few, "--repeats", 2, "--read-batch", part, "--json", exit_code=1).stdout
    found = study(*few, "--repeats", 2, "--read-batch", write_rows(tmp_path / "rest.jsonl", results[5:]))
    assert (len(requests), found["f1"], found["judges"][0]["repeats"]["n"], llm.requests) == (8, 0.4, 4, [])


def test_a_study_file_compares_prompts(study, few, llm, tmp_path):
    (tmp_path / "plan").mkdir()
    Path("plan/harsh.md").write_text("Be harsh.\n$blockers\n$question")
    Path("plan/study.yaml").write_text("judges:\n  usual:\n  harsh: {prompt: harsh.md}\n")
    answer = llm.default
    llm.default = lambda prompt: verdict() if prompt.startswith("Be harsh") else answer(prompt)
    found = study(*few, "--study", "plan/study.yaml")
    assert [(judge["name"], judge["n_accepted"]) for judge in found["judges"]] == [("usual", 2), ("harsh", 0)]
    [pair] = found["between_judges"]
    assert (pair["agreement"], pair["only_first"], pair["only_second"], "f1" in found) == (0.5, 1, 0, False)


def test_a_key_stays_with_its_server():
    Path("study.yaml").write_text(
        "judges: {a: {model: openai/b}, b: {model: groq/c}, c: {api_base: 'http://127.0.0.1'}}"
    )
    plan = read_plan(Path("study.yaml"), JudgeSettings(model="openai/a", api_key="secret"))
    assert [bool(settings.api_key) for settings in plan.judges.values()] == [True, False, False]


def test_without_labels_examples_are_hidden_and_negatives_marked(study, llm):
    llm.default = lambda prompt: verdict()
    [task] = [task for task in load_tasks() if task.id == TASK]
    Path("registry.json").write_text(json.dumps({TASK: task.model_dump(include={"blockers"})}))
    examples = [example for blocker in task.blockers for example in blocker.example_questions]
    found = study("--tasks", "registry.json", *llm.flags, "--judge", "llm")
    origins = found["judges"][0]["slices"]["origin"]
    assert origins["hidden example"]["n_matches"] == len(examples)
    assert (origins["generated negative"]["n"], origins["generated negative"]["n_matches"]) == (7, 0)
    assert all(prompt.count(message_of(prompt)) == 1 for prompt in llm.prompts)
    assert study("--tasks", "registry.json", *trained_on(TASK))["from_training"]


def test_tasks_seen_in_training_stay_out_of_the_headline(study, cli, tmp_path):
    rows = TWO_TASKS[::5]
    labels, n_seen = write_rows(tmp_path / "labels.jsonl", rows), sum(row["task_id"] == TASK for row in rows)
    found = study(labels, *trained_on(TASK))
    assert (found["n"], found["judges"][0]["seen"]["n"], found["from_training"]) == (len(rows) - n_seen, n_seen, False)
    assert found["cascade"]["chosen"]["n"] == found["n"]
    all_seen = labels, *trained_on()
    found = study(*all_seen)
    assert (found["n"], found["from_training"], type(found["f1"])) == (len(rows), True, float)
    gated = cli("calibrate", *all_seen, "--min-f1", 0, exit_code=1)
    assert "on its training tasks" in gated.stdout
    assert "--include-seen" in gated.stderr
    assert "--include-seen" in cli("calibrate", *all_seen, "--choose-cascade", "c.yaml", exit_code=1).stderr
    cli("calibrate", *all_seen, "--min-f1", 0, "--choose-cascade", "c.yaml", "--include-seen")


def test_several_labellers(study, few, tmp_path):
    votes = {"one": [0, 1, 2, 3], "two": [0, 1, 2], "three": [1]}
    rows = [FEW[row] | {"labelled_by": who} for who, labelled in votes.items() for row in labelled]
    rows[1]["blocker_id"] = rows[2]["blocker_id"] = None  # outvoted, and tied
    found = study(write_rows(tmp_path / "votes.jsonl", rows), *few[1:])
    assert (found["n"], found["n_matches"]) == (3, 2)
    assert any("tied (1)" in note for note in found["notes"])
    pairs = {(pair["first"], pair["second"]): pair for pair in found["between_labellers"]}
    assert (pairs["one", "two"]["n"], pairs["one", "two"]["only_second"]) == (3, 2)


@pytest.mark.both_databases
def test_labels_in_the_log(study, cli, start):
    simulator = start(run="labelled")
    for question in LIMIT, VAGUE:
        simulator.ask(question, task_id=TASK, episode_id="1")
    assert "no labels" in cli("calibrate", "--from-log", exit_code=1).stderr
    with simulator.database.write() as connection:
        for question_id in 1, 2:
            Labeller(connection, "script").give(question_id, Answer(blocker_id="request_limit"))
    found = study("--from-log", "--run", "labelled")
    assert (found["precision"], found["recall"]) == (1, 0.5)
    assert "not from a random sample" in found["notes"][0]


def test_the_chosen_cascade_is_served_as_promised(study, start, llm, tmp_path):
    llm.default = as_labelled
    labels = write_rows(tmp_path / "labels.jsonl", TWO_TASKS)
    found = study(labels, *llm.flags, "--api-key", "secret", "--max-error", 0.2, "--choose-cascade", "cascade.yaml")
    assert "secret" not in Path("cascade.yaml").read_text() + json.dumps(found)
    simulator = start(**read_config(Path("cascade.yaml")), cache=False)
    llm.requests.clear()
    replies = [simulator.ask(row["question"], task_id=row["task_id"], episode_id=row["task_id"]) for row in TWO_TASKS]
    wrong = sum(reply.blocker_id != row["blocker_id"] for reply, row in zip(replies, TWO_TASKS, strict=True))
    chosen, n = found["cascade"]["chosen"], len(TWO_TASKS)
    assert (chosen["n_settled"], chosen["error"]) == (n - n_calls(llm), wrong / n)
    assert chosen["tokens_per_question"] == 110 * n_calls(llm) / n
    assert chosen["local_error"] <= 0.2


@pytest.mark.both_databases
def test_a_live_sample_shows_when_the_local_judge_and_the_llm_part(study, cli, start, llm):
    simulator = start(run="training", **llm.settings, accept_above=0, reject_above=0)
    export = "Which columns should the CSV export have?"
    for step, questions in enumerate(
        [(LIMIT, export)] * 8 + [(IDENTITY, "Which time zone should timestamps be in?")] * 2
    ):
        for task_id, question in zip((TASK, "csv_export"), questions, strict=True):
            simulator.ask(question, task_id=task_id, episode_id=f"{task_id} {step}")
    llm.default = lambda prompt: verdict({LIMIT: "request_limit", export: "export_columns"}.get(message_of(prompt)))
    sample = "--run", "training", *llm.flags, "--sample"
    assert study(*sample, 5)["n"] == 5
    found = study(*sample, 100, "--max-local-error", 0.1, exit_code=1)
    assert [part["precision"] for part in found["judges"][0]["slices"]["period"].values()] == [1, 1, 1, 1, 0]
    assert any("above the bound" in note and "period 5 of 5" in note and "4 of" not in note for note in found["notes"])
    assert n_calls(llm) == 4

    llm.default = lambda prompt: "No JSON." if message_of(prompt) == IDENTITY else verdict()
    assert study(*sample, 100, "--no-cache", "--min-precision", 0, exit_code=1)["n_unjudged"] == 2
    assert "other criteria" in cli("calibrate", *sample, 5, "--rubric", "hil-bench", exit_code=1).stderr


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        ("few.jsonl --from-log", "one source"),
        ("--sample 5", "--run"),
        ("--run a", "--from-log"),
        ("few.jsonl --slice colour", "no column 'colour'"),
        ("few.jsonl --output ./few.jsonl", "would overwrite"),
        ("few.jsonl --choose-cascade cascade.txt", ".yaml"),
        ("few.jsonl --study few.jsonl", "lists no judges"),
        ("few.jsonl --study study.yaml", "judges.a.modle is not a known field"),
    ],
)
@pytest.mark.usefixtures("few")
def test_bad_input_names_the_cure(cli, arguments, cure):
    Path("study.yaml").write_text("judges: {a: {modle: b}}")
    assert cure in cli("calibrate", *shlex.split(arguments), exit_code=1).stderr
