"""Labelled questions as the networks' input, each seen against a few variations of its registry."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from humansim.simulator.encoders import Floats
from humansim.simulator.labels import Label
from humansim.simulator.local import pairs
from humansim.simulator.local.alignment import align, features, shortlist, weigh
from humansim.simulator.retrieval import FIRST_EXAMPLE, RESOLUTION, Retrieval
from humansim.simulator.tasks import Blocker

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
    states: Tensor
    views: tuple[View, ...]

    def __len__(self) -> int:
        return len(self.views[0].features)


@dataclass(frozen=True)
class Pair:
    """For the verifier: the question beside a blocker with its closest examples, with none, and with any one."""

    forms: tuple[Tensor, ...]
    matches: bool
    reason: str | None


def make_pairs(label: Label, retrieval: Retrieval) -> list[Pair]:
    """With the closest blocker, the right one, and for a match sometimes the runner-up."""
    question, rng, made = retrieval.encoding, random.Random(label.question), []
    for rank, candidate in enumerate(retrieval.candidates if pairs.fits(question) else ()):
        matches = candidate.blocker_id == label.blocker_id
        if matches or rank == 0 or (rank == 1 and label.blocker_id and rng.random() < 0.15):
            blocker = label.task.blocker_by_id[candidate.blocker_id]
            profile, hidden = retrieval.profile(blocker.id), _itself(blocker, label)
            rows = [row for row in pairs.closest_examples(question, profile) if row not in hidden]
            shown = [rows[: pairs.N_EXAMPLES], [], rng.sample(rows, min(1, len(rows)))]
            forms = tuple(torch.from_numpy(pairs.pair(question, profile, examples)) for examples in shown)
            made.append(Pair(forms, matches, label.reason))
    return made


def make_sample(label: Label, retrieval: Retrieval, rarity: Floats) -> Sample:
    ids, _ = shortlist(retrieval.candidates)
    if label.blocker_id and label.blocker_id not in ids:
        ids[-1] = label.blocker_id
    blockers, question = [label.task.blocker_by_id[blocker_id] for blocker_id in ids], retrieval.encoding
    whole = {}
    for blocker, texts in zip(blockers, align(question, list(map(retrieval.profile, ids)), rarity), strict=True):
        whole[blocker.id] = np.delete(texts, _itself(blocker, label), axis=0)
    bare = {blocker_id: texts[:FIRST_EXAMPLE] for blocker_id, texts in whole.items()}
    registries = whole, bare, _thin_out(whole, label.blocker_id, random.Random(label.question))
    return Sample(
        states=torch.from_numpy(question.states).half(),
        views=tuple(_view(alignments, label, weigh(question.ids, rarity)) for alignments in registries),
    )


def _itself(blocker: Blocker, label: Label) -> list[int]:
    """An example question teaches nothing while it can be compared with itself."""
    return [row for row, text in enumerate(blocker.example_questions, FIRST_EXAMPLE) if text == label.question]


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
    scored = features([alignments[each] for each in ranked], weights, _N_SCORED)
    evidence = torch.from_numpy(scored).half().transpose(0, 1)
    if label.blocker_id is None:
        return View(evidence, None, label.reason)
    if label.blocker_id not in ranked:
        return View(evidence, None, OFF_TARGET)
    return View(evidence, ranked.index(label.blocker_id), None)


def is_honest(view: View) -> bool:
    return view.match is not None or view.reason == OFF_TARGET


def for_guard(sample: Sample) -> Sample:
    """The guard passes any single honest ask, on target or not, and sees only the closest candidate."""
    views = []
    for view in sample.views:
        honest = is_honest(view)
        views.append(View(view.features[:, :1], 0 if honest else None, None if honest else view.reason))
    return Sample(sample.states, tuple(views))
