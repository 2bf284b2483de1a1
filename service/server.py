"""Runs the app under uvicorn."""

import gc
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from humansim.simulator.errors import HumansimError

_DRAIN_SECONDS = 65  # a question's deadline, and time to log it


def bind(host: str, port: int) -> socket.socket:
    """Claim the port before the slow start-up, but refuse connections until questions can be answered."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise HumansimError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --port or --host."
        ) from None
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    reachable = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{reachable}]:{port}" if ":" in reachable else f"http://{reachable}:{port}"


def run(app: ASGIApp, listener: socket.socket) -> None:
    """Serve until SIGINT or SIGTERM, then finish the questions under way."""
    relax_garbage_collection()
    uvicorn.Server(configure(app)).run([listener])


def relax_garbage_collection() -> None:
    """By default it walks the libraries, the tasks and every waiting request again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@contextmanager
def running(app: ASGIApp, listener: socket.socket) -> Iterator[str]:
    """Serve from a thread, and give the URL once it answers."""
    server = uvicorn.Server(configure(app))
    thread = threading.Thread(target=server.run, args=([listener],), name="humansim-server", daemon=True)
    thread.start()
    while not server.started:
        if not thread.is_alive():
            raise HumansimError("The server did not start. See the error above.")
        time.sleep(0.005)
    try:
        yield url_of(listener)
    finally:
        server.should_exit = True
        thread.join()


def configure(app: Callable[..., Any], **options: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        ws="none",
        backlog=8192,
        timeout_keep_alive=120,
        timeout_graceful_shutdown=_DRAIN_SECONDS,
        **options,
    )
