import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.examples import LIMIT, LIMIT_ANSWER, TASK
from tests.support.snippets import ROOT

FOLDERS = "prompts", "rubrics", "service", "simulator"


def test_the_wheel_holds_every_file_and_runs_outside_the_checkout(tmp_path):
    source, site, elsewhere = tmp_path / "source", tmp_path / "site", tmp_path / "elsewhere"
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    files = {f"humansim/{path.relative_to(source)}" for path in source.rglob("*") if path.is_file()}
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if name.startswith("humansim/")} == files
        wheel.extractall(site)

    elsewhere.mkdir()
    (elsewhere / "prompts.py").write_text("raise SystemExit('A trainer of its own must not shadow ours.')")
    # -S leaves out the editable install, so that only the wheel's files can be found.
    command = [sys.executable, "-S", "-m", "humansim.service.cli", "ask", "--task", TASK, LIMIT, "--json"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), sysconfig.get_path("purelib")])}
    assert json.loads(subprocess.check_output(command, cwd=elsewhere, env=environment))["response"] == LIMIT_ANSWER


def test_the_base_lock_satisfies_the_dependencies_without_torch():
    pins = [Requirement(line) for line in (ROOT / "locks/base.txt").read_text().splitlines()]
    locked = {pin.name: next(iter(pin.specifier)).version for pin in pins}
    for wanted in map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]):
        assert locked[canonicalize_name(wanted.name)] in wanted.specifier
    assert "torch" not in locked


def test_serving_with_the_local_judge_imports_nothing_slow(db):
    program = f"""
import sys
import humansim.service.cli.serve
from humansim.simulator import Simulator
Simulator(db={db!r}).ask({LIMIT!r}, task_id={TASK!r}, episode_id="e")
print(*sys.modules)
"""
    imported = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert not imported & {"litellm", "torch", "transformers", "sklearn", "scipy", "matplotlib", "pyarrow", "mcp"}
