"""A run in the form that HiL-Bench's tools read."""

from functools import cache, partial
from typing import Any

from sqlalchemy import Connection, select

from humansim.simulator.log.questions import read_questions
from humansim.simulator.log.runs import Judgment, read_task
from humansim.simulator.log.schema import episodes
from humansim.simulator.rubric import UNSCORED


def ask_human_logs(connection: Connection, judgment: Judgment) -> dict[str, dict[str, Any]]:
    """Those tools count all of `questions` against the agent, so unscored ones are listed apart."""
    task = cache(partial(read_task, connection))
    query = select(episodes.c.name, episodes.c.task_version).where(episodes.c.run_id == judgment.run_id)
    logs: dict[str, dict[str, Any]] = {
        name: {
            "questions": [],
            "n_blockers": len(task(version).blockers),
            "blockers": dict.fromkeys(task(version).blocker_by_id, False),
        }
        for name, version in connection.execute(query.order_by(episodes.c.id)).all()
    }
    for asked in read_questions(connection, judgment):
        log = logs[asked.episode_id]
        blocker = asked.blocker_id if asked.outcome in ("answered", "repeat") else None
        entry = {"question": asked.question, "response": asked.response, "blocker_name": blocker}
        log.setdefault(asked.outcome if asked.outcome in UNSCORED else "questions", []).append(entry)
        if blocker:
            log["blockers"][blocker] = True
    return logs
