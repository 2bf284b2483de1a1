import json

import click

from humansim.service.cli import options
from humansim.simulator.log.database import Database
from humansim.simulator.log.questions import read_questions
from humansim.simulator.log.runs import find_judgments


@click.command("export")
@options.db
@options.runs
def command(db: str, runs: tuple[str, ...]) -> None:
    """Write the log as JSON Lines, a question a line."""
    with Database(db, create=False) as database, database.read() as connection:
        for judgment in find_judgments(connection, runs):
            for question in read_questions(connection, judgment):
                print(json.dumps(question.model_dump(mode="json")))
