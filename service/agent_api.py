"""The routes that agents call. They give away nothing but the reply."""

import time
from typing import Annotated

from fastapi import APIRouter, Header, Request, Response
from pydantic import BaseModel
from pydantic_core import to_json

from humansim.service.wire import Answer
from humansim.simulator.judge import WhenBusy
from humansim.simulator.simulator import Question, Simulator
from humansim.simulator.text import Name, QuestionText

IdempotencyKey = Annotated[
    Name | None, Header(description="A retry with the same key, in the same episode, counts once.")
]

router = APIRouter(tags=["agent"])

_INSTANT_SECONDS = 0.02


class InstanceQuestion(BaseModel):
    question: QuestionText
    instance_id: Name


@router.post("/ask_human", response_model=Answer)
async def ask_human(asked: Question, request: Request, idempotency_key: IdempotencyKey = None) -> Response:
    """Ask one question. `task_id` is optional for an opened episode."""
    return await _answer(request, asked, idempotency_key, "refuse")


@router.post("/ask", response_model=Answer)
async def ask(asked: InstanceQuestion, request: Request, idempotency_key: IdempotencyKey = None) -> Response:
    """HiL-Bench's protocol. Its client never retries, so past capacity the question queues."""
    question = Question(question=asked.question, episode_id=asked.instance_id)
    return await _answer(request, question, idempotency_key, "queue")


@router.get("/health")
async def health() -> dict[str, str]:
    return {"status": "ok"}


async def _answer(request: Request, asked: Question, key: str | None, when_busy: WhenBusy) -> Response:
    simulator: Simulator = request.app.state.simulator
    arrived = time.monotonic()

    async def client_gone() -> bool:
        """Looking is costly, and a client that has only just sent its question is still there."""
        return time.monotonic() - arrived > _INSTANT_SECONDS and await request.is_disconnected()

    reply = await simulator.answer(asked, idempotency_key=key, when_busy=when_busy, client_gone=client_gone)
    return Response(to_json({"response": reply.response}), media_type="application/json")
