"""Reads an LLM's verdict where its meaning is clear, and never guesses."""

import json
import re
from typing import Any, NamedTuple

import json_repair

from humansim.simulator.files import plain_keys
from humansim.simulator.llm.prompt import Prompt
from humansim.simulator.text import storable

_MAX_REPLY_CHARS = 200_000
_THINKING = re.compile(r"(?is)\A.*</(?:think|thinking|reasoning)>|<(?:think|thinking|reasoning)>.*\Z")
_FLAT_OBJECT = re.compile(r'(?s)\{(?:[^{}"]|"(?:\\.|[^"\\])*+")*+\}')
_KEY_FIELD = re.compile(r"""(?i)[{,]\s*["']blocker_key["']\s*:""")
_NO_BLOCKER = {"null", "none"}


class UnreadableReplyError(Exception):
    """Its text goes back to the LLM with the retry."""


class Reading(NamedTuple):
    blocker_id: str | None
    reason: str | None
    rationale: str


def read_choice(choice: dict[str, Any], prompt: Prompt) -> Reading:
    """Read one of the `choices` of an OpenAI chat completion."""
    message = choice.get("message") or {}
    content = message.get("content") or ""
    if choice.get("finish_reason") == "length" or len(content) > _MAX_REPLY_CHARS:
        raise UnreadableReplyError("it was too long")
    if content.strip():
        objects = _whole_object(content) or _FLAT_OBJECT.findall(_THINKING.sub("", content))
    else:
        # Some servers file the whole reply under reasoning. Anything more in there may be a draft.
        objects = _whole_object(message.get("reasoning_content") or "")
    parsed = [plain_keys(fields) for fields in map(json_repair.loads, objects) if isinstance(fields, dict)]
    readings = [_read(fields, prompt) for fields in parsed if "blocker_key" in fields]
    if not readings:
        raise UnreadableReplyError("it held no JSON object with blocker_key")
    if len({reading.blocker_id for reading in readings}) > 1 or any(_KEY_FIELD.findall(text)[1:] for text in objects):
        raise UnreadableReplyError("it held verdicts that disagree")
    return readings[-1]


def _whole_object(text: str) -> list[str]:
    try:
        return [text] if "blocker_key" in json.loads(text) else []
    except (ValueError, TypeError, RecursionError):
        return []


def _read(fields: dict[str, Any], prompt: Prompt) -> Reading:
    key = fields["blocker_key"]
    name = str(key[0] if isinstance(key, list) and len(key) == 1 else key).strip()
    reason = _pick(re.sub(r"[\s-]+", "_", str(fields.get("reason")).strip()), prompt.reasons)
    rationale = storable(str(fields.get("reasoning") or ""))
    blocker_id = None if key is None else _pick(name, prompt.blocker_ids)
    if blocker_id is None and name.lower() not in _NO_BLOCKER:
        raise UnreadableReplyError("blocker_key was neither null nor one key from the list")
    if blocker_id is not None and reason is not None:
        raise UnreadableReplyError("it gave both a blocker_key and a reason to reject, and one must be null")
    return Reading(blocker_id, reason, rationale)


def _pick(name: str, offered: tuple[str, ...]) -> str | None:
    alike = [option for option in offered if option.casefold() == name.casefold()]
    return name if name in offered else alike[0] if len(alike) == 1 else None
