import json
from collections import Counter
from contextlib import closing, nullcontext
from textwrap import shorten

import click

from humansim.service.cli import options
from humansim.service.cli.batch_options import batch_options
from humansim.service.cli.judge_options import judge_options
from humansim.service.cli.output import say
from humansim.simulator.bulk import Bulk
from humansim.simulator.catalog import Catalog
from humansim.simulator.judge import Judge
from humansim.simulator.log.database import DEFAULT_DB, Database
from humansim.simulator.log.runs import find_judgments
from humansim.simulator.registries import load_tasks
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.studies.lint import MIN_EPISODES, MIN_RECALL, Lint, lint
from humansim.simulator.studies.lint_clusters import read_rejections


@click.command("lint")
@click.argument("tasks", nargs=-1, type=click.Path(), envvar="HUMANSIM_TASKS")
@click.option("--task", "task_ids", multiple=True, metavar="ID", help="Only this task. Can be repeated.")
@click.option("--db", metavar="PATH_OR_URL", help="Also look in this log for blockers that nobody wrote down.")
@options.runs
@options.judgment
@click.option("--min-recall", type=click.FloatRange(0, 1), default=MIN_RECALL, help="On a task's hidden examples.")
@click.option(
    "--min-episodes", type=click.IntRange(2), default=MIN_EPISODES, help="How many must ask a rejected question."
)
@options.as_json
@batch_options
@judge_options
def command(
    tasks: tuple[str, ...],
    task_ids: tuple[str, ...],
    db: str | None,
    runs: tuple[str, ...],
    judgment: str,
    min_recall: float,
    min_episodes: int,
    as_json: bool,
    bulk: Bulk,
    settings: JudgeSettings,
) -> None:
    """Check registries for leaks, missing examples and blockers that the judge misses or confuses.

    With no TASKS, the packaged examples are used. The exit status is 1 if anything is found.
    """
    catalog = Catalog(load_tasks(tasks))
    chosen = Catalog(catalog[name] for name in task_ids) or catalog
    # The log also keeps an LLM's verdicts, so that they are paid for once.
    reads_log, calls_llm = bool(db or runs), settings.mode != "local"
    with Database(db or DEFAULT_DB, create=calls_llm) if reads_log or calls_llm else nullcontext() as database:
        rejections = {}
        if database and reads_log:
            with database.read() as connection:
                rejections = read_rejections(connection, find_judgments(connection, runs, judgment), chosen)
            if not rejections:
                click.echo(f"{database.name} has no questions on these tasks.", err=True)
        with closing(Judge(settings, database, connect=bulk.calls_llm)) as judge:
            found = lint(list(chosen), judge, bulk, rejections, min_recall, min_episodes)
    if found is None or bulk.settings.estimate:
        return
    if as_json:
        print(json.dumps(found.model_dump()))
    else:
        _print(found)
    if found.findings:
        raise click.exceptions.Exit(1)


def _print(found: Lint) -> None:
    for finding in found.findings:
        about = " ".join([finding.task_id, " and ".join(finding.blocker_ids)]).strip()
        say(f"{about} [{finding.check}]\n  {finding.message}")
        for question in finding.questions:
            say(f"  - {shorten(question, 200, placeholder=' ...')}")
        say()
    counts = ", ".join(f"{n} {check}" for check, n in Counter(each.check for each in found.findings).most_common())
    say(f"{found.n_tasks:,} tasks: {counts or 'nothing found'}.")
    if found.n_examples:
        say(f"The judge matches {found.n_matched:,} of {found.n_examples:,} hidden examples.")
    if trained := found.trained_on:
        which = ", ".join(trained) if len(trained) <= 5 else f"{len(trained):,} of these tasks (--json lists them)"
        say(f"The local judge was trained on {which}, so its verdicts there are better than new questions will get.")
