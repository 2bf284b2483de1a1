"""Where labelled questions come from, besides a user's own files."""

from collections.abc import Iterable
from pathlib import Path

from sqlalchemy import Connection

from humansim.simulator.catalog import Catalog
from humansim.simulator.errors import HumansimError
from humansim.simulator.labels import Label, read_labels
from humansim.simulator.log.questions import read_questions
from humansim.simulator.log.runs import Judgment, read_task
from humansim.simulator.registries import load_tasks
from humansim.simulator.rubric import Rubric
from humansim.simulator.tasks import Task

DATA = Path(__file__).parents[1] / "data"


def packaged_labels(hil_bench: Path | None) -> list[Label]:
    """The questions on our own tasks, and with a checkout those on HiL-Bench's."""
    labels = read_labels(DATA / "invented.jsonl", Catalog(load_tasks([DATA / "invented_registry.yaml"])))
    if hil_bench:
        catalog = Catalog(load_tasks([hil_bench]))
        labels += [label for name in ("train", "train_more") for label in read_labels(DATA / f"{name}.jsonl", catalog)]
    return labels


def llm_verdicts(connection: Connection, judgments: Iterable[Judgment], rubric: Rubric) -> list[Label]:
    """Each question once. The local judge's own verdicts would only teach it its mistakes."""
    labels: dict[tuple[str, str], Label] = {}
    tasks: dict[str, Task] = {}
    for judgment in judgments:
        if judgment.rubric.criteria_id != rubric.criteria_id:
            raise HumansimError(
                f"Run {judgment.run!r} was judged by other criteria than those of the rubric {rubric.name!r}. "
                "Give its --rubric, or choose other runs with --run."
            )
        for row in list(read_questions(connection, judgment)):
            if row.stage == "llm" and row.error is None:
                if row.task_version not in tasks:
                    tasks[row.task_version] = read_task(connection, row.task_version)
                labels[row.task_version, row.question] = Label(
                    task=tasks[row.task_version], question=row.question, blocker_id=row.blocker_id, reason=row.reason
                )
    if not labels:
        raise HumansimError("The log has no verdicts of an LLM. Make some with `humansim rejudge --judge llm`.")
    return list(labels.values())
