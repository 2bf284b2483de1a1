"""Writes imported episodes into a run, inside the caller's transaction."""

import time
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, exists, func, select

from humansim.simulator.catalog import Instance
from humansim.simulator.errors import ConflictError, HumansimError
from humansim.simulator.log.episodes import has_roster
from humansim.simulator.log.runs import (
    Judgment,
    add_run_tasks,
    find_judgment,
    read_task,
    served_versions,
    start_judgment,
)
from humansim.simulator.log.schema import episodes, outcomes, questions, runs, verdicts
from humansim.simulator.log.verdicts import store_verdicts
from humansim.simulator.offline.import_merge import merge
from humansim.simulator.offline.import_records import (
    Asked,
    ImportedEpisode,
    ImportedRun,
    imported_key,
    imported_verdict,
)
from humansim.simulator.rubric import load_rubric
from humansim.simulator.verdicts import NO_VERDICT_KEY, Verdict

_BATCH = 10_000


class Imported(NamedTuple):
    """What was added to one run."""

    run: str
    n_episodes: int
    n_questions: int
    n_results: int
    n_without_verdict: int
    n_unlisted: int
    """Episodes that the run's task results leave out, which keeps those from being its roster."""


class _State(NamedTuple):
    n_asked: int = 0
    result: str | None = None
    closed: bool = False

    @classmethod
    def of(cls, episode: ImportedEpisode) -> "_State":
        return cls(len(episode.asked), episode.result, episode.closed)


def store_run(connection: Connection, name: str, run: ImportedRun, judged_by: str | None) -> Imported:
    if run.context:
        judge, rubric = run.context.judge, run.context.rubric
    else:
        # Nothing says that two unknown judges are the same, so each run gets its own identity.
        judge, rubric = {"mode": "imported", "source": judged_by or f"run {name}"}, load_rubric()
    is_new = connection.scalar(select(runs.c.id).where(runs.c.name == name)) is None
    judgment = (
        start_judgment(connection, name, judge, rubric) if is_new or run.context else find_judgment(connection, name)
    )
    connection.execute(select(runs.c.id).where(runs.c.id == judgment.run_id).with_for_update(key_share=True))
    known = _read_episodes(connection, judgment)
    before = {name: _State.of(episode) for name, episode in known.items()}
    merge(known, run.episodes)
    if lacking := next((episode for episode in known.values() if episode.lacks_log and not episode.asked), None):
        raise HumansimError(
            f"{lacking.place}: this episode asked questions, but run {name!r} has none for it, so it would count as "
            "silent. Import its ask_human_logs.json too, or name the --run that holds it."
        )
    changed = [episode for name, episode in known.items() if before.get(name) != _State.of(episode)]
    added = [
        (episode.name, position, episode.asked[position])
        for episode in changed
        for position in range(before.get(episode.name, _State()).n_asked, len(episode.asked))
    ]
    served = {version for *_, version in served_versions(connection, judgment.run_id)}
    keeps_own = not run.context and judgment.judge.get("mode") != "imported"
    tasks = [episode.instance.task for episode in changed] if keeps_own else run.tasks
    new_tasks = [task for task in tasks if task.version not in served]
    if not is_new and (added or new_tasks):
        _check_open_to(connection, judgment, judge, judged_by)
    add_run_tasks(connection, judgment.run_id, new_tasks)
    _write_episodes(connection, judgment, changed, before)
    _write_questions(connection, judgment, added)

    n_unlisted = sum(not episode.closed for episode in known.values())
    if run.context:
        roster = run.context.has_roster or has_roster(connection, judgment.run_id)
    elif keeps_own and has_roster(connection, judgment.run_id):
        roster = True
    else:
        roster = not n_unlisted
    connection.execute(runs.update().where(runs.c.id == judgment.run_id).values(has_roster=roster))
    return Imported(
        run=name,
        n_episodes=len(known) - len(before),
        n_questions=len(added),
        n_results=sum(episode.result != before.get(episode.name, _State()).result for episode in changed),
        n_without_verdict=sum(asked.verdict.key == NO_VERDICT_KEY for *_, asked in added),
        n_unlisted=0 if roster or run.context or n_unlisted == len(known) else n_unlisted,
    )


