"""A random sample of a run's questions, labelled by an LLM, beside the verdicts that were served."""

import heapq
from dataclasses import replace
from functools import cache, partial

from sqlalchemy import Connection, select

from humansim.simulator.errors import HumansimError
from humansim.simulator.labels import Label
from humansim.simulator.log.database import Database
from humansim.simulator.log.runs import Judgment, find_judgment, read_task
from humansim.simulator.log.schema import episodes, outcomes, questions, verdicts
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.studies.bench import Bench, Passes, pair
from humansim.simulator.studies.cases import Case, Judged, Source
from humansim.simulator.text import fingerprint
from humansim.simulator.verdicts import Verdict

_N_PERIODS = 5


def label_sample(
    bench: Bench, database: Database, run: str, size: int, settings: JudgeSettings
) -> tuple[Source, Passes]:
    if not settings.model:
        raise HumansimError("--sample takes its labels from an LLM. Add --model.")
    with database.read() as connection:
        judgment = find_judgment(connection, run)
        served = _draw(connection, judgment, size)
    cascade = bench.load(settings, connect=False, judge="cascade")
    if cascade.rubric.criteria_id != judgment.rubric.criteria_id:
        raise HumansimError(f"Run {run!r} was judged by other criteria. Give its --rubric, {judgment.rubric.name}.")
    cases = [_label(*each) for each in bench.ask(bench.load(settings, judge="llm"), [case for case, _ in served])]
    notes = [f"The labels are the verdicts of {settings.model}, so an error here is a disagreement with it."]
    if judgment.judge.get("local_model") not in (None, cascade.config.get("local_model")):
        notes.append("Another local judge served the run, and may have trained on its tasks. Give it as --local-model.")
    live = [pair(case, verdict) for case, (_, verdict) in zip(cases, served, strict=True)]
    return (
        Source(f"a random sample of run {run}", cases, tuple(notes)),
        Passes(judgment.name, judgment.judge | {"rubric": judgment.rubric.name}, cascade, live),
    )


def _label(case: Case, verdict: Verdict) -> Case:
    label = case.label.model_copy(update={"blocker_id": verdict.blocker_id, "reason": verdict.reason})
    return replace(case, label=label, failure=verdict.error)


def _draw(connection: Connection, judgment: Judgment, size: int) -> list[Judged]:
    """Drawn by hash, so that a larger sample, or one of a run that has grown, reuses the labels that were paid for."""
    in_run = select(questions.c.id).join(episodes).where(episodes.c.run_id == judgment.run_id)
    ids = connection.scalars(in_run.order_by(questions.c.id)).all()
    if not ids:
        raise HumansimError(f"Run {judgment.run!r} has no questions. Name another with --run.")
    same_question = (outcomes.c.episode_id == questions.c.episode_id) & (outcomes.c.position == questions.c.position)
    query = (
        select(questions.c.question, episodes.c.task_version, episodes.c.agent, verdicts)
        .select_from(questions.join(episodes).join(outcomes, same_question).join(verdicts))
        .where(outcomes.c.judgment_id == judgment.id)
    )
    task = cache(partial(read_task, connection))
    sample = []
    for place in sorted(heapq.nsmallest(size, range(len(ids)), key=lambda place: fingerprint(judgment.run, place))):
        row = connection.execute(query.where(questions.c.id == ids[place])).mappings().one()
        columns = {"period": f"{1 + _N_PERIODS * place // len(ids)} of {_N_PERIODS}", "agent": row["agent"]}
        label = Label(task=task(row["task_version"]), question=row["question"], blocker_id=None, columns=columns)
        sample.append(Judged(Case(label, label.task.registry_hash), Verdict(**row)))
    return sample
