"""What humansim is measured against."""

import asyncio
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import patch

import onnxruntime

from humansim.simulator.encoders import load_encoder
from humansim.simulator.judge import Judge, usable_cores
from humansim.simulator.settings import JudgeSettings
from tests.support.processes import started
from tests.support.scripted_llm import ScriptedLLM, verdict

_EMPTY_APP = """
import sys
from fastapi import FastAPI
from humansim.service import server

app = FastAPI()

@app.api_route("/ask_human", methods=["POST"])
@app.get("/health")
async def empty():
    return {"response": "irrelevant question"}

server.run(app, server.bind("127.0.0.1", int(sys.argv[-1])))
"""


def empty_route():
    return started([sys.executable, "-c", _EMPTY_APP])


def slow_llm(seconds=1, at_once=16):
    """A scripted LLM that rejects everything. It has a speed, and no quality."""
    llm, slots = ScriptedLLM(), asyncio.Semaphore(at_once)

    async def reply(_):
        async with slots:
            await asyncio.sleep(seconds)
        return verdict(reason="off_target")

    llm.default = reply
    return llm.running()


def encoder_pass_ms(questions):
    """The median time of the int8 encoder on one question, on one core."""
    encoder, times = load_encoder(), []
    for question in questions:
        started_at = time.perf_counter()
        encoder.encode(question)
        times.append(time.perf_counter() - started_at)
    return 1000 * statistics.median(times)


def bare_passes(pairs):
    """Record the local judge's ONNX calls for these (task, question) pairs.

    The result replays them on all cores, and gives questions a second. Call it beside each measurement, since a shared
    machine's speed drifts.
    """
    calls, run = [], onnxruntime.InferenceSession.run
    with closing(Judge(JudgeSettings(cache=False))) as judge:
        for task, _ in pairs:
            judge.triage(task, "Ready?")
        with patch.object(onnxruntime.InferenceSession, "run", lambda *call: calls.append(call) or run(*call)):
            for task, question in pairs:
                judge.triage(task, question)

    def per_second():
        started_at, waiting = time.perf_counter(), iter(calls)
        with ThreadPoolExecutor(cores := usable_cores()) as pool:
            list(pool.map(lambda _: all(run(*call) for call in waiting), range(cores)))
        return len(pairs) / (time.perf_counter() - started_at)

    return per_second
