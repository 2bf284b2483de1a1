"""Measures, token by token, how well each candidate blocker explains a question.

The network sees these measures and the question, never a blocker's own words, so it cannot learn blockers by heart.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from humansim.simulator.encoders import Encoding, Floats, Ints, unit
from humansim.simulator.retrieval import DESCRIPTION, FIRST_EXAMPLE, INT8_SCALE, RESOLUTION, Profile
from humansim.simulator.verdicts import Candidate

MAX_SCORED = 3
"""How many of the closest blockers can be the verdict."""
N_MEASURES = 15
N_FEATURES = 5 * N_MEASURES + 3
_MAX_GAP = 0.2  # in cosine; on the training questions the right blocker is hardly ever further behind the closest
_BLOCK_ROWS = 8


def shortlist(candidates: Sequence[Candidate]) -> tuple[list[str], int]:
    """The blockers to align, and how many of them can be the verdict. The runner-up always counts as a rival."""
    n_scored = sum(candidates[0].similarity - each.similarity < _MAX_GAP for each in candidates[:MAX_SCORED])
    return [each.blocker_id for each in candidates[: max(2, n_scored)]], n_scored


def align(question: Encoding, profiles: Sequence[Profile], rarity: Floats) -> list[Floats]:
    """For each blocker, an array of (its texts, question tokens, measures). `rarity` weighs each token id."""
    final = unit(question.final)
    columns = [np.ascontiguousarray(states.T / INT8_SCALE, np.float32) for states in (final, unit(question.middle))]
    sentence_starts = np.flatnonzero(np.diff(question.sentence, prepend=-1))
    sentence_vectors = unit(np.add.reduceat(question.final, sentence_starts))
    weights = weigh(question.ids, rarity)
    sentence_weights = np.add.reduceat(weights, sentence_starts)

    def measure(profile: Profile) -> Floats:
        text_weights = weigh(profile.ids, rarity)[:, None]
        text_totals = np.add.reduceat(text_weights, profile.starts)
        same = profile.ids[:, None] == question.ids
        same_pair = np.zeros_like(same)
        same_pair[1:, 1:] = same[1:, 1:] & same[:-1, :-1]
        measures = [
            (profile.vectors @ question.vector)[:, None],
            (profile.vectors @ sentence_vectors.T)[:, question.sentence],
            profile.vectors @ final.T,
            np.logical_or.reduceat(same, profile.starts),
            np.logical_or.reduceat(same_pair, profile.starts),
        ]
        for theirs, ours in zip((profile.final, profile.middle), columns, strict=True):
            similarity = _products(theirs, ours)
            explained = np.maximum.reduceat(similarity, profile.starts)
            covered = np.maximum.reduceat(similarity, sentence_starts, axis=1) * text_weights
            measures += [
                explained,
                (explained @ weights / weights.sum())[:, None],
                (np.add.reduceat(explained * weights, sentence_starts, axis=1) / sentence_weights)[
                    :, question.sentence
                ],
                np.add.reduceat(covered.max(axis=1, keepdims=True), profile.starts) / text_totals,
                (np.add.reduceat(covered, profile.starts) / text_totals)[:, question.sentence],
            ]
        alignment = np.empty((len(profile.starts), len(question.ids), N_MEASURES), np.float32)
        for column, values in enumerate(measures):
            alignment[:, :, column] = values
        return alignment

    return [measure(profile) for profile in profiles]


def features(alignments: Sequence[Floats], weights: Floats, n_scored: int) -> Floats:
    """(candidates, question tokens, features): each kind of text's measures, and those of the best rival."""
    closest = np.stack([np.maximum(texts[DESCRIPTION], _examples(texts).max(axis=0)) for texts in alignments])
    result = np.empty((min(n_scored, len(alignments)), len(weights), N_FEATURES), np.float32)
    for position, texts in enumerate(alignments[:n_scored]):
        examples = _examples(texts)
        rival = np.delete(closest, position, axis=0).max(axis=0, initial=0)
        measures = texts[DESCRIPTION], texts[RESOLUTION], examples.max(axis=0), examples.mean(axis=0), rival
        result[position, :, :-3] = np.concatenate(measures, axis=1)
        result[position, :, -3] = weights
        result[position, :, -2:] = len(texts) > FIRST_EXAMPLE, len(alignments) > 1
    return result


def weigh(ids: Ints, rarity: Floats) -> Floats:
    """The table's last entry stands for every higher id."""
    return rarity.take(ids, mode="clip")


def _examples(texts: Floats) -> Floats:
    return texts[FIRST_EXAMPLE:] if len(texts) > FIRST_EXAMPLE else texts[DESCRIPTION : DESCRIPTION + 1]


def _products(rows: NDArray[np.int8], columns: Floats) -> Floats:
    """In blocks too small for BLAS to start threads, which would fight with the other questions for the cores."""
    padded = np.zeros((len(rows) + -len(rows) % _BLOCK_ROWS, rows.shape[1]), np.float32)
    padded[: len(rows)] = rows
    return (padded.reshape(-1, _BLOCK_ROWS, rows.shape[1]) @ columns).reshape(len(padded), -1)[: len(rows)]
