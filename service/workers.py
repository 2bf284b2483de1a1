"""Several processes on one port. Each is a replica that finds the run's tasks in the log."""

import multiprocessing
import os
import signal
import socket
import tempfile
import threading
from functools import partial

from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from humansim.service import server
from humansim.service.app import create_app
from humansim.service.telemetry import log_as_json
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.simulator import Simulator


def run_workers(
    count: int, listener: socket.socket, db: str, run: str, settings: JudgeSettings, token: str, log_level: str
) -> None:
    share = settings.model_copy(update={"llm_concurrency": max(1, settings.llm_concurrency // count)})
    factory = partial(_start_worker, db, run, share, token, log_level)
    with tempfile.TemporaryDirectory(prefix="humansim-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        Multiprocess(
            server.configure(factory, factory=True, workers=count, timeout_worker_healthcheck=60), [listener]
        ).run()


def _start_worker(db: str, run: str, settings: JudgeSettings, token: str, log_level: str) -> FastAPI:
    log_as_json(log_level)
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    app = create_app(Simulator((), db=db, run=run, **dict(settings)), token)
    server.relax_garbage_collection()
    return app


def _stop_with_parent() -> None:
    """An orphan would hold the port against the next `serve`."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
