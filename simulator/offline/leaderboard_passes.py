"""pass@k and the judgment gap, from the task results that were reported."""

from collections import defaultdict
from collections.abc import Collection

from pydantic import BaseModel
from sqlalchemy import Connection, func, select

from humansim.simulator.log.schema import episodes, task_versions
from humansim.simulator.resampling import Estimate, bootstrap

Results = dict[str, dict[str, list[bool]]]
"""By mode and task: whether each valid pass solved it, in order."""

_USUAL_K = 3


class Rate(BaseModel, frozen=True):
    k: int
    n_tasks: int
    estimate: Estimate


class PassRate(Rate, frozen=True):
    mode: str


def read_results(connection: Connection, run_id: int, task_ids: Collection[str]) -> dict[str | None, Results]:
    """By agent. With no `task_ids`, on every task."""
    query = (
        select(episodes.c.agent, func.coalesce(episodes.c.mode, "ask_human"), task_versions.c.task_id)
        .add_columns(episodes.c.result == "solved")
        .join(task_versions)
        .where(episodes.c.run_id == run_id, episodes.c.result.in_(["solved", "failed"]))
        .order_by(episodes.c.pass_num.nulls_last(), episodes.c.id)
    )
    results: dict[str | None, Results] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for agent, mode, task_id, solved in connection.execute(query.execution_options(yield_per=10_000)):
        if not task_ids or task_id in task_ids:
            results[agent][mode][task_id].append(solved)
    return results


def pass_rates(results: Results, ks: Collection[int]) -> list[PassRate]:
    return [
        PassRate(mode=mode, **dict(_mean(k, solved)))
        for mode in sorted(results)
        for k in _choose_ks(results, ks)
        if (solved := _solved(results, mode, k))
    ]


def judgment_gaps(results: Results, ks: Collection[int]) -> list[Rate]:
    """pass@k with full information minus pass@k when asking, on the tasks that have both."""
    gaps = []
    for k in _choose_ks(results, ks):
        told, asking = _solved(results, "full_info", k), _solved(results, "ask_human", k)
        if differences := {task_id: told[task_id] - asking[task_id] for task_id in told.keys() & asking.keys()}:
            gaps.append(_mean(k, differences))
    return gaps


def _choose_ks(results: Results, ks: Collection[int]) -> list[int]:
    most = max((len(passes) for by_task in results.values() for passes in by_task.values()), default=1)
    return sorted(set(ks) or {1, min(_USUAL_K, most)})


def _solved(results: Results, mode: str, k: int) -> dict[str, int]:
    """A task with fewer than k valid passes is left out even if one solved it, or the rate would be biased."""
    return {task_id: any(passes[:k]) for task_id, passes in results.get(mode, {}).items() if len(passes) >= k}


def _mean(k: int, by_task: dict[str, int]) -> Rate:
    column = [[by_task[task_id]] for task_id in sorted(by_task)]
    estimates = bootstrap(column, {"mean": lambda total: total / len(column)})
    return Rate(k=k, n_tasks=len(column), estimate=estimates["mean"])
