"""Threads that let one simulator serve plain code, any event loop and notebooks alike."""

import asyncio
import os
import threading
import time
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

from humansim.simulator.errors import HumansimError

Item = TypeVar("Item")
Result = TypeVar("Result")

_MAX_BATCH = 500
_loops: dict[int, asyncio.AbstractEventLoop] = {}  # by process, since threads do not survive a fork
_starting = threading.Lock()


def submit(coroutine: Coroutine[Any, Any, Result]) -> Future[Result]:
    """Run a coroutine on the process's background loop."""
    with _starting:
        if os.getpid() not in _loops:
            loop = _loops[os.getpid()] = asyncio.new_event_loop()
            threading.Thread(target=loop.run_forever, name="humansim-loop", daemon=True).start()
    return asyncio.run_coroutine_threadsafe(coroutine, _loops[os.getpid()])


class Batcher(Generic[Item, Result]):
    """Hands whatever has queued up to one call of `process`, so that many requests share a transaction.

    `process` returns a result or an exception for each item. If it raises, all of them fail. `linger` gives the seconds
    to wait for further items after the first.
    """

    def __init__(
        self, process: Callable[[list[Item]], Sequence[Result | Exception]], linger: Callable[[], float] = lambda: 0
    ) -> None:
        self._process = process
        self._linger = linger
        self._queue: SimpleQueue[tuple[Item, asyncio.Future[Result]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="humansim-batcher", daemon=True)
        self._thread.start()

    def __call__(self, item: Item) -> asyncio.Future[Result]:
        if not self._thread.is_alive():
            raise HumansimError("This simulator is closed, or belongs to another process. Create a new one.")
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._queue.put((item, future))
        return future

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _work(self) -> None:
        while True:
            taken = [self._queue.get()]
            if seconds := self._linger():
                time.sleep(seconds)
            while len(taken) < _MAX_BATCH and not self._queue.empty():
                taken.append(self._queue.get())
            if waiting := [pair for pair in taken if pair]:
                self._serve(waiting)
            if None in taken:
                return

    def _serve(self, waiting: list[tuple[Item, asyncio.Future[Result]]]) -> None:
        try:
            results = self._process([item for item, _ in waiting])
        except Exception as error:
            results = [error] * len(waiting)
        by_loop: dict[asyncio.AbstractEventLoop, list[tuple[asyncio.Future[Result], Result | Exception]]] = {}
        for (_, future), result in zip(waiting, results, strict=True):
            by_loop.setdefault(future.get_loop(), []).append((future, result))
        for loop, finished in by_loop.items():
            if not loop.is_closed():
                loop.call_soon_threadsafe(_resolve, finished)


def _resolve(finished: list[tuple[asyncio.Future[Result], Result | Exception]]) -> None:
    for future, result in finished:
        if future.cancelled():
            continue
        if isinstance(result, Exception):
            future.set_exception(result)
        else:
            future.set_result(result)
