"""The routes that agents call. They give away nothing but the reply."""

from typing import Annotated

from fastapi import APIRouter, Header, Request
from pydantic import BaseModel

from humansim.service.wire import Answer
from humansim.simulator.judge import WhenBusy
from humansim.simulator.simulator import Question, Simulator
from humansim.simulator.text import Name, QuestionText

router = APIRouter(tags=["agent"])

IdempotencyKey = Annotated[
    Name | None, Header(description="A retry with the same key, in the same episode, counts once.")
]


class InstanceQuestion(BaseModel):
    question: QuestionText
    instance_id: Name


@router.post("/ask_human")
async def ask_human(asked: Question, request: Request, idempotency_key: IdempotencyKey = None) -> Answer:
    """Ask one question. `task_id` is optional for an opened episode."""
    return await _answer(request, asked, idempotency_key, "refuse")


@router.post("/ask")
async def ask(asked: InstanceQuestion, request: Request, idempotency_key: IdempotencyKey = None) -> Answer:
    """HiL-Bench's protocol. Its client never retries, so past capacity the question queues."""
    return await _answer(
        request, Question(question=asked.question, episode_id=asked.instance_id), idempotency_key, "queue"
    )


@router.get("/health")
async def health() -> dict[str, str]:
    return {"status": "ok"}


async def _answer(request: Request, asked: Question, key: str | None, when_busy: WhenBusy) -> Answer:
    simulator: Simulator = request.app.state.simulator
    reply = await simulator.answer(asked, idempotency_key=key, when_busy=when_busy, client_gone=request.is_disconnected)
    return Answer(response=reply.response)
