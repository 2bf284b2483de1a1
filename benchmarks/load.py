"""Latency, throughput, start-up and memory, through each door and beside their baselines."""

import os
import tempfile
import time
from contextlib import contextmanager, nullcontext
from functools import partial

import click
import psutil

from benchmarks.baselines import bare_passes, empty_route, slow_llm
from benchmarks.doors import in_process, measure, over_http, over_mcp
from benchmarks.workloads import Workload
from humansim.service.cli.output import print_table
from humansim.simulator import Simulator
from tests.support.postgres import running_postgres
from tests.support.processes import serve

PARTS = ["local", "cascade", "footprint"]


@click.command(help=__doc__)
@click.argument("hil_bench", type=click.Path(exists=True))
@click.option("--part", "parts", multiple=True, type=click.Choice(PARTS), default=PARTS)
@click.option("--tasks", "sizes", multiple=True, default=[6, 150, 10_000])
@click.option("--concurrency", "levels", multiple=True, default=[1, 16, 256])
@click.option("--door", "doors", multiple=True, default=["http", "mcp", "python"])
@click.option("--postgres", is_flag=True, help="Log to PostgreSQL on the same cores, in place of SQLite.")
def main(hil_bench, parts, sizes, levels, doors, postgres):
    os.environ["HUMANSIM_TOKEN"] = "benchmark"
    with tempfile.TemporaryDirectory() as folder, running_postgres(fsync=True) if postgres else nullcontext() as server:
        new_db = server.new_database if postgres else lambda: f"{tempfile.mkdtemp(dir=folder)}/log.db"
        for n_tasks in sizes:
            workload = Workload(n_tasks, hil_bench, folder)
            opened = partial(open_doors, workload, new_db, doors)
            print(f"\n## {n_tasks:,} tasks\n", flush=True)
            if "local" in parts:
                local(workload, opened, levels)
            if "cascade" in parts:
                cascade(workload, opened, levels)
            if "footprint" in parts:
                footprint(workload, new_db, n_questions=200_000 if n_tasks == 150 else 20_000)


@contextmanager
def open_doors(workload, new_db, names, **settings):
    flags = [
        "--no-cache" if name == "cache" else f"--{name.replace('_', '-')}={value}" for name, value in settings.items()
    ]
    with (
        serve(workload.path, "--db", new_db(), *flags) as server,
        Simulator(workload.path, db=new_db(), **settings) as simulator,
    ):
        doors = {"http": over_http(server.url), "mcp": over_mcp(server.url), "python": in_process(simulator)}
        for name in names:
            measure(doors[name], workload.one_for_each_task()[: 1 if "model" in settings else None], 2)
        yield {name: doors[name] for name in names}


def local(workload, opened, levels):
    rows = []
    with opened() as doors, empty_route() as empty:
        bare = bare_passes([(label.task, label.question) for label in workload.labels])
        for level in levels:
            empty_rate = measure(over_http(empty.url), [{}] * 20_000, level).per_second
            for name, door in doors.items():
                questions = workload.new_questions(300 if level == 1 else 750)
                new, bare_rate = measure(door, questions, level), bare()
                cached = measure(door, workload.again(questions, 1000 if level == 1 else 10_000), level)
                rows.append(
                    (
                        name,
                        level,
                        new.median_ms,
                        round(new.per_second),
                        new.per_second / bare_rate,
                        cached.median_ms,
                        round(cached.per_second),
                        cached.per_second / empty_rate,
                    )
                )
    print_table(["local judge", "at once", "new ms", "new /s", "of bare", "cached ms", "cached /s", "of empty"], rows)
    print(f"Bare model passes: {bare_rate:.0f} /s. Empty route: {empty_rate:.0f} /s at {level} at once.\n", flush=True)


def cascade(workload, opened, levels):
    rows = []
    with slow_llm() as llm, opened(**llm.settings, judge="llm", cache=False) as slow, opened(**llm.settings) as fast:
        for level in levels:
            for name in fast:
                baseline = measure(slow[name], workload.new_questions(max(3, level, min(4 * level, 320))), level)
                ours = measure(fast[name], workload.new_questions(max(60, min(20 * level, 1000))), level)
                rows.append(
                    (
                        name,
                        level,
                        ours.median_ms,
                        round(baseline.median_ms / ours.median_ms),
                        ours.per_second,
                        ours.per_second / baseline.per_second,
                    )
                )
    print_table(["cascade", "at once", "median ms", "times lower", "/s", "times baseline"], rows)
    print(flush=True)


def footprint(workload, new_db, n_questions):
    """One question in 20 is new. Memory and latency are read as the log grows."""
    db, started = new_db(), time.perf_counter()
    with serve(workload.path, "--db", db) as server:
        door, process, rows = over_http(server.url), psutil.Process(server.process.pid), []
        measure(door, workload.new_questions(1), 1)
        print(f"Start to first answer: {time.perf_counter() - started:.2f} s")
        for quarter in range(1, 5):
            questions = workload.new_questions(n_questions // 80)
            measure(door, questions, 16)
            measure(door, workload.again(questions, n_questions // 4 - len(questions)), 256)
            latency = measure(door, workload.again(questions[-50:], 500), 1).median_ms
            rows.append((quarter * n_questions // 4, process.memory_info().rss // 10**6, latency))
    print_table(["questions logged", "MB", "cached ms"], rows)


if __name__ == "__main__":
    main()
