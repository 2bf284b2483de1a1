import os
from collections import defaultdict
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import click

from humansim.service.cli import options
from humansim.service.cli.output import print_table, say
from humansim.simulator.catalog import Catalog
from humansim.simulator.encoders import DEFAULT_ENCODER, load_encoder
from humansim.simulator.errors import HumansimError
from humansim.simulator.judge import usable_cores
from humansim.simulator.labels import Label, read_labels
from humansim.simulator.local.training.sources import llm_verdicts, packaged_labels
from humansim.simulator.log.database import Database
from humansim.simulator.log.runs import find_judgments
from humansim.simulator.registries import load_tasks
from humansim.simulator.retrieval import Retriever
from humansim.simulator.rubric import load_rubric
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.studies.cases import Case, Judged, from_log
from humansim.simulator.studies.figures import figures
from humansim.simulator.verdicts import Verdict

_USABLE_F1 = 0.7  # a plain threshold on similarity reaches this
_PATH = click.Path(path_type=Path)


@click.command("train")
@click.argument("labels", nargs=-1, type=_PATH)
@options.tasks
@click.option("--hil-bench", type=_PATH, help="A HiL-Bench checkout, for the packaged questions on its tasks.")
@click.option("--packaged/--no-packaged", default=True, help="Use the packaged questions too.")
@click.option("--log-verdicts", is_flag=True, help="Learn from the LLM's verdicts in the log.")
@click.option("--log-labels", is_flag=True, help="Learn from the labels in the log. They win over its verdicts.")
@options.db
@options.runs
@options.judgment
@click.option("-o", "--output", type=click.Path(path_type=Path, dir_okay=False), default="judge.zip", help="The judge.")
@click.option("--rubric", default="default", metavar="NAME_OR_FILE", help="The criteria that the labels follow.")
@click.option("--prompt", type=_PATH, help="The prompt template that the judge will be served with, if any.")
@click.option("--encoder", default=DEFAULT_ENCODER, help="A sentence-transformers model.")
@click.option("--device", help="Encode and train on this torch device, such as cuda.")
@click.option("--epochs", type=click.IntRange(min=1), default=5, help="Passes over the questions, for the matchers.")
@click.option("--verifier-epochs", type=click.IntRange(min=0), default=3, help="And for the verifier; 0 leaves it out.")
@click.option("--seed", type=click.IntRange(0, 2**32), default=0, help="Seeds all that is random.")
@click.option("--jobs", type=click.IntRange(min=1), help="Threads. By default one for each core.")
@click.option("--cache-dir", type=_PATH, help="Where embeddings are kept.")
def command(
    labels: tuple[Path, ...],
    tasks: tuple[str, ...],
    hil_bench: Path | None,
    packaged: bool,
    log_verdicts: bool,
    log_labels: bool,
    db: str,
    runs: tuple[str, ...],
    judgment: str,
    output: Path,
    rubric: str,
    prompt: Path | None,
    encoder: str,
    device: str | None,
    epochs: int,
    verifier_epochs: int,
    seed: int,
    jobs: int | None,
    cache_dir: Path | None,
) -> None:
    """Fit a local judge to labelled questions, for use as --local-model.

    With only --hil-bench, this rebuilds the shipped judge.
    """
    if not all(map(find_spec, ("torch", "onnx", "transformers"))):
        raise HumansimError("Training needs torch, onnx and transformers. Run: pip install 'humansim[train]'")
    if not os.access(output.parent, os.W_OK | os.X_OK):
        raise HumansimError(f"Cannot write in {output.parent}. Create that folder, or give --output another path.")
    if hil_bench and not packaged:
        raise HumansimError("--hil-bench is for the packaged questions. Give your own labels' tasks with --tasks.")
    criteria = load_rubric(rubric, prompt)
    if packaged and criteria.criteria_id != load_rubric("default").criteria_id:
        raise HumansimError(
            "The packaged questions follow the default criteria. Add --no-packaged and your own labels."
        )
    catalog = Catalog(load_tasks(tasks) if labels else ())
    questions = [label for path in labels for label in read_labels(path, catalog)]
    if log_verdicts or log_labels:
        with Database(db, create=False) as database, database.read() as connection:
            logged = (
                llm_verdicts(connection, find_judgments(connection, runs, judgment), criteria) if log_verdicts else []
            )
            logged += (
                [case.label for case in from_log(connection, runs).cases if not case.disputed] if log_labels else []
            )
        questions += {(label.task.registry_hash, label.question): label for label in logged}.values()
    elif not labels and not hil_bench:
        raise HumansimError(
            "There is nothing to learn from. Give LABELS with --tasks, --log-verdicts, --log-labels or --hil-bench."
        )
    questions += packaged_labels(hil_bench) if packaged else []

    from humansim.simulator.local.training.build import Recipe, train  # torch takes seconds to import

    retriever = Retriever(load_encoder(encoder, device), cache_dir or JudgeSettings().cache_dir)
    recipe = Recipe(epochs, verifier_epochs, seed, jobs or usable_cores(), device or "cpu")
    artefact, held_out = train(questions, retriever, criteria, recipe, say)
    artefact.write(output)
    f1 = _print_figures(held_out)
    say(f"\nWrote {artefact.identity} to {output}. Use it with --local-model {output}")
    if f1 < _USABLE_F1:
        say("It is too weak to score by. Train on more labels, or serve it only in a cascade, with --model.")


def _print_figures(held_out: Sequence[tuple[Label, Verdict]]) -> float:
    """Returns the F1 over all of them."""
    groups = defaultdict(list)
    for label, verdict in held_out:
        for group in "all", label.task.domain if label.task.domain in ("swe", "sql") else "other":
            groups[group].append(Judged(Case(label, label.task.registry_hash), verdict))
    rows = ((group, figures(judged)) for group, judged in sorted(groups.items()))
    say()
    print_table(
        ["held out", "n", "precision", "recall", "F1"], [(g, f.n, f.precision, f.recall, f.f1) for g, f in rows]
    )
    return figures(groups["all"]).f1 or 0
