"""Checks registries for their authors, and says nothing about what is fine."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from pydantic import BaseModel

from humansim.simulator.bulk import Bulk
from humansim.simulator.errors import HumansimError
from humansim.simulator.judge import Judge
from humansim.simulator.labels import Label
from humansim.simulator.studies.hidden_examples import hidden_examples
from humansim.simulator.studies.lint_clusters import BADLY_ASKED, Cluster, Rejection, find_clusters
from humansim.simulator.studies.lint_leaks import find_leaks
from humansim.simulator.tasks import Task
from humansim.simulator.verdicts import Verdict

Check = Literal["no-examples", "leak", "confused", "low-recall", "unwritten"]

MIN_RECALL = 0.85
MIN_EPISODES = 3
_SHOWN_QUESTIONS = 3


class Finding(BaseModel, frozen=True):
    task_id: str
    check: Check
    blocker_ids: tuple[str, ...]
    message: str
    questions: tuple[str, ...] = ()


class Lint(BaseModel, frozen=True):
    findings: list[Finding]
    n_tasks: int
    n_examples: int
    n_matched: int
    trained_on: list[str]
    """The tasks that the local judge was trained on, where it does better than it will on new ones."""


def lint(
    tasks: Sequence[Task],
    judge: Judge,
    bulk: Bulk,
    rejections: Mapping[str, Sequence[Rejection]],
    min_recall: float = MIN_RECALL,
    min_episodes: int = MIN_EPISODES,
) -> Lint | None:
    """None if `bulk` has left questions open, as for an estimate."""
    labels, encoder = hidden_examples(tasks), judge.retriever.encoder
    clusters = [
        each for task in tasks for each in find_clusters(task, rejections.get(task.id, ()), encoder, min_episodes)
    ]
    pairs = [(label.task, label.question) for label in labels] + [(each.task, each.questions[0]) for each in clusters]
    verdicts = [verdict for verdict in bulk.judge_all(judge, pairs, len(pairs)) if verdict]
    if len(verdicts) < len(pairs):
        return None
    if errors := [verdict.error for verdict in verdicts if verdict.error is not None]:
        raise HumansimError(f"The judge failed on {len(errors):,} questions ({errors[0]}). Run the command again.")

    judged: dict[str, list[tuple[Label, Verdict]]] = defaultdict(list)
    for label, verdict in zip(labels, verdicts, strict=False):
        judged[label.task.id].append((label, verdict))
    unwritten: dict[str, list[Finding]] = defaultdict(list)
    for cluster, verdict in zip(clusters, verdicts[len(labels) :], strict=True):
        # The registry may have gained that blocker since, and imported logs give no reasons.
        if verdict.blocker_id is None and verdict.reason not in BADLY_ASKED:
            unwritten[cluster.task.id].append(_unwritten(cluster))
    return Lint(
        findings=[
            finding
            for task in tasks
            for finding in (*_read_texts(task), *_read_verdicts(task, judged[task.id], min_recall), *unwritten[task.id])
        ],
        n_tasks=len(tasks),
        n_examples=len(labels),
        n_matched=sum(label.blocker_id == verdict.blocker_id for label, verdict in zip(labels, verdicts, strict=False)),
        trained_on=[task.id for task in tasks if judge.local and task.registry_hash in judge.local.trained_on],
    )


def _read_texts(task: Task) -> Iterator[Finding]:
    for blocker in task.blockers:
        if not blocker.example_questions:
            yield _finding(task, "no-examples", [blocker.id], "It has no example questions. Add three or more.")
        for place, part in find_leaks(task, blocker):
            message = f'Its resolution shows in {place}: "{part}". Take it out there.'
            yield _finding(task, "leak", [blocker.id], message)


def _read_verdicts(task: Task, judged: list[tuple[Label, Verdict]], min_recall: float) -> Iterator[Finding]:
    wrong = [(label, verdict) for label, verdict in judged if verdict.blocker_id != label.blocker_id]
    mixed_up: dict[tuple[str, ...], list[str]] = defaultdict(list)
    missed: dict[str, list[str]] = defaultdict(list)
    for label, verdict in wrong:
        missed[str(label.blocker_id)].append(label.question)
        if verdict.blocker_id is not None:
            mixed_up[tuple(sorted([str(label.blocker_id), verdict.blocker_id]))].append(label.question)
    for pair, questions in mixed_up.items():
        message = "These examples of one earn the other's resolution. Sharpen both descriptions, or merge them."
        yield _finding(task, "confused", pair, message, questions)

    explained = {question for questions in mixed_up.values() for question in questions}
    task_passes = len(judged) - len(wrong) >= min_recall * len(judged)
    for blocker_id, questions in missed.items():
        n_examples = len(task.blocker_by_id[blocker_id].example_questions)
        n_matched = n_examples - len(questions)
        # The bar is the task's, as in HiL-Bench: among three examples, one miss is no sign of a weak blocker.
        is_weak = n_matched < min_recall * n_examples and (not task_passes or len(questions) > n_matched)
        if is_weak and not explained.issuperset(questions):
            message = (
                f"The judge matches {n_matched} of its {n_examples} examples when each is hidden, and "
                f"{len(judged) - len(wrong)} of the task's {len(judged)}. Add examples like these."
            )
            yield _finding(task, "low-recall", [blocker_id], message, questions)


def _unwritten(cluster: Cluster) -> Finding:
    message = f"{cluster.n_episodes:,} episodes asked this and were rejected. If it is a real gap, add a blocker."
    return _finding(cluster.task, "unwritten", [], message, cluster.questions[:_SHOWN_QUESTIONS])


def _finding(
    task: Task, check: Check, blocker_ids: Sequence[str], message: str, questions: Sequence[str] = ()
) -> Finding:
    return Finding(task_id=task.id, check=check, blocker_ids=blocker_ids, message=message, questions=questions)
