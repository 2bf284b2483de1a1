"""A calibration study, from labelled questions to its findings."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from humansim.simulator.errors import HumansimError
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.studies import diagnostics
from humansim.simulator.studies.agreement import between_judges, between_labellers
from humansim.simulator.studies.bench import Bench, Passes
from humansim.simulator.studies.cascade import NEVER, cascade_config, choose_cascade
from humansim.simulator.studies.cases import Case, Judged, Source
from humansim.simulator.studies.figures import OWN_COLUMNS, figures, slices
from humansim.simulator.studies.plan import Plan
from humansim.simulator.studies.results import Cascade, JudgeResult, Study


@dataclass(frozen=True)
class Options:
    columns: Sequence[str] = ()
    """To slice by, however many values they have."""
    include_seen: bool = False
    choose_cascade: bool = False


class Findings(NamedTuple):
    study: Study
    cascade_config: str | None


def calibrate(
    bench: Bench, source: Source, plan: Plan | None, options: Options, live: Passes | None = None
) -> Findings | None:
    """None while verdicts are outstanding. `live` holds verdicts that were given earlier, to the same cases."""
    cases = [case for case in source.cases if not case.disputed]
    _check(cases, options.columns)
    all_passes = ([live] if live else []) + (bench.run(plan, cases) if plan else [])
    # Left out for every judge, so that all are measured on the same questions.
    trained_on = {case.registry_hash for case in cases if any(_was_trained_on(each, case) for each in all_passes)}
    left_out = set() if options.include_seen or all(c.registry_hash in trained_on for c in cases) else trained_on
    cascade, settings = _cascade(bench, all_passes, left_out, options) or (None, None)
    if not bench.is_complete:
        return None
    judges = [_result(each, left_out, options.columns) for each in all_passes]
    notes = [*source.notes, *(note for each in zip(judges, all_passes, strict=True) for note in _notes(*each))]
    if left_out:
        notes.append(f"Tasks that the local judge was trained on ({len(left_out):,}) are left out, and shown apart.")
    if n_disputed := len(source.cases) - len(cases):
        notes.append(f"Questions on which the labellers are tied ({n_disputed:,}) are left out.")
    study = Study(
        format=1,
        source=source.description,
        notes=notes,
        judges=judges,
        between_judges=between_judges({each.name: _without(each.first, left_out) for each in all_passes}),
        between_labellers=between_labellers(source.cases),
        cascade=cascade,
    )
    return Findings(study, cascade_config(cascade, settings) if cascade and settings else None)


def _check(cases: list[Case], columns: Sequence[str]) -> None:
    if not cases:
        raise HumansimError("The labellers are tied on every question. Add another labeller's labels.")
    known = dict.fromkeys([*OWN_COLUMNS, *(column for case in cases for column in case.label.columns)])
    if unknown := [column for column in columns if column not in known]:
        raise HumansimError(f"There is no column {unknown[0]!r}. Give --slice one of {', '.join(known)}.")


def _was_trained_on(passes: Passes, case: Case) -> bool:
    return passes.judge.local is not None and case.registry_hash in passes.judge.local.trained_on


def _without(judged: list[Judged], left_out: Set[str]) -> list[Judged]:
    return [each for each in judged if each.case.registry_hash not in left_out]


def _result(passes: Passes, left_out: Set[str], columns: Sequence[str]) -> JudgeResult:
    judged = _without(passes.first, left_out)
    repeats = [_without(repeat, left_out) for repeat in passes.repeats]
    return JudgeResult(
        **dict(figures(judged)),
        name=passes.name,
        config=passes.config,
        from_training="local_model" in passes.config and any(_was_trained_on(passes, case) for case, _ in judged),
        seen=figures(each for each in passes.first if each.case.registry_hash in left_out) if left_out else None,
        slices=slices(judged, columns),
        confusion=diagnostics.confusion(judged),
        reliability=diagnostics.reliability(judged),
        repeats=diagnostics.flips([judged, *repeats]) if repeats else None,
        reordered=diagnostics.flips([judged, _without(passes.reordered, left_out)]) if passes.reordered else None,
        usage=diagnostics.usage(judged),
        mistakes=diagnostics.mistakes(judged),
    )


def _cascade(
    bench: Bench, all_passes: list[Passes], left_out: Set[str], options: Options
) -> tuple[Cascade, JudgeSettings] | None:
    """For the first judge that has both stages, or else a local one. The LLM is paid only if a choice was asked for."""
    with_local = sorted((each for each in all_passes if each.judge.local), key=lambda each: not each.judge.thresholds)
    if not with_local:
        if options.choose_cascade:
            raise HumansimError("No judge of this study has a local stage. Add one, with criteria it was trained for.")
        return None
    passes = with_local[0]
    settings, judged = passes.judge.settings, _without(passes.first, left_out)
    cases = [case for case, _ in judged if not case.failure]
    from_training = any(_was_trained_on(passes, case) for case in cases)
    if options.choose_cascade and from_training and not options.include_seen:
        raise HumansimError(
            "The local judge was trained on every task here, so thresholds from them would be too bold. "
            "Label other tasks, or add --include-seen."
        )
    has_llm = settings.mode != "local"
    local = bench.ask(bench.load(settings, judge="local"), cases) if has_llm else judged
    llm = None
    if has_llm and options.choose_cascade:
        # Not `--judge llm`, whose prompt is longer than the one that a cascade sends.
        llm = bench.ask(bench.load(settings, accept_above=NEVER, reject_above=NEVER), cases)
    return (choose_cascade(local, llm, settings.max_error, from_training), settings) if cases else None


def _notes(result: JudgeResult, passes: Passes) -> Iterator[str]:
    name, settings = result.name, passes.judge.settings
    if result.from_training:
        yield f"{name} was trained on tasks that count here. Its figures flatter it, and say nothing about new tasks."
    if result.n_unjudged:
        yield f"{name} left {result.n_unjudged:,} questions unjudged. They count in no figure."
    if result.config.get("mode") == "llm" and settings.mode == "cascade":
        yield f"{name} uses the LLM alone."
    if result.config.get("mode") == "cascade":
        parts = {"overall": result} | {
            f"for {column} {value}": part
            for column in ("agent", "period")
            for value, part in result.slices.get(column, {}).items()
        }
        over = [
            where for where, part in parts.items() if part.intervals.get("local_error", [0])[0] > settings.max_error
        ]
        if over:
            yield f"{name}'s local error is clearly above the bound of {settings.max_error:g}: {', '.join(over)}."
