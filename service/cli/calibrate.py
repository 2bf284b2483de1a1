import json
from contextlib import nullcontext
from pathlib import Path

import click
from click.core import ParameterSource

from humansim.service.cli import options
from humansim.service.cli.batch_options import batch_options
from humansim.service.cli.judge_options import judge_options
from humansim.service.cli.output import print_tables, say
from humansim.service.cli.result_files import FILE, check_outputs, write_result
from humansim.simulator.bulk import Bulk
from humansim.simulator.catalog import Catalog
from humansim.simulator.errors import HumansimError
from humansim.simulator.log.database import Database
from humansim.simulator.registries import load_tasks
from humansim.simulator.report import study_tables as tables
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.studies import cases
from humansim.simulator.studies.bench import Bench
from humansim.simulator.studies.gates import failed_gates
from humansim.simulator.studies.live_sample import label_sample
from humansim.simulator.studies.plan import plan_of, read_plan
from humansim.simulator.studies.results import Figures, Study

_SHARE = click.FloatRange(0, 1)
_ALWAYS_PRINTED = "domain", "blocker_type", "origin", "sampled", "agent", "period"


@click.command("calibrate")
@click.argument("labels", nargs=-1, type=FILE)
@options.tasks
@click.option("--from-log", is_flag=True, help="Use the labels in --db.")
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Have --model label N random questions of --run.")
@options.db
@options.runs
@click.option("--study", "study_file", type=FILE, help="A YAML file of the judges to compare.")
@click.option("--repeats", type=click.IntRange(1, 100), help="Judge each question this many times, and count flips.")
@click.option("--reorder", is_flag=True, help="Also offer the LLM its blockers in reverse, and count flips.")
@click.option(
    "--slice", "columns", multiple=True, metavar="COLUMN", help="Print figures by this column. Can be repeated."
)
@click.option("--include-seen", is_flag=True, help="Count tasks that the local judge was trained on.")
@click.option("--choose-cascade", type=FILE, help="Write thresholds that keep to --max-error, for `serve --config`.")
@click.option("--min-precision", type=_SHARE, help="Fail if a judge's precision is lower.")
@click.option("--min-recall", type=_SHARE, help="Fail if a judge's recall is lower.")
@click.option("--min-f1", type=_SHARE, help="Fail if a judge's F1 is lower.")
@click.option("--max-local-error", type=_SHARE, help="Fail if more of the verdicts settled locally are wrong.")
@click.option("--max-unjudged", type=click.IntRange(0), help="Fail if more questions are unjudged; 0 with any limit.")
@click.option("--output", "-o", type=FILE, help="Save the study as JSON, for `humansim report`.")
@options.as_json
@batch_options
@judge_options
def command(
    labels: tuple[Path, ...],
    tasks: tuple[str, ...],
    from_log: bool,
    sample: int | None,
    db: str,
    runs: tuple[str, ...],
    study_file: Path | None,
    repeats: int | None,
    reorder: bool,
    columns: tuple[str, ...],
    include_seen: bool,
    choose_cascade: Path | None,
    max_unjudged: int | None,
    output: Path | None,
    as_json: bool,
    bulk: Bulk,
    settings: JudgeSettings,
    **limits: float | None,
) -> None:
    """Measure judges against labelled questions.

    LABELS are files with task_id, question and blocker_id. With no labels at all, the registries' example questions
    are each hidden in turn, beside generated negatives. With no --tasks, the packaged examples are used.
    """
    from humansim.simulator.studies.calibration import Options, calibrate  # slow to import

    _check_source(bool(labels), from_log, sample, runs)
    check_outputs([output, choose_cascade], [*labels, *tasks, study_file, db])
    if choose_cascade and choose_cascade.suffix.lower() not in (".yaml", ".yml"):
        raise HumansimError("--choose-cascade writes YAML. Give it a name that ends in .yaml.")
    plan = read_plan(study_file, settings) if study_file else plan_of(settings)
    plan = plan.model_copy(update={"repeats": repeats or plan.repeats, "reorder": reorder or plan.reorder})
    # The logged verdicts are what a sample studies. They cannot be repeated, so that takes a judge as well.
    needs_judges = not sample or study_file or repeats or reorder
    reads_log, calls_llm = from_log or bool(sample), any(each.mode != "local" for each in plan.judges.values())
    log = Database(db, create=not reads_log) if reads_log or calls_llm else nullcontext()
    with log as database, Bench(bulk, database) as bench:
        live = None
        if database and sample:
            source, live = label_sample(bench, database, runs[0], sample, settings)
        elif database and from_log:
            with database.read() as connection:
                source = cases.from_log(connection, runs)
        else:
            loaded = load_tasks(tasks)
            source = cases.from_files(labels, Catalog(loaded)) if labels else cases.from_examples(loaded)
        wanted = Options(columns, include_seen, choose_cascade is not None)
        findings = calibrate(bench, source, plan if needs_judges else None, wanted, live)
    if findings is None:
        return
    study, config = findings
    if as_json:
        print(_as_json(study))
    else:
        _print_study(study, columns, with_cascade=choose_cascade is not None)
    if output:
        write_result(output, _as_json(study) + "\n")
    if choose_cascade and config:
        write_result(choose_cascade, config)
    given = {name: limit for name, limit in limits.items() if limit is not None}
    if problems := failed_gates(study, given, max_unjudged, include_seen):
        raise HumansimError("\n".join(problems))


def _check_source(has_files: bool, from_log: bool, sample: int | None, runs: tuple[str, ...]) -> None:
    if has_files + from_log + bool(sample) > 1:
        raise HumansimError("A study has one source of labels. Give LABELS, --from-log or --sample.")
    if sample and len(runs) != 1:
        raise HumansimError("--sample draws from one run. Name it with --run.")
    if click.get_current_context().get_parameter_source("runs") is ParameterSource.COMMANDLINE and not (
        from_log or sample
    ):
        raise HumansimError("--run says where in the log to look. Add --from-log or --sample.")


def _as_json(study: Study) -> str:
    """A lone judge's figures are also at the top level."""
    document = study.model_dump(mode="json")
    alone = document["judges"][0] if len(study.judges) == 1 else {}
    return json.dumps({key: alone[key] for key in (*Figures.model_fields, "from_training") if alone} | document)


def _print_study(study: Study, columns: tuple[str, ...], with_cascade: bool) -> None:
    say(f"Labels: {study.source}")
    for note in study.notes:
        say(f"Note: {note}")
    shown = [tables.headline(study), *tables.comparisons(study), tables.steadiness(study), *tables.usage(study)]
    for judge in study.judges:
        shown += [table for table in tables.slices(judge) if table.header[0] in (*_ALWAYS_PRINTED, *columns)]
        shown.append(tables.confusion(judge))
    if with_cascade and study.cascade:
        shown.append(tables.cascade(study.cascade))
    print_tables(shown)
