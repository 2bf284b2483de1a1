"""Keeps costly arrays in bounded memory, and on disk where it can."""

import contextlib
import threading
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]
Value = TypeVar("Value")


class ArrayCache(Generic[Value]):
    """`unpack` turns the arrays into what callers use. Threads that want the same key wait for one build."""

    def __init__(self, folder: Path | None, max_bytes: int, unpack: Callable[[Arrays], Value]) -> None:
        self._folder = folder
        self._unpack = unpack
        # An entry counts as half the memory at most, so that a huge one is kept, and leaves room for the rest.
        memory: LRUCache[str, tuple[Value, int]] = LRUCache(max_bytes, lambda entry: min(entry[1], max_bytes // 2))
        self._get = cached(memory, key=lambda key, _: key, condition=threading.Condition())(self._load)

    def get(self, key: str, build: Callable[[], Arrays]) -> Value:
        return self._get(key, build)[0]

    def _load(self, key: str, build: Callable[[], Arrays]) -> tuple[Value, int]:
        path = self._folder / f"{key}.npz" if self._folder else None
        arrays = _read(path) if path else None
        if arrays is None:
            arrays = build()
            if path:
                _write(path, arrays)
        return self._unpack(arrays), sum(array.nbytes for array in arrays.values())


def _read(path: Path) -> Arrays | None:
    try:
        with path.open("rb") as file, np.load(file) as archive:
            return dict(archive) if len(archive) == archive["count"] + 1 else None
    except Exception:  # damage shows as any of a dozen errors, and the cure is always to build again
        return None


def _write(path: Path, arrays: Arrays) -> None:
    draft = path.with_suffix(f".{uuid.uuid4().hex}.npz")
    # The archive's checksums cover each array; the count covers its table of contents.
    members: dict[str, Any] = arrays | {"count": np.array(len(arrays))}
    with contextlib.suppress(OSError):
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # token ids spell out the resolutions
            np.savez(draft, **members)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
