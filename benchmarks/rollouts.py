"""What batches save a trainer: rollouts a second, one call at a time and in batches, in process and over HTTP."""

import itertools
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from humansim.service.cli.output import print_table
from humansim.service.client import Client, Human
from humansim.simulator import Closing, Opening, Question, Reply, Simulator
from tests.support.examples import IDENTITY, LIMIT, TASK, VAGUE
from tests.support.processes import serve

ROLLOUTS = 512
_numbers = itertools.count()


def turns(new: bool) -> Iterator[list[str]]:
    """Each turn's question for every rollout. Only new ones pass the cache."""
    for text in (LIMIT, IDENTITY, VAGUE):
        yield [f"{text} ({next(_numbers)})" if new else text for _ in range(ROLLOUTS)]


def singly(human: Human, new: bool) -> None:
    ids = [human.open_episode(TASK).episode_id for _ in range(ROLLOUTS)]
    for texts in turns(new):
        for text, episode_id in zip(texts, ids, strict=True):
            human.ask(text, episode_id=episode_id)
    for episode_id in ids:
        human.close_episode(episode_id)


def batched(human: Human, new: bool) -> None:
    ids = [episode.episode_id for episode in human.open_episodes(Opening(task_id=TASK) for _ in range(ROLLOUTS))]
    for texts in turns(new):
        replies = human.ask_batch(Question(question=text, episode_id=to) for text, to in zip(texts, ids, strict=True))
        assert all(isinstance(reply, Reply) for reply in replies)
    human.close_episodes(Closing(episode_id=episode_id) for episode_id in ids)


def measure(name: str, human: Human) -> Iterator[list[str]]:
    batched(human, new=False)
    for new in (False, True):
        rates = []
        for way in (singly, batched):
            started = time.perf_counter()
            way(human, new)
            rates.append(ROLLOUTS / (time.perf_counter() - started))
        yield [name, "new" if new else "cached", *(f"{rate:,.0f}" for rate in rates), f"{rates[1] / rates[0]:.1f}x"]


def main() -> None:
    os.environ["HUMANSIM_TOKEN"] = "benchmark"
    with tempfile.TemporaryDirectory() as folder:
        with Simulator(db=Path(folder, "own.db")) as simulator:
            rows = list(measure("Simulator", simulator))
        with serve("--db", Path(folder, "served.db")) as server:
            rows += measure("Client", Client(server.url))
    print(f"Rollouts a second: open, three questions, close. {ROLLOUTS} rollouts of one task, local judge, SQLite.")
    print_table(["Through", "Questions", "One at a time", "Batched", "Gain"], rows)


if __name__ == "__main__":
    main()
