"""Looks tasks up by any of their names, including HiL-Bench's instance ids."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from humansim.simulator.errors import NotFoundError
from humansim.simulator.tasks import Task

_INSTANCE_ID = re.compile(r"(?P<head>.+)__(?P<mode>ask_human|baseline|full_info)(?:__pass_(?P<pass_num>\d{1,6}))?")
# How SWE-bench ids end: `django__django-999` is a task, not the task `django` and the start of a model's name.
_ISSUE_OR_COMMIT = re.compile(r".+-(\d{2,6}|[0-9a-f]{40}.*)")


class Instance(NamedTuple):
    task: Task
    agent: str | None = None
    mode: str | None = None
    pass_num: int | None = None


class Catalog:
    def __init__(self, tasks: Iterable[Task] = ()) -> None:
        self._by_id = {task.id: task for task in tasks}
        self._by_alias: dict[str, list[Task]] = {}
        for task in self._by_id.values():
            for alias in set(task.aliases):
                self._by_alias.setdefault(alias, []).append(task)
        self._families = {name.partition("__")[0] for name in (*self._by_id, *self._by_alias) if "__" in name}

    def __iter__(self) -> Iterator[Task]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def __contains__(self, name: str) -> bool:
        return name in self._by_id or name in self._by_alias

    def __getitem__(self, name: str) -> Task:
        if name in self._by_id:
            return self._by_id[name]
        match self._by_alias.get(name):
            case [task]:
                return task
            case None:
                raise NotFoundError(f"Unknown task {name!r}. Check the id, or load its registry.")
        raise NotFoundError(f"Several tasks are also called {name!r}. Use the task's own id.")

    def instance(self, instance_id: str) -> Instance:
        """Read `{task}` or `{task}__{model}__{mode}[__pass_{n}]`, where task and model may hold `__` too."""
        match = _INSTANCE_ID.fullmatch(instance_id)
        if match and instance_id not in self:
            parts = match["head"].split("__")
            for cut in range(len(parts) - 1, 0, -1):
                name, model = "__".join(parts[:cut]), parts[cut:]
                may_be_longer_task = len(model) > 1 and (name in self._families or _ISSUE_OR_COMMIT.fullmatch(model[0]))
                if name in self and not may_be_longer_task:
                    pass_num = int(match["pass_num"]) if match["pass_num"] else None
                    return Instance(self[name], "__".join(model), match["mode"], pass_num)
        return Instance(self[instance_id])
