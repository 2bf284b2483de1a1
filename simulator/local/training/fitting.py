"""Trains a matcher or the guard."""

import random
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, pad
from torch.nn.utils.rnn import pad_sequence

from humansim.simulator.local.alignment import N_FEATURES
from humansim.simulator.local.training.descent import descend
from humansim.simulator.local.training.network import MASKED, Network, reason_loss
from humansim.simulator.local.training.samples import VIEW_WEIGHTS, Sample, View


def fit(
    network: Network, samples: Sequence[Sample], reasons: Sequence[str], epochs: int, seed: int
) -> Iterator[tuple[float, float]]:
    rng = random.Random(seed)

    def loss(batch: Sequence[Sample]) -> Tensor:
        views = [rng.choices(sample.views, VIEW_WEIGHTS)[0] for sample in batch]
        scores = _logits(network, batch, views)
        verdicts = pad(scores[:, :, 0], (0, 1))  # the last is a rejection, whose logit is 0
        right = torch.tensor([scores.shape[1] if view.match is None else view.match for view in views])
        why = reason_loss(scores[:, 0, 1:], [view.reason for view in views], reasons)
        return cross_entropy(verdicts, right.to(scores.device), reduction="sum") + why / 2

    return descend(network, [{"params": list(network.parameters()), "lr": 2e-3}], [samples] * epochs, len, loss, rng)


def _logits(network: Network, samples: Sequence[Sample], views: Sequence[View]) -> Tensor:
    device = network.mean.device
    states = pad_sequence([sample.states for sample in samples], batch_first=True).to(device).float()
    lengths, counts = [len(sample) for sample in samples], [view.features.shape[1] for view in views]
    features = torch.zeros(len(samples), max(counts), max(lengths), N_FEATURES)
    for row, view in enumerate(views):
        features[row, : counts[row], : lengths[row]] = view.features.transpose(0, 1)
    scores: Tensor = network(states, features.to(device), _present(lengths, device))
    return scores.masked_fill(~_present(counts, device)[:, :, None], MASKED)


def _present(lengths: Sequence[int], device: torch.device) -> Tensor:
    return (torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]).to(device)
