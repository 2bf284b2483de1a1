"""The matchers and the guard. Each reads the question, then scores each candidate by its alignment."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from humansim.simulator.local.alignment import N_FEATURES

WIDTH = 64
MASKED = -1e4
_NO_REASON = -100  # what cross_entropy skips


class Network(nn.Module):
    def __init__(self, encoder_width: int, n_reasons: int, typical: Tensor) -> None:
        super().__init__()
        self.encoder_width = encoder_width
        self.project = nn.Linear(2 * encoder_width, WIDTH)
        self.mean, self.spread = nn.Buffer(typical.mean(dim=0)), nn.Buffer(typical.std(dim=0).clamp(min=0.05))
        self.embed = nn.Linear(N_FEATURES, WIDTH)
        self.sequence = nn.LSTM(WIDTH, WIDTH, batch_first=True, bidirectional=True)
        self.attend = nn.Linear(2 * WIDTH, 1)
        self.decide = nn.Sequential(
            nn.Linear(4 * WIDTH + N_FEATURES, 2 * WIDTH), nn.GELU(), nn.Linear(2 * WIDTH, 1 + n_reasons)
        )
        # Its own source of dropout, so that networks trained side by side come out the same each time.
        self._noise = torch.Generator().manual_seed(int(torch.randint(2**31, ())))

    def forward(self, states: Tensor, features: Tensor, present: Tensor | None = None) -> Tensor:
        """From (questions, candidates, tokens, features) to each candidate's logits: a match, then each reason."""
        reading = self.project(self._drop(states, 0.3))
        n_questions, n_candidates = features.shape[:2]
        features = (features - self.mean) / self.spread
        tokens = nn.functional.gelu(self.embed(features) + reading[:, None])
        if present is not None:
            tokens = tokens * present[:, None, :, None]
        tokens = self.sequence(tokens.flatten(0, 1))[0].reshape(n_questions, n_candidates, -1, 2 * WIDTH)
        padding = 0 if present is None else (~present * MASKED)[:, None, :, None]
        attention = (self.attend(tokens) + padding).softmax(dim=2)
        # The maximum lets one stray ask or instruction count, however long the message is.
        pooled = [(tokens + padding).amax(dim=2), (tokens * attention).sum(dim=2), (features * attention).sum(dim=2)]
        logits: Tensor = self.decide(self._drop(torch.cat(pooled, dim=-1), 0.1))
        return logits

    def _drop(self, rows: Tensor, share: float) -> Tensor:
        """Dropout of the same channels in all of one question's rows."""
        if not self.training:
            return rows
        kept = torch.rand(len(rows), 1, rows.shape[2], generator=self._noise) > share
        return rows * (kept.to(rows.device) / (1 - share))


def reason_loss(logits: Tensor, given: Sequence[str | None], reasons: Sequence[str]) -> Tensor:
    targets = [reasons.index(reason) if reason in reasons else _NO_REASON for reason in given]
    return nn.functional.cross_entropy(logits, torch.tensor(targets, device=logits.device), reduction="sum")
