"""A client for `humansim serve`, with the names of `Simulator`."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Iterable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, Union
from urllib.parse import quote, urlencode

from pydantic import BaseModel
from yarl import URL

import humansim.simulator as core  # its names load on first use, so an agent that only asks never imports the judge
from humansim.service import transport
from humansim.service.wire import Answer, Refusal
from humansim.simulator import HumansimError, Task, background
from humansim.simulator.catalog import Catalog
from humansim.simulator.errors import validating

if TYPE_CHECKING:
    from humansim.simulator.log.episodes import TaskResult

_QUESTIONS_PER_TIMEOUT = 32


class Client:
    """Holds no connection of its own, so it can be shared between threads, event loops and processes.

    All but `ask` need the operator's `token`, by default HUMANSIM_TOKEN. `timeout` is the wait for one reply, and
    `retry_for` how long a server that is busy or down is tried again, both in seconds.
    """

    def __init__(self, url: str, token: str | None = None, *, timeout: float = 120, retry_for: float = 60) -> None:
        self.url = _checked(url)
        self._token = (token or os.environ.get("HUMANSIM_TOKEN", "")).strip()
        self._timeout = timeout
        self._retry_for = retry_for

    def ask(self, question: str, *, episode_id: str, task_id: str | None = None) -> Answer:
        """Ask as an agent does. Verdicts and rewards come from `ask_batch`."""
        return background.submit(self.ask_async(question, episode_id=episode_id, task_id=task_id)).result()

    async def ask_async(self, question: str, *, episode_id: str, task_id: str | None = None) -> Answer:
        body = {"question": question, "episode_id": episode_id, "task_id": task_id}
        return Answer(**await asyncio.wrap_future(self._send("/ask_human", body, operator=False)))

    def ask_batch(self, questions: Iterable[core.Question]) -> list[core.Reply | HumansimError]:
        """A question that is refused gets its error in place of a reply."""
        return background.submit(self.ask_batch_async(questions)).result()

    async def ask_batch_async(self, questions: Iterable[core.Question]) -> list[core.Reply | HumansimError]:
        body = _rows(questions)
        patience = 1 + len(body) // _QUESTIONS_PER_TIMEOUT  # a batch queues for the LLM
        results = await asyncio.wrap_future(self._send("/v1/questions", body, patience=patience))
        return [Refusal(**result).error if "detail" in result else core.Reply(**result) for result in results]

    @property
    def tasks(self) -> Catalog:
        """Fetched anew on every use."""
        pages = [self._get("/v1/tasks")]
        while after := pages[-1]["next"]:
            pages.append(self._get("/v1/tasks", after=after))
        return Catalog(Task(**task) for page in pages for task in page["items"])

    def open_episode(self, task_id: str, episode_id: str | None = None, **details: Any) -> core.Episode:
        """`details` are `agent`, `mode` and `pass_num`. From now on the run refuses episodes that nobody opened."""
        with validating("Episode"):
            opening = core.Opening(
                task_id=task_id, **details, **({} if episode_id is None else {"episode_id": episode_id})
            )
        return self.open_episodes([opening])[0]

    def open_episodes(self, openings: Iterable[core.Opening]) -> list[core.Episode]:
        return [core.Episode(**episode) for episode in self._send("/v1/episodes", _rows(openings)).result()]

    def close_episode(self, episode_id: str, result: TaskResult | None = None) -> core.Episode:
        with validating("Episode"):
            closing = core.Closing(episode_id=episode_id, result=result)
        return self.close_episodes([closing])[0]

    def close_episodes(self, closings: Iterable[core.Closing]) -> list[core.Episode]:
        return [core.Episode(**episode) for episode in self._send("/v1/episodes/close", _rows(closings)).result()]

    def episode(self, episode_id: str) -> core.Episode:
        return core.Episode(**self._get(f"/v1/episodes/{quote(episode_id, safe='')}"))

    def scores(self, tasks: Iterable[str] = (), passes: int | None = None) -> list[core.Score]:
        return [core.Score(**score) for score in self._get("/v1/scores", task=list(tasks), passes=passes)]

    def _get(self, path: str, **query: object) -> Any:
        given = {name: value for name, value in query.items() if value is not None}
        return self._send(f"{path}?{urlencode(given, doseq=True)}", None).result()

    def _send(self, path: str, body: Any, *, operator: bool = True, patience: int = 1) -> Future[Any]:
        url, token = URL(self.url + path, encoded=True), self._token if operator else None
        return background.submit(transport.request(url, body, token, patience * self._timeout, self._retry_for))


Human = Union["core.Simulator", Client]
"""What the adapters take."""


def _checked(url: str) -> str:
    try:
        parsed = URL(url)
    except ValueError:
        parsed = URL()
    if parsed.scheme not in ("http", "https") or not parsed.host:
        raise HumansimError(f"{url!r} is not a server's URL. Give the one that `humansim serve` printed.")
    return str(parsed).rstrip("/")


def _rows(models: Iterable[BaseModel]) -> list[dict[str, Any]]:
    return [model.model_dump() for model in models]
