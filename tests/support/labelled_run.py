"""Runs whose true verdicts are known, for the scripted LLM.

It matches a blocker whose id a question spells out. So "size?" is judged rightly, "SIZE?" is a match that it misses,
and "not size" is a false match.
"""

import json

from humansim.simulator.simulator import Question
from humansim.simulator.tasks import Blocker, Task

BLOCKERS = ("size", "colour", "speed")
TASKS = [
    Task(id=f"t{n}", blockers=[Blocker(id=b, description=f"No {b} is given.", resolution="SECRET") for b in BLOCKERS])
    for n in range(6)
]


def truth(question):
    named = question.lower().removesuffix("?")
    return named if named in BLOCKERS else None


def play(simulator, episodes, agent=None, first=0):
    """Each episode is a list of questions. They take the tasks in turn."""
    simulator.ask_batch(
        Question(question=question, episode_id=f"{agent or 'e'}-{n}", task_id=TASKS[n % len(TASKS)].id, agent=agent)
        for n, asked in enumerate(episodes, first)
        for question in asked
    )


def read_lines(text):
    return [json.loads(line) for line in text.splitlines()]
