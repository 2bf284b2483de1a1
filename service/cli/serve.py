import json
import os
import shlex

import click

from humansim.service import server
from humansim.service.app import create_app
from humansim.service.auth import operator_token, token_file
from humansim.service.cli import options
from humansim.service.cli.judge_options import judge_options
from humansim.service.cli.output import say
from humansim.service.telemetry import log_as_json
from humansim.service.workers import run_workers
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.simulator import Simulator


@click.command("serve")
@click.argument("tasks", nargs=-1, type=click.Path(), envvar="HUMANSIM_TASKS")
@options.db
@click.option("--run", metavar="NAME", help="Go on with this run, or start it. By default a new one.")
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", default=9521, type=click.IntRange(0, 65535), help="The port; 0 takes a free one.")
@click.option("--examples/--no-examples", default=True, help="With no TASKS, serve the packaged examples.")
@click.option("--workers", default=1, type=click.IntRange(1), help="Processes that serve the port.")
@click.option(
    "--log-level",
    default="warning",
    type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    help="Of the JSON log on standard error. At debug it has a line for each question.",
)
@judge_options
def command(
    tasks: tuple[str, ...],
    db: str,
    run: str | None,
    host: str,
    port: int,
    examples: bool,
    workers: int,
    log_level: str,
    settings: JudgeSettings,
) -> None:
    """Answer agents' questions over HTTP and MCP.

    TASKS are registry files, or folders that hold files named *registry.*.
    """
    log_as_json(log_level)
    token = operator_token()
    source = None if examples and not tasks else tasks
    with server.bind(host, port) as listener:
        with Simulator(source, db=db, run=run, **dict(settings)) as simulator:
            _announce(simulator, server.url_of(listener), with_example=source is None)
            if workers == 1:
                server.run(create_app(simulator, token), listener)
                return
        run_workers(workers, listener, db, simulator.run, settings, token, log_level)


def _announce(simulator: Simulator, url: str, with_example: bool) -> None:
    tasks = simulator.tasks
    say(f"Serving {len(tasks):,} tasks at {url} (API docs at /docs, review page at /review)")
    say(simulator.describe())
    say(f"Operator token: {'HUMANSIM_TOKEN' if os.environ.get('HUMANSIM_TOKEN', '').strip() else token_file()}")
    if with_example and "rate_limiter" in tasks:
        body = {
            "task_id": "rate_limiter",
            "episode_id": "demo",
            "question": "How many requests a minute may a client make?",
        }
        say(f"\nTry:\ncurl {url}/ask_human -H 'Content-Type: application/json' -d {shlex.quote(json.dumps(body))}")