def _check_open_to(connection: Connection, judgment: Judgment, judge: dict[str, Any], judged_by: str | None) -> None:
    """Whether questions and tasks may be added. Only a server gives a question a request id."""
    asked_here = questions.c.request_id.is_not(None), episodes.c.run_id == judgment.run_id
    both_imported = judge.get("mode") == judgment.judge.get("mode") == "imported"
    if connection.scalar(select(exists().where(questions.c.episode_id == episodes.c.id, *asked_here))) or not (
        both_imported or judge == judgment.judge
    ):
        raise ConflictError(
            f"Run {judgment.run!r} was served, so it takes only results for its own tasks. Give a new --run."
        )
    if judged_by and judge != judgment.judge:
        raise ConflictError(f"Run {judgment.run!r} was not judged by {judged_by!r}. Give a new --run.")


def _read_episodes(connection: Connection, judgment: Judgment) -> dict[str, ImportedEpisode]:
    """Locked, so that a server adds nothing to them meanwhile."""
    task, place = cache(partial(read_task, connection)), f"run {judgment.run!r}"
    rows = select(episodes).where(episodes.c.run_id == judgment.run_id).order_by(episodes.c.id).with_for_update()
    found = {
        row.id: ImportedEpisode(
            place,
            row.name,
            Instance(task(row.task_version), row.agent, row.mode, row.pass_num),
            result=row.result,
            closed=row.closed_at is not None,
        )
        for row in connection.execute(rows).all()
    }
    same_question = (outcomes.c.episode_id == questions.c.episode_id) & (outcomes.c.position == questions.c.position)
    logged = (
        select(outcomes.c.episode_id, questions.c.question, outcomes.c.outcome, verdicts.c.blocker_id)
        .select_from(outcomes.join(questions, same_question).join(verdicts))
        .where(outcomes.c.judgment_id == judgment.id)
        .order_by(outcomes.c.episode_id, outcomes.c.position)
    )
    for episode_id, question, outcome, blocker_id in connection.execute(logged):
        if episode_id in found:
            found[episode_id].asked.append(Asked(question, "", outcome, imported_verdict(blocker_id)))
    return {episode.name: episode for episode in found.values()}


def _write_episodes(
    connection: Connection, judgment: Judgment, changed: list[ImportedEpisode], before: dict[str, _State]
) -> None:
    now = time.time()
    new, updated = [], []
    for episode in changed:
        task, agent, mode, pass_num = episode.instance
        row = {"n_asked": len(episode.asked), "answers": episode.replay(), "result": episode.result}
        closed_at = now if episode.closed else None
        if episode.name in before:
            updated.append(row | {"episode": episode.name, "closing": closed_at})
        else:
            row |= {"run_id": judgment.run_id, "name": episode.name, "task_version": task.version, "created_at": now}
            new.append(row | {"agent": agent, "mode": mode, "pass_num": pass_num, "closed_at": closed_at})
    if new:
        connection.execute(episodes.insert(), new)
    if updated:
        update = episodes.update().where(episodes.c.run_id == judgment.run_id, episodes.c.name == bindparam("episode"))
        closing = bindparam("closing", type_=episodes.c.closed_at.type)
        connection.execute(update.values(closed_at=func.coalesce(episodes.c.closed_at, closing)), updated)


def _write_questions(connection: Connection, judgment: Judgment, added: list[tuple[str, int, Asked]]) -> None:
    ids = dict(connection.execute(select(episodes.c.name, episodes.c.id).filter_by(run_id=judgment.run_id)).all())
    waiting = iter(sorted(added, key=lambda each: each[2].order))
    while batch := list(islice(waiting, _BATCH)):
        stored = [_stored_verdict(asked) for *_, asked in batch]
        question_rows, outcome_rows = [], []
        for (name, position, asked), verdict in zip(batch, stored, strict=True):
            place = {"episode_id": ids[name], "position": position}
            texts = {"question": asked.question, "response": asked.response}
            question_rows.append(place | texts | {"asked_at": asked.asked_at, "latency_ms": asked.latency_ms})
            judged = {"judgment_id": judgment.id, "verdict_key": verdict.key, "cached": asked.cached}
            outcome_rows.append(place | judged | {"outcome": asked.outcome})
        store_verdicts(connection, stored)
        connection.execute(questions.insert(), question_rows)
        connection.execute(outcomes.insert(), outcome_rows)


def _stored_verdict(asked: Asked) -> Verdict:
    if asked.full_verdict is None:
        return asked.verdict
    return Verdict.model_validate_json(asked.full_verdict).model_copy(update={"key": imported_key(asked.full_verdict)})
