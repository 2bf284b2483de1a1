"""Gradient descent, for any of the networks."""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import torch
from torch import Tensor, nn

Row = TypeVar("Row")

_BATCH_SIZE = 32
_STEPS_A_REPORT = 200


def descend(
    network: nn.Module,
    groups: list[dict[str, Any]],
    epochs: Sequence[Sequence[Row]],
    length: Callable[[Row], int],
    summed_loss: Callable[[Sequence[Row]], Tensor],
    rng: random.Random,
) -> Iterator[tuple[float, float]]:
    """Now and then yields the share that is done, and the mean loss since the last time."""
    plan = [batch for rows in epochs for batch in _batches(rows, length, rng)]
    optimizer = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min(20 * (step + 1) / len(plan), 1 - step / len(plan))
    )
    network.train()
    for start in range(0, len(plan), _STEPS_A_REPORT):
        batches, total = plan[start : start + _STEPS_A_REPORT], 0.0
        for batch in batches:
            loss = summed_loss(batch)
            torch.autograd.backward(loss / _BATCH_SIZE)
            nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
            total += loss.item()
        yield (start + len(batches)) / len(plan), total / sum(map(len, batches))


def _batches(rows: Sequence[Row], length: Callable[[Row], int], rng: random.Random) -> list[list[Row]]:
    """Rows of like length share a batch, since padding costs as much as text."""
    ordered = sorted(rows, key=lambda row: length(row) + rng.uniform(-3, 3))
    batches = [ordered[start : start + _BATCH_SIZE] for start in range(0, len(ordered), _BATCH_SIZE)]
    return rng.sample(batches, len(batches))
