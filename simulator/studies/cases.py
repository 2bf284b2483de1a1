"""The questions of a study, each with its right verdict."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from humansim.simulator.catalog import Catalog
from humansim.simulator.errors import HumansimError
from humansim.simulator.labels import Label, read_labels
from humansim.simulator.log.labels import stored_labels
from humansim.simulator.studies.hidden_examples import hidden_examples
from humansim.simulator.studies.negatives import generate_negatives
from humansim.simulator.tasks import Task
from humansim.simulator.verdicts import Verdict

GENERATED = "generated negative"
_LABELLER_COLUMNS = "labelled_by", "labeled_by", "labeller", "labeler"


@dataclass(frozen=True)
class Case:
    label: Label
    registry_hash: str
    """Of the task as its author wrote it, before anything was hidden."""
    votes: Mapping[str, str | None] = field(default_factory=dict)
    """Each labeller's blocker id."""
    disputed: bool = False
    failure: str | None = None
    """Why the LLM that was to label it did not."""


class Source(NamedTuple):
    description: str
    cases: list[Case]
    notes: tuple[str, ...] = ()


class Judged(NamedTuple):
    case: Case
    verdict: Verdict

    @property
    def is_right(self) -> bool:
        return self.verdict.error is None and self.verdict.blocker_id == self.case.label.blocker_id


def from_files(paths: Sequence[Path], catalog: Catalog) -> Source:
    labels = (
        (" in ".join(filter(None, [_labeller(label), str(path) if len(paths) > 1 else ""])), label)
        for path in dict.fromkeys(paths)
        for label in read_labels(path, catalog)
    )
    return Source(", ".join(path.name for path in paths), _merge_labellers(labels))


def from_log(connection: Connection, runs: Iterable[str]) -> Source:
    labels = stored_labels(connection, runs)
    if not labels:
        raise HumansimError("The log has no labels for these runs. Give some on the review page, or use a label file.")
    note = "Some labels are not from a random sample, and may be harder than most questions. See the slice `sampled`."
    return Source(
        "labels in the log",
        _merge_labellers((_labeller(label), label) for label in labels),
        () if all(label.columns["sampled"] for label in labels) else (note,),
    )


def from_examples(tasks: Collection[Task]) -> Source:
    if not any(blocker.example_questions for task in tasks for blocker in task.blockers):
        raise HumansimError("The tasks have no example questions to hide. Add some, or give a file of labels.")
    cases = [
        Case(label.model_copy(update={"columns": {"origin": origin}}), task.registry_hash)
        for task in tasks
        for origin, labels in (("hidden example", hidden_examples([task])), (GENERATED, generate_negatives(task)))
        for label in labels
    ]
    note = "Every rejection here is a generated negative. Label real questions before you quote precision or F1."
    return Source("hidden example questions and generated negatives", cases, (note,))


def _labeller(label: Label) -> str:
    return next((str(label.columns[key]).strip() for key in _LABELLER_COLUMNS if label.columns.get(key)), "")


def _merge_labellers(labels: Iterable[tuple[str, Label]]) -> list[Case]:
    """A question that several labelled counts once, with the commonest label. One labeller's rows all count."""
    occurrences: Counter[tuple[str, str, str]] = Counter()
    groups: dict[tuple[str, str, int], dict[str, Label]] = defaultdict(dict)
    for who, label in labels:
        key = label.task.version, label.question
        occurrences[who, *key] += 1
        groups[*key, occurrences[who, *key]][who or "unnamed"] = label
    return [_merge(group) for group in groups.values()]


def _merge(by_labeller: dict[str, Label]) -> Case:
    votes = {who: label.blocker_id for who, label in by_labeller.items()}
    winner, *others = Counter(votes.values()).most_common(2)
    label = next(label for label in by_labeller.values() if label.blocker_id == winner[0])
    if len(votes) > 1:
        several = {key: "(several)" for key in _LABELLER_COLUMNS if key in label.columns}
        label = label.model_copy(update={"columns": label.columns | several})
    return Case(label, label.task.registry_hash, votes, disputed=any(count == winner[1] for _, count in others))
