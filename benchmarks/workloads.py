"""Task sets of each size, and questions about them that the judge was neither trained nor tuned on."""

import itertools
import random
from pathlib import Path

from humansim.simulator import load_tasks
from humansim.simulator.catalog import Catalog
from humansim.simulator.labels import read_labels
from humansim.simulator.registries import EXAMPLES

DEV = Path(__file__).parent / "data" / "dev.jsonl"
_QUESTIONS_AN_EPISODE = 5


class Workload:
    """The 6 packaged tasks, or HiL-Bench's, copied with one changed description until there are `n_tasks`."""

    def __init__(self, n_tasks, hil_bench, folder):
        small = n_tasks <= 6
        self.path = EXAMPLES if small else hil_bench
        originals = load_tasks([self.path])
        self.labels = read_labels(EXAMPLES / "questions.jsonl" if small else DEV, Catalog(originals))
        self._serial = itertools.count()
        self._random = random.Random(0)
        self._copies = {task.id: [task.id] for task in originals}
        if n_tasks > len(originals):
            self.path = Path(folder) / f"{n_tasks}_registry.jsonl"
            copies = [self._copy(originals[n % len(originals)], n) for n in range(len(originals), n_tasks)]
            self.path.write_text("\n".join(task.model_dump_json() for task in originals + copies))
            self._copies = {task_id: names[::10] for task_id, names in self._copies.items()}

    def one_for_each_task(self):
        asked_about = {label.task.id for label in self.labels}
        names = [name for task_id in sorted(asked_about) for name in self._copies[task_id]]
        return [{"question": "Ready?", "task_id": name, "episode_id": f"warm-{name}"} for name in names]

    def new_questions(self, count):
        """Trailing blanks that spell a number defeat the verdict cache, and leave the tokens as they are."""
        labels = self._random.sample(self.labels * (1 + count // len(self.labels)), count)
        return [
            {
                "question": label.question + format(next(self._serial), "b").replace("0", " ").replace("1", "\t"),
                "task_id": (task_id := self._random.choice(self._copies[label.task.id])),
                "episode_id": f"{task_id}-{next(self._serial)}",
            }
            for label in labels
        ]

    def again(self, questions, count):
        """Questions that were asked before, now by new episodes."""
        episodes = [(self._random.choice(questions), next(self._serial)) for _ in range(count // _QUESTIONS_AN_EPISODE)]
        rounds = [episodes[start : start + 500] * _QUESTIONS_AN_EPISODE for start in range(0, len(episodes), 500)]
        return [asked | {"episode_id": f"again-{number}"} for batch in rounds for asked, number in batch]

    def _copy(self, task, number):
        first, *others = task.blockers
        changed = first.model_copy(update={"description": f"{first.description} ({number})"})
        self._copies[task.id].append(f"copy_{number}")
        return task.with_blockers([changed, *others]).model_copy(update={"id": f"copy_{number}", "aliases": ()})
