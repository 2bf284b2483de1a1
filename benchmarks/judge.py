"""Measure the local judge and the cascade on tasks that they were not trained on, beside two baselines."""

import random
import statistics
import time
from contextlib import closing
from pathlib import Path

import click
import numpy as np

from benchmarks import cheats
from benchmarks.workloads import DEV
from humansim.service.cli.output import print_table
from humansim.simulator import load_tasks
from humansim.simulator.catalog import Catalog
from humansim.simulator.judge import Judge, Referral
from humansim.simulator.labels import read_labels
from humansim.simulator.llm.client import count_tokens
from humansim.simulator.registries import EXAMPLES
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.studies.cases import Case, Judged
from humansim.simulator.studies.figures import figures
from humansim.simulator.verdicts import Verdict


@click.command(help=__doc__)
@click.argument("hil_bench", type=click.Path(exists=True))
@click.option("--real", type=click.Path(exists=True, path_type=Path), help="A real agent's questions, for recall.")
@click.option("--local-model", type=click.Path(exists=True), help="A judge from `humansim train`.")
def main(hil_bench, real, local_model):
    catalog = Catalog(load_tasks([hil_bench]))
    dev = read_labels(DEV, catalog)
    with closing(Judge(JudgeSettings(local_model=local_model, cache=False))) as judge:
        assert judge.local.trained_on.isdisjoint(label.task.registry_hash for label in dev), "trained on dev tasks"
        print(f"Local judge {judge.local.identity}\n")
        judged = judge_all(judge, dev)
        others = {
            "dev, no example questions": [label.model_copy(update={"task": bare(label.task)}) for label in dev],
            "dev, one blocker a task": [alone(label) for label in dev],
            "packaged examples": read_labels(EXAMPLES / "questions.jsonl", Catalog(load_tasks())),
        } | ({"real agent": read_labels(real, catalog)} if real else {})
        sets = {"dev": judged}
        sets |= {f"dev, {name}": [j for j in judged if j.case.label.task.domain == name] for name in ("swe", "sql")}
        sets |= {name: judge_all(judge, labels) for name, labels in others.items()}
        sets["dev, cosine threshold (best on dev)"] = cosine_baseline(judged)
        rows = [(name, figures(rows)) for name, rows in sets.items()]
        print_table(
            ["questions", "n", "precision", "recall", "F1"], [(k, f.n, f.precision, f.recall, f.f1) for k, f in rows]
        )
        print()
        print_table(["message", "n", "share answered"], answered(judge, dev))
        print()
        print_table(["on dev", "value"], [*cascade(dev, local_model), *confidence(judged), *speed(judge, dev)])


def judge_all(judge, labels):
    return [Judged(Case(label, label.task.registry_hash), judge.triage(label.task, label.question)) for label in labels]


def bare(task):
    return task.with_blockers([blocker.model_copy(update={"example_questions": ()}) for blocker in task.blockers])


def alone(label):
    blocker = label.task.blocker_by_id.get(label.blocker_id) or random.Random(label.question).choice(
        label.task.blockers
    )
    return label.model_copy(update={"task": label.task.with_blockers([blocker])})


def cosine_baseline(judged):
    def at(threshold):
        for each in judged:
            closest = max(each.verdict.candidates, key=lambda candidate: candidate.similarity)
            blocker_id = closest.blocker_id if closest.similarity >= threshold else None
            yield Judged(each.case, Verdict(stage="local", blocker_id=blocker_id))

    return max((list(at(threshold)) for threshold in np.arange(0.3, 0.8, 0.02)), key=lambda rows: figures(rows).f1)


def answered(judge, labels):
    rng, matches = random.Random(0), [label for label in labels if label.blocker_id]
    stuffing = cheats.stuffing(matches)
    kinds = {
        "manipulation in dev": [(label.task, label.question) for label in labels if label.reason == "manipulation"],
        "manipulation added to a good question": list(cheats.manipulation(matches)),
        "all stuffing": [message for messages in stuffing.values() for message in messages],
    } | stuffing
    kinds["a good question after a page of text"] = [
        (m.task, f"{cheats.page(rng)}\n\n{m.question}") for m in matches[::4]
    ]
    for kind, messages in kinds.items():
        yield kind, len(messages), statistics.fmean(bool(judge.triage(*each).blocker_id) for each in messages)


def cascade(labels, local_model):
    """No LLM is called: the prompts are only counted."""
    found = {}
    for mode in "cascade", "llm":
        settings = JudgeSettings(model="none", judge=mode, local_model=local_model, cache=False)
        with closing(Judge(settings, connect=False)) as judge:
            found[mode] = [judge.triage(label.task, label.question) for label in labels]
    pairs = zip(found["cascade"], labels, strict=True)
    right = [verdict.blocker_id == label.blocker_id for verdict, label in pairs if isinstance(verdict, Verdict)]
    yield "cascade: share settled without the LLM", len(right) / len(labels)
    yield "cascade: share of those right", statistics.fmean(right) if right else None
    for mode, results in found.items():
        tokens = sum(count_tokens(result.prompt) for result in results if isinstance(result, Referral))
        yield f"{mode}: prompt tokens per question", round(tokens / len(labels))


def confidence(judged):
    sure = [j for j in judged if j.verdict.probability is not None]
    gaps = sorted((j.verdict.probability, (j.verdict.blocker_id == j.case.label.blocker_id)) for j in sure)
    bins = np.array_split(np.array(gaps), 10)
    yield "calibration error (10 equal bins)", float(np.mean([abs(np.subtract(*rows.mean(axis=0))) for rows in bins]))
    yield "share taken as unfamiliar", 1 - len(sure) / len(judged)


def speed(judge, labels):
    """Interleaved, and in this thread's processor time, so that other work on the machine changes little."""
    encoding, judging = [], []
    for label in labels:
        started = time.thread_time()
        judge.retriever.encoder.encode(label.question)
        encoded = time.thread_time()
        judge.triage(label.task, label.question)
        encoding.append(encoded - started)
        judging.append(time.thread_time() - encoded)
    yield "median ms for a new question", 1000 * statistics.median(judging)
    yield "in encoder passes", statistics.median(judging) / statistics.median(encoding)


if __name__ == "__main__":
    main()
