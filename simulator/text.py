"""Rules for untrusted text, and content hashes."""

import hashlib
import re
from itertools import pairwise
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, StringConstraints
from pydantic_core import to_json

MAX_QUESTION_CHARS = 20_000
MAX_NAME_CHARS = 500

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SENTENCE_END = re.compile(r"""(?<!e\.g)(?<!i\.e)(?<!\bvs)[.?!]["')`*]{0,3}\s|\n""")


def sentence_ends(text: str) -> list[int]:
    return [match.end() for match in _SENTENCE_END.finditer(text)]


def sentences(text: str) -> list[str]:
    parts = (text[start:end].strip() for start, end in pairwise([0, *sentence_ends(text), len(text)]))
    return [part for part in parts if part]


def storable(text: str) -> str:
    """PostgreSQL refuses NUL, and UTF-8 has no lone surrogates."""
    return _UNSTORABLE.sub("\ufffd", text)


def printable(text: str) -> str:
    """Spell out the characters that a terminal would obey."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(to_json(parts)).hexdigest()[:32]


def _as_text(value: object) -> object:
    if type(value) is int:
        return str(value)
    return storable(value) if isinstance(value, str) else value


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("it is blank; give it some text")
    return text


Text = Annotated[str, BeforeValidator(_as_text), AfterValidator(_not_blank)]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_CHARS), BeforeValidator(_as_text)
]
QuestionText = Annotated[
    str, StringConstraints(max_length=MAX_QUESTION_CHARS), BeforeValidator(_as_text), AfterValidator(_not_blank)
]
