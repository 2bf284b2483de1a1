"""A study file: the judges to compare, and how to test their steadiness."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from humansim.simulator.errors import HumansimError, validating
from humansim.simulator.files import plain_keys, read_document
from humansim.simulator.settings import JudgeSettings, read_settings
from humansim.simulator.text import Name


class Plan(BaseModel, frozen=True):
    judges: dict[Name, JudgeSettings] = Field(min_length=1)
    repeats: int = Field(1, ge=1, le=100)
    reorder: bool = False


def plan_of(settings: JudgeSettings) -> Plan:
    name = settings.mode if settings.mode == "local" else f"{settings.mode} {settings.model}"
    return Plan(judges={name: settings})


def read_plan(path: Path, base: JudgeSettings) -> Plan:
    """A judge's own settings win over those at the top of the file, and those over `base`."""
    document = read_document(path)
    shared = plain_keys(document) if isinstance(document, dict) else {}
    entries = shared.pop("judges", None)
    if not isinstance(entries, dict) or not all(isinstance(entry, dict | None) for entry in entries.values()):
        raise HumansimError(f"{path} lists no judges. Write `judges:`, and under it `NAME: {{model: ...}}` for each.")
    trials = {key: shared.pop(key) for key in ("repeats", "reorder") if key in shared}
    defaults = _override(base.model_dump(exclude_unset=True), read_settings(shared, path.parent))
    judges = {name: _override(defaults, read_settings(entry or {}, path.parent)) for name, entry in entries.items()}
    with validating(path):
        return Plan.model_validate({"judges": judges} | trials)


def _override(inherited: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    merged = inherited | own
    # A key that was given for one server must not be sent to another.
    if "api_key" not in own and inherited.get("model") and _server(merged) != _server(inherited):
        merged.pop("api_key", None)
    return merged


def _server(fields: dict[str, Any]) -> str:
    return str(fields.get("api_base") or str(fields.get("model")).partition("/")[0])
