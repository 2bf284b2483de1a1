"""The sample's questions as a file to label, and that file's labels back into the log."""

import csv
import io
import json
from functools import cache, partial
from pathlib import Path

from sqlalchemy import Connection, select

from humansim.simulator.errors import HumansimError, validating
from humansim.simulator.files import Row, read_rows
from humansim.simulator.log.labels import Answer, Labeller
from humansim.simulator.log.runs import Judgment, read_task
from humansim.simulator.log.schema import episodes, questions
from humansim.simulator.offline.export_cells import escape_cell
from humansim.simulator.studies.queues import sample_queue
from humansim.simulator.text import fingerprint


def export_sample(connection: Connection, judgment: Judgment, labeller: str | None, path: Path) -> int:
    """Write what the labeller has still to label, with no verdict and no resolution. Returns the number of rows."""
    render = {".jsonl": _as_json_lines, ".csv": _as_csv}.get(path.suffix.lower())
    if render is None:
        raise HumansimError(f"{path}: unknown kind of file. Its name must end in .jsonl or .csv.")
    task, rubric = cache(partial(read_task, connection)), judgment.rubric
    rows: list[Row] = [
        {
            "question_id": _key(item.id, item.task_version, item.question),
            "task_id": item.task_id,
            "question": item.question,
            "blockers": {blocker.id: blocker.description for blocker in task(item.task_version).blockers},
            "blocker_id": "",
            "reason": "",
            "criteria": rubric.criteria,
            "reasons": rubric.reasons,
        }
        for item in sample_queue(connection, judgment, labeller)
        if item.label is None
    ]
    try:
        if rows:
            with path.open("xb") as file:  # one that is there may hold hours of labels
                file.write(render(rows))
    except OSError as error:
        raise HumansimError(f"Cannot write {path}: {error.strerror}. Give --export-sample a new path.") from None
    return len(rows)


def import_labels(connection: Connection, labeller: str, path: Path) -> tuple[int, int]:
    """Returns how many rows had a label, and how many were left blank."""
    writer, n_blank = Labeller(connection, labeller), 0
    given: dict[int, Answer] = {}
    for place, row in read_rows(path, required=("question_id", "blocker_id")):
        cell, reason = row["blocker_id"], str(row.get("reason") or "").strip().lower()
        # In a spreadsheet a blank is more likely a row that nobody got to than a rejection.
        if cell is not None and not str(cell).strip() and not reason:
            n_blank += 1
            continue
        with validating(place):
            answer = Answer(
                blocker_id=None if cell is None else str(cell).strip() or None,
                reason=None if reason in ("", "null", "none") else reason,
            )
        try:
            question_id = _find(connection, str(row["question_id"]).strip())
            if given.setdefault(question_id, answer) != answer:
                raise HumansimError("An earlier row gives this question another label. Remove one of them.")
            writer.give(question_id, answer)
        except HumansimError as error:
            raise type(error)(f"{place}: {error} No label was stored.") from None
    if not given:
        raise HumansimError(f"{path} has no labels. Fill in blocker_id: a blocker's id, or none for a rejection.")
    return len(given), n_blank


def _key(question_id: int, task_version: str, question: str) -> str:
    """With a checksum, a label cannot land on another question, in this log or in another."""
    return f"q{question_id}-{fingerprint(task_version, question)[:8]}"


def _find(connection: Connection, key: str) -> int:
    number = key.removeprefix("q").partition("-")[0]
    query = select(questions.c.id, episodes.c.task_version, questions.c.question).join(episodes)
    if number.isdecimal() and len(number) < 16:
        row = connection.execute(query.where(questions.c.id == int(number))).first()
        if row and _key(*row) == key:
            return int(number)
    raise HumansimError(f"This log has no question {key!r}. Keep question_id as it was exported, and check --db.")


def _as_json_lines(rows: list[Row]) -> bytes:
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def _as_csv(rows: list[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([list(rows[0]), *([_cell(value) for value in row.values()] for row in rows)])
    return text.getvalue().encode("utf-8-sig")


def _cell(value: str | dict[str, str]) -> str:
    text = "\n".join(f"{name}: {meaning}" for name, meaning in value.items()) if isinstance(value, dict) else value
    return escape_cell(text)
