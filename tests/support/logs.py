"""Logs with chosen verdicts, written by the real recorder."""

import secrets

from humansim.simulator import Blocker, Closing, Task
from humansim.simulator.catalog import Instance
from humansim.simulator.log.episodes import close_episodes, open_episodes
from humansim.simulator.log.recorder import Entry, Recorder
from humansim.simulator.log.runs import add_run_tasks, start_judgment
from humansim.simulator.rubric import load_rubric
from humansim.simulator.verdicts import Verdict

RUBRICS = {name: load_rubric(name) for name in ("default", "hil-bench", "hil-bench-ada5a2b")}


def task(task_id, *blocker_ids, domain=None):
    """A blocker's type is the first letter of its id."""
    blockers = [
        Blocker(id=name, description=f"{name} is not given.", resolution=f"{task_id}: {name}", type=name[0])
        for name in blocker_ids
    ]
    return Task(id=task_id, blockers=blockers, domain=domain)


def episode(task, *asked, agent=None, mode=None, pass_num=None, result=None):
    """Each of `asked` is a blocker's id, a reason to reject (or None), "unjudged", or "undelivered".

    It is also the question's text.
    """
    return Instance(task, agent, mode, pass_num), asked, result


def write_run(database, run, tasks, episodes, *, roster=False, rubric="default", judge=None):
    """Without a roster, episodes that ask nothing leave no trace, as when they are served."""
    named = {f"e{number}": each for number, each in enumerate(episodes) if roster or each[1]}
    with database.write() as connection:
        judgment = start_judgment(connection, run, judge or {"mode": "local"}, RUBRICS[rubric])
        add_run_tasks(connection, judgment.run_id, tasks)
        if roster:
            open_episodes(connection, judgment, {name: instance for name, (instance, _, _) in named.items()})
    entries = [
        Entry(
            name,
            instance,
            str(what),
            _verdict(instance.task, what),
            0,
            what != "undelivered",
            None,
            secrets.token_hex(8),
        )
        for name, (instance, asked, _) in named.items()
        for what in asked
    ]
    Recorder(database, judgment).record(entries)
    with database.write() as connection:
        closings = [Closing(episode_id=name, result=result) for name, (_, _, result) in named.items() if result]
        close_episodes(connection, judgment, closings)
    return judgment


def _verdict(task, what):
    what = task.blockers[0].id if what == "undelivered" else what
    field = "error" if what == "unjudged" else "blocker_id" if what in task.blocker_by_id else "reason"
    return Verdict(stage="local", key=secrets.token_hex(16), rationale="As written.", **{field: what})
