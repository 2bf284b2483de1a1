"""The log's tables for labels and random samples, as docs/review.md describes them."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Table, Text

from humansim.simulator.log.schema import metadata

# The seed puts all of a run's episodes, future ones too, in a random order. The sample is each agent's first `size`.
samples = Table(
    "samples",
    metadata,
    Column("run_id", ForeignKey("runs.id"), primary_key=True),
    Column("seed", Text, nullable=False),
    Column("size", Integer, nullable=False),
)

labels = Table(
    "labels",
    metadata,
    Column("question_id", ForeignKey("questions.id"), primary_key=True),
    Column("labeller", Text, primary_key=True),
    Column("blocker_id", Text),
    Column("reason", Text),
    Column("sampled", Boolean, nullable=False),
    Column("changed", Boolean, nullable=False),
    Column("labelled_at", Double, nullable=False),
)
