from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI


def add_routes(app: FastAPI) -> None:
    pass


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
