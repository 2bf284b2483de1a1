"""The cross-encoder that takes a second look, and its training."""

import random
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForSequenceClassification

from humansim.simulator.errors import HumansimError
from humansim.simulator.local.pairs import SEPARATOR
from humansim.simulator.local.training.descent import descend
from humansim.simulator.local.training.network import MASKED, reason_loss
from humansim.simulator.local.training.samples import VIEW_WEIGHTS, Pair

PRETRAINED = "cross-encoder/ms-marco-MiniLM-L6-v2"

_EMBEDDING_LEVELS = 31  # six bits, which the zip then packs; the word embeddings are half of all weights


class Verifier(nn.Module):
    def __init__(self, n_reasons: int) -> None:
        super().__init__()
        try:
            model = AutoModelForSequenceClassification.from_pretrained(
                PRETRAINED, attn_implementation="eager", attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
            ).base_model
        except OSError as error:
            raise HumansimError(
                f"Cannot download {PRETRAINED}. Connect to huggingface.co once, or set --verifier-epochs 0."
            ) from error
        words = model.embeddings.word_embeddings.weight.detach()
        self.scales = nn.Buffer(words.abs().amax(dim=1, keepdim=True).clamp(min=1e-9) / _EMBEDDING_LEVELS)
        self.words = nn.Buffer((words / self.scales).round().to(torch.int8))
        self.positions, self.sides = model.embeddings.position_embeddings, model.embeddings.token_type_embeddings
        self.norm, self.layers = model.embeddings.LayerNorm, model.encoder.layer
        self.decide = nn.Linear(2 * words.shape[1], 1 + n_reasons)

    def forward(self, ids: Tensor) -> Tensor:
        """For each pair, the logit of a match, then of each reason. Only batches in training are padded."""
        separators = (ids == SEPARATOR).long()
        in_question = separators.cumsum(dim=1) - separators == 0
        states = self.words[ids].float() * self.scales[ids] + self.positions.weight[: ids.shape[1]]
        states = self.norm(states + self.sides((~in_question).long()))
        mask = ((ids == 0) * MASKED)[:, None, None, :] if self.training else None
        # Several times faster where the processor has bfloat16, and slower where it has not.
        halved = self.training and (ids.is_cuda or bool(torch.cpu.get_capabilities().get("avx512_bf16")))
        with torch.autocast(ids.device.type, torch.bfloat16, halved):
            for layer in self.layers:
                states = layer(states, mask)
        weights = in_question[..., None].float()
        question = (states * weights).sum(dim=1) / weights.sum(dim=1)
        logits: Tensor = self.decide(torch.cat([states[:, 0], question], dim=-1).float())
        return logits


def fit_verifier(
    verifier: Verifier, pairs: Sequence[Pair], reasons: Sequence[str], epochs: int, seed: int
) -> Iterator[tuple[float, float]]:
    rng, device = random.Random(seed), verifier.words.device
    drawn = [[(rng.choices(pair.forms, VIEW_WEIGHTS)[0], pair) for pair in pairs] for _ in range(epochs)]

    def loss(batch: Sequence[tuple[Tensor, Pair]]) -> Tensor:
        ids = pad_sequence([form for form, _ in batch], batch_first=True)
        # Few shapes, since each new one compiles its own kernels.
        logits = verifier(nn.functional.pad(ids, (0, -ids.shape[1] % 8)).to(device))
        matches = torch.tensor([float(pair.matches) for _, pair in batch], device=device)
        why = reason_loss(logits[:, 1:], [pair.reason for _, pair in batch], reasons)
        return binary_cross_entropy_with_logits(logits[:, 0], matches, reduction="sum") + 0.3 * why

    body = [weights for name, weights in verifier.named_parameters() if not name.startswith("decide.")]
    groups = [{"params": body, "lr": 1.2e-4}, {"params": list(verifier.decide.parameters()), "lr": 1e-3}]
    return descend(verifier, groups, drawn, lambda row: len(row[0]), loss, rng)
