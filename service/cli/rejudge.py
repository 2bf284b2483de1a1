import json
import shlex
from contextlib import closing

import click
from pydantic import TypeAdapter

from humansim.service.cli import options
from humansim.service.cli.batch_options import batch_options
from humansim.service.cli.judge_options import judge_options
from humansim.service.cli.output import print_table, say
from humansim.simulator.bulk import Bulk
from humansim.simulator.errors import HumansimError, validating
from humansim.simulator.judge import Judge
from humansim.simulator.log.database import Database
from humansim.simulator.log.episodes import episode_names
from humansim.simulator.log.runs import find_judgments
from humansim.simulator.offline.rejudge import rejudge
from humansim.simulator.offline.rejudge_changes import Changes, Ruling, read_changes
from humansim.simulator.offline.rejudge_plan import Plan, Request, make_plans
from humansim.simulator.registries import load_tasks
from humansim.simulator.report.run_tables import caveats
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.text import Name

_FLIPS_SHOWN = 10


@click.command("rejudge")
@options.db
@options.runs
@click.option("--name", metavar="JUDGMENT", help="The new judgment's name. By default it follows from the settings.")
@options.tasks
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Only N episodes of each run, drawn at random.")
@click.option("--seed", default=0, help="For --sample.")
@click.option("--flips", type=click.IntRange(0), metavar="N", help="Flips to list. By default 10; all with --json.")
@options.as_json
@batch_options
@judge_options
def command(
    db: str,
    runs: tuple[str, ...],
    name: str | None,
    tasks: tuple[str, ...],
    sample: int | None,
    seed: int,
    flips: int | None,
    as_json: bool,
    bulk: Bulk,
    settings: JudgeSettings,
) -> None:
    """Judge logged questions again, beside the live verdicts, and show what changes.

    It covers every run unless told. Run the same command again to resume, to retry questions on which the judge
    failed, or to catch up with a run that has grown.
    """
    with validating("--name"):
        name = TypeAdapter(Name | None).validate_python(name)
    request = Request(name, load_tasks(tasks) if tasks else (), sample, seed)
    bulk.check(settings)
    n_failed = 0
    with Database(db, create=False) as database:
        with database.read() as connection:
            lives = [each for each in find_judgments(connection, runs) if episode_names(connection, each, limit=1)]
        if not lives:
            raise HumansimError("There is no episode to re-judge. Check --db and --run.")
        with closing(Judge(settings, database, connect=bulk.calls_llm)) as judge:
            for plan in make_plans(database, lives, judge, request, dry=bulk.settings.estimate):
                if not rejudge(database, plan, judge, bulk):
                    continue
                with database.read() as connection:
                    most = _FLIPS_SHOWN if flips is None and not as_json else flips
                    changes = read_changes(connection, plan.live, plan.judgment, most)
                if as_json:
                    print(json.dumps(changes.model_dump()), flush=True)
                else:
                    _print_changes(plan, changes)
                n_failed += changes.n_failed
    if n_failed:
        raise HumansimError(
            f"The judge failed on {n_failed:,} questions, which count as unjudged. Run `humansim rejudge` with the "
            "same judge again to retry them; `humansim export --judgment NAME` shows each error."
        )


def _print_changes(plan: Plan, changes: Changes) -> None:
    replaced = f", with {len(plan.replacements):,} tasks from --tasks" if plan.replacements else ""
    say(f"Run {changes.run}, judgment {changes.judgment}{replaced}\n")
    rows: list[list[object]] = []
    for change in changes.scores:
        agent = change.after.agent
        for side, c in ("before", change.before), ("after", change.after):
            if c and c.n_episodes:
                rows.append(
                    [agent, side, c.precision, c.recall, c.ask_f1, c.n_questions, c.n_unjudged, c.n_undelivered]
                )
        if d := change.difference:
            rows.append([agent, "change", d.precision, d.recall, d.ask_f1, "", "", ""])
    print_table(["agent", "", "precision", "recall", "Ask-F1", "questions", "unjudged", "undelivered"], rows)
    for note in caveats([change.after for change in changes.scores]):
        say(note)
    listed = "" if len(changes.flips) == changes.n_flips else f" --flips {changes.n_flips} lists them all."
    say(f"\nVerdicts flipped: {changes.n_flips:,}.{listed}")
    for flip in changes.flips:
        say(f"\n{_one_line(flip.task_id)}, episode {_one_line(flip.episode_id)}: {_one_line(flip.question)}")
        say(f"  before: {_describe(flip.before)}")
        say(f"  after:  {_describe(flip.after)}")
    say(f"\nFor the full score: humansim score --judgment {shlex.quote(changes.judgment)}\n")


def _describe(ruling: Ruling) -> str:
    detail = ruling.blocker_id or ruling.reason
    return _one_line(f"{ruling.outcome}{f' ({detail})' if detail else ''}. {ruling.rationale}")


def _one_line(text: str) -> str:
    """So that a question cannot pass for a line of ours."""
    line = " ".join(text.split())
    return line if len(line) <= 400 else f"{line[:400]}..."
