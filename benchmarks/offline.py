"""Re-judging against the bare model passes and the allowed concurrency, and scoring a million questions.

With no HIL_BENCH checkout, the packaged examples are used. The LLM is scripted: it has a speed, and no quality.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

import click

from benchmarks.baselines import bare_passes, slow_llm
from benchmarks.workloads import Workload
from humansim.simulator import Blocker, Task
from humansim.simulator.bulk import Bulk
from humansim.simulator.judge import Judge
from humansim.simulator.log import schema
from humansim.simulator.log.database import Database
from humansim.simulator.log.runs import add_run_tasks, start_judgment
from humansim.simulator.offline.rejudge import rejudge
from humansim.simulator.offline.rejudge_plan import Request, make_plans
from humansim.simulator.rubric import load_rubric
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.verdicts import Candidate, Verdict
from tests.support.logs import episode, write_run
from tests.support.processes import HUMANSIM

PARTS = ["score", "local", "llm"]


@click.command(help=__doc__)
@click.argument("hil_bench", required=False, type=click.Path(exists=True))
@click.option("--part", "parts", multiple=True, type=click.Choice(PARTS), default=PARTS)
@click.option("--questions", "n_questions", default=1_000_000, help="In the log that is scored.")
@click.option("--per-episode", default=5, help="Questions in each episode of that log.")
def main(hil_bench, parts, n_questions, per_episode):
    with tempfile.TemporaryDirectory() as folder:
        workload = Workload(150 if hil_bench else 6, hil_bench, folder)
        if "score" in parts:
            with ProcessPoolExecutor(1) as elsewhere:  # a child's peak memory starts at its parent's
                elsewhere.submit(write_large_log, f"{folder}/score.db", n_questions, per_episode).result()
            score(f"{folder}/score.db")
        if "local" in parts:
            local(workload, f"{folder}/local.db")
        if "llm" in parts:
            llm(workload, f"{folder}/llm.db")


def local(workload, db):
    pairs = distinct_pairs(workload, 1000)
    replay = bare_passes(pairs)  # this also fills the cache of the registries' embeddings
    ours, bare = len(pairs) / seconds_to_rejudge(db, pairs, JudgeSettings()), replay()
    print(f"Local judge: {ours:.0f} questions/s, {ours / bare:.0%} of its bare model passes ({bare:.0f}/s)")


def llm(workload, db, at_once=16, seconds=1):
    pairs = distinct_pairs(workload, 15 * at_once)
    with slow_llm(seconds, at_once=len(pairs)) as server:
        taken = seconds_to_rejudge(db, pairs, JudgeSettings(**server.settings, judge="llm", llm_concurrency=at_once))
    print(f"LLM that takes {seconds} s: {len(pairs) * seconds / taken:.1f} of {at_once} calls under way on average")


def distinct_pairs(workload, count):
    tasks = {label.task.id: label.task for label in workload.labels}
    return [(tasks[asked["task_id"]], asked["question"]) for asked in workload.new_questions(count)]


def seconds_to_rejudge(db, pairs, settings):
    """From a judge that is ready to the last commit."""
    tasks = {task.id: task for task, _ in pairs}.values()
    with Database(db) as database, closing(Judge(settings, database)) as judge:
        live = write_run(database, "run", tasks, [episode(task, question) for task, question in pairs])
        for task in tasks:
            judge.triage(task, "Ready?")
        started = time.perf_counter()
        [plan] = make_plans(database, [live], judge, Request())
        assert rejudge(database, plan, judge, Bulk())
        return time.perf_counter() - started


def score(db):
    started = time.perf_counter()
    with subprocess.Popen([*HUMANSIM, "score", "--db", db, "--json"], stdout=subprocess.PIPE) as process:
        lines = [json.loads(line) for line in process.stdout]
        *_, usage = os.wait4(process.pid, 0)
    seconds, megabytes = time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    n_questions = sum(line["n_questions"] for line in lines)
    print(
        f"`humansim score` on {n_questions:,} questions ({Path(db).stat().st_size / 1e6:,.0f} MB): "
        f"{seconds:.1f} s, {usage.ru_utime + usage.ru_stime:.1f} s of CPU, {megabytes:.0f} MB"
    )


def write_large_log(db, n_questions, per_episode):
    """Four agents on 1,000 tasks. No verdict is shared, which is the slowest case to score."""
    draw, rubric = random.Random(0), load_rubric()
    blockers = [Blocker(id=f"b{n}", description="A gap.", resolution="Its answer.", type=f"type {n}") for n in range(4)]
    tasks = [Task(id=f"task_{n}", blockers=blockers, domain=["sql", "swe"][n % 2]) for n in range(1000)]
    candidates = [Candidate(blocker_id=b.id, similarity=draw.random(), probability=draw.random()) for b in blockers]
    rulings = [{"blocker_id": b.id} for b in blockers] + [{"reason": reason} for reason in rubric.reasons]
    verdicts = [Verdict(stage="local", candidates=candidates, rationale="x" * 60, **ruling) for ruling in rulings]
    with Database(db) as database, database.write() as connection:
        connection.exec_driver_sql("PRAGMA cache_size=-500000")
        judgment = start_judgment(connection, "run", {"mode": "local"}, rubric)
        add_run_tasks(connection, judgment.run_id, tasks)
        stored = {verdict: verdict.model_dump(exclude={"cached"}) for verdict in verdicts}
        rows = {table: [] for table in (schema.episodes, schema.verdicts, schema.questions, schema.outcomes)}
        n_episodes = n_questions // per_episode
        for number in range(1, n_episodes + 1):
            rows[schema.episodes].append(
                {"id": number, "run_id": judgment.run_id, "name": draw.randbytes(16).hex(), "created_at": 0}
                | {"task_version": tasks[number // 4 % 1000].version, "agent": f"agent {number % 4}"}
                | {"n_asked": per_episode, "result": draw.choice(["solved", "failed"])}
            )
            answers = Counter()
            for position, (verdict, row) in enumerate(draw.choices(list(stored.items()), k=per_episode)):
                place, key = {"episode_id": number, "position": position}, draw.randbytes(16).hex()
                rows[schema.verdicts].append(row | {"key": key})
                rows[schema.questions].append(place | {"question": "Which is it?", "response": "That one."})
                outcome = {"verdict_key": key, "cached": False, "outcome": rubric.decide(verdict, answers)}
                rows[schema.outcomes].append(place | outcome | {"judgment_id": judgment.id})
            if number % 2000 == 0 or number == n_episodes:
                for table, waiting in rows.items():
                    connection.execute(table.insert(), waiting)
                    waiting.clear()


if __name__ == "__main__":
    main()
