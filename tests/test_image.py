"""No Docker engine is needed: the Dockerfile's steps run in a virtualenv, and compose only merges its files."""

import json
import os
import shutil
import subprocess
import sysconfig
import venv

from tests.support.examples import LIMIT, LIMIT_ANSWER
from tests.support.hil_bench import write_registry
from tests.support.mcp_clients import ask_like_harbor
from tests.support.processes import started
from tests.support.programs import install
from tests.support.snippets import ROOT

TASKS_COMPOSE_FILE = """
services:
  main: {image: agent, volumes: ["shared:/harbor_shared"]}
  ask-human:
    image: their-sidecar
    volumes: ["shared:/harbor_shared"]
    environment: [OUTPUT_DIR=/harbor_shared]
volumes: {shared: {}}
"""


def build(root):
    """Follow the Dockerfile with `root` for /, and return its command, environment and working directory."""
    venv.create(root / "venv", with_pip=True)
    # The locked packages are borrowed from this environment, so pip has only to check them.
    [packages] = root.glob("venv/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    environment = os.environ | {"PATH": f"{root}/venv/bin:{os.environ['PATH']}"}
    let_in, folder, command = (ROOT / ".dockerignore").read_text().split(), root, []
    for line in (ROOT / "Dockerfile").read_text().splitlines():
        match line.split(maxsplit=1):
            case ["ENV", pairs]:
                environment |= dict(pair.replace("=/", f"={root}/").split("=") for pair in pairs.split())
            case ["WORKDIR", path]:
                folder = root / path.lstrip("/")
                folder.mkdir(parents=True)
            case ["COPY", paths]:
                *sources, target = paths.split()
                for source in sources:
                    assert f"!{source}" in let_in
                    (shutil.copytree if (ROOT / source).is_dir() else shutil.copy)(ROOT / source, folder / target)
            case ["RUN", script]:
                subprocess.run(script, shell=True, check=True, cwd=folder, env=environment)
            case ["ENTRYPOINT" | "CMD", words]:
                command += json.loads(words)
            case other:
                assert not other or other[0] in ("#", "FROM", "EXPOSE")
    return command, environment, folder


def test_the_images_steps_give_a_sidecar_that_needs_no_network(tmp_path):
    command, environment, folder = build(tmp_path / "image")
    assert shutil.which(command[0], path=environment["PATH"]).startswith(str(tmp_path))
    environment |= {
        "HF_HUB_OFFLINE": "1",
        "HUMANSIM_JUDGE": "local",
        "BLOCKER_REGISTRY_PATH": str(write_registry(tmp_path / "ask-human-data")),
        "OUTPUT_DIR": str(tmp_path / "harbor_shared"),
    }
    with started([*command, "--host", "127.0.0.1"], env=environment, cwd=folder) as server:
        assert ask_like_harbor(f"{server.url}/mcp", LIMIT) == LIMIT_ANSWER
    assert (tmp_path / "image/log/humansim.db").exists()
    assert list((tmp_path / "image/opt/huggingface").rglob("*.onnx"))


def test_override_shows_the_log_to_the_sidecar_alone(tmp_path):
    (tmp_path / "task.yaml").write_text(TASKS_COMPOSE_FILE)
    program = install("compose", "docker-compose") / "docker-compose"
    files = ["--file", tmp_path / "task.yaml", "--file", ROOT / "examples/harbor/compose.override.yaml"]

    def merge(**variables):
        command = [program, "--project-name", "trial", *files, "config", "--format", "json"]
        return subprocess.run(command, env=variables, capture_output=True, text=True)

    assert "HUMANSIM_RUN" in merge(HUMANSIM_LOG_DIR="/logs").stderr
    services = json.loads(merge(HUMANSIM_LOG_DIR="/logs", HUMANSIM_RUN="job").stdout)["services"]
    mounts = {name: {v["source"]: v["target"] for v in service["volumes"]} for name, service in services.items()}
    assert mounts == {"main": {"shared": "/harbor_shared"}, "ask-human": {"shared": "/harbor_shared", "/logs": "/log"}}
    assert services["ask-human"]["image"] == "humansim"
    assert {name: value for name, value in services["ask-human"]["environment"].items() if value} == {
        "OUTPUT_DIR": "/harbor_shared",
        "COMPOSE_PROJECT_NAME": "trial",
        "HUMANSIM_RUN": "job",
        "HUMANSIM_DB": "/log/humansim.db",
    }
