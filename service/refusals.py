"""Errors as HTTP responses."""

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from humansim.service import telemetry
from humansim.service.wire import Refusal
from humansim.simulator.errors import HumansimError, UnavailableError
from humansim.simulator.text import storable


async def explain(_: object, error: HumansimError) -> JSONResponse:
    headers = {"Retry-After": "1"} if isinstance(error, UnavailableError) else None
    refusal = Refusal.of(error)
    telemetry.REFUSALS.labels(refusal.status).inc()
    return JSONResponse({"detail": refusal.detail}, refusal.status, headers)


async def explain_invalid(_: object, error: RequestValidationError) -> JSONResponse:
    """FastAPI's own handler echoes the input, which may be huge or not encodable."""
    problems = [
        {"loc": [storable(str(part)) for part in item["loc"]], "msg": storable(item["msg"]), "type": item["type"]}
        for item in error.errors()[:10]
    ]
    return JSONResponse({"detail": problems}, 422)
