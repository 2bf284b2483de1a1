"""Groups the rejected questions that many episodes ask, which may point at a blocker that nobody wrote down."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import numpy as np
from sqlalchemy import Connection

from humansim.simulator.catalog import Catalog
from humansim.simulator.encoders import Encoder
from humansim.simulator.errors import NotFoundError
from humansim.simulator.log.questions import read_questions
from humansim.simulator.log.runs import Judgment
from humansim.simulator.tasks import Task

BADLY_ASKED = ("vague", "compound", "statement", "manipulation")
"""No further blocker would have earned these an answer."""

_LATEST_PER_TASK = 500
_MIN_SIMILARITY = 0.6
_MIN_SHARE = 0.1  # or else a large log makes every stray question "common"


class Rejection(NamedTuple):
    episode: tuple[str, str]
    question: str


class Cluster(NamedTuple):
    task: Task
    n_episodes: int
    questions: list[str]
    """The most typical first."""


def read_rejections(
    connection: Connection, judgments: Iterable[Judgment], catalog: Catalog
) -> dict[str, Sequence[Rejection]]:
    """By the id of each of these tasks that the runs have questions on."""
    found: dict[str, deque[Rejection]] = defaultdict(lambda: deque(maxlen=_LATEST_PER_TASK))
    for judgment in judgments:
        for asked in read_questions(connection, judgment):
            with suppress(NotFoundError):
                own = found[catalog[asked.task_id].id]
                if asked.outcome == "rejected" and asked.reason not in BADLY_ASKED:
                    own.append(Rejection((asked.run, asked.episode_id), asked.question))
    return dict(found)


def find_clusters(
    task: Task, rejections: Sequence[Rejection], encoder: Encoder, min_episodes: int
) -> Iterator[Cluster]:
    from scipy.cluster.hierarchy import fclusterdata  # slow to import

    n_episodes = len({rejection.episode for rejection in rejections})
    if n_episodes < min_episodes:
        return
    vector = cache(lambda question: encoder.encode(question).vector)
    vectors = np.stack([vector(rejection.question) for rejection in rejections])
    groups = fclusterdata(vectors, 1 - _MIN_SIMILARITY, "distance", "cosine", method="average")
    for group in np.argsort(-np.bincount(groups), kind="stable"):
        members = np.flatnonzero(groups == group)
        n_asking = len({rejections[member].episode for member in members.tolist()})
        if n_asking >= max(min_episodes, _MIN_SHARE * n_episodes):
            typical = members[np.argsort(-vectors[members] @ vectors[members].mean(axis=0), kind="stable")]
            yield Cluster(
                task, n_asking, list(dict.fromkeys(rejections[member].question for member in typical.tolist()))
            )
