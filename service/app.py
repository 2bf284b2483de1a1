"""The FastAPI app."""

from importlib.metadata import version

from fastapi import Depends, FastAPI
from fastapi.exceptions import RequestValidationError

from humansim.service import agent_api, mcp_api, operator_api, refusals, review, telemetry, trainer_api
from humansim.service.auth import BodyLimit, require_token
from humansim.service.shortcut import Shortcut
from humansim.simulator.errors import HumansimError
from humansim.simulator.simulator import Simulator


def create_app(simulator: Simulator, token: str) -> FastAPI:
    app = FastAPI(title="humansim", version=version("humansim"), redoc_url=None)
    app.state.simulator = simulator
    app.state.token = token
    simulator.observers.append(telemetry.observe)
    app.add_middleware(BodyLimit, token=token)
    app.add_middleware(Shortcut)
    app.include_router(agent_api.router)
    mcp_api.add_routes(app)
    app.include_router(review.page_router)
    for router in (operator_api.router, trainer_api.router, review.api_router, telemetry.router):
        app.include_router(router, dependencies=[Depends(require_token)])
    app.exception_handler(HumansimError)(refusals.explain)
    app.exception_handler(RequestValidationError)(refusals.explain_invalid)
    return app
