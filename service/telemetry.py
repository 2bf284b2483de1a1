"""Prometheus metrics and structured logs. Neither holds a question or a resolution."""

import logging
import os
from collections import Counter

import prometheus_client as prometheus
from fastapi import APIRouter, Response
from prometheus_client.multiprocess import MultiProcessCollector
from pythonjsonlogger.json import JsonFormatter

from humansim.simulator.log.recorder import Logged

router = APIRouter(tags=["operator"])
logger = logging.getLogger("humansim.questions")

_QUESTIONS = prometheus.Counter("humansim_questions", "Questions logged.", ["outcome", "stage"])
_SECONDS = prometheus.Histogram(
    "humansim_question_seconds",
    "From a question's arrival until it is logged.",
    ["stage"],
    buckets=(0.002, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10, 60),
)
_TOKENS = prometheus.Counter("humansim_llm_tokens", "LLM tokens used.", ["kind"])
_DOLLARS = prometheus.Counter("humansim_llm_dollars", "LLM cost, where its price is known.")
REFUSALS = prometheus.Counter("humansim_refusals", "Requests refused, and so not logged.", ["status"])


def observe(batch: list[Logged]) -> None:
    stages = ["cache" if logged.verdict.cached else logged.verdict.stage for logged in batch]
    for labels, count in Counter(zip((logged.outcome for logged in batch), stages, strict=True)).items():
        _QUESTIONS.labels(*labels).inc(count)
    timers = {stage: _SECONDS.labels(stage) for stage in set(stages)}
    for (episode_id, task_id, verdict, outcome, seconds), stage in zip(batch, stages, strict=True):
        timers[stage].observe(seconds)
        if stage == "llm":
            _TOKENS.labels("prompt").inc(verdict.prompt_tokens)
            _TOKENS.labels("completion").inc(verdict.completion_tokens)
            _DOLLARS.inc(verdict.cost or 0)
        if logger.isEnabledFor(logging.DEBUG):
            fields = {"episode_id": episode_id, "task_id": task_id, "outcome": outcome, "stage": stage}
            logger.debug("Question logged.", extra=fields | {"seconds": round(seconds, 4)})


@router.get("/metrics", response_class=Response)
def metrics() -> Response:
    """Prometheus metrics of this replica, summed over its workers."""
    registry = prometheus.REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = prometheus.CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return Response(prometheus.generate_latest(registry), media_type=prometheus.CONTENT_TYPE_PLAIN_0_0_4)


def log_as_json(level: str) -> None:
    """One object a line on standard error. Other libraries stay at warnings, since their detail includes prompts."""
    handler = logging.StreamHandler()
    renamed = {"levelname": "level", "name": "logger"}
    handler.setFormatter(JsonFormatter(["levelname", "name", "message"], rename_fields=renamed, timestamp=True))
    logging.basicConfig(handlers=[handler])
    for name in ("humansim", "uvicorn"):
        logging.getLogger(name).setLevel(level.upper())
