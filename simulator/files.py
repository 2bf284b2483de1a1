"""Users' data files, as people really save them. Numbers stay as typed, so the id 007 is not 7."""

import csv
import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar

import yaml

from humansim.simulator.errors import HumansimError

DOCUMENT_SUFFIXES = (".json", ".jsonl", ".ndjson", ".yaml", ".yml", ".parquet")
CSV_SUFFIXES = (".csv", ".tsv")
Row = dict[str, Any]

_MAX_LINES_ABOVE_HEADER = 100

csv.field_size_limit(2**31 - 1)


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise HumansimError(f"{path}: byte {error.start} is not UTF-8. Save the file as UTF-8.") from None
    except OSError as error:
        raise HumansimError(f"{path}: {error.strerror}. Check the path.") from None


def read_document(path: Path) -> Any:
    """The content of a JSON or YAML file, or the list of rows of a JSON Lines or Parquet file."""
    match path.suffix.lower():
        case ".json":
            return parse_json(read_text(path), path)
        case ".yaml" | ".yml":
            return _parse_yaml(read_text(path), path)
        case ".jsonl" | ".ndjson":
            return [row for _, row in _read_json_lines(path)]
        case ".parquet":
            return list(_read_parquet(path))
    raise HumansimError(f"{path}: unknown kind of file. Its name must end in one of {', '.join(DOCUMENT_SUFFIXES)}.")


def read_rows(path: Path, required: Collection[str]) -> Iterator[tuple[str, Row]]:
    """Stream a table's rows, with plain column names, each beside its place in the file for error messages."""
    numbered: Iterable[tuple[int, Any]]
    match path.suffix.lower():
        case ".csv" | ".tsv":
            unit, numbered = "line", _read_csv(path, required)
        case ".jsonl" | ".ndjson":
            unit, numbered = "line", _read_json_lines(path)
        case ".parquet":
            unit, numbered = "row", enumerate(_read_parquet(path), 1)
        case _:
            document = read_document(path)
            unit, numbered = "row", enumerate(document if isinstance(document, list) else [document], 1)
    for number, fields in numbered:
        place = f"{path}, {unit} {number}"
        row = plain_keys(fields) if isinstance(fields, dict) else {}
        if missing := [column for column in required if column not in row]:
            raise HumansimError(f"{place}: {missing[0]} is missing. Every row needs {', '.join(required)}.")
        yield place, row


def has_csv_header(path: Path, columns: Collection[str]) -> bool:
    return path.suffix.lower() in CSV_SUFFIXES and _find_header(_read_lines(path), columns) is not None


def plain_keys(fields: Row) -> Row:
    """`Task ID` becomes `task_id`."""
    return dict(zip(_plain_names(tuple(fields)), fields.values(), strict=True))


def parse_json(text: str, source: object, first_line: int = 1) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_duplicates, parse_float=str)
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1}, column {error.colno}"
        raise HumansimError(f"{source}, {place}: {error.msg}. Fix the JSON there.") from None
    except (ValueError, RecursionError) as error:
        raise HumansimError(f"{source}: {error}.") from None


def _plain(name: object) -> str:
    return re.sub(r"[\s-]+", "_", str(name).strip().lower().removeprefix("\ufeff").strip('"'))


@lru_cache(256)  # the rows of a table all have the same
def _plain_names(names: tuple[object, ...]) -> tuple[str, ...]:
    return tuple(map(_plain, names))


def _without_duplicates(pairs: list[tuple[str, Any]]) -> Row:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"duplicate key {key!r}; remove or rename one")
    return fields


def _read_lines(path: Path) -> Iterator[str]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield from file
    except (UnicodeDecodeError, OSError):
        read_text(path)  # fails in the same way, and knows the place in the whole file
        raise


def _read_json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(_read_lines(path), 1):
        if not line.isspace():
            yield number, parse_json(line.rstrip("\n"), path, number)


class _TextLoader(yaml.CSafeLoader):
    """Keeps `no` and `1.10` as the text that was typed, and refuses duplicate keys."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        start: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for start, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        try:
            _without_duplicates([(str(key.value), None) for key, _ in node.value])
        except ValueError as error:
            raise yaml.MarkedYAMLError(problem=str(error), problem_mark=node.start_mark) from None
        return super().construct_mapping(node, deep)


def _parse_yaml(text: str, path: Path) -> Any:
    try:
        return yaml.load(text, _TextLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else path
        raise HumansimError(f"{place}: {getattr(error, 'problem', error)}. Fix the YAML there.") from None


def _read_parquet(path: Path) -> Iterator[Row]:
    import pyarrow.parquet  # slow to import

    try:
        with pyarrow.parquet.ParquetFile(path) as file:
            for batch in file.iter_batches(1000):
                yield from batch.to_pylist()
    except (OSError, pyarrow.ArrowException) as error:
        raise HumansimError(f"{path} cannot be read as Parquet: {error}. Check the path, or export it again.") from None


def _find_header(lines: Iterator[str], required: Collection[str]) -> tuple[int, str, str, tuple[str, ...]] | None:
    """The header is the first line that has the required columns, which also settles the delimiter."""
    for number, line in enumerate(islice(lines, _MAX_LINES_ABOVE_HEADER + 1), 1):
        for delimiter in ",;\t|":
            header = _plain_names(tuple(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])))
            if set(required) <= set(header):
                return number, line, delimiter, header
    return None


def _read_csv(path: Path, required: Collection[str]) -> Iterator[tuple[int, Row]]:
    lines = _read_lines(path)
    if not (found := _find_header(lines, required)):
        raise HumansimError(f"{path}: no header found. Add a line that names the columns {', '.join(required)}.")
    offset, line, delimiter, header = found
    reader = csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=f"{delimiter} " in line)
    try:
        _without_duplicates([(column, None) for column in header if column])
        for cells in reader:
            if not "".join(cells).strip() or _is_header(cells, header):
                continue
            if any(cells[len(header) :]) or any(header[len(cells) :]):
                raise ValueError(f"{len(cells)} cells under {len(header)} columns")
            yield offset + reader.line_num, {key: cell for key, cell in zip(header, cells, strict=False) if key}
    except (csv.Error, ValueError) as error:
        cure = f"Give each row one cell a column, in double quotes if it holds {delimiter!r}."
        raise HumansimError(f"{path}, line {offset + reader.line_num}: {error}. {cure}") from None


def _is_header(cells: list[str], header: tuple[str, ...]) -> bool:
    """Files that were joined repeat theirs."""
    return len(cells) == len(header) and all(_plain(cell) == name for cell, name in zip(cells, header, strict=True))
