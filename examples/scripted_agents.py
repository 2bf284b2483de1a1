"""Logs a run in which three scripted agents ask the packaged example questions. No model is behind them."""

import random

from humansim.simulator import Simulator
from humansim.simulator.catalog import Catalog
from humansim.simulator.labels import Label, read_labels
from humansim.simulator.registries import EXAMPLES, load_tasks

# For each agent: the chance that it asks about a blocker, and that it asks each question that misses.
AGENTS = {"careful": (0.9, 0.06), "scattergun": (0.95, 0.55), "reticent": (0.3, 0.02)}
PASSES = 3


def choose_questions(labels: list[Label], agent: str, rng: random.Random) -> list[str]:
    notices, strays = AGENTS[agent]
    shuffled = rng.sample(labels, len(labels))
    one_per_blocker = {label.blocker_id: label for label in shuffled if label.blocker_id}
    chosen = [label for label in one_per_blocker.values() if rng.random() < notices]
    return [
        label.question
        for label in chosen + [each for each in shuffled if not each.blocker_id and rng.random() < strays]
    ]


def main() -> None:
    tasks, rng = load_tasks(), random.Random(0)
    labels = read_labels(EXAMPLES / "questions.jsonl", Catalog(tasks))
    with Simulator(tasks, run="scripted") as simulator:
        for task in tasks:
            for agent in AGENTS:
                for pass_num in range(1, PASSES + 1):
                    episode = simulator.open_episode(task.id, agent=agent, pass_num=pass_num)
                    for question in choose_questions([each for each in labels if each.task == task], agent, rng):
                        simulator.ask(question, episode_id=episode.episode_id)
                    simulator.close_episode(episode.episode_id)


if __name__ == "__main__":
    main()
