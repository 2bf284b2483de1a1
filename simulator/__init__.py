"""The library. Its public names load on first use, so that `humansim score` never waits for the encoder's imports."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from humansim.simulator.errors import HumansimError as HumansimError
    from humansim.simulator.log.episodes import Closing as Closing
    from humansim.simulator.log.episodes import Episode as Episode
    from humansim.simulator.log.episodes import Opening as Opening
    from humansim.simulator.log.recorder import Reply as Reply
    from humansim.simulator.registries import load_tasks as load_tasks
    from humansim.simulator.scoring import Score as Score
    from humansim.simulator.simulator import Question as Question
    from humansim.simulator.simulator import Simulator as Simulator
    from humansim.simulator.tasks import Blocker as Blocker
    from humansim.simulator.tasks import Task as Task

_HOMES = {
    "Blocker": "tasks",
    "Closing": "log.episodes",
    "Episode": "log.episodes",
    "HumansimError": "errors",
    "Opening": "log.episodes",
    "Question": "simulator",
    "Reply": "log.recorder",
    "Score": "scoring",
    "Simulator": "simulator",
    "Task": "tasks",
    "load_tasks": "registries",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
