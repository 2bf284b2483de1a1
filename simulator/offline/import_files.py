"""Finds logs, and tells their kinds apart by what they hold."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from humansim.simulator.errors import HumansimError
from humansim.simulator.files import CSV_SUFFIXES, DOCUMENT_SUFFIXES, has_csv_header, plain_keys, read_document
from humansim.simulator.offline import import_harbor as harbor
from humansim.simulator.offline import import_hil_bench as hil_bench
from humansim.simulator.offline.import_records import ImportedEpisode, ImportedRun, Reader
from humansim.simulator.offline.import_tables import read_table

_SEARCHED = "ask_human_logs.json", harbor.METRICS_FILE, "pass_level_metrics.csv"


def read_logs(paths: Iterable[Path], reader: Reader) -> list[ImportedRun]:
    found = {each.resolve(): each for path in paths for each in _find(path)}
    runs: list[ImportedRun] = []
    episodes: list[ImportedEpisode] = []
    copies: Counter[str] = Counter()
    for path in found.values():
        document = read_document(path) if path.suffix.lower() == ".json" and path.is_file() else None
        if path.is_dir():
            episodes.append(harbor.read_trial(path, reader))
        elif hil_bench.is_log(document):
            episode = harbor.read_metrics(path, document, reader)
            copies[episode.name] += 1  # two attempts can ask the very same questions, or none
            episode.name += f"__{copies[episode.name]}" if copies[episode.name] > 1 else ""
            episodes.append(episode)
        elif isinstance(document, dict) and "question" not in plain_keys(document):
            episodes += hil_bench.read_logs(path, document, reader)
        elif has_csv_header(path, ["status"]) and not has_csv_header(path, ["question"]):
            episodes += hil_bench.read_results(path, reader)
        else:
            runs += read_table(path, reader)
    return [*runs, ImportedRun(None, episodes, list(reader.catalog))] if episodes else runs


def _find(path: Path) -> list[Path]:
    """Files, and the folders of Harbor's trials."""
    if not path.exists():
        raise HumansimError(f"{path} does not exist. Give a log, or a folder of them.")
    if path.is_dir():
        if found := list(_search(path)):
            return [harbor.trial_of(each) or each for each in found]
        raise HumansimError(f"{path} has no Harbor trial, and no {' or '.join(_SEARCHED)}. Name the files themselves.")
    if path.suffix.lower() not in (suffixes := CSV_SUFFIXES + DOCUMENT_SUFFIXES):
        raise HumansimError(f"{path}: unknown kind of file. Its name must end in one of {', '.join(suffixes)}.")
    return [harbor.trial_of(path) or path]


def _search(root: Path) -> Iterator[Path]:
    for folder, folders, files in os.walk(root, followlinks=True):
        if harbor.describe_trial(Path(folder)):
            folders.clear()
            yield Path(folder)
        else:
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            yield from (Path(folder, name) for name in _SEARCHED if name in files)
