"""Streams the log out as JSON Lines, CSV or Parquet, a question a row."""

import codecs
import csv
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, repeat
from typing import BinaryIO, Literal

from sqlalchemy import Connection

from humansim.simulator.files import Row
from humansim.simulator.log.questions import LoggedQuestion, read_questions
from humansim.simulator.log.runs import Judgment
from humansim.simulator.offline.export_cells import escape_cell
from humansim.simulator.offline.export_context import read_context, split_context

Format = Literal["jsonl", "csv", "parquet"]

_ROW_GROUP = 10_000


def export(
    connection: Connection, judgments: Sequence[Judgment], file: BinaryIO, kind: Format, *, with_context: bool = True
) -> int:
    """Returns the number of rows. Only CSV and Parquet ever have one without a question, for context alone."""
    questions = chain.from_iterable(read_questions(connection, judgment) for judgment in judgments)
    rows: Iterable[Row] = (question.model_dump(mode="json") for question in questions)
    columns = list(LoggedQuestion.model_fields)
    if with_context:
        context = read_context(connection, judgments)
        n_questions = context.n_questions
        pieces = (
            split_context(context, None if kind == "csv" else n_questions) if n_questions or kind != "jsonl" else []
        )
        # On the last rows, so that the first are short and a file that was cut short shows it.
        cells = chain(repeat("", n_questions - len(pieces)), pieces)
        rows = (row | {"context": cell} for cell, row in zip(cells, chain(rows, repeat({})), strict=False))
        columns.append("context")
    writers = {"jsonl": _write_json_lines, "csv": _write_csv, "parquet": _write_parquet}
    return sum(writers[kind](iter(rows), columns, file))


def _write_json_lines(rows: Iterator[Row], columns: list[str], file: BinaryIO) -> Iterator[int]:
    for row in rows:
        file.write(f"{json.dumps(row)}\n".encode())  # ASCII, so a terminal obeys none of it
        yield 1


def _write_csv(rows: Iterator[Row], columns: list[str], file: BinaryIO) -> Iterator[int]:
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file))  # Excel takes UTF-8 only with the mark
    writer.writerow(columns)
    for row in rows:
        writer.writerow([_cell(row.get(column)) for column in columns])
        yield 1


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = json.dumps(value)
    return escape_cell(value) if isinstance(value, str) else value


def _write_parquet(rows: Iterator[Row], columns: list[str], file: BinaryIO) -> Iterator[int]:
    import pyarrow as pa  # slow to import
    import pyarrow.parquet

    candidate = pa.struct({"blocker_id": pa.string(), "similarity": pa.float64(), "probability": pa.float64()})
    types = {
        **dict.fromkeys(["id", "pass_num", "position", "prompt_tokens", "completion_tokens"], pa.int64()),
        **dict.fromkeys(["reward", "probability", "cost", "latency_ms"], pa.float64()),
        "cached": pa.bool_(),
        "candidates": pa.list_(candidate),
    }
    as_text = pa.schema({column: types.get(column, pa.string()) for column in columns})
    schema = as_text.set(columns.index("asked_at"), pa.field("asked_at", pa.timestamp("us", "UTC")))
    with pyarrow.parquet.ParquetWriter(file, schema, compression="zstd") as writer:
        while group := list(islice(rows, _ROW_GROUP)):
            writer.write_table(pa.Table.from_pylist(group, as_text).cast(schema))
            yield len(group)
