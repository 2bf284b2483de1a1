import json
import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest

from humansim.simulator.registries import load_tasks
from humansim.simulator.settings import JudgeSettings, read_config
from tests.support.browser import chromium, page  # noqa: F401
from tests.support.examples import LIMIT, TASK, VAGUE
from tests.support.snippets import ROOT, snippets
from tests.support.studies import QUESTIONS, ROWS, as_labelled, write_rows

MARKUP = '<img src=x onerror="alert(1)"></table> $\\frac{ {{ 7*7 }}$ \x1b[2J 中文'


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def shown(page, tmp_path):  # noqa: F811
    def shown():
        page.goto((tmp_path / "report.html").as_uri())
        assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
        return page

    return shown


def test_the_walkthrough_in_the_docs(cli, llm, shown):
    llm.default = as_labelled
    Path("simulator/examples").mkdir(parents=True)
    write_rows(Path("simulator/examples/questions.jsonl"), ROWS[::7])  # all 150 would take a minute
    shutil.copytree(ROOT / "examples", "examples")
    environment = {"HUMANSIM_DB": "humansim.db"}
    for line in "".join(snippets("docs/calibration.md", "sh")).splitlines():
        match shlex.split(line):
            case ["export", setting]:
                environment |= dict([setting.split("=")], HUMANSIM_API_BASE=llm.url)
            case ["python", script]:
                runpy.run_path(script, run_name="__main__")
            case [_, *arguments]:
                # The limits are for the whole file.
                cli(*(re.sub(r"^0\.7\d*$", "0", argument) for argument in arguments), env=environment)
    judges = json.loads(Path("study.json").read_text())["judges"]
    assert (judges[2]["f1"], judges[2]["usage"]["cost"] > judges[1]["usage"]["cost"]) == (1, True)
    assert JudgeSettings(**read_config(Path("cascade.yaml"))).mode == "cascade"

    tab = shown()
    titles = tab.locator("figure h3 span").all_inner_texts()
    assert {"Ask-F1", "Precision against recall", "Failure profile", "Reliability", "Cost against error"} <= set(titles)
    for score in map(json.loads, cli("score", "--json", env=environment).stdout.splitlines()):
        assert f"{score['ask_f1']:.3f}" in tab.locator("tr", has_text=score["agent"]).first.inner_text()
    assert f"{judges[0]['f1']:.3f}" in tab.locator(".card", has_text="wrong blocker").first.inner_text()
    assert not any(blocker.resolution in tab.content() for task in load_tasks() for blocker in task.blockers)


def test_questions_and_names_stay_text(cli, start, llm, shown, tmp_path):
    simulator = start(run=MARKUP)
    for agent in MARKUP, *(f"_agent {number}" for number in range(8)):
        simulator.ask(LIMIT, episode_id=simulator.open_episode(TASK, agent=agent).episode_id)
    rows = [{"task_id": TASK, "question": MARKUP, "blocker_id": "request_limit", "reason": MARKUP, "note": MARKUP}]
    labels = write_rows(tmp_path / "labels.jsonl", [*rows, rows[0] | {"blocker_id": None}])
    printed = cli("calibrate", labels, *llm.flags, "--judge", "llm", "--slice", "note", "-o", "study.json").stdout
    assert "\x1b" not in printed
    cli("report", "study.json", "--run", MARKUP, "--title", MARKUP, "--figures", "plots")
    tab = shown()
    assert tab.locator("blockquote").inner_text() == tab.locator("h1").inner_text() == MARKUP.replace("\x1b", r"\x1b")
    assert tab.locator("img").count() == tab.locator("figure").count() == len(list(Path("plots").glob("*.pdf")))
    assert "_agent 7" in Path("plots/01-ask-f1.svg").read_text()


def test_runs_with_different_judges_are_ranked_apart(cli, start, start_llm, shown):
    start(run="by local").ask(VAGUE, task_id=TASK, episode_id="1")
    start_llm(run="by llm").ask("request_limit?", task_id=TASK, episode_id="1")
    start(run="empty")
    cli("report")
    tab = shown()
    assert tab.locator("section").count() == 2
    assert "not ranked or compared together" in tab.inner_text("main")
    assert "Roster inferred" in tab.inner_text("main")


def test_bad_input_names_the_cure(cli):
    assert "no log" in cli("report", exit_code=1).stderr
    assert "is not a study" in cli("report", QUESTIONS, exit_code=1).stderr
    assert "would overwrite" in cli("report", "study.json", "-o", "study.json", exit_code=1).stderr


def test_a_study_without_verdicts_shows_its_failures(cli, llm, shown, tmp_path):
    llm.default = "No JSON here."
    labels = write_rows(tmp_path / "labels.jsonl", ROWS[:1])
    cli("calibrate", labels, *llm.flags, "--judge", "llm", "-o", "study.json", exit_code=1)
    cli("report", "study.json")
    assert "unreadable reply" in shown().inner_text("main")
