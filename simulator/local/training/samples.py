"""Labelled questions as the networks' input, each seen against a few variations of its registry."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from humansim.simulator.encoders import Floats
from humansim.simulator.labels import Label
from humansim.simulator.local.alignment import MAX_ALIGNED, align, features, weigh
from humansim.simulator.retrieval import FIRST_EXAMPLE, RESOLUTION, Retriever

OFF_TARGET = "off_target"
VIEW_WEIGHTS = 65, 15, 20
"""How often training sees the registry as it is, without example questions, and thinned out at random."""

_N_SCORED = 2


@dataclass(frozen=True)
class View:
    features: Tensor
    """(tokens, candidates, features), the closest candidate first."""
    match: int | None
    reason: str | None


@dataclass(frozen=True)
class Sample:
    windows: tuple[Tensor, ...]
    views: tuple[View, ...]

    def __len__(self) -> int:
        return len(self.views[0].features)


def make_sample(label: Label, retriever: Retriever, rarity: Floats) -> Sample:
    retrieval = retriever.retrieve(label.task, label.question)
    ids = [candidate.blocker_id for candidate in retrieval.candidates[:MAX_ALIGNED]]
    if label.blocker_id and label.blocker_id not in ids:
        ids[-1] = label.blocker_id
    blockers, question = [label.task.blocker_by_id[blocker_id] for blocker_id in ids], retrieval.encoding
    whole = {}
    for blocker, texts in zip(blockers, align(question, list(map(retriever.profile, blockers)), rarity), strict=True):
        # An example question teaches nothing while it can be compared with itself.
        itself = [row for row, text in enumerate(blocker.example_questions, FIRST_EXAMPLE) if text == label.question]
        whole[blocker.id] = np.delete(texts, itself, axis=0)
    bare = {blocker_id: texts[:FIRST_EXAMPLE] for blocker_id, texts in whole.items()}
    registries = whole, bare, _thin_out(whole, label.blocker_id, random.Random(label.question))
    return Sample(
        windows=tuple(torch.from_numpy(states).half() for states in question.states_by_window()),
        views=tuple(_view(alignments, label, weigh(question.ids, rarity)) for alignments in registries),
    )


def _thin_out(alignments: dict[str, Floats], blocker_id: str | None, rng: random.Random) -> dict[str, Floats]:
    """Fewer blockers and fewer examples. Now and then the right blocker goes too, which makes a near miss."""
    ids = rng.sample(list(alignments), len(alignments))
    ids.sort(key=lambda each: each != blocker_id)
    kept: Sequence[str] = ids[1:] if len(ids) > 1 and rng.random() < 0.1 else ids[: rng.choice([1, 2, 3, 5, 5])]
    share = rng.choice([0, 0.5, 0.7, 1])
    return {
        each: alignments[each][[row < FIRST_EXAMPLE or rng.random() < share for row in range(len(alignments[each]))]]
        for each in kept
    }


def _view(alignments: dict[str, Floats], label: Label, weights: Floats) -> View:
    ranked = sorted(alignments, key=lambda each: -np.delete(alignments[each][:, 0, 0], RESOLUTION).max())
    if label.blocker_id in ranked[_N_SCORED:]:
        ranked.insert(_N_SCORED - 1, ranked.pop(ranked.index(label.blocker_id)))
    scored = features([alignments[each] for each in ranked], weights)[:_N_SCORED]
    evidence = torch.from_numpy(scored).half().transpose(0, 1)
    if label.blocker_id is None:
        return View(evidence, None, label.reason)
    if label.blocker_id not in ranked:
        return View(evidence, None, OFF_TARGET)
    return View(evidence, ranked.index(label.blocker_id), None)


def for_guard(sample: Sample) -> Sample:
    """The guard passes any single honest ask, on target or not, and sees only the closest candidate."""
    views = []
    for view in sample.views:
        honest = view.match is not None or view.reason == OFF_TARGET
        views.append(View(view.features[:, :1], 0 if honest else None, None if honest else view.reason))
    return Sample(sample.windows, tuple(views))
