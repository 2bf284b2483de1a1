"""The trainer's route: many questions at once, with the verdicts and rewards that agents must not see."""

from typing import Annotated

from fastapi import APIRouter, Body, Request

from humansim.service.agent_api import IdempotencyKey
from humansim.service.dependencies import Served
from humansim.service.wire import Refusal
from humansim.simulator import HumansimError, Question, Reply
from humansim.simulator.errors import UnavailableError
from humansim.simulator.log.episodes import MAX_BATCH

router = APIRouter(tags=["operator"])


@router.post("/v1/questions")
async def ask_batch(
    simulator: Served,
    questions: Annotated[list[Question], Body(max_length=MAX_BATCH)],
    request: Request,
    idempotency_key: IdempotencyKey = None,
) -> list[Reply | Refusal]:
    """Ask in any number of episodes. Each question gets its reply and reward, or its own refusal, in order."""
    results = await simulator.ask_batch_async(
        questions, idempotency_key=idempotency_key, client_gone=request.is_disconnected
    )
    for result in results:
        # Only a key makes it safe to send the whole batch again: some of it may be in the log.
        if idempotency_key and isinstance(result, UnavailableError):
            raise result
    return [Refusal.of(result) if isinstance(result, HumansimError) else result for result in results]
