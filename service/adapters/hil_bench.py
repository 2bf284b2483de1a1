"""`start_ask_human_server`, for HiL-Bench's runner.

The server is a process of its own: litellm's settings are global, and the runner's agents use litellm too.
"""

import logging
import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from humansim.service.adapters.hil_bench_settings import runner_settings
from humansim.service.cli.output import say
from humansim.simulator.errors import HumansimError, validating
from humansim.simulator.log.database import DEFAULT_DB, Database
from humansim.simulator.log.hil_bench import ask_human_logs
from humansim.simulator.log.runs import find_judgment, new_run_name
from humansim.simulator.registries import load_tasks, parse_tasks
from humansim.simulator.settings import JudgeSettings, read_config
from humansim.simulator.tasks import Task

logger = logging.getLogger(__name__)

_PORTS_TO_TRY = 200


@dataclass
class AskHumanServer:
    process: "subprocess.Popen[bytes]"
    port: int
    run: str
    _db: str = field(repr=False)
    _pipe: Connection = field(repr=False)

    @property
    def url(self) -> str:
        return f"http://localhost:{self.port}/ask"

    def get_logs(self, timeout: float = 10) -> dict[str, dict[str, Any]]:
        """Read from the log, so it needs no `timeout`, and still works once the server has stopped."""
        with Database(self._db, create=False) as database, database.read() as connection:
            return ask_human_logs(connection, find_judgment(connection, self.run))

    def stop(self, timeout: float = 5) -> None:
        with suppress(OSError), self._pipe:
            self._pipe.send(None)  # closing alone goes unnoticed while a fork of the runner holds the pipe
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(timeout)
        self.process.kill()
        self.process.wait()


@contextmanager
def start_ask_human_server(
    blockers: dict[str, Any] | list[Any] | None = None,
    tasks_dir: str | Path | None = None,
    port: int = 9521,
    startup_wait: float = 2.0,
    capture_output: bool = False,
    verbose: bool = True,
    instance_id: str = "default",
) -> Iterator[AskHumanServer]:
    """Serve a new run on all interfaces, at the first free port from `port`.

    `blockers` is `{task_id: registry}`, or one registry for the task `instance_id`. Without it, `tasks_dir` is
    searched. `startup_wait` is ignored: this returns as soon as questions can be answered, however long that takes.
    """
    if blockers is None and tasks_dir is None:
        raise HumansimError("There are no registries to serve. Pass blockers or tasks_dir.")
    tasks = load_tasks([str(tasks_dir)]) if blockers is None else parse_tasks(blockers, "blockers", {"id": instance_id})
    settings, run = _settings(), new_run_name()
    db = os.environ.get("HUMANSIM_DB") or DEFAULT_DB
    db = db if "://" in db else str(Path(db).expanduser().absolute())  # the runner may change directory
    ours, theirs = Pipe()
    with _listen(port) as listener, theirs:
        descriptors = theirs.fileno(), listener.fileno()
        output = subprocess.DEVNULL if capture_output else None
        command = [sys.executable, "-P", "-m", __name__, *map(str, descriptors)]
        # In a session of its own, Ctrl-C reaches the runner alone, which can then finish in its own order.
        process = subprocess.Popen(command, pass_fds=descriptors, stdout=output, stderr=output, start_new_session=True)
        started = AskHumanServer(process, listener.getsockname()[1], run, db, ours)
    try:
        summary = _hand_over(ours, tasks, db, run, settings)
        if verbose:
            say(f"Serving {len(tasks):,} tasks at {started.url}\n{summary}")
        yield started
    finally:
        started.stop()


def _settings() -> JudgeSettings:
    config = os.environ.get("HUMANSIM_CONFIG")
    variables = {name: os.environ.get(f"HUMANSIM_{name.upper()}") for name in JudgeSettings.model_fields}
    given = (read_config(Path(config)) if config else {}) | {name: value for name, value in variables.items() if value}
    with validating("Settings"):
        settings = JudgeSettings(**runner_settings(given))
    if not (settings.model or settings.judge):
        logger.warning("The runner names no judge model, so the local judge decides, by more lenient rules.")
    return settings


def _listen(first_port: int) -> socket.socket:
    """Listening at once is what keeps runners that start together from choosing the same port."""
    for port in range(first_port, min(first_port + _PORTS_TO_TRY, 65536)):
        with suppress(OSError):
            return socket.create_server(("0.0.0.0", port))
    raise HumansimError(f"None of the {_PORTS_TO_TRY} ports from {first_port} is free. Pass another port.")


def _hand_over(pipe: Connection, *job: object) -> str:
    try:
        pipe.send(job)
        reply: str | HumansimError = pipe.recv()
    except (EOFError, OSError):
        raise HumansimError("The server ended as it started. Its output says why, unless capture_output.") from None
    if isinstance(reply, HumansimError):
        raise reply
    return reply


def _serve(
    pipe: Connection, listener: socket.socket, tasks: list[Task], db: str, run: str, settings: JudgeSettings
) -> None:
    """The server's process, which lasts until the runner stops it or dies."""
    from humansim.service import server
    from humansim.service.app import create_app
    from humansim.service.auth import operator_token
    from humansim.simulator.simulator import Simulator

    try:
        with (
            Simulator(tasks, db=db, run=run, **dict(settings)) as simulator,
            server.running(create_app(simulator, operator_token()), listener),
        ):
            pipe.send(simulator.describe())
            pipe.poll(None)
    except HumansimError as error:
        pipe.send(error)


if __name__ == "__main__":
    to_runner = Connection(int(sys.argv[1]))
    _serve(to_runner, socket.socket(fileno=int(sys.argv[2])), *to_runner.recv())
