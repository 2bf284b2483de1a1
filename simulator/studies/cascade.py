"""Chooses a cascade's thresholds from labelled questions, and writes them as a configuration."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml
from sklearn.model_selection import GroupKFold

from humansim.simulator.local.thresholds import Thresholds, choose_thresholds
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.studies.cases import Judged
from humansim.simulator.studies.results import Cascade, CascadePoint, Routing

NEVER = 2.0
"""A threshold that no probability reaches."""

_BOUNDS = 0, 0.0025, 0.005, 0.0075, 0.01, 0.015, 0.02, 0.025, 0.03, 0.04, 0.05, 0.06, 0.08, 0.1, 0.15, 0.2, 1
_FOLDS = 10
_SERVED = "model", "api_base", "rubric", "prompt", "encoder", "local_model"


def choose_cascade(
    local: Sequence[Judged], llm: Sequence[Judged] | None, max_error: float, from_training: bool
) -> Cascade:
    """`llm` has the LLM's verdict on each of the same questions."""
    curve = {bound: _point(local, llm, bound) for bound in sorted({*_BOUNDS, max_error})}
    held_out = _settled_when_held_out(local, max_error)
    return Cascade(
        local_model=str(local[0].verdict.model),
        from_training=from_training,
        chosen=curve[max_error],
        held_out=_route(local, llm, held_out) if held_out else None,
        curve=list(curve.values()),
        n_unjudged=sum(each.verdict.error is not None for each in llm or ()),
    )


def cascade_config(cascade: Cascade, settings: JudgeSettings) -> str:
    """YAML for `serve --config`. It never holds a key."""
    chosen = cascade.chosen
    config: dict[str, Any] = {"judge": "cascade"}
    for key in _SERVED:
        if (value := getattr(settings, key)) != JudgeSettings.model_fields[key].default:
            config[key] = str(Path(value).resolve()) if key != "model" and Path(value).exists() else str(value)
    config |= {"accept_above": chosen.accept_above or NEVER, "reject_above": chosen.reject_above or NEVER}
    return (
        f"# Chosen for {cascade.local_model} from {chosen.n:,} questions, with local error bounded by "
        f"{chosen.max_error:g}.\n# A threshold above 1 settles nothing.\n{yaml.safe_dump(config, sort_keys=False)}"
    )


def _thresholds(local: Sequence[Judged], max_error: float) -> Thresholds:
    return choose_thresholds(((each.verdict, each.case.label.blocker_id) for each in local), max_error)


def _point(local: Sequence[Judged], llm: Sequence[Judged] | None, max_error: float) -> CascadePoint:
    thresholds = _thresholds(local, max_error)
    return CascadePoint(
        **dict(_route(local, llm, [thresholds.settles(each.verdict) for each in local])),
        max_error=max_error,
        accept_above=thresholds.accept if math.isfinite(thresholds.accept) else None,
        reject_above=thresholds.reject if math.isfinite(thresholds.reject) else None,
    )


def _settled_when_held_out(local: Sequence[Judged], max_error: float) -> list[bool] | None:
    tasks = [each.case.label.task.id for each in local]
    if (n_folds := min(_FOLDS, len(set(tasks)))) < 2:
        return None
    settled = [False] * len(local)
    for used, held_out in GroupKFold(n_folds).split(tasks, groups=tasks):
        thresholds = _thresholds([local[row] for row in used], max_error)
        for row in held_out:
            settled[row] = thresholds.settles(local[row].verdict)
    return settled


def _route(local: Sequence[Judged], llm: Sequence[Judged] | None, settled: list[bool]) -> Routing:
    kept = [each for each, here in zip(local, settled, strict=True) if here]
    error = tokens = cost = None
    if llm:
        referred = [each for each, here in zip(llm, settled, strict=True) if not here]
        error = _error(kept + [each for each in referred if each.verdict.error is None])
        tokens = sum(each.verdict.prompt_tokens + each.verdict.completion_tokens for each in referred) / len(local)
        if all(each.verdict.cost is not None for each in llm if each.verdict.error is None):
            cost = 1000 * sum(each.verdict.cost or 0 for each in referred) / len(local)
    return Routing(
        n=len(local),
        n_settled=len(kept),
        llm_share=1 - len(kept) / len(local),
        local_error=_error(kept),
        error=error,
        tokens_per_question=tokens,
        cost_per_1000=cost,
    )


def _error(judged: list[Judged]) -> float | None:
    return sum(not each.is_right for each in judged) / len(judged) if judged else None
