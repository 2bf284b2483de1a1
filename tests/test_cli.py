import json
import re
import socket
import subprocess
from pathlib import Path

import pytest

from tests.support.examples import LIMIT, LIMIT_ANSWER, TASK, VAGUE
from tests.support.processes import serve
from tests.support.scripted_llm import failure


def test_serve_prints_a_curl_line_that_works_and_the_score_survives_sigkill(db, cli):
    with serve("--db", db) as server:
        curl = re.search("(?m)^curl .*", server.output)[0]
        assert json.loads(subprocess.check_output(f"{curl} -s", shell=True)) == {"response": LIMIT_ANSWER}
    score = json.loads(cli("score", "--json").stdout)
    assert (score["precision"], score["recall"], score["n_episodes"]) == (1, 1 / 20, 6)
    assert "0.050" in cli("score").stdout
    exported = json.loads(cli("export").stdout)
    assert (exported["task_id"], exported["outcome"], exported["blocker_id"]) == (TASK, "answered", "request_limit")
    assert Path(db).stat().st_mode & 0o077 == 0


def test_ask_explains_the_verdict(cli):
    assert re.search(f"(?s){LIMIT_ANSWER}.*answered.*client_identity", cli("ask", "--task", TASK, LIMIT).stdout)
    assert json.loads(cli("ask", VAGUE, env={"HUMANSIM_TASK": TASK, "HUMANSIM_JSON": "1"}).stdout)["reason"] == "vague"


def test_ask_fails_when_the_judge_does(cli, llm):
    llm.script = ["{}", failure(401)]
    assert "The judge failed" in cli("ask", "--task", TASK, LIMIT, "--judge", "llm", *llm.flags, exit_code=1).stderr


def test_options_win_over_the_configuration_file(cli, llm, tmp_path):
    (tmp_path / "judge.yaml").write_text(json.dumps(llm.settings | {"judge": "llm"}))
    ask = "ask", "--task", TASK, LIMIT, "--json", "--config", tmp_path / "judge.yaml"
    assert [json.loads(cli(*ask, *more).stdout)["stage"] for more in ([], ["--judge", "local"])] == ["llm", "local"]


@pytest.mark.parametrize(
    ("arguments", "env", "message"),
    [
        (["serve", "--port", "0", "missing.json"], {}, "missing.json does not exist"),
        (["serve"], {"HUMANSIM_JUDGE": "cascade"}, "add --model"),
        (["serve", "--api-base", "http://127.0.0.1:1"], {}, "add --model"),
        (["serve", "--port", "0", "--rubric", "strict"], {}, "default, hil-bench"),
        (["serve", "--port", "0", "--db", "mysql://127.0.0.1/log"], {}, "postgresql://"),
        (["ask", LIMIT], {}, "--task"),
        (["score"], {}, "no log at"),
        (["score", "--db", __file__], {}, "not a humansim log"),
    ],
)
def test_a_bad_setting_stops_with_the_cure(cli, arguments, env, message):
    assert message in cli(*arguments, env=env, exit_code=1).stderr


def test_an_unknown_option_value_is_refused(cli):
    assert "'local', 'cascade', 'llm'" in cli("serve", env={"HUMANSIM_JUDGE": "best"}, exit_code=2).stderr


def test_a_port_in_use_leaves_no_run_behind(cli, db):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another --port" in cli("serve", "--port", taken.getsockname()[1], exit_code=1).stderr
    assert not Path(db).exists()
