"""Opens SQLite or PostgreSQL, brings its tables up to date, and hands out transactions."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, Self

from pydantic_core import from_json, to_json
from sqlalchemy import URL, Connection, Insert, Table, create_engine, event, exc, inspect, make_url, text
from tenacity import retry, retry_if_exception, stop_after_delay, wait_random

from humansim.simulator.errors import HumansimError, UnavailableError

DEFAULT_DB = "humansim.db"
REVISION = "0001"
_MIGRATION_LOCK = 0x68756D616E


class Database:
    def __init__(self, path_or_url: str | Path = DEFAULT_DB, *, create: bool = True) -> None:
        url = _parse_url(str(path_or_url))
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if self.is_sqlite else url.set(query={}).render_as_string(hide_password=True)
        if self.is_sqlite:
            _prepare_file(Path(self.name), create)
        try:
            self._engine = create_engine(
                url,
                connect_args={"timeout": 30} if self.is_sqlite else {"connect_timeout": 5},
                max_overflow=20,
                pool_pre_ping=not self.is_sqlite,
                hide_parameters=True,
                json_serializer=lambda value: to_json(value).decode(),
                json_deserializer=from_json,
            )
        except ImportError:
            raise HumansimError("PostgreSQL needs its driver. Install humansim[postgres].") from None
        if self.is_sqlite:
            event.listen(self._engine, "connect", _configure_sqlite)
        # SQLite's own wait for the write lock is a slow poll.
        self._writing = threading.Lock() if self.is_sqlite else nullcontext()
        try:
            self._migrate()
        except exc.DatabaseError as error:
            raise HumansimError(f"{self.name} is not a humansim log ({error.orig}). Give --db another path.") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent snapshot, which holds up no writer."""
        with self._connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or else leaves no trace."""
        with self._writing, self._connect() as connection, connection.begin():
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise UnavailableError(
                f"The log {self.name} failed: {cause}. Check its disk or server, then retry."
            ) from error

    def _migrate(self) -> None:
        with self.read() as connection:
            tables = inspect(connection).get_table_names()
            found = (
                connection.scalar(text("SELECT version_num FROM humansim_version"))
                if "humansim_version" in tables
                else None
            )
        if found == REVISION:
            return
        if found and found > REVISION:
            raise HumansimError(f"{self.name} was written by a newer humansim (format {found}). Upgrade humansim.")

        from alembic import command, config  # slow to import

        settings = config.Config()
        settings.set_main_option("script_location", "humansim.simulator.log:migrations")
        with self.write() as connection:
            if not self.is_sqlite:
                connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _MIGRATION_LOCK})
            settings.attributes["connection"] = connection
            command.upgrade(settings, "head")


def insert_new(connection: Connection, table: Table) -> Insert:
    """An INSERT that skips the rows which are already there."""
    return _insert_new(connection.dialect.name, table)


def execute_plain(connection: Connection, statement: str, rows: list[tuple[Any, ...]]) -> None:
    """For the busiest statements: SQLAlchemy's handling of a row costs more than the database's. `?` marks a value."""
    connection.exec_driver_sql(statement if connection.dialect.name == "sqlite" else statement.replace("?", "%s"), rows)


def upsert(connection: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    insert = _insert(connection.dialect.name, table)
    changes = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
    if rows:
        connection.execute(insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes), rows)


@cache
def _insert_new(dialect: str, table: Table) -> Insert:
    statement: Insert = _insert(dialect, table).on_conflict_do_nothing()
    return statement


def _insert(dialect: str, table: Table) -> Any:
    """ON CONFLICT belongs to each dialect, and the other's is slow to import."""
    return import_module(f"sqlalchemy.dialects.{dialect}").insert(table)


def _parse_url(path_or_url: str) -> URL:
    try:
        url = make_url(path_or_url) if "://" in path_or_url else URL.create("sqlite", database=path_or_url)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return url.set(database=str(Path(url.database).expanduser()))
    raise HumansimError("--db must be the path of an SQLite file, or postgresql://USER:PASSWORD@HOST/DATABASE.")


def _prepare_file(path: Path, create: bool) -> None:
    if path.is_file():
        return
    if not create:
        raise HumansimError(f"There is no log at {path}. Give --db the path that `humansim serve` printed.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # The log holds resolutions, and agents often run on the same host.
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    except OSError as error:
        raise HumansimError(f"Cannot create the log {path}: {error.strerror}. Give --db another path.") from None


# Two processes that switch a new file to WAL at once get "locked" without SQLite's usual wait.
@retry(
    retry=retry_if_exception(lambda e: "locked" in str(e)),
    wait=wait_random(0, 0.1),
    stop=stop_after_delay(5),
    reraise=True,
)
def _configure_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None  # transactions begin where `read` and `write` say so
    connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
