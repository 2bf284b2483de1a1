"""The operator's token. Agents often run on the same host, so loopback earns no trust."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPBearer
from platformdirs import user_state_path
from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from humansim.simulator.errors import HumansimError
from humansim.simulator.files import read_text

MAX_AGENT_BODY = 1 << 20
MAX_OPERATOR_BODY = 64 << 20


def token_file() -> Path:
    return Path(os.environ.get("HUMANSIM_TOKEN_FILE") or user_state_path("humansim") / "token")


def operator_token() -> str:
    """HUMANSIM_TOKEN, or else the token in a file that only its owner can read, generated on first use."""
    if token := os.environ.get("HUMANSIM_TOKEN", "").strip():
        return token
    path = token_file()
    if not path.exists():
        try:
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            # Linking a finished file into place lets servers that start together agree on one token.
            with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(32))
                draft.flush()
                path.hardlink_to(draft.name)
        except OSError as error:
            raise HumansimError(f"Cannot write the token file {path}: {error.strerror}. Set HUMANSIM_TOKEN.") from None
    if not (token := read_text(path).strip()):
        raise HumansimError(f"The token file {path} is empty. Delete it, or set HUMANSIM_TOKEN.")
    return token


async def require_token(request: Request, _: Annotated[object, Depends(HTTPBearer(auto_error=False))]) -> None:
    if not _has_token(request.headers, request.app.state.token):
        message = "Send the operator's token as `Authorization: Bearer TOKEN`. `humansim serve` prints where it is."
        raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})


class BodyLimit:
    """Goes by the token and not by the route, because FastAPI parses a body before it checks the token."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._token = token
        self._agents = RequestBodyLimitMiddleware(app, MAX_AGENT_BODY)
        self._operator = RequestBodyLimitMiddleware(app, MAX_OPERATOR_BODY)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        trusted = scope["type"] == "http" and _has_token(Headers(scope=scope), self._token)
        await (self._operator if trusted else self._agents)(scope, receive, send)


def _has_token(headers: Headers, token: str) -> bool:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    return scheme.lower() == "bearer" and secrets.compare_digest(given.strip().encode("latin-1"), token.encode())
