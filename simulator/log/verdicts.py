"""Stored verdicts, which are also the judge's cache."""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, select

from humansim.simulator.log.database import insert_new
from humansim.simulator.log.schema import verdicts
from humansim.simulator.verdicts import Verdict

_BY_KEY = select(verdicts).where(verdicts.c.key == bindparam("wanted"))


def read_verdict(connection: Connection, key: str) -> Verdict | None:
    row = connection.execute(_BY_KEY, {"wanted": key}).mappings().first()
    return Verdict(**row, cached=True) if row else None


def store_verdicts(connection: Connection, given: Iterable[Verdict]) -> None:
    """The first verdict stored under a key stands."""
    by_key = {verdict.key: verdict for verdict in given}
    rows = [by_key[key].model_dump(exclude={"cached"}) for key in sorted(by_key)]  # one order, or replicas deadlock
    if rows:
        connection.execute(insert_new(connection, verdicts), rows)
