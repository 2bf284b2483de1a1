from pathlib import Path
from typing import Any

import click

from humansim.service.cli import options
from humansim.service.cli.output import say
from humansim.simulator.errors import validating
from humansim.simulator.log.database import Database
from humansim.simulator.offline.import_store import Imported
from humansim.simulator.offline.importing import ImportSettings, import_logs
from humansim.simulator.registries import load_tasks


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@options.tasks
@options.db
@click.option("--run", metavar="NAME", help="The run to add to. By default an export's own, else named by content.")
@click.option("--task", "task_id", metavar="ID", help="The task, where a log names none.")
@click.option("--agent", metavar="NAME", help="The agent, where a log names none.")
@click.option("--judged-by", metavar="NAME", help="The judge that made the logs. Runs that share one rank together.")
@click.option("--questions-only", is_flag=True, help="Leave the verdicts out, to re-judge with another registry.")
def command(files: tuple[Path, ...], tasks: tuple[str, ...], db: str, **choices: Any) -> None:
    """Add logs and task results to the log: all of them, or nothing.

    FILE is an ask_human_logs.json, ask_human_metrics.json or pass_level_metrics.csv, a folder that holds such files,
    an export, or a table of questions. --tasks is needed unless it is an export, or --run has the tasks already.
    """
    with validating("Options"):
        settings = ImportSettings(**choices)
    loaded = load_tasks(tasks) if tasks else []
    with Database(db) as database:
        for imported in import_logs(database, files, loaded, settings):
            _report(imported)


def _report(added: Imported) -> None:
    counts = f"{added.n_episodes:,} episodes, {added.n_questions:,} questions and {added.n_results:,} task results"
    say(f"Run {added.run}: added {counts}.")
    if added.n_without_verdict:
        say(f"{added.n_without_verdict:,} have no verdict. Judge them with `humansim rejudge --run {added.run}`.")
    if added.n_unlisted:
        say(f"The task results leave out {added.n_unlisted:,} of its episodes, so its roster is inferred.")
