"""Limits on a study's figures, for a CI job."""

from collections.abc import Iterator, Mapping

from humansim.simulator.studies.results import JudgeResult, Study


def failed_gates(study: Study, limits: Mapping[str, float], max_unjudged: int | None, include_seen: bool) -> list[str]:
    """`limits` has keys such as `min_precision`. With any of them, a judge may by default fail on no question."""
    if not limits and max_unjudged is None:
        return [
            f"{judge.name} gave no verdict at all. Check the LLM's server." for judge in study.judges if not judge.n
        ]
    return [
        f"{judge.name}: {problem}"
        for judge in study.judges
        for problem in _problems(judge, limits, max_unjudged or 0, include_seen)
    ]


def _problems(judge: JudgeResult, limits: Mapping[str, float], max_unjudged: int, include_seen: bool) -> Iterator[str]:
    if judge.n_unjudged > max_unjudged:
        yield f"{judge.n_unjudged:,} questions are unjudged. Run the study again, or allow some with --max-unjudged."
    if limits and judge.from_training and not include_seen:
        yield "it was trained on every task of the study. Label other tasks, or add --include-seen."
    for key, limit in limits.items():
        side, _, rate = key.partition("_")
        value, flag = getattr(judge, rate), f"--{key.replace('_', '-')}"
        if value is None:
            yield f"{rate} has no value, as no question counts toward it. Add labels, or drop {flag}."
        elif value < limit if side == "min" else value > limit:
            yield f"{rate} is {value:.4f}, {'below' if side == 'min' else 'above'} {flag} {limit:g}."
