"""Finds the task that a question is about, from what the asker says and what the run's log knows."""

import threading
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from cachetools import FIFOCache, LRUCache
from sqlalchemy import Connection

from humansim.simulator.background import Batcher
from humansim.simulator.catalog import Catalog, Instance
from humansim.simulator.errors import ConflictError, NotFoundError
from humansim.simulator.log.database import Database
from humansim.simulator.log.episodes import episode_states, has_roster, unknown_episode
from humansim.simulator.log.runs import add_run_tasks, read_task, served_versions
from humansim.simulator.tasks import Task


class _Lookup(NamedTuple):
    task: Task | None
    has_roster: bool


class Admission:
    """Holds only copies of what is in the log, so any replica can take any question."""

    def __init__(self, database: Database, run_id: int) -> None:
        self.catalog = Catalog()
        self._database = database
        self._run_id = run_id
        self._last_seen = 0
        self._lock = threading.RLock()
        self._old_versions: LRUCache[str, Task] = LRUCache(1000)
        self._current_versions: dict[str, Task] = {}
        self._episode_tasks: FIFOCache[str, Task] = FIFOCache(20_000)  # an episode's task never changes
        self._look_up = Batcher(self._look_up_episodes)

    def close(self) -> None:
        self._look_up.close()

    def add_tasks(self, tasks: Collection[Task]) -> None:
        with self._database.write() as connection:
            add_run_tasks(connection, self._run_id, tasks)
        self.refresh(tasks)

    def refresh(self, known: Collection[Task] = ()) -> Catalog:
        """Catch up with the tasks that any replica has added."""
        with self._database.read() as connection:
            self._refresh(connection, known)
        return self.catalog

    async def admit(self, episode_id: str, task_id: str | None) -> Task:
        """The version of its task that the episode began with, or for a new episode the current one."""
        task = self._episode_tasks.get(episode_id)
        if task is None:
            task, roster = await self._look_up(episode_id)
            if task is None and roster:
                raise unknown_episode(episode_id)
            if task is None and task_id is None:
                with suppress(NotFoundError):
                    return self.catalog.instance(episode_id).task
                raise NotFoundError(
                    f"Unknown task or episode {episode_id!r}. Check the id; a new episode needs task_id."
                )
        if task is None:
            return self.catalog[str(task_id)]
        if task_id not in (None, task.id, *task.aliases) and self.catalog[str(task_id)].id != task.id:
            raise ConflictError(
                f"Episode {episode_id!r} is not on task {task_id!r}. Use a new episode_id for each task."
            )
        return task

    def describe(
        self, episode_id: str, task: Task, agent: str | None, pass_num: int | None, mode: str | None = None
    ) -> Instance:
        """An id in HiL-Bench's form supplies the agent, mode and pass that were not given."""
        named = Instance(task)
        if "__" in episode_id:
            with suppress(NotFoundError):
                named = self.catalog.instance(episode_id)
        return Instance(
            task, agent or named.agent, mode or named.mode, named.pass_num if pass_num is None else pass_num
        )

    def _look_up_episodes(self, names: list[str]) -> list[_Lookup]:
        with self._database.read() as connection:
            self._refresh(connection)
            states = episode_states(connection, self._run_id, names)
            tasks = {name: self._version(connection, state.task_version) for name, state in states.items()}
            roster = has_roster(connection, self._run_id)
        self._episode_tasks.update(tasks)
        return [_Lookup(tasks.get(name), roster) for name in names]

    def _refresh(self, connection: Connection, known: Collection[Task] = ()) -> None:
        with self._lock:
            if rows := served_versions(connection, self._run_id, after=self._last_seen):
                given = {task.version: task for task in known}
                latest = {task_id: version for _, task_id, version in rows}
                added = [given.get(version) or self._version(connection, version) for version in latest.values()]
                self.catalog = Catalog([*self.catalog, *added])
                self._current_versions = {task.version: task for task in self.catalog}
                self._last_seen = rows[-1][0]

    def _version(self, connection: Connection, version: str) -> Task:
        with self._lock:
            task = self._current_versions.get(version) or self._old_versions.get(version)
            if task is None:
                task = self._old_versions[version] = read_task(connection, version)
            return task
