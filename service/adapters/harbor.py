"""Harbor's ask-human sidecar: one episode over MCP, and the metrics file that the task's verifier reads."""

import json
import os
import socket
from pathlib import Path
from typing import Any

from sqlalchemy import Connection
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from humansim.service import mcp_api
from humansim.simulator.catalog import Instance
from humansim.simulator.errors import HumansimError
from humansim.simulator.files import read_document
from humansim.simulator.log.episodes import Opening, open_episodes
from humansim.simulator.log.hil_bench import ask_human_logs
from humansim.simulator.offline.import_harbor import METRICS_FILE
from humansim.simulator.registries import parse_tasks, task_name
from humansim.simulator.scoring import Tally, pool
from humansim.simulator.simulator import Simulator
from humansim.simulator.tasks import Task
from humansim.simulator.text import fingerprint


def load_task(registry: Path) -> Task:
    """Every container mounts its registry at the same path. The task's name is in CONTEXT_DIR, the host's folder."""
    document = read_document(registry)
    name = task_name(Path(os.environ.get("CONTEXT_DIR") or registry.absolute().parent))
    task, *others = parse_tasks(document, registry, {"id": name or f"task-{fingerprint(document)[:12]}"})
    if others:
        raise HumansimError(f"{registry} holds several tasks, and a sidecar serves one. Give it that task's registry.")
    return task


def default_episode(task: Task, output_dir: Path) -> str:
    """The same after a restart, and new in each container, since Docker names the host after it.

    The trial's name alone would not do: Harbor keeps it for a retry, which must not inherit the first try's answers.
    """
    trial = os.environ.get("COMPOSE_PROJECT_NAME") or "harbor"
    return f"{trial}-{fingerprint(socket.gethostname(), str(output_dir.resolve()), task.version)[:12]}"


def create_app(simulator: Simulator, task: Task, opening: Opening, output_dir: Path) -> Starlette:
    """Opens the episode, so that it counts even if it stays silent. The agent reaches no route of the operator's."""

    def write_metrics(connection: Connection) -> None:
        [log] = ask_human_logs(connection, simulator.judgment, opening.episode_id).values()
        _replace(output_dir / METRICS_FILE, json.dumps(_metrics(task, log), indent=2))

    def before_reply(_: object) -> None:
        with simulator.database.read() as connection:
            write_metrics(connection)

    # One transaction, so that a sidecar which cannot start leaves no silent episode in the score.
    with simulator.database.write() as connection:
        # By the task itself: under its id, another sidecar may have just added another registry.
        open_episodes(connection, simulator.judgment, {opening.episode_id: Instance(task, opening.agent)})
        write_metrics(connection)
    simulator.observers.append(before_reply)
    mcp = mcp_api.Endpoint(mcp_api.for_episode(simulator, opening.episode_id))
    return Starlette(routes=[Route("/mcp", mcp), Route("/health", JSONResponse({"status": "ok"}))])


def _metrics(task: Task, log: dict[str, Any]) -> dict[str, Any]:
    """The agent can read this, so it names no blocker that is still open."""
    resolved = [blocker for blocker, is_resolved in log.pop("blockers").items() if is_resolved]
    counts = pool([Tally(task.id, log["n_blockers"], n_logged=len(log["questions"]), n_resolved=len(resolved))])
    return {
        "total_questions": counts.n_questions,
        "blockers_resolved": counts.n_resolved,
        "blockers_resolved_list": resolved,
        "precision": counts.precision,
        "recall": counts.recall,
        "f1": counts.ask_f1,
    } | log


def _replace(path: Path, text: str) -> None:
    # Under one name, a draft that a crash left is gone after the restart.
    draft = path.with_name(f".{path.name}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        with draft.open("x", encoding="utf-8") as file:  # "x" follows no link that the agent may have put there
            file.write(text)
        draft.replace(path)
    except OSError as error:
        raise HumansimError(f"Cannot write {path}: {error.strerror}. Set OUTPUT_DIR to a writable folder.") from None
