"""Training on a few questions proves the command, not the judge that it makes."""

import json
import zipfile

import pytest

from humansim.simulator import load_tasks
from humansim.simulator.local.artefact import SHIPPED, Artefact
from humansim.simulator.local.training.sources import DATA, packaged_labels
from humansim.simulator.registries import EXAMPLES
from tests.support.examples import LIMIT, TASK
from tests.support.scripted_llm import verdict

LABELS = EXAMPLES / "questions.jsonl"
ROWS = [json.loads(line) for line in LABELS.read_text().splitlines()]
OTHER_ENCODER = "intfloat/e5-small-v2"


def test_own_labels_give_a_judge_for_other_tasks(cli, tmp_path):
    labels, judge = tmp_path / "labels.jsonl", tmp_path / "judge.zip"
    labels.write_text("\n".join((DATA / "invented.jsonl").read_text().split("\n")[:2000]))
    options = "--no-packaged", "--verifier-epochs", 0, "-o", judge
    output = cli("train", labels, "--tasks", DATA / "invented_registry.yaml", *options).output
    assert Artefact.read(judge).identity in output
    study = json.loads(cli("calibrate", LABELS, "--local-model", judge, "--json").stdout)
    assert not study["from_training"]
    assert study["f1"] > 0.7


def test_the_llms_verdicts_and_another_encoder(cli, start_llm, llm, tmp_path):
    simulator, judge = start_llm(), tmp_path / "judge.zip"
    for row in ROWS:
        llm.default = verdict(row["blocker_id"], reason=row["reason"])
        simulator.ask(row["question"], task_id=row["task_id"], episode_id=row["task_id"])
    cli("train", "--log-verdicts", "--no-packaged", "--encoder", OTHER_ENCODER, "--epochs", 1, "-o", judge)
    asking = "ask", "--task", TASK, LIMIT, "--local-model", judge
    assert Artefact.read(judge).identity in cli(*asking, "--encoder", OTHER_ENCODER, "--json").stdout
    assert OTHER_ENCODER in cli(*asking, exit_code=1).output


def test_labels_from_the_review_page_and_a_verifier(cli, start, connect, tmp_path):
    simulator = start()
    for row in ROWS:
        simulator.ask(row["question"], task_id=row["task_id"], episode_id=row["task_id"])
    _, operator = connect(simulator)
    for number, row in enumerate(ROWS, 1):
        answer = {"blocker_id": row["blocker_id"], "reason": row["reason"]}
        operator.put(f"/v1/review/questions/{number}/label?labeller=model", json=answer).raise_for_status()
    judge = tmp_path / "judge.zip"
    output = cli("train", "--log-labels", "--no-packaged", "--epochs", 1, "--verifier-epochs", 1, "-o", judge).output
    assert "too weak" in output
    assert zipfile.ZipFile(judge).namelist() == ["manifest.json", "matchers.onnx", "verifier.onnx"]
    assert set(Artefact.read(judge).manifest.trained_on) == {task.registry_hash for task in load_tasks()}
    assert json.loads(cli("calibrate", LABELS, "--local-model", judge, "--json").stdout)["from_training"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "nothing to learn from"),
        ([LABELS, "--rubric", "hil-bench"], "--no-packaged"),
        ([LABELS, "-o", "/no/such/folder/judge.zip"], "Cannot write"),
    ],
)
def test_mistakes_stop_before_any_training(cli, arguments, message):
    assert message in cli("train", *arguments, exit_code=1).output


def test_the_shipped_judge_was_trained_on_the_packaged_questions():
    hashes = {label.task.registry_hash for label in packaged_labels(None)}
    assert hashes < set(Artefact.read(SHIPPED).manifest.trained_on)
