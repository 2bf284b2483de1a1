import csv
import io
import json
import re

import pyarrow.parquet
import pytest
from hypothesis import given
from hypothesis import strategies as st

from humansim.simulator.offline.export_cells import escape_cell, unescape_cell
from humansim.simulator.tasks import Blocker
from tests.support.examples import TASK, VAGUE
from tests.support.saved_logs import TASKS, WITH_TASKS, lines, log, save, save_results

NASTY = ['=HYPERLINK("x")', "'+1;@SUM(A1)\r\n-2", " null ", "\x1b[2J\x9b _x000D_ \u2028 é"]
FORMATS = ["jsonl", "csv", "parquet"]


@pytest.fixture
def played(start_llm, llm, tmp_path):
    """Three runs: one with a roster, caps and an edited task; one with none of those; one without questions."""
    rubric = save(tmp_path / "capped.yaml", "caps: {per_blocker: 2}\nreplies: {rejected: No.}")
    simulator = start_llm(run="roster", rubric=rubric)
    simulator.open_episode(TASK, "old", agent="a", pass_num=1)
    simulator.open_episode("csv_export", "silent", agent="b")
    simulator.open_episode(TASK, "told", agent="a", mode="full_info", pass_num=1)
    extra = Blocker(id="extra", description="More is missing.", resolution="- The rest.")
    simulator.add_tasks([TASKS[TASK].with_blockers([*TASKS[TASK].blockers, extra])])
    simulator.open_episode(TASK, "new", agent="a", pass_num=2)
    for question in ["request_limit?"] * 3 + ["extra?", *NASTY]:
        for episode in ("old", "new"):
            simulator.ask(question, episode_id=episode)
    llm.default = "rubbish"
    simulator.ask(VAGUE, episode_id="new")
    simulator.close_episode("old", "failed")
    simulator.close_episode("told", "solved")
    llm.reset()
    start_llm(run="inferred").ask("request_limit?", episode_id=f"{TASK}__gpt__ask_human__pass_2")
    start_llm(run="quiet").open_episode(TASK)
    return simulator


def everything(cli, db, *arguments):
    rows = [row | {"id": None} for row in lines(cli("export", "--db", db, *arguments))]
    return rows, lines(cli("score", "--json", "--db", db, *arguments))


@pytest.mark.both_databases
def test_export_then_import_loses_nothing(cli, db, played, tmp_path):
    expected = everything(cli, db)
    assert {row["outcome"] for row in expected[0]} == {"answered", "repeat", "capped", "rejected", "unjudged"}
    assert len(expected[0]) == 18
    for kind in FORMATS:
        file, copy = tmp_path / f"export.{kind}", tmp_path / f"{kind}.db"
        cli("export", "--output", file)
        cli("import", file, "--db", copy, *WITH_TASKS)
        assert everything(cli, copy) == expected
        for log_db in (db, copy):
            assert cli("import", file, "--db", log_db).stdout.count("added 0 episodes, 0 questions and 0") == 3


@pytest.mark.both_databases
def test_a_restored_run_can_be_served_on(cli, played, start_llm, tmp_path):
    cli("export", "--run", "roster", "--output", tmp_path / "e.jsonl")
    cli("import", tmp_path / "e.jsonl", "--run", "copy")
    copy = start_llm(run="copy", rubric=tmp_path / "capped.yaml")
    replies = [copy.ask(question, episode_id="new") for question in ("request_limit!", "extra!")]
    assert [reply.outcome for reply in replies] == ["capped", "repeat"]


def test_a_later_judgment_is_exported_with_its_own_verdicts(cli, db, llm, tmp_path):
    cli("import", save(tmp_path / "log.json", {TASK: log("request_limit", None, "hiccup")}), *WITH_TASKS, "--run", "r")
    llm.default = json.dumps({"reasoning": "Always.", "blocker_key": "client_identity"})
    llm.script = [json.dumps({"reasoning": "The start-up check.", "blocker_key": "date_format"})]
    cli("rejudge", "--run", "r", "--name", "new", "--judge", "llm", *llm.flags)
    cli("export", "--judgment", "new", "--output", tmp_path / "e.csv")
    cli("import", tmp_path / "e.csv", "--run", "copy")
    assert [row["outcome"] for row in lines(cli("export", "--run", "copy"))] == ["answered", "repeat", "unjudged"]
    [ours], [theirs] = (lines(cli("score", "--json", *run)) for run in (["--judgment", "new"], ["--run", "copy"]))
    assert (ours["ask_f1"], ours["judge_id"]) == (theirs["ask_f1"], theirs["judge_id"])


