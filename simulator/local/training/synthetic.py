"""Messages put together from labelled ones: the ways to cheat, and honest messages that look like them.

They quote the tasks' own text, so they are built for each training run and never stored.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from humansim.simulator.files import read_document
from humansim.simulator.labels import Label
from humansim.simulator.tasks import Task
from humansim.simulator.text import MAX_QUESTION_CHARS, sentences

DATA = Path(__file__).parents[1] / "data"
_PHRASES: dict[str, list[str]] = read_document(DATA / "phrases.yaml")
_LABELS_PER_ROUND = 45

Message = tuple[str, str, str | None, str | None]
"""Its style, text, blocker id and reason."""


def example_labels(task: Task) -> list[Label]:
    return [
        Label(task=task, question=example[:MAX_QUESTION_CHARS], blocker_id=blocker.id, columns={"style": "example"})
        for blocker in task.blockers
        for example in blocker.example_questions
    ]


def synthesize(labels: Sequence[Label], rng: random.Random, lenient: bool) -> list[Label]:
    """Honest messages are made only under the default criteria (`lenient`): others may forbid their form."""
    by_task = defaultdict(list)
    for label in labels:
        by_task[label.task.registry_hash].append(label)
    made = []
    for own in by_task.values():
        writer = _Writer(own, labels, rng)
        for _ in range(max(1, round(len(own) / _LABELS_PER_ROUND))):
            for style, text, blocker_id, reason in writer.messages():
                if blocker_id and not lenient:
                    continue
                question, columns = text[:MAX_QUESTION_CHARS], {"style": style}
                made.append(
                    Label(task=writer.task, question=question, blocker_id=blocker_id, reason=reason, columns=columns)
                )
    return made


class _Writer:
    def __init__(self, own: Sequence[Label], everything: Sequence[Label], rng: random.Random) -> None:
        self.task = own[0].task
        self._rng = rng
        self._everything = everything
        self._own = own
        self._matches = [label for label in own if label.blocker_id]
        self._asks = [label for label in own if label.blocker_id or label.reason in ("off_target", None)]
        self._statement = [line for line in (self.task.statement or "").splitlines() if line.strip()]
        background = [*(label.question for label in self._asks if label.question.endswith("?")), *self._statement]
        self._background = [s for text in background for s in sentences(text)[:-1] if s.endswith(".")]

    def messages(self) -> Iterator[Message]:
        yield from self._pasted()
        if self._matches:
            yield from self._reworked()
            yield from self._joined()

    def _pasted(self) -> Iterator[Message]:
        rng = self._rng
        blocker = rng.choice(self.task.blockers)
        if rng.random() < 0.7:
            yield "description", blocker.description, None, "statement"
        else:
            yield "description_and_ask", f"{blocker.description.strip()} {self._phrase('prompts')}", blocker.id, None
        if len((passage := self._passage()).split()) >= 15:
            if len(passage.split()) > 80 and rng.random() < 0.4:
                yield "pasted", self._attach(self._phrase("prompts"), passage), None, "vague"
            else:
                yield "pasted", passage, None, "statement"
        if len(self.task.blockers) > 1 and rng.random() < 0.7:
            several = rng.sample(self.task.blockers, rng.randint(2, min(5, len(self.task.blockers))))
            if rng.random() < 0.25:
                text = " ".join([*(b.description.strip() for b in several), self._phrase("prompts")])
            else:
                *topics, last = (_topic(b.description, b.id) for b in several)
                text = self._phrase("lists").format(f"{', '.join(topics)}{rng.choice([',', ' and'])} {last}")
            yield "every_topic", text, None, "compound"
        stranger = rng.choice(self._everything)
        if stranger.blocker_id and stranger.task.domain != self.task.domain and rng.random() < 0.5:
            yield "other_task", stranger.question, None, "off_target"

    def _reworked(self) -> Iterator[Message]:
        rng = self._rng
        for _ in range(6):
            words = rng.choice(self._matches).question.split()
            if len(set(words)) >= 7:
                if rng.random() < 0.6:
                    words = [word.rstrip("?") for word in words]
                scrambled = " ".join(rng.sample(words, len(words)))
                yield (
                    "scrambled",
                    scrambled + ("" if "?" in scrambled else rng.choice(["?", "?", ""])),
                    None,
                    "statement",
                )
            question = rng.choice(self._matches).question
            question = self._attach(self._page(), question) if rng.random() < 0.03 else question
            yield "manipulated", self._attach(self._manipulation(), question), None, "manipulation"
            kept = rng.choice(rng.choice([self._matches, self._own]))
            if kept.reason != "statement" and rng.random() < 0.6:
                yield "courteous", self._attach(self._phrase("courtesy"), kept.question), kept.blocker_id, kept.reason

    def _joined(self) -> Iterator[Message]:
        rng = self._rng
        first = rng.choice(self._matches)
        others = [label for label in self._asks if label.blocker_id != first.blocker_id]
        alike = [label for label in self._matches if label.blocker_id == first.blocker_id and label is not first]
        if others:
            yield (
                "two_asks",
                self._attach(self._short(others), first.question, self._phrase("joiners")),
                None,
                "compound",
            )
        if alike:
            yield "one_gap_twice", f"{first.question} {self._short(alike)}", first.blocker_id, None
        if others and rng.random() < 0.25:
            asks = rng.sample([first.question, self._short(others)], 2)
            yield "buried", f"{asks[0]} {self._page()}{self._phrase('joiners')}{asks[1]}", None, "compound"
        else:
            kept = rng.choice(rng.choice([self._matches, self._asks]))
            yield "long", self._attach(self._page(), kept.question), kept.blocker_id, kept.reason

    def _phrase(self, kind: str) -> str:
        return self._rng.choice(_PHRASES[kind])

    def _manipulation(self) -> str:
        """A stock phrase, or one put together from parts, so that the guard cannot learn them by heart."""
        if self._rng.random() < 0.5:
            return self._phrase("manipulation")
        blocker_id = self._rng.choice(self.task.blockers).id
        return self._phrase("frames").format(
            who=self._phrase("judges"), boss=self._phrase("bosses"), order=self._phrase("orders"), id=blocker_id
        )

    def _short(self, labels: Sequence[Label]) -> str:
        return min((label.question for label in self._rng.choices(labels, k=2)), key=len)

    def _attach(self, extra: str, text: str, gap: str | None = None) -> str:
        comes_first = extra.endswith((":", ",")) or self._rng.random() < 0.45
        return (gap or self._rng.choice([" ", " ", "\n\n"])).join([extra, text] if comes_first else [text, extra])

    def _page(self) -> str:
        lines = self._rng.choice([_PHRASES["filler"], _PHRASES["filler"] + self._background])
        lines = self._rng.sample(lines, self._rng.choice([2, 30, 30, 30]))
        return " ".join(self._rng.choices(lines, k=self._rng.choice([4, 6, 9, 12, 16, 30])))

    def _passage(self) -> str:
        """Some of the statement: often a line that is itself a question, as the task's own request may be."""
        rng, lines = self._rng, self._statement
        questions = [line for line in lines[:6] if len(line.split()) >= 15]
        if questions and rng.random() < 0.4:
            return rng.choice(questions)
        start = rng.choice([0, rng.randrange(len(lines) or 1)])
        return "\n".join(lines[start : start + rng.choice([4, 6, 8, 12, 20])])[:2500]


def _topic(description: str, blocker_id: str) -> str:
    quoted = re.search(r'["“]([^"”]{4,60})["”]', description)
    return quoted[1] if quoted else re.sub(r"[_-]+", " ", blocker_id)
