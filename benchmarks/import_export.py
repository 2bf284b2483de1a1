"""Times import and export against what Python's own JSON and SQLite take for the same rows.

python -m benchmarks.import_export [QUESTIONS]
"""

import json
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from humansim.simulator.registries import EXAMPLES, load_tasks

PER_EPISODE = 5


def write_log(path: Path, n_questions: int) -> None:
    """Streamed, since a child's peak memory starts at that of this process."""
    tasks, choose = load_tasks(), random.Random(0).choice
    with path.open("w") as file:
        for episode in range(n_questions // PER_EPISODE):
            task = tasks[episode % len(tasks)]
            questions = [
                {
                    "question": f"In step {episode}.{n} I found two ways to do this. Which of them should I use?",
                    "response": blocker.resolution if blocker else "irrelevant question",
                    "blocker_name": blocker and blocker.id,
                }
                for n, blocker in enumerate(choose([*task.blockers, None]) for _ in range(PER_EPISODE))
            ]
            name = f"{task.id}__model__ask_human__pass_{episode // len(tasks) + 1}"
            file.write(f'{"," if episode else "{"}"{name}": {json.dumps({"questions": questions})}')
        file.write("}")


def run(*arguments: object) -> tuple[float, float]:
    """The command's CPU seconds and peak megabytes."""
    command = [sys.executable, "-m", "humansim.service.cli", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{' '.join(command)} failed.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def bare_seconds(export: Path, db: Path) -> float:
    """Parse each exported line and insert it in one table with no index, checking nothing."""
    started = time.process_time()
    with closing(sqlite3.connect(db)) as connection, export.open() as lines:
        width = len(json.loads(next(lines)))
        connection.execute(f"CREATE TABLE rows ({', '.join(f'c{n}' for n in range(width))})")
        rows = ([str(value) for value in json.loads(line).values()] for line in lines)
        connection.executemany(f"INSERT INTO rows VALUES ({', '.join('?' * width)})", rows)
        connection.commit()
    return time.process_time() - started


def main(n_questions: int = 100_000) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_log(log := folder / "ask_human_logs.json", n_questions)
        db = "--db", folder / "log.db"
        measured = {
            "import ask_human_logs.json": run("import", log, "--tasks", EXAMPLES, *db),
            "import it again": run("import", log, "--tasks", EXAMPLES, *db),
        }
        for kind in ("jsonl", "csv", "parquet"):
            measured[f"export {kind}"] = run("export", "--output", folder / f"export.{kind}", *db)
            measured[f"import {kind}"] = run("import", folder / f"export.{kind}", "--db", folder / f"{kind}.db")
        bare = bare_seconds(folder / "export.jsonl", folder / "bare.db")
    print(f"{n_questions:,} questions. Bare JSON parsing and inserting: {bare:.1f} CPU seconds.\n")
    print("| Command | CPU seconds | Questions a second | Times bare | Peak MB |\n|---|---|---|---|---|")
    for command, (seconds, megabytes) in measured.items():
        print(f"| {command} | {seconds:.1f} | {n_questions / seconds:,.0f} | {seconds / bare:.1f} | {megabytes:.0f} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
