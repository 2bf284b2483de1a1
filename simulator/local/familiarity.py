"""Notices text unlike the training data, such as another language, where the judge's probabilities mean nothing."""

import re
from collections import Counter
from collections.abc import Iterable, Set

_MAX_UNKNOWN_SHARE = 0.5
# Scripts that are written without spaces count a word for each character. Identifiers are not words.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|(?<![\w.`])[^\W\d_{_UNSPACED}]{{2,}}(?![\w(`]|\.\w)")


def vocabulary(texts: Iterable[str]) -> frozenset[str]:
    counts = Counter(word for text in texts for word in set(_words(text)))
    return frozenset(word for word, count in counts.items() if count > 1)


def is_familiar(text: str, known: Set[str]) -> bool:
    words = _words(text)
    return sum(word not in known for word in words) < _MAX_UNKNOWN_SHARE * len(words)


def _words(text: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(text) if word[1:] == word[1:].lower() or word.isupper()]
