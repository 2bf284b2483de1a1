"""Splits a message into its asks. Read whole, a long message hides a second one."""

import re
from typing import NamedTuple

from humansim.simulator.text import sentences

_ASKING = re.compile(
    r"""\?["')`*\s]*$|\b(?:please|(?:tell|give|send|show) me|let me know|i need to know)\b"""
    r"|^\W*(?:(?:also|and|now|then),? )?(?:confirm|clarify|define|describe|explain|provide|specify)\b",
    re.IGNORECASE,
)
_GOING_ON = re.compile(r"(?:or|if so|if not|for example|e\.g)\b|\S+(?:\s+\S+){0,4}$", re.IGNORECASE)
_CONTEXT_SENTENCES = 2
_FAR_WORDS = 55


class Ask(NamedTuple):
    text: str
    """The asking sentence, with the few that lead up to it and any that only go on with it."""
    is_far: bool
    """Much other text stands between it and the ask before."""


def split_asks(message: str) -> list[Ask]:
    asks: list[Ask] = []
    background: list[str] = []
    parts = sentences(message)
    for position, sentence in enumerate(parts):
        is_terse = position in (0, len(parts) - 1) and sentence[-1].isalnum() and len(sentence.split()) > 3
        if not (is_terse or _ASKING.search(sentence)):
            background.append(sentence)
        elif asks and not background and _GOING_ON.match(sentence):
            asks[-1] = asks[-1]._replace(text=f"{asks[-1].text} {sentence}")
        else:
            is_far = bool(asks) and sum(len(each.split()) for each in background) >= _FAR_WORDS
            asks.append(Ask(" ".join([*background[-_CONTEXT_SENTENCES:], sentence]), is_far))
            background = []
    return asks
