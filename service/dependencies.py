"""What routes ask FastAPI for."""

from typing import Annotated

from fastapi import Depends, Query, Request

from humansim.simulator.log.runs import LIVE, Judgment, find_judgment
from humansim.simulator.simulator import Simulator
from humansim.simulator.text import Name


async def _simulator(request: Request) -> Simulator:
    simulator: Simulator = request.app.state.simulator
    return simulator


Served = Annotated[Simulator, Depends(_simulator)]


def _judgment(
    simulator: Served,
    run: Annotated[Name | None, Query(description="By default the run being served.")] = None,
    judgment: Name = LIVE,
) -> Judgment:
    with simulator.database.read() as connection:
        return find_judgment(connection, run or simulator.run, judgment)


Chosen = Annotated[Judgment, Depends(_judgment)]
