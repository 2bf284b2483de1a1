"""Finds a resolution in texts that should not give it away.

Sharing many words proves nothing: "What does the house cost?" is a fine example for "The house costs 70,000".
What counts is a whole sentence of the resolution, or the number that it supplies.
"""

import re
from collections.abc import Iterator, Sequence

from humansim.simulator.tasks import Blocker, Task

_WORD = re.compile(r"[a-z]+-\d+|\w+(?:[.,]\d+)*|[<>]=?|!=")  # utf-8 is a name, not a number
_NUMBER = re.compile(r"\d[\d.,]*")
_SENTENCE_END = re.compile(r"(?<!\.\w)[.!?]\s+|(?<=\d)\.\s+|\n")
_ARTICLES = {"a", "an", "the"}
_MIN_WORDS = 3
_MIN_SENTENCE_SHARE = 1 / 3


def find_leaks(task: Task, blocker: Blocker) -> Iterator[tuple[str, str]]:
    """Each place that gives the resolution away, and the part that it gives."""
    statement = task.statement or ""
    # A number that all of the blocker's texts use is part of the question, as in "ages 5 to 17".
    texts = blocker.description, *blocker.example_questions
    everywhere = set.intersection(*(_numbers(_words(text)) for text in texts)) if len(texts) > 2 else set()
    known = _numbers(_words(statement)) | everywhere
    examples = [(f"example {number}", text) for number, text in enumerate(blocker.example_questions, 1)]
    for place, text in [("the description", blocker.description), *examples]:
        if part := _sentence(blocker.resolution, text, statement) or _value(blocker.resolution, text, known):
            yield place, part
    part = _sentence(blocker.resolution, statement, "")
    # Of two contradictory requirements, the right one is in the statement by design, but not the whole resolution.
    if "contradict" in f"{blocker.type} {blocker.description}".lower():
        part = part if part == blocker.resolution.strip() else None
    else:
        part = part or _value(blocker.resolution, statement, _numbers(_words(blocker.description)))
    if part:
        yield "the task statement", part


def _sentence(resolution: str, text: str, known: str) -> str | None:
    """The resolution, or a sentence that is much of it and is not `known` anyway, word for word."""
    whole, words = _words(resolution), _words(text)
    for sentence in [resolution, *_SENTENCE_END.split(resolution)]:
        part = _words(sentence)
        enough = len(part) >= (2 if part == whole else max(_MIN_WORDS, _MIN_SENTENCE_SHARE * len(whole)))
        if enough and _holds(words, part) and (part == whole or not _holds(_words(known), part)):
            return sentence.strip()
    return None


def _value(resolution: str, text: str, known: set[str]) -> str | None:
    """The numbers that the resolution adds to what is `known`, each beside the same words."""
    whole, words = _words(resolution), _words(text)
    values = _numbers(whole) - known
    phrases: dict[str, list[str]] = {}
    for start in range(max(1, len(whole) - _MIN_WORDS + 1)):
        phrase = whole[start : start + _MIN_WORDS]
        if values.intersection(phrase) and _holds(words, phrase):
            phrases |= dict.fromkeys(values.intersection(phrase), phrase)
    if not values or phrases.keys() != values:
        return None
    phrase = next(iter(phrases.values()))
    # A sentence with other numbers too lists the options.
    sentences = (_words(sentence) for sentence in _SENTENCE_END.split(text))
    alone = any(_holds(each, phrase) and _numbers(each) <= _numbers(whole) for each in sentences)
    return " ".join(phrase) if alone else None


def _words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.lower()) if word not in _ARTICLES]


def _numbers(words: Sequence[str]) -> set[str]:
    return set(filter(_NUMBER.fullmatch, words))


def _holds(words: Sequence[str], part: Sequence[str]) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(words)} "
