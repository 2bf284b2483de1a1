import os
from functools import partial
from pathlib import Path

import click

from humansim.service import server
from humansim.service.adapters import harbor
from humansim.service.adapters.hil_bench_settings import sidecar_settings
from humansim.service.cli import options
from humansim.service.cli.judge_options import judge_options
from humansim.service.cli.output import say
from humansim.simulator.errors import HumansimError, validating
from humansim.simulator.log.episodes import Opening
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.simulator import Simulator


@click.command("harbor")
@click.option(
    "--registry",
    default="/ask-human-data/blocker_registry.json",
    envvar=["HUMANSIM_REGISTRY", "BLOCKER_REGISTRY_PATH"],
    type=click.Path(path_type=Path),
    help="The task's registry. Also BLOCKER_REGISTRY_PATH.",
)
@click.option(
    "--output-dir",
    default="/harbor_shared",
    envvar=["HUMANSIM_OUTPUT_DIR", "OUTPUT_DIR"],
    type=click.Path(path_type=Path),
    help="The folder for the metrics file, which the agent can read. Also OUTPUT_DIR.",
)
@options.db
@click.option("--run", metavar="NAME", help="Sidecars with one log and run are scored together. By default its own.")
@click.option("--episode", metavar="ID", help="By default one made from the host's name, the task and --output-dir.")
@click.option("--agent", metavar="NAME", help="Whose score the episode counts toward.")
@click.option("--host", default="0.0.0.0", help="The address to listen on.")
@click.option("--port", default=8000, type=click.IntRange(0, 65535), help="The port; 0 takes a free one.")
@partial(judge_options, complete=sidecar_settings)
def command(
    registry: Path,
    output_dir: Path,
    db: str,
    run: str | None,
    episode: str | None,
    agent: str | None,
    host: str,
    port: int,
    settings: JudgeSettings,
) -> None:
    """Be the ask-human sidecar of one Harbor trial.

    Without --model, the LLM comes from ASK_HUMAN_BACKEND and the other variables of HiL-Bench's compose files.
    With an LLM, the rubric is by default hil-bench.
    """
    # Compose passes variables that are not set as empty strings, which providers' clients take for keys and URLs.
    for name in [name for name, value in os.environ.items() if not value]:
        del os.environ[name]
    task = harbor.load_task(registry)
    with validating("Settings"):
        opening = Opening(task_id=task.id, episode_id=episode or harbor.default_episode(task, output_dir), agent=agent)
    _keep_out(output_dir, "--cache-dir", settings.cache_dir)
    if "://" not in db.removeprefix("sqlite:///"):
        _keep_out(output_dir, "--db", Path(db.removeprefix("sqlite:///")))
    with (
        server.bind(host, port) as listener,
        Simulator([task], db=db, run=run or opening.episode_id, **dict(settings)) as simulator,
    ):
        app = harbor.create_app(simulator, task, opening, output_dir)
        say(f"Serving episode {opening.episode_id} of task {task.id} at {server.url_of(listener)}/mcp")
        say(simulator.describe())
        server.run(app, listener)


def _keep_out(output_dir: Path, option: str, path: Path) -> None:
    if path.expanduser().resolve().is_relative_to(output_dir.resolve()):
        raise HumansimError(
            f"{path} is in OUTPUT_DIR, where the agent could read the resolutions in it. Give {option} another path."
        )
