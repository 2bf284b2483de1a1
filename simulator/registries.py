"""Finds registry files and reads their many shapes as tasks."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from humansim.simulator.errors import HumansimError, validating
from humansim.simulator.files import DOCUMENT_SUFFIXES, Row, parse_json, plain_keys, read_document, read_text
from humansim.simulator.tasks import Task

EXAMPLES = Path(__file__).parent / "examples"

_REGISTRY_KEYS = ("blockers", "entries", "blocker_registry")
_INNER_FOLDERS = {"ask-human-data", "shared", "environment", "ask_human"}
HARBOR_FOLDER = re.compile(r"hil-bench-(.+)-(ask_human|baseline|full_info)")
_HIL_BENCH_ID = re.compile(r"(?:public_)?((sql|swe)_\d+)")


def load_tasks(paths: Iterable[str | Path] = ()) -> list[Task]:
    """The tasks in these files and folders; with none, the packaged examples."""
    files = {file.resolve(): (file, Path(path)) for path in list(paths) or [EXAMPLES] for file in _find(Path(path))}
    tasks: dict[str, tuple[Task, Path]] = {}
    for file, root in files.values():
        for task in parse_tasks(read_document(file), file, _from_layout(file, root)):
            if task.id in tasks:
                raise HumansimError(
                    f"{file}: duplicate task id {task.id!r}, also in {tasks[task.id][1]}. Rename or remove one."
                )
            tasks[task.id] = task, file
    return [task for task, _ in tasks.values()]


def parse_tasks(document: Any, source: object, defaults: Row | None = None) -> list[Task]:
    """`defaults` gives the id, and whatever else is known, of a document that is a single registry."""
    tasks = []
    for fields in _split(document, source, defaults or {}):
        place = f"{source}, task {fields['id']!r}" if fields.get("id") else source
        with validating(place):
            tasks.append(Task.model_validate(_with_hil_bench_names(fields)))
    if not tasks:
        raise HumansimError(
            f'{source} holds no registry. Expected {{"blockers": [{{id, description, resolution}}, ...]}}.'
        )
    return tasks


def task_name(folder: Path) -> str:
    """The task that a registry in this folder is for, going by the path alone."""
    name = _task_folder(folder).name
    return harbor[1] if (harbor := HARBOR_FOLDER.fullmatch(name)) else name


def _task_folder(folder: Path) -> Path:
    return next(each for each in (folder, *folder.parents) if each.name not in _INNER_FOLDERS)


def _find(path: Path) -> list[Path]:
    if not path.exists():
        raise HumansimError(f"{path} does not exist. Give a registry file, or a folder of them.")
    if not path.is_dir():
        return [path]
    # Data sets are often put together from links to folders, which rglob would pass over.
    found = (Path(folder, name) for folder, _, names in os.walk(path, followlinks=True) for name in names)
    files = [file for file in _registry_files(found) if not _is_copy(file.relative_to(path))]
    if not files:
        raise HumansimError(
            f"{path} has no file named *registry.json, .jsonl, .yaml or .parquet. Name the files themselves."
        )
    return files


def _registry_files(paths: Iterable[Path]) -> list[Path]:
    named = (path for path in paths if path.stem.lower().endswith("registry") and not path.name.startswith("."))
    return sorted(path for path in named if path.suffix.lower() in DOCUMENT_SUFFIXES)


def _is_copy(relative: Path) -> bool:
    """Hidden folders hold tools' copies, and Harbor repeats a task for each mode."""
    return any(
        part.startswith(".") or ((harbor := HARBOR_FOLDER.fullmatch(part)) and harbor[2] != "ask_human")
        for part in relative.parts
    )


