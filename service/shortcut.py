"""Answers well-formed questions ahead of FastAPI's routing, which costs more than a cached answer does.

Anything else goes on to the same routes, which explain what is wrong with it.
"""

from contextlib import suppress

from pydantic import TypeAdapter, ValidationError
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from humansim.service import agent_api
from humansim.service.refusals import explain
from humansim.simulator.errors import HumansimError
from humansim.simulator.simulator import Question
from humansim.simulator.text import Name

_KEY: TypeAdapter[str] = TypeAdapter(Name)


class Shortcut:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_question = scope.get("method") == "POST" and scope["path"] in ("/ask_human", "/ask")
        if not is_question or (b"content-type", b"application/json") not in scope["headers"]:
            return await self._app(scope, receive, send)
        unread = [await receive()]

        async def from_the_start() -> Message:
            return unread.pop() if unread else await receive()

        try:
            response = await _answer(Request(scope, receive), unread[0])
        except HumansimError as error:
            response = await explain(None, error)
        return await (response or self._app)(scope, from_the_start, send)


async def _answer(request: Request, first: Message) -> ASGIApp | None:
    """Only a body that came in one piece, which is far below the limit on size."""
    if first.get("more_body", True):
        return None
    is_ours, asked = request.scope["path"] == "/ask_human", None
    key = next(
        (value.decode("latin-1") for name, value in request.scope["headers"] if name == b"idempotency-key"), None
    )
    with suppress(ValidationError):
        key = key if key is None else _KEY.validate_python(key)
        asked = (Question if is_ours else agent_api.InstanceQuestion).model_validate_json(first["body"])
    if isinstance(asked, Question):
        return await agent_api.ask_human(asked, request, key)
    return await agent_api.ask(asked, request, key) if asked else None
