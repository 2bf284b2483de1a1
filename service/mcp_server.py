"""The only module that touches the MCP SDK, which takes most of a second to import."""

import asyncio
from collections.abc import Awaitable, Callable
from importlib.metadata import version
from typing import Any
from weakref import WeakValueDictionary

from mcp import MCPError, stdio_server, types
from mcp.server import Server, ServerRequestContext
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from pydantic import BaseModel
from starlette.requests import Request
from starlette.types import Receive, Scope, Send

from humansim.simulator import tool
from humansim.simulator.errors import HumansimError, validating
from humansim.simulator.text import QuestionText, storable

Context = ServerRequestContext[Any, Request]
ClientGone = Callable[[], Awaitable[bool]]
Ask = Callable[[str, dict[str, str], ClientGone], Awaitable[str]]
"""From a question, and what its HTTP request says of the episode, to the reply."""

_HEADERS = {"episode_id": "x-episode-id", "task_id": "x-task-id", "agent": "x-agent", "pass_num": "x-pass-num"}
_SCHEMA = tool.tool_schema()["function"]["parameters"]
_TOOLS = types.ListToolsResult(tools=[types.Tool(name=tool.NAME, description=tool.DESCRIPTION, input_schema=_SCHEMA)])
# Agents reach us by names that we cannot know, such as ask-human:8000. Checking Origin is what keeps web pages out.
_SECURITY = TransportSecuritySettings(
    validate_host=False, allowed_origins=["http://localhost:*", "http://127.0.0.1:*", "http://[::1]:*"]
)


class _Arguments(BaseModel):
    question: QuestionText


class ToolServer:
    """Serves `ask_human`. It keeps no session, so any replica can take any request."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self._cancellations: WeakValueDictionary[object, asyncio.Event] = WeakValueDictionary()
        self._server = Server(
            "humansim",
            version=version("humansim"),
            on_list_tools=_list_tools,
            on_call_tool=self._call_tool,
            get_tool_input_schema=lambda _: None,  # no argument is mirrored in a header
        )
        self._server.middleware.clear()  # OpenTelemetry spans
        self._server.add_notification_handler(
            "notifications/cancelled", types.CancelledNotificationParams, self._cancel
        )

    async def serve_http(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A stateless manager is only a task group. With one for each request, the app needs no lifespan.
        manager = StreamableHTTPSessionManager(
            self._server, stateless=True, json_response=True, security_settings=_SECURITY
        )
        async with manager.run():
            await manager.handle_request(scope, receive, send)

    async def serve_stdio(self) -> None:
        async with stdio_server() as (reader, writer):
            await self._server.run(reader, writer, self._server.create_initialization_options())

    async def _call_tool(self, context: Context, call: types.CallToolRequestParams) -> types.CallToolResult:
        if call.name != tool.NAME:
            raise MCPError(types.INVALID_PARAMS, f"Unknown tool. The only one is {tool.NAME}.")
        request, episode = context.request, _episode(context)
        cancelled = self._cancellations.setdefault((episode.get("episode_id"), context.request_id), asyncio.Event())

        async def client_gone() -> bool:
            return cancelled.is_set() or (request is not None and await request.is_disconnected())

        try:
            with validating(tool.NAME):
                question = _Arguments.model_validate(call.arguments or {}).question
            text, failed = await self._ask(question, episode, client_gone), False
        except HumansimError as error:
            text, failed = storable(str(error)), True
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=failed)

    async def _cancel(self, context: Context, notice: types.CancelledNotificationParams) -> None:
        """A client that times out may leave its connection open, and with no session the SDK cannot find the call."""
        if cancelled := self._cancellations.pop((_episode(context).get("episode_id"), notice.request_id), None):
            cancelled.set()


async def _list_tools(*_: object) -> types.ListToolsResult:
    return _TOOLS


def _episode(context: Context) -> dict[str, str]:
    if (request := context.request) is None:
        return {}
    return {
        field: value
        for field, header in _HEADERS.items()
        if (value := request.path_params.get(field) or request.query_params.get(field) or request.headers.get(header))
    }