def test_a_changed_export_is_refused_unless_it_has_no_context(cli, played, tmp_path):
    rows = lines(cli("export", "--run", "roster"))

    def import_rows(changed, **expected):
        file = save(tmp_path / "changed.jsonl", "\n".join(map(json.dumps, changed)))
        return cli("import", file, "--db", tmp_path / "copy.db", *WITH_TASKS, **expected)

    assert "cut short" in import_rows(rows[:3], exit_code=1).stderr
    assert "lacks some" in import_rows(rows[1:], exit_code=1).stderr
    assert "does not list" in import_rows([*rows, rows[0] | {"episode_id": "x"}], exit_code=1).stderr
    assert "does not follow" in import_rows([rows[0] | {"blocker_id": None}, *rows[1:]], exit_code=1).stderr
    assert "17 questions" in import_rows(rows[::-1]).stdout
    plain = [row | {"run": "part"} for row in lines(cli("export", "--run", "roster", "--no-context"))[:6]]
    assert "6 questions" in import_rows(plain).stdout


def test_an_export_must_agree_with_the_options(cli, played, tmp_path):
    cli("export", "--output", file := tmp_path / "e.jsonl")
    other = save(tmp_path / "other.json", {TASK: [{"id": "a", "description": "b", "resolution": "c"}]})
    assert "another registry" in cli("import", file, "--tasks", other, exit_code=1).stderr
    assert "several runs" in cli("import", file, "--run", "one", exit_code=1).stderr


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("n_questions", [0, 1, 9])
def test_a_long_context_fits_any_number_of_rows(cli, db, tmp_path, kind, n_questions):
    results = save_results(tmp_path / "r.csv", *((TASK, "m", "ask_human", n, "resolved", 0) for n in range(1, 900)))
    logs = save(tmp_path / "log.json", {f"{TASK}__m__ask_human": log(*[None] * n_questions)})
    cli("import", results, logs, *WITH_TASKS)
    cli("export", "--output", file := tmp_path / f"e.{kind}")
    if kind == "jsonl":
        assert len(file.read_text().splitlines()) == n_questions
    elif kind == "csv":
        assert max(len(cell) for row in csv.reader(io.StringIO(file.read_text())) for cell in row) < 32_767
    else:
        assert pyarrow.parquet.read_table(file).num_rows == n_questions or not n_questions
    if n_questions or kind != "jsonl":
        cli("import", file, "--db", tmp_path / "copy.db")
        assert everything(cli, tmp_path / "copy.db") == everything(cli, db)


def test_csv_holds_no_formula_or_control_character(cli, played):
    text = cli("export", "--format", "csv").stdout_bytes.decode("utf-8-sig")
    assert not re.search("[\x1b\x9b]|;@", text)
    assert {row["question"][0] for row in csv.DictReader(io.StringIO(text))}.isdisjoint("=+-@")


@given(st.text("'\" =+-@;\t\r\n_x000DF5a\x1b") | st.text())
def test_escaping_a_cell_can_be_undone(text):
    escaped = escape_cell(text)
    assert unescape_cell(escaped) == text
    assert not re.search(r'(^|[;\t\n])[ "]*[-=+@]|\r', escaped)


def test_a_failed_export_leaves_files_alone(cli, db, tmp_path):
    cli("import", save(tmp_path / "log.json", {TASK: log(None)}), *WITH_TASKS)
    kept = save(tmp_path / "e.csv", "old")
    cli("export", "--run", "nowhere", "--output", kept, exit_code=1)
    assert "log itself" in cli("export", "--format", "csv", "--output", db, exit_code=1).stderr
    assert "Cannot write" in cli("export", "--output", tmp_path / "no/e.csv", exit_code=1).stderr
    assert (kept.read_text(), len(lines(cli("export")))) == ("old", 1)
