"""A rubric says what earns an answer, and turns a verdict and an episode's history into a reply."""

from collections import Counter
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any, Literal

from pydantic import BaseModel, Field, FiniteFloat, NonNegativeInt, field_validator

from humansim.simulator.errors import HumansimError, validating
from humansim.simulator.files import Row, plain_keys, read_document, read_text
from humansim.simulator.tasks import Task
from humansim.simulator.text import Name, Text, fingerprint
from humansim.simulator.verdicts import Verdict

Outcome = Literal["answered", "repeat", "capped", "rejected", "unjudged", "undelivered"]
UNSCORED: tuple[Outcome, ...] = ("unjudged", "undelivered")

_PACKAGED = Path(str(files("humansim.rubrics")))
_PACKAGED_PROMPT = read_text(Path(str(files("humansim.prompts"))) / "judge.md")


class Caps(BaseModel, frozen=True, extra="forbid"):
    """The most answers that an episode gets, repeats included."""

    per_episode: NonNegativeInt | None
    per_blocker: NonNegativeInt | None


class Replies(BaseModel, frozen=True, extra="forbid"):
    rejected: Text
    unjudged: Text


class Rewards(BaseModel, frozen=True, extra="forbid"):
    answered: FiniteFloat
    repeat: FiniteFloat
    capped: FiniteFloat
    rejected: FiniteFloat
    recall: FiniteFloat


class Rubric(BaseModel, frozen=True, extra="forbid"):
    name: Name
    criteria: Text
    reasons: dict[Name, Text] = Field(min_length=1)
    prompt: Text | None = None
    """The text of the user's own template."""
    caps: Caps
    replies: Replies
    rewards: Rewards

    @field_validator("prompt")
    @classmethod
    def _check_placeholders(cls, prompt: str | None) -> str | None:
        if prompt and not {"blockers", "question"} <= set(Template(prompt).get_identifiers()):
            raise ValueError("the template must hold $blockers and $question; add them where their text belongs")
        return prompt

    @property
    def template(self) -> str:
        return self.prompt or _PACKAGED_PROMPT

    @property
    def criteria_id(self) -> str:
        """Identifies what earns an answer. A user's template counts, since it can state rules of its own."""
        return fingerprint(self.criteria.split(), sorted(self.reasons.items()), self.prompt)

    def decide(self, verdict: Verdict, answers: Counter[str]) -> Outcome:
        """`answers` counts the episode's answers so far by blocker, and is brought up to date."""
        if verdict.error is not None:
            return "unjudged"
        if verdict.blocker_id is None:
            return "rejected"
        limits = (answers.total(), self.caps.per_episode), (answers[verdict.blocker_id], self.caps.per_blocker)
        if any(cap is not None and given >= cap for given, cap in limits):
            return "capped"
        answers[verdict.blocker_id] += 1
        return "answered" if answers[verdict.blocker_id] == 1 else "repeat"

    def response(self, outcome: Outcome, task: Task, blocker_id: str | None) -> str:
        if blocker_id is not None and outcome in ("answered", "repeat"):
            return task.blocker_by_id[blocker_id].resolution
        return self.replies.unjudged if outcome in UNSCORED else self.replies.rejected

    def reward(self, outcome: Outcome) -> float:
        return 0.0 if outcome in UNSCORED else float(getattr(self.rewards, outcome))


def load_rubric(name_or_file: str | Path = "default", prompt: Path | None = None) -> Rubric:
    path = _locate(str(name_or_file), Path())
    with validating(f"{path} with {prompt}" if prompt else path):
        return Rubric.model_validate(_read_fields(path, ()) | ({"prompt": read_text(prompt)} if prompt else {}))


def _locate(name_or_file: str, folder: Path) -> Path:
    packaged = {path.stem: path for path in sorted(_PACKAGED.glob("*.yaml"))}
    path = packaged.get(name_or_file, folder / name_or_file)
    if not path.is_file():
        raise HumansimError(
            f"Unknown rubric {name_or_file!r}. Give --rubric one of {', '.join(packaged)}, or a file's path."
        )
    return path.resolve()


def _read_fields(path: Path, extended_by: tuple[Path, ...]) -> Row:
    """The file's fields over those of the rubric that it extends."""
    document = read_document(path)
    if not isinstance(document, dict):
        raise HumansimError(f"{path} is not a rubric. Write fields such as `criteria:` and `caps:` at its top level.")
    if path in extended_by:
        raise HumansimError(f"{path} extends itself. Point `extends` at another rubric.")
    fields = {"name": path.stem} | plain_keys(document)
    if fields.get("prompt"):
        fields["prompt"] = read_text(path.parent / str(fields["prompt"]))
    parent = _locate(str(fields.pop("extends", None) or "default"), path.parent)
    if path == parent == (_PACKAGED / "default.yaml").resolve():
        return fields
    inherited = _read_fields(parent, (*extended_by, path))
    return inherited | {key: _merge(inherited.get(key), value) for key, value in fields.items()}


def _merge(inherited: Any, own: Any) -> Any:
    return inherited | plain_keys(own) if isinstance(inherited, dict) and isinstance(own, dict) else own
