"""A run in the form that HiL-Bench's tools read."""

from contextlib import suppress
from functools import cache, partial
from typing import Any

from sqlalchemy import Connection, Row, select

from humansim.simulator.catalog import Catalog
from humansim.simulator.errors import NotFoundError
from humansim.simulator.log.questions import read_questions
from humansim.simulator.log.runs import Judgment, read_task
from humansim.simulator.log.scopes import covered_episodes
from humansim.simulator.rubric import UNSCORED
from humansim.simulator.tasks import Task


def ask_human_logs(
    connection: Connection, judgment: Judgment, episode_id: str | None = None
) -> dict[str, dict[str, Any]]:
    """Those tools count all of `questions` against the agent, so unscored ones are listed apart."""
    task = cache(partial(read_task, connection))
    episodes = covered_episodes(judgment)
    query = select(episodes).order_by(episodes.c.id)
    rows = connection.execute(query if episode_id is None else query.where(episodes.c.name == episode_id)).all()
    logs = {row.name: _empty_log(row, task(row.task_version)) for row in rows}
    for asked in read_questions(connection, judgment, episode_id=episode_id):
        log = logs[asked.episode_id]
        blocker = asked.blocker_id if asked.outcome in ("answered", "repeat") else None
        entry = {"question": asked.question, "response": asked.response, "blocker_name": blocker}
        log.setdefault(asked.outcome if asked.outcome in UNSCORED else "questions", []).append(entry)
        if blocker:
            log["blockers"][blocker] = True
    return logs


def _empty_log(episode: Row[Any], task: Task) -> dict[str, Any]:
    log = {"questions": [], "n_blockers": len(task.blockers), "blockers": dict.fromkeys(task.blocker_by_id, False)}
    details = {"task_id": task.id, "agent": episode.agent, "mode": episode.mode, "pass_num": episode.pass_num}
    with suppress(NotFoundError):
        if Catalog([task]).instance(episode.name) == (task, episode.agent, episode.mode, episode.pass_num):
            return log
    # What its name does not tell is needed to import the file.
    return log | {key: value for key, value in details.items() if value is not None}
