"""Serve a HiL-Bench checkout, ask all of dev.jsonl over HTTP, kill the server, and check `humansim score`."""

import json
import os
import statistics
import subprocess
import tempfile
import time

import click
import httpx
import psutil

from benchmarks.baselines import encoder_pass_ms
from benchmarks.workloads import DEV
from humansim.service.cli.output import print_table
from humansim.simulator import load_tasks
from humansim.simulator.catalog import Catalog
from humansim.simulator.labels import read_labels
from tests.support.processes import HUMANSIM, serve


@click.command(help=__doc__)
@click.argument("hil_bench", type=click.Path(exists=True))
def main(hil_bench):
    os.environ["HUMANSIM_TOKEN"] = "benchmark"
    catalog = Catalog(load_tasks([hil_bench]))
    labels = read_labels(DEV, catalog)
    given, seconds = [], []
    with tempfile.TemporaryDirectory() as folder:
        with serve(hil_bench, "--db", f"{folder}/log.db") as server, httpx.Client(base_url=server.url) as client:
            for label in labels:
                body = {"question": label.question, "task_id": label.task.id, "episode_id": label.task.id}
                sent = time.perf_counter()
                response = client.post("/ask_human", json=body).json()["response"]
                seconds.append(time.perf_counter() - sent)
                given.append(next((b.id for b in label.task.blockers if b.resolution == response), None))
            megabytes = psutil.Process(server.process.pid).memory_info().rss // 10**6
        score = json.loads(subprocess.check_output([*HUMANSIM, "score", "--db", f"{folder}/log.db", "--json"]))

    resolved = len({(label.task.id, blocker) for label, blocker in zip(labels, given, strict=True) if blocker})
    precision, recall = resolved / len(labels), resolved / sum(len(task.blockers) for task in catalog)
    by_client = {"precision": precision, "recall": recall, "ask_f1": statistics.harmonic_mean([precision, recall])}
    print_table(
        ["after SIGKILL", "humansim score", "from the replies"], [(k, score[k], v) for k, v in by_client.items()]
    )
    assert all(abs(score[name] - value) < 1e-9 for name, value in by_client.items())

    right = sum(
        blocker is not None and blocker == label.blocker_id for label, blocker in zip(labels, given, strict=True)
    )
    accepted, matches = sum(map(bool, given)), sum(bool(label.blocker_id) for label in labels)
    median_ms, pass_ms = 1000 * statistics.median(seconds), encoder_pass_ms([label.question for label in labels])
    rows = [
        ("judge precision", right / accepted),
        ("judge recall", right / matches),
        ("judge F1", 2 * right / (accepted + matches)),
        ("median answer, ms", median_ms),
        ("95th percentile, ms", 1000 * statistics.quantiles(seconds, n=20)[-1]),
        ("one encoder pass, ms", pass_ms),
        ("median answer / encoder pass", median_ms / pass_ms),
        ("memory, MB", megabytes),
    ]
    print()
    print_table([f"{len(labels)} questions", "value"], rows)


if __name__ == "__main__":
    main()
