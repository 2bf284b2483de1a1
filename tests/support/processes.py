"""`humansim` as a user runs it: in a process of its own."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import httpx

HUMANSIM = [sys.executable, "-m", "humansim.service.cli"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.01)
    return found


@dataclass
class Server:
    process: subprocess.Popen
    url: str
    log: object

    @property
    def output(self):
        return os.pread(self.log.fileno(), 1 << 24, 0).decode()

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


@contextmanager
def started(command, port=None, **popen):
    """Run a server that takes --port, until its /health answers. It is killed at the end."""
    port = port or free_port()
    with tempfile.TemporaryFile() as log, httpx.Client() as client:
        arguments = [*map(str, command), "--port", str(port)]
        process = subprocess.Popen(arguments, stdout=log, stderr=log, start_new_session=True, **popen)
        server = Server(process, f"http://127.0.0.1:{port}", log)

        def healthy():
            assert process.poll() is None, server.output
            with suppress(httpx.TransportError):
                return client.get(f"{server.url}/health").is_success

        try:
            wait_until(healthy, 300)
            yield server
        finally:
            server.kill()


def serve(*arguments, **options):
    return started([*HUMANSIM, "serve", *arguments], **options)
