"""Finds the blockers closest to a question, in a FAISS index for each task."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import faiss
import numpy as np
from numpy.typing import NDArray

from humansim.simulator.array_cache import ArrayCache, Arrays
from humansim.simulator.encoders import Encoder, Encoding, Floats, Ints, unit
from humansim.simulator.tasks import Blocker, Task
from humansim.simulator.text import fingerprint
from humansim.simulator.verdicts import Candidate

MAX_CANDIDATES = 8
DESCRIPTION, RESOLUTION, FIRST_EXAMPLE = 0, 1, 2
"""The order of a blocker's texts."""
INT8_SCALE = 400
"""A unit vector's components nearly all lie within 127 / 400 of zero."""

_CACHE_FORMAT = 1
_INDEX_BYTES = 64 << 20
_PROFILE_BYTES = 96 << 20


@dataclass(frozen=True)
class Profile:
    """A blocker's encoded texts. `vectors` and `starts` have a row for each text, the others for each token."""

    vectors: Floats
    starts: Ints
    ids: Ints
    final: NDArray[np.int8]
    middle: NDArray[np.int8]


@dataclass(frozen=True)
class Retrieval:
    task: Task
    question: str
    encoding: Encoding
    candidates: tuple[Candidate, ...]
    retriever: "Retriever"

    def profile(self, blocker_id: str) -> Profile:
        return self.retriever.profile(self.task.blocker_by_id[blocker_id])


@dataclass(frozen=True)
class _Index:
    vectors: faiss.Index
    owners: Ints
    """For each vector, its blocker's position in the task."""


class Retriever:
    def __init__(self, encoder: Encoder, cache_dir: Path | None) -> None:
        self.encoder = encoder
        self._encode_again = lru_cache(32)(
            encoder.encode
        )  # hiding each example in turn repeats a blocker's other texts
        folder = cache_dir / fingerprint(encoder.name, encoder.backend, _CACHE_FORMAT) if cache_dir else None
        self._indexes = ArrayCache(folder, _INDEX_BYTES, _unpack_index)
        # Kept apart from the index, since a question needs the tokens of only a few of its task's blockers.
        self._profiles = ArrayCache(folder, _PROFILE_BYTES, _unpack_profile)

    def prepare(self, task: Task) -> None:
        self._index(task)

    def retrieve(self, task: Task, question: str) -> Retrieval:
        index = self._index(task)
        encoding = self.encoder.encode(question)
        depth = min(index.vectors.ntotal, MAX_CANDIDATES * int(np.bincount(index.owners).max()))
        [similarities], [rows] = index.vectors.search(encoding.vector[None], depth)
        closest: dict[int, float] = {}
        for owner, similarity in zip(index.owners[rows].tolist(), similarities.tolist(), strict=True):
            closest.setdefault(owner, similarity)
        candidates = tuple(
            Candidate(blocker_id=task.blockers[owner].id, similarity=similarity)
            for owner, similarity in list(closest.items())[:MAX_CANDIDATES]
        )
        return Retrieval(task, question, encoding, candidates, self)

    def profile(self, blocker: Blocker) -> Profile:
        texts = blocker.description, blocker.resolution, *blocker.example_questions
        return self._profiles.get(f"blocker-{fingerprint(texts)}", lambda: self._build_profile(texts))

    def _index(self, task: Task) -> _Index:
        return self._indexes.get(f"task-{task.registry_hash}", lambda: self._build_index(task))

    def _build_index(self, task: Task) -> Arrays:
        vectors = [np.delete(self.profile(blocker).vectors, RESOLUTION, axis=0) for blocker in task.blockers]
        index = faiss.IndexFlatIP(vectors[0].shape[1])
        index.add(np.concatenate(vectors))
        owners = np.repeat(np.arange(len(vectors)), [len(rows) for rows in vectors])
        return {"index": faiss.serialize_index(index), "owners": owners}

    def _build_profile(self, texts: tuple[str, ...]) -> Arrays:
        encodings = list(map(self._encode_again, texts))
        return {
            "vectors": np.stack([encoding.vector for encoding in encodings]),
            "starts": np.cumsum([0, *(len(encoding.ids) for encoding in encodings[:-1])]),
            "ids": np.concatenate([encoding.ids for encoding in encodings]),
            "final": np.concatenate([_as_int8(encoding.final) for encoding in encodings]),
            "middle": np.concatenate([_as_int8(encoding.middle) for encoding in encodings]),
        }


def _as_int8(states: Floats) -> NDArray[np.int8]:
    return np.clip(np.rint(unit(states) * INT8_SCALE), -127, 127).astype(np.int8)


def _unpack_index(arrays: Arrays) -> _Index:
    return _Index(faiss.deserialize_index(arrays["index"]), arrays["owners"])


def _unpack_profile(arrays: Arrays) -> Profile:
    return Profile(arrays["vectors"], arrays["starts"], arrays["ids"], arrays["final"], arrays["middle"])
