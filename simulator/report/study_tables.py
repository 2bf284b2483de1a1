"""A study as tables, for the terminal and for the page alike."""

from collections.abc import Iterator

from humansim.simulator.report.blocks import Table
from humansim.simulator.resampling import Estimate
from humansim.simulator.studies.results import Agreement, Cascade, Figures, Flips, JudgeResult, Rate, Routing, Study

_ROUTING = "share to LLM", "local error", "cascade error", "tokens", "$ per 1,000"


def estimate(figures: Figures, rate: Rate) -> Estimate | None:
    value = getattr(figures, rate)
    low, high = figures.intervals.get(rate, (None, None))
    return None if value is None else Estimate(value=value, low=low, high=high)


def title(judge: JudgeResult) -> str:
    return f"{judge.name} (on its training tasks)" if judge.from_training else judge.name


def headline(study: Study) -> Table:
    rows: list[tuple[str, Figures]] = [(title(judge), judge) for judge in study.judges]
    rows += [(f"{judge.name} (tasks seen in training)", judge.seen) for judge in study.judges if judge.seen]
    return Table(
        "Judges",
        ["judge", "precision", "recall", "F1", "wrong blocker", "questions", "tasks", "unjudged"],
        [(name, *_rates(f), f.wrong_blocker, f.n, f.n_tasks, f.n_unjudged) for name, f in rows],
        "Brackets hold 95% intervals, resampled by task.",
    )


def comparisons(study: Study) -> Iterator[Table]:
    if study.between_judges:
        yield _agreements("judges", "right", study.between_judges)
    if study.between_labellers:
        yield _agreements("labellers", "accepts", study.between_labellers)


def steadiness(study: Study) -> Table:
    return Table(
        "Probabilities and flips",
        ["judge", "with a probability", "ECE", "Brier", "flips on repeat", "flips on reorder"],
        [
            (
                j.name,
                *((r.n, r.ece, r.brier) if (r := j.reliability) else [None] * 3),
                _flips(j.repeats),
                _flips(j.reordered),
            )
            for j in study.judges
            if j.reliability or j.repeats or j.reordered
        ],
    ).without_empty_columns()


def usage(study: Study) -> Iterator[Table]:
    rows = []
    for judge in study.judges:
        used, n = judge.usage, judge.usage.n_questions
        timing = (None if ms is None else round(ms) for ms in (used.median_ms, used.p95_ms))
        tokens = round(used.prompt_tokens / n), round(used.completion_tokens / n)
        rows.append((judge.name, used.n_llm / n, *timing, *tokens, None if used.cost is None else 1000 * used.cost / n))
    header = ["judge", "share to LLM", "median ms", "p95 ms", "prompt tokens", "reply tokens", "$ per 1,000"]
    yield Table("Time and cost", header, rows, "Time and tokens are per question asked.")
    if failures := [(j.name, n, error) for j in study.judges for error, n in list(j.usage.failures.items())[:5]]:
        yield Table("Failures", ["judge", "questions", "error"], failures)


def cascade(chosen: Cascade) -> Table:
    point = chosen.chosen
    rows = [("these questions", point), ("each task held out", chosen.held_out)]
    accept, reject = (
        "never settled" if p is None else f"settled from {p:.4f}" for p in (point.accept_above, point.reject_above)
    )
    notes = [f"Locally, matches are {accept} and rejections are {reject}."]
    if point.accept_above is None or point.reject_above is None:
        notes.append("More labels, or a higher --max-error, would settle more.")
    if chosen.from_training:
        notes.append("The local judge was trained on these tasks.")
    if chosen.n_unjudged:
        notes.append(f"The LLM failed on {chosen.n_unjudged:,} questions, which the cascade's error leaves out.")
    return Table(
        f"A cascade chosen from these labels, for local error up to {point.max_error:g}",
        ["measured on", *_ROUTING],
        [(name, *_routing(routing)) for name, routing in rows if routing],
        " ".join(notes),
    ).without_empty_columns()


def cascade_curve(chosen: Cascade) -> Table:
    rows = [(f"{p.max_error:g}", p.accept_above, p.reject_above, *_routing(p)) for p in chosen.curve]
    return Table(
        "The cascade at each bound", ["bound", "accept from", "reject from", *_ROUTING], rows
    ).without_empty_columns()


def slices(judge: JudgeResult) -> Iterator[Table]:
    is_cascade = 0 < judge.n_local < judge.n
    for column, parts in judge.slices.items():
        header = [column, "precision", "recall", "F1", "questions", "wrongly accepted"] + ["local error"] * is_cascade
        rows = [
            (value, *_rates(f), f.n, f.n_accepted - f.n_right, estimate(f, "local_error"))[: len(header)]
            for value, f in parts.items()
        ]
        yield Table(f"{title(judge)} by {column}", header, rows)


def confusion(judge: JudgeResult) -> Table:
    names = {*judge.confusion, *(name for row in judge.confusion.values() for name in row)}
    order = sorted(names, key=lambda name: (name != "match", " " in name, name))
    return Table(
        f"{title(judge)}: labels against verdicts",
        ["label", *order],
        [(row, *(judge.confusion[row].get(name, 0) for name in order)) for row in order if row in judge.confusion],
    )


def _rates(figures: Figures) -> tuple[Estimate | None, ...]:
    # Without matches to find, one false accept would read as a precision of zero.
    return tuple(estimate(figures, rate) if figures.n_matches else None for rate in ("precision", "recall", "f1"))


def _flips(flips: Flips | None) -> str | None:
    if flips is None:
        return None
    return f"{flips.n_flipped:,} of {flips.n:,}" + (f" ({flips.n_unjudged:,} unjudged)" if flips.n_unjudged else "")


def _routing(routing: Routing) -> tuple[object, ...]:
    tokens = None if routing.tokens_per_question is None else round(routing.tokens_per_question)
    return routing.llm_share, routing.local_error, routing.error, tokens, routing.cost_per_1000


def _agreements(who: str, verb: str, pairs: list[Agreement]) -> Table:
    return Table(
        f"Between {who}",
        ["first", "second", "questions", "agreement", "kappa", f"only first {verb}", f"only second {verb}", "p"],
        [(a.first, a.second, a.n, a.agreement, a.kappa, a.only_first, a.only_second, a.p_value) for a in pairs],
        "p is from a paired permutation test by task.",
    )
