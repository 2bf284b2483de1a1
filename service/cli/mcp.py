import asyncio

import click

from humansim.service.cli import options
from humansim.service.cli.judge_options import judge_options
from humansim.service.client import Client
from humansim.service.mcp_server import Ask, ToolServer
from humansim.simulator.catalog import Catalog
from humansim.simulator.errors import HumansimError
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.text import printable


@click.command("mcp")
@click.argument("tasks", nargs=-1, type=click.Path())
@click.option("--episode", required=True, metavar="ID", help="The episode that every question belongs to.")
@click.option("--task", metavar="ID", help="Its task. Optional with one task, or for an episode opened at --url.")
@click.option("--url", help="Pass questions on to `humansim serve` at this URL. The options below then have no use.")
@options.db
@click.option("--run", metavar="NAME", help="Go on with this run, or start it. By default a new one.")
@click.option("--agent", metavar="NAME", help="Whose score the episode counts toward.")
@judge_options
def command(
    tasks: tuple[str, ...],
    episode: str,
    task: str | None,
    url: str | None,
    db: str,
    run: str | None,
    agent: str | None,
    settings: JudgeSettings,
) -> None:
    """Offer ask_human to one episode over MCP's standard input and output.

    Questions go to the server at --url, or else are judged here against TASKS, by default the packaged examples.
    """
    if url:
        _refuse_unused({"tasks", "db", "run", "agent", *settings.model_fields_set})
        asyncio.run(ToolServer(_forwarder(url, episode, task)).serve_stdio())
        return

    # Slow imports, which forwarding does without.
    from humansim.service.mcp_api import for_episode
    from humansim.simulator import Simulator, load_tasks

    loaded = load_tasks(tasks)
    if not task and len(loaded) > 1:
        raise HumansimError(f"There are {len(loaded):,} tasks, such as {loaded[0].id}. Choose one with --task.")
    chosen = Catalog(loaded)[task] if task else loaded[0]
    with Simulator([chosen], db=db, run=run, **dict(settings)) as simulator:
        simulator.open_episode(chosen.id, episode, agent=agent)
        click.echo(printable(simulator.describe()), err=True)
        asyncio.run(ToolServer(for_episode(simulator, episode)).serve_stdio())


def _forwarder(url: str, episode_id: str, task_id: str | None) -> Ask:
    client = Client(url, retry_for=5)  # MCP clients wait about a minute, and the judge may need most of it

    async def forward(question: str, *_: object) -> str:
        return (await client.ask_async(question, episode_id=episode_id, task_id=task_id)).response

    return forward


def _refuse_unused(names: set[str]) -> None:
    """Variables are let pass, since the same environment may have started the server."""
    source = click.get_current_context().get_parameter_source
    if unused := sorted(name for name in names if source(name) is click.ParameterSource.COMMANDLINE):
        raise HumansimError(f"With --url the server decides {', '.join(unused)}. Remove that here, or remove --url.")
