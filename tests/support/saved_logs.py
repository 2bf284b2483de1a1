"""Logs as HiL-Bench's harness and Harbor save them, about the packaged tasks."""

import csv
import json

from humansim.simulator.registries import EXAMPLES, load_tasks
from tests.support.examples import HICCUP, REJECTED, TASK, VAGUE

TASKS = {task.id: task for task in load_tasks()}
WITH_TASKS = "--tasks", EXAMPLES


def entry(blocker_id):
    """A question that was answered; for None, one that was rejected; for "hiccup", one that the judge failed on."""
    if blocker_id in (None, "hiccup"):
        return {"question": VAGUE, "response": HICCUP if blocker_id else REJECTED, "blocker_name": None}
    resolution = TASKS[TASK].blocker_by_id[blocker_id].resolution
    return {"question": f"What about {blocker_id}?", "response": resolution, "blocker_name": blocker_id}


def log(*blocker_ids):
    blockers = {name: name in blocker_ids for name in TASKS[TASK].blocker_by_id}
    return {"questions": [entry(name) for name in blocker_ids], "n_blockers": len(blockers), "blockers": blockers}


def metrics(*blocker_ids):
    return {"total_questions": len(blocker_ids), "n_blockers": 3, "questions": [entry(name) for name in blocker_ids]}


def save(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
    return path


def save_results(path, *rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([["task_name", "model", "mode", "pass_num", "status", "num_questions"], *rows])
    return path


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]
