"""Training on a few questions proves the command, not the judge that it makes."""

import json
import zipfile

import pytest

from humansim.simulator import load_tasks
from humansim.simulator.local.artefact import SHIPPED, Artefact
from humansim.simulator.local.training.sources import packaged_labels
from humansim.simulator.registries import EXAMPLES
from tests.support.examples import LIMIT, TASK
from tests.support.scripted_llm import message_of, verdict

LABELS = EXAMPLES / "questions.jsonl"
ROWS = [json.loads(line) for line in LABELS.read_text().splitlines()]
OTHER_ENCODER = "intfloat/e5-small-v2"


def test_own_labels_give_a_judge_that_serves_and_knows_its_tasks(cli, tmp_path):
    judge = tmp_path / "judge.zip"
    output = cli("train", LABELS, "--no-packaged", "--epochs", 30, "--verifier-epochs", 1, "-o", judge).output
    artefact = Artefact.read(judge)
    assert artefact.identity in output
    assert set(artefact.manifest.trained_on) == {task.registry_hash for task in load_tasks()}
    assert zipfile.ZipFile(judge).namelist() == ["manifest.json", "matchers.onnx", "verifier.onnx"]
    assert artefact.identity in cli("ask", "--task", TASK, LIMIT, "--local-model", judge, "--json").stdout
    study = json.loads(cli("calibrate", LABELS, "--local-model", judge, "--json").stdout)
    assert study["from_training"]
    assert study["f1"] > 0.7


def test_the_llms_verdicts_and_another_encoder(cli, start_llm, llm, tmp_path):
    right = {row["question"].replace("<", "&lt;"): row for row in ROWS}
    simulator, judge = start_llm(), tmp_path / "judge.zip"
    for row in right.values():
        llm.default = verdict(row["blocker_id"], reason=row["reason"])
        simulator.ask(row["question"], task_id=row["task_id"], episode_id=row["task_id"])
    assert {message_of(prompt) for prompt in llm.prompts} == right.keys()
    cli("train", "--log-verdicts", "--no-packaged", "--encoder", OTHER_ENCODER, "--epochs", 1, "-o", judge)
    asking = "ask", "--task", TASK, LIMIT, "--local-model", judge
    assert Artefact.read(judge).identity in cli(*asking, "--encoder", OTHER_ENCODER, "--json").stdout
    assert OTHER_ENCODER in cli(*asking, exit_code=1).output


def test_labels_from_the_review_page(cli, start, connect, tmp_path):
    simulator = start()
    for row in ROWS:
        simulator.ask(row["question"], task_id=row["task_id"], episode_id=row["task_id"])
    _, operator = connect(simulator)
    for number, row in enumerate(ROWS, 1):
        answer = {"blocker_id": row["blocker_id"], "reason": row["reason"]}
        operator.put(f"/v1/review/questions/{number}/label?labeller=model", json=answer).raise_for_status()
    cli("train", "--log-labels", "--no-packaged", "--epochs", 1, "--verifier-epochs", 0, "-o", tmp_path / "judge.zip")
    assert len(Artefact.read(tmp_path / "judge.zip").manifest.trained_on) == 6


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
