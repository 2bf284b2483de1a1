"""The log's tables, as docs/log.md describes them. Every change needs a migration. Times are Unix seconds."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()
_Serial = BigInteger().with_variant(Integer, "sqlite")  # SQLite numbers only INTEGER keys by itself

runs = Table(
    "runs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
    Column("has_roster", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
)

task_versions = Table(
    "task_versions",
    metadata,
    Column("version", Text, primary_key=True),
    Column("task_id", Text, nullable=False),
    Column("domain", Text),
    Column("n_blockers", Integer, nullable=False),
    Column("task", Text, nullable=False),
)

# A row for each version that a run has served. New episodes get a task's latest row.
run_tasks = Table(
    "run_tasks",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("run_id", ForeignKey("runs.id"), nullable=False),
    Column("task_version", ForeignKey("task_versions.version"), nullable=False),
    UniqueConstraint("run_id", "id"),
)

episodes = Table(
    "episodes",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("run_id", ForeignKey("runs.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("task_version", ForeignKey("task_versions.version"), nullable=False),
    Column("agent", Text),
    Column("mode", Text),
    Column("pass_num", Integer),
    Column("result", Text),
    Column("created_at", Double, nullable=False),
    Column("closed_at", Double),
    # These two restate the live outcomes, so that a reply never has to read the episode's history.
    Column("n_asked", Integer, nullable=False, server_default="0"),
    Column("answers", JSON, nullable=False, server_default="{}"),
    UniqueConstraint("run_id", "name"),
)

questions = Table(
    "questions",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("episode_id", ForeignKey("episodes.id"), nullable=False),
    Column("position", Integer, nullable=False),
    Column("request_id", Text, unique=True),
    Column("question", Text, nullable=False),
    Column("response", Text, nullable=False),
    Column("asked_at", Double),
    Column("latency_ms", Double),
    UniqueConstraint("episode_id", "position"),
)

verdicts = Table(
    "verdicts",
    metadata,
    Column("key", Text, primary_key=True),
    Column("stage", Text, nullable=False),
    Column("blocker_id", Text),
    Column("reason", Text),
    Column("error", Text),
    Column("probability", Double),
    Column("candidates", JSON, nullable=False),
    Column("rationale", Text, nullable=False),
    Column("raw_reply", Text),
    Column("model", Text),
    Column("prompt_tokens", Integer, nullable=False),
    Column("completion_tokens", Integer, nullable=False),
    Column("cost", Double),
    Column("seconds", Double),
)

judgments = Table(
    "judgments",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("run_id", ForeignKey("runs.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("judge", JSON, nullable=False),
    Column("rubric", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
    UniqueConstraint("run_id", "name"),
)

outcomes = Table(
    "outcomes",
    metadata,
    Column("judgment_id", ForeignKey("judgments.id"), primary_key=True),
    Column("episode_id", ForeignKey("episodes.id"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("verdict_key", ForeignKey("verdicts.key"), nullable=False),
    Column("cached", Boolean, nullable=False),
    Column("outcome", Text, nullable=False),
    sqlite_with_rowid=False,
)

# What a judgment other than the live one covers: the run as it stood when `rejudge` last took stock of it.
scopes = Table(
    "scopes",
    metadata,
    Column("judgment_id", ForeignKey("judgments.id"), primary_key=True),
    Column("has_roster", Boolean, nullable=False),
    Column("tasks", JSON, nullable=False),
    Column("registry_id", Text),
    Column("sample", JSON),
)

# Episodes outside a sample have a row too, or an inferred roster would take them for silent.
scope_episodes = Table(
    "scope_episodes",
    metadata,
    Column("judgment_id", ForeignKey("scopes.judgment_id"), primary_key=True),
    Column("episode_id", ForeignKey("episodes.id"), primary_key=True),
    Column("task_version", ForeignKey("task_versions.version"), nullable=False),
    Column("n_asked", Integer, nullable=False),
    Column("state", Text, nullable=False),
    sqlite_with_rowid=False,
)
