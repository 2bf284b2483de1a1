"""What the LLM is sent. It never sees a resolution."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import Template
from typing import Any

from humansim.simulator.rubric import Rubric
from humansim.simulator.tasks import Blocker


@dataclass(frozen=True)
class Prompt:
    text: str
    blocker_ids: tuple[str, ...]
    reasons: tuple[str, ...]

    @property
    def messages(self) -> list[dict[str, str]]:
        return [{"role": "user", "content": self.text}]

    @property
    def response_format(self) -> dict[str, Any]:
        # One schema for all questions: providers compile each new schema, which takes seconds.
        optional_text = {"type": ["string", "null"]}
        fields = {"reasoning": {"type": "string"}, "blocker_key": optional_text, "reason": optional_text}
        schema = {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
        return {"type": "json_schema", "json_schema": {"name": "verdict", "strict": True, "schema": schema}}


def build_prompt(rubric: Rubric, blockers: Sequence[Blocker], question: str, n_examples: int) -> Prompt:
    text = Template(rubric.template).safe_substitute(
        criteria=rubric.criteria.strip(),
        reasons="\n".join(f"- {name}: {meaning}" for name, meaning in rubric.reasons.items()),
        blockers="\n".join(_describe(blocker, n_examples) for blocker in blockers),
        # With no "<" left, it can forge neither our delimiter nor a chat template's tokens.
        question=f"<message>\n{question.replace('<', '&lt;')}\n</message>",
    )
    return Prompt(text.strip(), tuple(blocker.id for blocker in blockers), tuple(rubric.reasons))


def _describe(blocker: Blocker, n_examples: int) -> str:
    examples = (f"\n  e.g. {' '.join(example.split())}" for example in blocker.example_questions[:n_examples])
    return f"- {blocker.id}: {' '.join(blocker.description.split())}{''.join(examples)}"
