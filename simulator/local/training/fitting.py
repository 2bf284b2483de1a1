"""Gradient descent on one network."""

import random
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, pad
from torch.nn.utils.rnn import pad_sequence

from humansim.simulator.local.alignment import N_FEATURES
from humansim.simulator.local.training.network import MASKED, Network
from humansim.simulator.local.training.samples import VIEW_WEIGHTS, Sample, View

_BATCH_SIZE = 32
_HEAD_RATE = 2e-3
_LAYER_RATE = 1.5e-4
_NO_REASON = -100  # what cross_entropy skips


def fit(network: Network, samples: Sequence[Sample], reasons: Sequence[str], epochs: int, seed: int) -> Iterator[float]:
    """Yields each epoch's mean loss."""
    rng = random.Random(seed)
    head = [weights for name, weights in network.named_parameters() if not name.startswith("layers.")]
    groups = [{"params": head, "lr": _HEAD_RATE}, {"params": list(network.layers.parameters()), "lr": _LAYER_RATE}]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    plan = [_batches(samples, rng) for _ in range(epochs)]
    steps = sum(map(len, plan))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min(20 * (step + 1) / steps, 1 - step / steps))
    network.train()
    for batches in plan:
        total = 0.0
        for batch in batches:
            views = [rng.choices(sample.views, VIEW_WEIGHTS)[0] for sample in batch]
            loss = _loss(logits(network, batch, views), views, reasons)
            torch.autograd.backward(loss / _BATCH_SIZE)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
            total += loss.item()
        yield total / len(samples)


def logits(network: Network, samples: Sequence[Sample], views: Sequence[View]) -> Tensor:
    device = network.mean.device
    windows = [window for sample in samples for window in sample.windows]
    in_window = _present([len(window) for window in windows], device)
    reading = network.read(pad_sequence(windows, batch_first=True).to(device).float(), in_window)
    lengths, counts = [len(sample) for sample in samples], [view.features.shape[1] for view in views]
    if len(windows) > len(samples):
        reading = pad_sequence(list(reading[in_window].split(lengths)), batch_first=True)
    features = torch.zeros(len(samples), max(counts), max(lengths), N_FEATURES)
    for row, view in enumerate(views):
        features[row, : counts[row], : lengths[row]] = view.features.transpose(0, 1)
    scores = network.score(reading, features.to(device), _present(lengths, device))
    return scores.masked_fill(~_present(counts, device)[:, :, None], MASKED)


def _present(lengths: Sequence[int], device: torch.device) -> Tensor:
    return (torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]).to(device)


def _loss(scores: Tensor, views: Sequence[View], reasons: Sequence[str]) -> Tensor:
    verdicts = pad(scores[:, :, 0], (0, 1))  # the last is a rejection, whose logit is 0
    right_verdicts = [scores.shape[1] if view.match is None else view.match for view in views]
    right_reasons = [reasons.index(view.reason) if view.reason in reasons else _NO_REASON for view in views]
    targets = torch.tensor([right_verdicts, right_reasons], device=scores.device)
    reason_loss = cross_entropy(scores[:, 0, 1:], targets[1], reduction="sum")
    return cross_entropy(verdicts, targets[0], reduction="sum") + reason_loss / 2


def _batches(samples: Sequence[Sample], rng: random.Random) -> list[list[Sample]]:
    """Questions of like length share a batch, since padding costs as much as text."""
    ordered = sorted(samples, key=lambda sample: len(sample) * rng.uniform(0.9, 1.1))
    batches = [ordered[start : start + _BATCH_SIZE] for start in range(0, len(ordered), _BATCH_SIZE)]
    return rng.sample(batches, len(batches))
