"""What the verifier reads: a question beside one blocker's texts, as the default encoder's token ids."""

from collections.abc import Sequence

import numpy as np

from humansim.simulator.encoders import Encoding, Ints
from humansim.simulator.retrieval import DESCRIPTION, FIRST_EXAMPLE, RESOLUTION, Profile

SEPARATOR = 102
N_EXAMPLES = 2

_TOKENS = {DESCRIPTION: 60, RESOLUTION: 48}
_EXAMPLE_TOKENS = 32


def fits(question: Encoding) -> bool:
    """A longer message is left to the matchers, which read all of it."""
    return not question.window[-1]


def closest_examples(question: Encoding, profile: Profile) -> list[int]:
    """Rows of the profile, the closest first."""
    return [row for row in np.argsort(-profile.vectors @ question.vector).tolist() if row >= FIRST_EXAMPLE]


def pair(question: Encoding, profile: Profile, examples: Sequence[int]) -> Ints:
    texts, ids = np.split(profile.ids, profile.starts[1:]), question.ids.tolist()
    for row in DESCRIPTION, *examples, RESOLUTION:
        ids += [*texts[row][1:-1][: _TOKENS.get(row, _EXAMPLE_TOKENS)].tolist(), SEPARATOR]
    return np.array(ids, np.int64)
