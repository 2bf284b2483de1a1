"""A run's random sample of episodes, which stays a simple random sample of each agent's however the run grows."""

import hashlib
import heapq
import secrets
from collections import defaultdict

from sqlalchemy import Connection, select

from humansim.simulator.errors import ConflictError
from humansim.simulator.log.database import insert_new
from humansim.simulator.log.label_schema import labels, samples
from humansim.simulator.log.schema import episodes, questions

MIN_SIZE = 10
MAX_SIZE = 2000


def sample_size(connection: Connection, run_id: int) -> int | None:
    size: int | None = connection.scalar(select(samples.c.size).where(samples.c.run_id == run_id))
    return size


def draw_sample(connection: Connection, run_id: int, size: int) -> None:
    """Drawing again only moves the end of the same random order, so nobody can draw until they like the result."""
    connection.execute(insert_new(connection, samples), {"run_id": run_id, "seed": secrets.token_hex(16), "size": size})
    labelled = set(connection.scalars(select(questions.c.episode_id).join(labels).where(labels.c.sampled).distinct()))
    needed = max(
        (
            place
            for drawn in sampled_episodes(connection, run_id).values()
            for place, episode in enumerate(drawn, 1)
            if episode in labelled
        ),
        default=0,
    )
    if size < needed:
        raise ConflictError(f"A sample of {size} would leave out episodes that have labels. Ask for at least {needed}.")
    connection.execute(samples.update().where(samples.c.run_id == run_id).values(size=size))


def sampled_episodes(connection: Connection, run_id: int) -> dict[str | None, list[int]]:
    """Row ids by agent, in the order drawn.

    Silent episodes are left out, since no judge can get them wrong, and so are those that no score counts.
    """
    sample = connection.execute(select(samples).where(samples.c.run_id == run_id)).first()
    if sample is None:
        return {}
    by_agent: dict[str | None, list[int]] = defaultdict(list)
    query = select(episodes.c.agent, episodes.c.id).where(episodes.c.run_id == run_id, episodes.c.n_asked > 0)
    for agent, episode in connection.execute(query.where(episodes.c.result.is_distinct_from("infra_error"))).all():
        by_agent[agent].append(episode)
    seed = sample.seed.encode()
    return {
        agent: heapq.nsmallest(
            sample.size, by_agent[agent], key=lambda id: hashlib.sha256(b"%b/%d" % (seed, id)).digest()
        )
        for agent in sorted(by_agent, key=lambda agent: agent or "")
    }
