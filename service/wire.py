"""What the server and its client agree on."""

from typing import Self

from pydantic import BaseModel

from humansim.simulator.errors import ConflictError, HumansimError, NotFoundError, UnavailableError
from humansim.simulator.text import storable

_STATUS = {NotFoundError: 404, ConflictError: 409, UnavailableError: 503}
_KIND = {status: kind for kind, status in _STATUS.items()}


class Answer(BaseModel, frozen=True):
    """All that an agent learns."""

    response: str


class Refusal(BaseModel, frozen=True):
    status: int
    detail: str

    @classmethod
    def of(cls, error: HumansimError) -> Self:
        return cls(
            status=next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 400),
            detail=storable(str(error)),
        )

    @property
    def error(self) -> HumansimError:
        return _KIND.get(self.status, HumansimError)(self.detail)
