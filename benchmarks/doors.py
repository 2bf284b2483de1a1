"""Asks questions through each door, as cheaply as possible, since the client shares the server's cores."""

import asyncio
import json
import statistics
import time
from contextlib import asynccontextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

import uvloop

from tests.support.mcp_clients import ACCEPT, tool_call


class Measured(NamedTuple):
    per_second: float
    median_ms: float


def over_http(url):
    return _posting(url, lambda asked: ("/ask_human", asked))


def over_mcp(url):
    def request(asked):
        return f"/episodes/{asked['episode_id']}/mcp?task_id={asked['task_id']}", tool_call(asked["question"])

    return _posting(url, request)


def in_process(simulator):
    @asynccontextmanager
    async def connect():
        yield lambda asked: simulator.ask_async(**asked)

    return connect


def measure(door, questions, concurrency):
    """Each of `concurrency` askers sends its next question as soon as it has a reply."""
    remaining, latencies = iter(questions), []

    async def asker():
        async with door() as ask:
            for asked in remaining:
                sent = time.perf_counter()
                await ask(asked)
                latencies.append(time.perf_counter() - sent)

    async def ask_all():
        await asyncio.gather(*(asker() for _ in range(concurrency)))

    started = time.perf_counter()
    uvloop.run(ask_all())
    return Measured(len(latencies) / (time.perf_counter() - started), 1000 * statistics.median(latencies))


def _posting(url, request):
    address = urlsplit(url)
    headers = f"Host: {address.netloc}\r\nContent-Type: application/json\r\nAccept: {ACCEPT['Accept']}"

    @asynccontextmanager
    async def connect():
        reader, writer = await asyncio.open_connection(address.hostname, address.port)

        async def ask(asked):
            path, fields = request(asked)
            body = json.dumps(fields)
            writer.write(f"POST {path} HTTP/1.1\r\n{headers}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            reply = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
            assert head.startswith(b"HTTP/1.1 200"), reply
            assert b"hiccup" not in reply
            assert b'"isError":true' not in reply

        yield ask
        writer.close()

    return connect
