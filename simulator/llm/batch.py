"""OpenAI Batch files: requests to upload, and results to read back. A line's `custom_id` is its verdict's cache key."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from humansim.simulator.errors import HumansimError, validating
from humansim.simulator.files import read_rows
from humansim.simulator.llm.prompt import Prompt
from humansim.simulator.llm.reply import UnreadableReplyError, read_choice
from humansim.simulator.text import storable
from humansim.simulator.verdicts import Verdict

PRICE_FACTOR = 0.5
"""Of the usual price."""
MAX_REQUESTS = 50_000
MAX_BYTES = 200_000_000

# These refuse a temperature, and a batch cannot be tried again without one as a call can.
_REASONER = re.compile(r"(\w+/)?(o\d|gpt-[5-9])")


@dataclass
class _Part:
    path: Path
    n_requests: int = 0
    n_bytes: int = 0


class RequestWriter:
    """A batch has one model and a limited size, so further files are named FILE-2.jsonl and so on."""

    def __init__(self, path: Path) -> None:
        self.paths: list[Path] = []
        self._path = path
        self._parts: dict[str, _Part] = {}
        _refuse_to_overwrite(path)

    def write(self, key: str, model: str, prompt: Prompt) -> None:
        body = {"model": model.removeprefix("openai/"), "messages": prompt.messages}
        options = {"response_format": prompt.response_format} | ({} if _REASONER.match(model) else {"temperature": 0})
        line = (
            json.dumps({"custom_id": key, "method": "POST", "url": "/v1/chat/completions", "body": body | options})
            + "\n"
        )
        part = self._parts.get(model)
        if part is None or part.n_requests == MAX_REQUESTS or part.n_bytes + len(line) > MAX_BYTES:
            part = self._parts[model] = _Part(self._next_path())
        try:
            with part.path.open("a", encoding="ascii", newline="") as file:
                file.write(line)
        except OSError as error:
            raise HumansimError(
                f"Cannot write {part.path}: {error.strerror}. Give --write-batch another path."
            ) from None
        part.n_requests += 1
        part.n_bytes += len(line)

    def _next_path(self) -> Path:
        path = self._path.with_stem(f"{self._path.stem}-{len(self.paths) + 1}") if self.paths else self._path
        _refuse_to_overwrite(path)
        self.paths.append(path)
        return path


def _refuse_to_overwrite(path: Path) -> None:
    if path.exists():
        raise HumansimError(f"{path} already exists. Remove it, or give --write-batch another path.")


class _Usage(BaseModel):
    prompt_tokens: int = 0
    completion_tokens: int = 0


class _Message(BaseModel):
    content: str | None = None
    reasoning_content: str | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None


class _Body(BaseModel):
    choices: list[_Choice] = []
    usage: _Usage | None = None
    error: Any = None


class _Response(BaseModel):
    status_code: int = 200
    body: _Body | None = None


class Result(BaseModel):
    custom_id: str
    response: _Response | None = None
    error: Any = None

    def verdict(self, prompt: Prompt, model: str) -> Verdict:
        """A failed request or an unreadable reply is a verdict with an `error`."""
        response = self.response or _Response()
        body = response.body or _Body()
        fields = {"stage": "llm", "model": model, **dict(body.usage or _Usage())}
        if self.error or response.status_code != 200 or not body.choices:
            cause = self.error or body.error or f"status {response.status_code} and no reply"
            message = cause.get("message", cause) if isinstance(cause, dict) else cause
            return Verdict(**fields, error=storable(f"the batch's request failed: {message}"[:300]))
        choice = body.choices[0]
        fields["raw_reply"] = storable(choice.message.content or choice.message.reasoning_content or "")
        try:
            return Verdict(**fields, **read_choice(choice.model_dump(), prompt)._asdict())
        except UnreadableReplyError as error:
            return Verdict(**fields, error=f"unreadable reply: {error}")


def read_results(paths: Iterable[Path]) -> dict[str, list[Result]]:
    """By `custom_id`. A request that was sent again has a result for each time."""
    results: dict[str, list[Result]] = {}
    for path in paths:
        for place, row in read_rows(path, required=("custom_id",)):
            if not row.keys() & {"response", "error"}:
                raise HumansimError(f"{place}: response is missing. Give --read-batch the results, not the requests.")
            with validating(place):
                result = Result.model_validate(row)
            results.setdefault(result.custom_id, []).append(result)
    return results
