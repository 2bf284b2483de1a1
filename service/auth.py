"""The operator's token. Agents often run on the same host, so loopback earns no trust."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from platformdirs import user_state_path

from humansim.simulator.errors import HumansimError
from humansim.simulator.files import read_text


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


async def require_token(
    request: Request, given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
) -> None:
    if not (given and secrets.compare_digest(given.credentials.encode(), request.app.state.token.encode())):
        message = "Send the operator's token as `Authorization: Bearer TOKEN`. `humansim serve` prints where it is."
        raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})
