"""The judge's networks. Each reads the question, then scores each candidate by its alignment."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from humansim.simulator.local.alignment import N_FEATURES

WIDTH = 64
MASKED = -1e4


class Network(nn.Module):
    """`layers` are copies of the encoder's upper layers, to be tuned. With none, its final states are used."""

    def __init__(self, encoder_width: int, n_reasons: int, typical: Tensor, layers: Sequence[nn.Module] = ()) -> None:
        super().__init__()
        self.encoder_width = encoder_width
        self.layers = nn.ModuleList(layers)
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

    def read(self, states: Tensor, present: Tensor | None = None) -> Tensor:
        """From (windows, tokens, middle and final states) to a short vector for each token."""
        if self.layers:
            mask = None if present is None else (~present * MASKED)[:, None, None, :]
            middle = final = states[..., : self.encoder_width]
            for layer in self.layers:
                final = layer(final, mask)
            states = torch.cat([middle, final], dim=-1)
        reading: Tensor = self.project(self._drop(states, 0.3))
        return reading

    def score(self, reading: Tensor, features: Tensor, present: Tensor | None = None) -> Tensor:
        """From (questions, candidates, tokens, features) to each candidate's logits: a match, then each reason."""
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
