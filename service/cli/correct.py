import json
from pathlib import Path

import click
from pydantic import TypeAdapter
from sqlalchemy import Connection

from humansim.service.cli import options
from humansim.service.cli.output import print_table, say
from humansim.simulator.errors import HumansimError, validating
from humansim.simulator.log.database import Database
from humansim.simulator.log.runs import Judgment, find_judgment
from humansim.simulator.log.samples import MAX_SIZE, MIN_SIZE, draw_sample, sample_size
from humansim.simulator.studies.correction import Correction, correct
from humansim.simulator.studies.correction_files import export_sample, import_labels
from humansim.simulator.studies.queues import latest_run
from humansim.simulator.text import Name

_FILE = click.Path(dir_okay=False, path_type=Path)
_TITLES = {"precision": "precision", "recall": "recall", "ask_f1": "Ask-F1"}


@click.command("correct")
@options.db
@click.option("--run", metavar="NAME", help="By default the run of the latest question.")
@click.option(
    "--draw", type=click.IntRange(MIN_SIZE, MAX_SIZE), metavar="N", help="Make the sample N episodes of each agent."
)
@click.option("--export-sample", "to_label", type=_FILE, help="Write its questions to a new .jsonl or .csv file.")
@click.option("--import-labels", "labelled", type=_FILE, help="Store the labels in such a file. Needs --labeller.")
@click.option(
    "--labeller", "labellers", multiple=True, metavar="NAME", help="Whose labels. Repeat it if several shared the work."
)
@click.option("--passes", type=click.IntRange(1, 1000), help="Passes in an inferred roster. By default those seen.")
@options.as_json
def command(
    db: str,
    run: str | None,
    draw: int | None,
    to_label: Path | None,
    labelled: Path | None,
    labellers: tuple[str, ...],
    passes: int | None,
    as_json: bool,
) -> None:
    """Correct a run's scores for the judge's error, from a labelled random sample of its episodes.

    Draw the sample with --draw, then label it on the review page or in a file.
    """
    with validating("--labeller"):
        names = TypeAdapter(list[Name]).validate_python(labellers)
    if (labelled and not names) or ((labelled or to_label) and len(names) > 1):
        raise HumansimError("A file of labels is one person's or model's work. Give one --labeller NAME.")
    with Database(db, create=False) as database:
        with database.write() if draw or labelled else database.read() as connection:
            judgment = _choose_run(connection, run)
            if draw:
                draw_sample(connection, judgment.run_id, draw)
            if sample_size(connection, judgment.run_id) is None:
                raise HumansimError(f"Run {judgment.run!r} has no random sample. Draw one with --draw 50.")
            counts = labelled and import_labels(connection, names[0], labelled)
        if counts:
            _note(f"Stored {counts[0]} labels; {counts[1]} rows were blank.")
        with database.read() as connection:
            if to_label:
                n_rows = export_sample(connection, judgment, names[0] if names else None, to_label)
                _note(f"Wrote {n_rows} questions to {to_label}." if n_rows else "Nothing is left to label.")
            corrections = correct(connection, judgment, names, passes)
    for number, correction in enumerate(corrections):
        if as_json:
            print(json.dumps(correction.model_dump()))
        else:
            _print(correction, first=number == 0)


def _choose_run(connection: Connection, name: str | None) -> Judgment:
    if not (name := name or latest_run(connection)):
        raise HumansimError("The log has no questions yet. Check --db.")
    return find_judgment(connection, name)


def _note(line: str) -> None:
    click.echo(line, err=True)


def _print(c: Correction, first: bool) -> None:
    who = [f"Run {c.run}", c.agent and f"agent {c.agent}", c.labellers and f"labelled by {' and '.join(c.labellers)}"]
    say(("" if first else "\n") + ", ".join(str(part) for part in who if part))
    sample = f"{c.n_sampled_questions} questions in {c.n_sampled_episodes} sampled episodes"
    if not c.n_sampled_questions:
        say("Nothing to correct: the sample has no judged questions.")
    elif c.corrected is None:
        say(f"{c.n_labelled} of {sample} are labelled. Label the rest on the review page, or with --export-sample.")
    else:
        changed = f"; {c.n_changed} labels were changed after they were given" if c.n_changed else ""
        say(f"The labels differ from the judge on {c.n_differing} of {sample}{changed}.")
        print_table(
            ["", "judge", "corrected [95%, over tasks]", "corrected [95%, this run]"],
            [
                (title, getattr(c.judged, name), c.corrected[name].over_tasks, c.corrected[name].this_run)
                for name, title in _TITLES.items()
            ],
        )
        left_out = f"{c.judged.n_unjudged} unjudged and {c.judged.n_undelivered} undelivered questions are left out."
        inferred = f" The roster is inferred, adding {c.judged.n_added_episodes} episodes without questions."
        say(left_out + (inferred if c.judged.roster == "inferred" else ""))