def _from_layout(file: Path, root: Path) -> Row:
    """What a file's name and its neighbours say about its task."""
    file = file.absolute()
    name = re.sub(r"(?i)[_.-]?(blocker_)?registry$", "", file.stem)
    if name == file.stem or (name and len(_registry_files(file.parent.iterdir())) > 1):
        return {"id": name}
    folder = _task_folder(Path(os.path.normpath(file.parent)))
    metadata_file = _first_file(folder, "metadata.json", "shared/metadata.json")
    metadata = read_document(metadata_file) if metadata_file else {}
    statement_file = _first_file(folder, "ask_human/instruction.md", "instruction.md", "problem_statement.txt")
    names: list[Any] = [task_name(folder), name]
    if name and not metadata_file and root.absolute() in (file, file.parent):
        names.reverse()  # a folder of loose files is not named after a task
    if isinstance(metadata, dict):
        names += [metadata.get("instance_id"), metadata.get("hf_task_id")]
    return {
        "id": names[0],
        "aliases": [alias for alias in names[1:] if alias],
        "statement": read_text(statement_file).strip() or None if statement_file else None,
    }


def _first_file(folder: Path, *names: str) -> Path | None:
    return next((folder / name for name in names if (folder / name).is_file()), None)


def _split(document: Any, source: object, defaults: Row) -> Iterator[Row]:
    if _is_registry(document):
        yield _task_fields(document, source, defaults)
    elif isinstance(document, dict) and _is_blocker(document):
        yield from _split([document], source, defaults)
    elif (
        isinstance(document, dict)
        and isinstance(document.get("tasks"), list)
        and _is_registry(next(iter(document["tasks"]), None))
    ):
        yield from _split(document["tasks"], source, {})
    elif isinstance(document, dict):
        for task_id, registry in document.items():
            yield _task_fields(registry, source, {}) | {"id": task_id}
    elif isinstance(document, list) and any(map(_is_registry, document)):
        for number, row in enumerate(document, 1):
            yield _task_fields(row, f"{source}, row {number}", defaults if len(document) == 1 else {})
    elif isinstance(document, list):
        yield from _group_blockers(document, source, defaults)


def _is_registry(value: Any) -> bool:
    return isinstance(value, dict) and not plain_keys(value).keys().isdisjoint(_REGISTRY_KEYS)


def _is_blocker(fields: Row) -> bool:
    return "resolution" in plain_keys(fields)


def _group_blockers(rows: list[Any], source: object, defaults: Row) -> Iterator[Row]:
    """A bare list is one task's blockers, unless its rows name their tasks."""
    groups: dict[str, list[Any]] = {}
    for row in rows:
        task_id = plain_keys(row).get("task_id") if isinstance(row, dict) else None
        groups.setdefault("" if task_id is None else str(task_id).strip(), []).append(row)
    if "" in groups and len(groups) > 1:
        raise HumansimError(
            f"{source}, row {rows.index(groups[''][0]) + 1}: task_id is missing; add it, as in the other rows."
        )
    for task_id, blockers in groups.items():
        yield _task_fields(blockers, source, {"id": task_id} if task_id else defaults)


def _task_fields(registry: Any, source: object, defaults: Row) -> Row:
    fields = plain_keys(registry) if isinstance(registry, dict) else {}
    stated = {
        "id": next((fields[key] for key in ("task_id", "id", "instance_id") if fields.get(key) is not None), None),
        "aliases": fields.get("aliases"),
        "domain": fields.get("domain") or fields.get("task_type"),
        "statement": fields.get("statement") or fields.get("problem"),
        "blockers": _blockers(registry, source),
    }
    return defaults | {key: value for key, value in stated.items() if value not in (None, "")}


def _blockers(registry: Any, source: object) -> Any:
    while isinstance(registry, dict) or (isinstance(registry, str) and registry.lstrip().startswith(("[", "{"))):
        if isinstance(registry, str):
            registry = parse_json(registry, f"{source}, embedded registry")
        else:
            fields = plain_keys(registry)
            registry = next((fields[key] for key in _REGISTRY_KEYS if fields.get(key) is not None), None)
    if isinstance(registry, list):
        return [plain_keys(blocker) if isinstance(blocker, dict) else blocker for blocker in registry]
    return registry


def _with_hil_bench_names(fields: Row) -> Row:
    """HiL-Bench's files say `sql_3` where its harness says `public_sql_3`."""
    match = _HIL_BENCH_ID.fullmatch(str(fields.get("id")))
    if not match or not isinstance(aliases := fields.get("aliases", []), list):
        return fields
    names = dict.fromkeys([*aliases, match[1], f"public_{match[1]}"])
    return {"domain": match[2]} | fields | {"aliases": [name for name in names if name != fields["id"]]}
