"""Labels for free: a registry's own example questions, each asked while it is hidden from the judge."""

from collections.abc import Iterable

from humansim.simulator.errors import validating
from humansim.simulator.labels import Label
from humansim.simulator.tasks import Blocker, Task


def hidden_examples(tasks: Iterable[Task]) -> list[Label]:
    """Each label's task keeps its id but lacks the question, so its `registry_hash` is not the original's."""
    return [
        _hide(task, blocker, question)
        for task in tasks
        for blocker in task.blockers
        for question in blocker.example_questions
    ]


def _hide(task: Task, blocker: Blocker, question: str) -> Label:
    others = tuple(example for example in blocker.example_questions if example != question)
    without = blocker.model_copy(update={"example_questions": others})
    rest = task.with_blockers([without if each is blocker else each for each in task.blockers])
    with validating(f"Task {task.id!r}, an example of blocker {blocker.id!r}"):
        return Label(task=rest, question=question, blocker_id=blocker.id)
