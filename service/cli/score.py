import json

import click

from humansim.service.cli import options
from humansim.service.cli.output import print_table, say
from humansim.simulator.log.database import Database
from humansim.simulator.log.runs import find_judgments
from humansim.simulator.scoring import Score, score


@click.command("score")
@options.db
@options.runs
@click.option("--task", "tasks", multiple=True, metavar="ID", help="Only this task. Can be repeated.")
@click.option("--passes", type=click.IntRange(1, 1000), help="Passes in an inferred roster. By default those seen.")
@options.as_json
def command(db: str, runs: tuple[str, ...], tasks: tuple[str, ...], passes: int | None, as_json: bool) -> None:
    """Print precision, recall and Ask-F1 for each run and agent."""
    with Database(db, create=False) as database, database.read() as connection:
        scores = [
            each for judgment in find_judgments(connection, runs) for each in score(connection, judgment, tasks, passes)
        ]
    if as_json:
        for each in scores:
            print(json.dumps(each.model_dump()))
    else:
        _print_scores(scores)


def _print_scores(scores: list[Score]) -> None:
    print_table(
        [
            "run",
            "agent",
            "precision",
            "recall",
            "Ask-F1",
            "resolved",
            "questions",
            "episodes",
            "unjudged",
            "undelivered",
        ],
        [
            (
                s.run,
                s.agent,
                s.precision,
                s.recall,
                s.ask_f1,
                f"{s.n_resolved}/{s.n_blockers}",
                s.n_questions,
                s.n_episodes,
                s.n_unjudged,
                s.n_undelivered,
            )
            for s in scores
        ],
    )
    for s in scores:
        if seen := s.seen_only:
            who = " ".join(filter(None, [s.run, s.agent]))
            say(f"\n{who}: roster inferred, adding {s.n_added_episodes} episodes without questions.")
            say(f"Seen only: precision {seen.precision:.3f}, recall {seen.recall:.3f}, Ask-F1 {seen.ask_f1:.3f}.")
