"""Sends the client's requests from the background loop, and sends them again where that may help."""

import atexit
import json
import logging
import os
import secrets
from typing import Any

import aiohttp
from tenacity import (
    AsyncRetrying,
    RetryCallState,
    retry_if_exception_type,
    stop_after_attempt,
    stop_before_delay,
    wait_random_exponential,
)
from yarl import URL

from humansim.service.wire import Refusal
from humansim.simulator import background
from humansim.simulator.errors import HumansimError, UnavailableError

logger = logging.getLogger(__name__)

_TRANSIENT = (408, 429, 502, 503, 504)
_BACKOFF = wait_random_exponential(0.1, max=5)
_sessions: dict[int, aiohttp.ClientSession] = {}  # by process, like the background loop


class _TransientError(Exception):
    def __init__(self, message: str, retry_after: str = "") -> None:
        super().__init__(message)
        self.pause = int(retry_after) if retry_after.isdecimal() else 0


async def request(url: URL, body: Any, token: str | None, timeout: float, retry_for: float) -> Any:
    """GET, or with a body POST. Every try carries the same key, so that the server counts them once."""
    headers = {"Idempotency-Key": secrets.token_hex(16)} | ({"Authorization": f"Bearer {token}"} if token else {})
    retrying = AsyncRetrying(
        retry=retry_if_exception_type(_TransientError),
        wait=lambda state: min(_pause(state), retry_for),
        stop=stop_after_attempt(2) & stop_before_delay(retry_for),  # even a timeout earns a second try
        before_sleep=_warn_once,
        reraise=True,
    )
    try:
        return await retrying(_send, url, body, headers, timeout)
    except _TransientError as error:
        raise UnavailableError(str(error)) from error.__cause__


async def _send(url: URL, body: Any, headers: dict[str, str], timeout: float) -> Any:
    limits = aiohttp.ClientTimeout(sock_connect=10, sock_read=timeout)
    method = "GET" if body is None else "POST"
    try:
        async with _session().request(method, url, json=body, headers=headers, timeout=limits) as response:
            content = await response.read()
    except aiohttp.ClientError as error:
        cure = "Check the URL, and that `humansim serve` is running."
        raise _TransientError(f"No reply from {url.origin()} ({error}). {cure}") from error
    try:
        reply = json.loads(content)
    except ValueError:
        reply = None
    if response.ok and reply is not None:
        return reply
    problem = (
        _detail(reply) or f"{url.origin()} answered {response.status} {response.reason}. Check the URL and server."
    )
    if response.status in _TRANSIENT:
        raise _TransientError(problem, response.headers.get("Retry-After", ""))
    raise Refusal(status=response.status, detail=problem).error if _detail(reply) else HumansimError(problem)


def _detail(reply: Any) -> str | None:
    match reply:
        case {"detail": [*_, {"type": "too_long", "msg": message}]}:
            return f"{message}. Split the batch."
        case {"detail": [*_, {"loc": [*_, field], "msg": message}]}:
            return f"{field}: {message.removeprefix('Value error, ')}."
        case {"detail": str(detail)} if detail != "Not Found":
            return detail
    return None


def _pause(state: RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    # Added to the server's pause, the jitter keeps clients that were refused together from returning together.
    return _BACKOFF(state) + (error.pause if isinstance(error, _TransientError) else 0)


def _warn_once(state: RetryCallState) -> None:
    if state.attempt_number == 1 and state.outcome:
        logger.warning("Retrying: %s", state.outcome.exception())


def _session() -> aiohttp.ClientSession:
    if os.getpid() not in _sessions:
        connector = aiohttp.TCPConnector(limit=0, limit_per_host=256)
        _sessions[os.getpid()] = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
    return _sessions[os.getpid()]


@atexit.register
def _close_session() -> None:
    if session := _sessions.pop(os.getpid(), None):
        background.submit(session.close()).result()
