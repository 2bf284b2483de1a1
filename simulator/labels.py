"""Labelled questions, for training a judge and for measuring one."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel

from humansim.simulator.catalog import Catalog
from humansim.simulator.errors import HumansimError, NotFoundError, validating
from humansim.simulator.files import read_rows
from humansim.simulator.tasks import Task
from humansim.simulator.text import Name, QuestionText

_NOTHING = {"", "null", "none"}


class Label(BaseModel, frozen=True):
    task: Task
    question: QuestionText
    blocker_id: str | None
    reason: Name | None = None
    columns: dict[str, Any] = {}
    """The file's other columns, such as `style`."""


def read_labels(path: Path, catalog: Catalog) -> list[Label]:
    labels = []
    for place, row in read_rows(path, required=("task_id", "question", "blocker_id")):
        try:
            task = catalog[str(row.pop("task_id")).strip()]
            blocker_id = read_blocker_id(row.pop("blocker_id"), task)
        except NotFoundError as error:
            raise HumansimError(f"{place}: {error}") from None
        question, reason = row.pop("question"), str(row.pop("reason", None)).strip().lower()
        with validating(place):
            reason_given = None if reason in _NOTHING else reason
            labels.append(Label(task=task, question=question, blocker_id=blocker_id, reason=reason_given, columns=row))
    if not labels:
        raise HumansimError(f"{path} has no labelled questions. Add rows with task_id, question and blocker_id.")
    return labels


def read_blocker_id(cell: object, task: Task) -> str | None:
    """A cell that names one of the task's blockers, or says in some way that there is none."""
    name = str(cell).strip()
    if cell is not None and name in task.blocker_by_id:
        return name
    if name.lower() in _NOTHING:
        return None
    raise NotFoundError(f"Task {task.id!r} has no blocker {name!r}. Use one of its ids, or null for a rejection.")
