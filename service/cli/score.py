import json

import click

from humansim.service.cli import options
from humansim.service.cli.output import print_tables, say
from humansim.simulator.log.database import Database
from humansim.simulator.log.runs import find_judgments
from humansim.simulator.offline.failures import Failure
from humansim.simulator.offline.leaderboard import leaderboard
from humansim.simulator.offline.leaderboard_results import Entry, Group
from humansim.simulator.report import run_tables
from humansim.simulator.report.blocks import Table
from humansim.simulator.text import printable

_A_TABLE = 4  # failure profiles side by side


@click.command("score")
@options.db
@options.runs
@options.judgment
@click.option("--task", "tasks", multiple=True, metavar="ID", help="Only this task. Can be repeated.")
@click.option("--passes", type=click.IntRange(1, 1000), help="Passes in an inferred roster. By default those seen.")
@click.option(
    "--by", multiple=True, type=click.Choice(["domain", "type", "task"]), help="Break scores down. Can be repeated."
)
@click.option(
    "--pass-at", multiple=True, type=click.IntRange(1), metavar="K", help="By default 1 and 3. Can be repeated."
)
@options.as_json
def command(
    db: str,
    runs: tuple[str, ...],
    judgment: str,
    tasks: tuple[str, ...],
    passes: int | None,
    by: tuple[str, ...],
    pass_at: tuple[int, ...],
    as_json: bool,
) -> None:
    """Rank runs and agents by Ask-F1, with 95% intervals, and show how each fails."""
    with Database(db, create=False) as database, database.read() as connection:
        judgments = find_judgments(connection, runs, judgment)
        board = leaderboard(connection, judgments, tasks, passes, ks=pass_at, by_task="task" in by)
    if as_json:
        # In the order of the log, as a line's place says nothing: `rank` holds only among one judge's lines.
        order = {each.run: place for place, each in enumerate(judgments)}
        for entry in sorted(board.entries, key=lambda entry: (order[entry.run], entry.agent or "")):
            print(json.dumps(entry.model_dump()))
    else:
        for group in board.groups:
            _print_group(group, by)
    for note in run_tables.board_notes(board) if judgments else ["The log has no runs."]:
        click.echo(printable(f"\n{note}"), err=as_json)


def _print_group(group: Group, by: tuple[str, ...]) -> None:
    entries = group.entries
    say(f"\n== {group.title} ({group.judge_id}) ==")
    print_tables([run_tables.ranking(entries), run_tables.counts(entries)])
    for note in run_tables.group_notes(group):
        say(note)
    breakdowns = [run_tables.breakdown(entries, kind) for kind in dict.fromkeys(by)]
    ranked = [entry for entry in entries if entry.rank]
    profiles = [_failures(ranked[start : start + _A_TABLE]) for start in range(0, len(ranked), _A_TABLE)]
    print_tables([run_tables.differences(entries), run_tables.task_results(entries), *breakdowns, *profiles])


def _failures(entries: list[Entry]) -> Table:
    return Table(
        "Failure profile: the share of episodes that show each pattern (and the number of questions)",
        ["", *(entry.label for entry in entries)],
        [[row[0].label, *map(_describe, row)] for row in run_tables.failure_patterns(entries)],
    )


def _describe(failure: Failure) -> str | None:
    if failure.share is None:
        return None
    return f"{failure.share:6.1%}" + (f" ({failure.n_questions:,})" if failure.n_questions else "")
