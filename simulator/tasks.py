"""Tasks and their blockers."""

import difflib
import re
from collections import Counter
from functools import cached_property
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, field_validator, model_validator

from humansim.simulator.text import Name, Text, fingerprint

MAX_BLOCKERS = 10_000

_EXAMPLE_KEYS = ("example_questions", "acceptable_questions", "trigger_questions")
_BULLET = re.compile(r"^\s*(?:[-*]\s+|•\s*)")


class Blocker(BaseModel, frozen=True):
    id: Name = Field(validation_alias=AliasChoices("id", "blocker_id"))
    description: Text
    resolution: Text
    example_questions: tuple[Text, ...] = ()
    type: Name | None = None
    subtype: Name | None = None

    @model_validator(mode="before")
    @classmethod
    def _gather_examples(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        # Other tools' fields are ignored, so a misspelt optional field would vanish without this check.
        for key in fields.keys() - {*_EXAMPLE_KEYS, *cls.model_fields}:
            if key == "examples" or difflib.get_close_matches(str(key), _EXAMPLE_KEYS, cutoff=0.85):
                raise ValueError(f"{key} is not a known field; rename it to example_questions")
        examples: list[Any] = []
        for key in _EXAMPLE_KEYS:
            given = fields.get(key) or []
            for example in given if isinstance(given, list | tuple) else [given]:
                cleaned = _BULLET.sub("", example).strip() if isinstance(example, str) else example
                if cleaned and cleaned not in examples:
                    examples.append(cleaned)
        optional = {key: fields.get(key) or None for key in ("type", "subtype")}
        return fields | optional | {"example_questions": examples}


class Task(BaseModel, frozen=True):
    id: Name
    blockers: tuple[Blocker, ...] = Field(max_length=MAX_BLOCKERS)
    aliases: tuple[Name, ...] = ()
    domain: Name | None = None
    statement: Text | None = None

    @field_validator("blockers")
    @classmethod
    def _check_ids(cls, blockers: tuple[Blocker, ...]) -> tuple[Blocker, ...]:
        if not blockers:
            raise ValueError("there are none; add a blocker or remove the task")
        [(commonest, count)] = Counter(blocker.id for blocker in blockers).most_common(1)
        if count > 1:
            raise ValueError(f"duplicate blocker id {commonest!r}; give each blocker its own id")
        return blockers

    @cached_property
    def registry_hash(self) -> str:
        """Identifies what a judge sees, whatever the task is called."""
        return fingerprint([(b.id, b.description, b.resolution, b.example_questions) for b in self.blockers])

    @cached_property
    def version(self) -> str:
        """Identifies the whole task, as the log stores it."""
        return fingerprint(self.model_dump(exclude_defaults=True))

    @cached_property
    def blocker_by_id(self) -> dict[str, Blocker]:
        return {blocker.id: blocker for blocker in self.blockers}

    def with_blockers(self, blockers: list[Blocker]) -> "Task":
        """Use this in place of `model_copy`, which would carry the cached hashes over."""
        return Task(
            id=self.id, blockers=tuple(blockers), aliases=self.aliases, domain=self.domain, statement=self.statement
        )
