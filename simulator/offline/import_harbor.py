"""Reads Harbor's trial folders, and the `ask_human_metrics.json` files in them, which name no task."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Any, get_args

from humansim.simulator.catalog import Instance
from humansim.simulator.errors import HumansimError
from humansim.simulator.files import Row, plain_keys, read_document
from humansim.simulator.log.episodes import Mode, TaskResult
from humansim.simulator.offline.import_hil_bench import read_log
from humansim.simulator.offline.import_records import Asked, Details, ImportedEpisode, Reader, filled, located
from humansim.simulator.registries import HARBOR_FOLDER
from humansim.simulator.tasks import Task
from humansim.simulator.text import fingerprint

METRICS_FILE = "ask_human_metrics.json"

_TRIAL_SUFFIX = re.compile(r"__[A-Za-z0-9]{7}$")
_MODE_SUFFIX = re.compile(rf"(?:^|[-_]+)({'|'.join(get_args(Mode))})$")


def describe_trial(folder: Path) -> Row | None:
    """A trial's result, or as much of one as its configuration gives. None for any other folder, such as a job's."""
    result, config = (_read_object(folder / name) for name in ("result.json", "config.json"))
    if "task_name" in result:
        return {"config": config} | result
    return {"config": config} if "trial_name" in config and "task" in config else None


def trial_of(path: Path) -> Path | None:
    """The trial that a metrics file is in: the outermost, since an agent can write inside its own."""
    folders = reversed(path.resolve().parents) if path.name == METRICS_FILE else ()
    return next((folder for folder in folders if describe_trial(folder)), None)


def read_trial(folder: Path, reader: Reader) -> ImportedEpisode:
    trial, files = describe_trial(folder) or {}, sorted(folder.rglob(METRICS_FILE))
    names = [_dig(trial, "task_name"), _dig(trial, "config", "task", "name"), _dig(trial, "config", "task", "path")]
    parts = [part for name in names if name for part in PurePosixPath(str(name)).parts[:-3:-1]]
    with located(folder):
        task, mode = _task_and_mode(parts, reader) or (reader.catalog[reader.task_id or next(iter(parts), "")], None)
        details = Details.model_validate({"agent": _agent(trial) or reader.agent})
    # The verifier may have copied the file before the agent's last question.
    asked = max((_read_metrics(file, read_document(file), task, reader) for file in files), key=len, default=[])
    rewards = _dig(trial, "verifier_result", "rewards") or {}
    episode = ImportedEpisode(str(folder), folder.resolve().name, Instance(task, details.agent, mode), asked)
    episode.result, episode.closed = _result(trial, rewards), "task_name" in trial
    could_ask = mode in (None, "ask_human") and episode.result != "infra_error"
    if could_ask and not files and _number(rewards.get("n_questions")) != 0:
        raise HumansimError(
            f"{folder} has no {METRICS_FILE}, so its questions are lost. Have Harbor keep that file as an artifact, "
            "or leave this trial out."
        )
    return episode


def read_metrics(path: Path, metrics: object, reader: Reader) -> ImportedEpisode:
    """A file on its own. With no id to go by, what it holds is its name."""
    with located(path):
        named = (
            None
            if reader.task_id
            else _task_and_mode([path.stem, *(folder.name for folder in path.resolve().parents)], reader)
        )
        task = named[0] if named else reader.task(None)
    asked = _read_metrics(path, metrics, task, reader)
    name = f"{task.id}__{fingerprint(reader.agent, [each.question for each in asked])[:12]}"
    return ImportedEpisode(str(path), name, Instance(task, reader.agent), asked)


def _read_metrics(path: Path, metrics: Any, task: Task, reader: Reader) -> list[Asked]:
    return read_log(str(path), filled(plain_keys(metrics)) if isinstance(metrics, dict) else {}, task, reader)


def _task_and_mode(names: Iterable[str], reader: Reader) -> tuple[Task, str | None] | None:
    """From the first of these that is `TASK`, `TASK__TRIAL`, `TASK_MODE` or `hil-bench-TASK-MODE`."""
    mode = None
    for name in names:
        for spelling in name, _TRIAL_SUFFIX.sub("", name):
            ending = _MODE_SUFFIX.search(spelling)
            harbor = HARBOR_FOLDER.fullmatch(spelling)
            mode = mode or (ending[1] if ending else None)
            for stem in spelling, harbor[1] if harbor else _MODE_SUFFIX.sub("", spelling):
                if stem in reader.catalog:
                    return reader.catalog[stem], mode
    return None


def _agent(trial: Row) -> str | None:
    name = _dig(trial, "agent_info", "name") or _dig(trial, "config", "agent", "name")
    model = _dig(trial, "config", "agent", "model_name") or _dig(trial, "agent_info", "model_info", "name")
    return "__".join(str(part) for part in (name, model) if part) or None


def _result(trial: Row, rewards: Row) -> TaskResult | None:
    if not rewards:
        return "infra_error" if trial.get("exception_info") else None
    # A shaped reward does not say whether the task was solved.
    solved = _number(rewards.get("resolved", rewards.get("reward")))
    return "solved" if solved == 1 else "failed" if solved == 0 else None


def _number(value: Any) -> float | None:
    try:
        return float(value)
    except (TypeError, ValueError):
        return None


def _read_object(path: Path) -> Row:
    try:
        content = path.read_bytes()
    except OSError:
        return {}
    # Other programs have files of these names too, which need not even be JSON.
    document = read_document(path) if b'"task_name"' in content or b'"trial_name"' in content else None
    return document if isinstance(document, dict) else {}


def _dig(document: Any, *keys: str) -> Any:
    for key in keys:
        document = document.get(key) if isinstance(document, dict) else None
    return document
