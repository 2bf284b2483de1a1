"""The FastAPI app."""

from importlib.metadata import version

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from humansim.service import agent_api, mcp_api, operator_api, review, telemetry, trainer_api
from humansim.service.auth import BodyLimit, require_token
from humansim.service.wire import Refusal
from humansim.simulator.errors import HumansimError, UnavailableError
from humansim.simulator.simulator import Simulator
from humansim.simulator.text import storable


def create_app(simulator: Simulator, token: str) -> FastAPI:
    app = FastAPI(title="humansim", version=version("humansim"), redoc_url=None)
    app.state.simulator = simulator
    app.state.token = token
    simulator.observers.append(telemetry.observe)
    app.add_middleware(BodyLimit, token=token)
    app.include_router(agent_api.router)
    mcp_api.add_routes(app)
    app.include_router(review.page_router)
    for router in (operator_api.router, trainer_api.router, review.api_router, telemetry.router):
        app.include_router(router, dependencies=[Depends(require_token)])
    app.exception_handler(HumansimError)(_explain)
    app.exception_handler(RequestValidationError)(_explain_invalid)
    return app


async def _explain(_: Request, error: HumansimError) -> JSONResponse:
    headers = {"Retry-After": "1"} if isinstance(error, UnavailableError) else None
    refusal = Refusal.of(error)
    telemetry.REFUSALS.labels(refusal.status).inc()
    return JSONResponse({"detail": refusal.detail}, refusal.status, headers)


async def _explain_invalid(_: Request, error: RequestValidationError) -> JSONResponse:
    """FastAPI's own handler echoes the input, which may be huge or not encodable."""
    problems = [
        {"loc": [storable(str(part)) for part in item["loc"]], "msg": storable(item["msg"]), "type": item["type"]}
        for item in error.errors()[:10]
    ]
    return JSONResponse({"detail": problems}, 422)
