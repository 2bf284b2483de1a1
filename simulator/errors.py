"""Errors that a user can cure. Each message names the cause and the cure."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError


class HumansimError(Exception):
    """Bad input or a bad setting."""


class NotFoundError(HumansimError):
    """An unknown task, run, episode or judgment."""


class ConflictError(HumansimError):
    """A request that contradicts the log, such as a question in a closed episode."""


class UnavailableError(HumansimError):
    """Nothing was logged, and the same request may work later."""


@contextmanager
def validating(source: object) -> Iterator[None]:
    """Turn pydantic's complaints into one error that names the source and each place in it."""
    try:
        yield
    except ValidationError as error:
        problems = [_describe(item["loc"], item["type"], item["msg"]) for item in error.errors()[:5]]
        raise HumansimError(f"{source}: {'; '.join(problems)}.") from None


def _describe(location: tuple[int | str, ...], kind: str, message: str) -> str:
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in location).lstrip(".")
    if kind == "missing":
        return f"{place} is missing; add it"
    if kind == "extra_forbidden":
        return f"{place} is not a known field; check its spelling or remove it"
    message = message.removeprefix("Value error, ")
    return f"{place}: {message}" if place else message
