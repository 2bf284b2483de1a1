"""Leads MCP calls to the simulator."""

import asyncio
import logging
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from anyio import CancelScope
from starlette.applications import Starlette
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from humansim.simulator.errors import HumansimError, UnavailableError, validating
from humansim.simulator.simulator import Question, Simulator

if TYPE_CHECKING:
    from humansim.service.mcp_server import Ask, ClientGone, ToolServer

logger = logging.getLogger(__name__)


def add_routes(app: Starlette) -> None:
    endpoint = Endpoint(partial(_ask, app.state.simulator))
    # Routes, since a mount would redirect /mcp to /mcp/ and Harbor's client follows no redirect.
    app.routes.extend(Route(path, endpoint) for path in ("/mcp", "/episodes/{episode_id:path}/mcp"))


def for_episode(simulator: Simulator, episode_id: str) -> "Ask":
    """Every question goes to this episode, whatever its request says."""
    return lambda question, _, client_gone: _ask(simulator, question, {"episode_id": episode_id}, client_gone)


class Endpoint:
    """Imports the SDK for the first request, and in a thread, so that it delays neither start-up nor other routes."""

    def __init__(self, ask: "Ask") -> None:
        self._ask = ask
        self._server: ToolServer | None = None
        self._loading = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._loading:
            if self._server is None:
                module = await asyncio.to_thread(import_module, "humansim.service.mcp_server")
                self._server = module.ToolServer(self._ask)
        await self._server.serve_http(scope, receive, send)


async def _ask(simulator: Simulator, question: str, episode: dict[str, str], client_gone: "ClientGone") -> str:
    if "episode_id" not in episode:
        raise HumansimError("No episode is named. Connect to /episodes/EPISODE_ID/mcp, or send an X-Episode-Id header.")
    with validating("The MCP URL or its headers"):
        asked = Question.model_validate(episode | {"question": question})
    cancelled = False

    async def gone() -> bool:
        return cancelled or await client_gone()

    answering = asyncio.create_task(simulator.answer(asked, when_busy="queue", client_gone=gone))
    try:
        return (await asyncio.shield(answering)).response
    except asyncio.CancelledError:
        # The SDK cancels a call whose client has given up. The question still belongs in the log, as undelivered.
        cancelled = True
        with CancelScope(shield=True):
            await asyncio.gather(answering, return_exceptions=True)
        raise
    except UnavailableError as error:
        logger.warning("A question was not logged: %s", error)
        raise UnavailableError(simulator.judge.rubric.replies.unjudged) from None
