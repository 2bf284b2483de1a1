"""How often the corrected scores' 95% intervals hold the truth, on simulated runs in which the truth is known."""

import sys
from typing import NamedTuple

import numpy as np

from humansim.service.cli.output import print_table
from humansim.simulator.offline.leaderboard import MEASURES
from humansim.simulator.resampling import bootstrap
from humansim.simulator.scoring import Tally
from humansim.simulator.studies.correction_estimate import Checked, estimate


class Scenario(NamedTuple):
    n_tasks: int = 200
    passes: int = 3
    sample: int = 50
    misses: float = 0.10
    """The share of matching questions that the judge rejects."""
    false_matches: float = 0.05
    """The share of other questions that it matches to some blocker."""
    silent: float = 0.15
    cap: int = 5


SCENARIOS = {
    "typical": Scenario(),
    "20 labelled": Scenario(sample=20),
    "150 labelled": Scenario(sample=150),
    "10 labelled, judge rarely wrong": Scenario(sample=10, misses=0.02, false_matches=0.005),
    "judge rarely wrong": Scenario(misses=0.02, false_matches=0.005),
    "judge rarely wrong, one way": Scenario(misses=0.04, false_matches=0),
    "strict judge": Scenario(misses=0.35, false_matches=0),
    "lenient judge": Scenario(misses=0, false_matches=0.3),
    "70% of episodes silent": Scenario(silent=0.7),
    "cap of 3 answers": Scenario(cap=3),
    "10 tasks, 30 passes": Scenario(n_tasks=10, passes=30),
}


def simulate(scenario, random):
    """For each episode: task, blockers, questions, and blockers resolved in truth and by the judge.

    Tasks differ both in how well the agent asks and in how often the judge errs, so their episodes are alike.
    """
    task = np.repeat(np.arange(scenario.n_tasks), scenario.passes)
    blockers = random.integers(3, 6, scenario.n_tasks)[task]
    skill, error_rate = (random.beta(2, 2, scenario.n_tasks)[task, None] for _ in range(2))
    questions = np.where(random.random(len(task)) < scenario.silent, 0, random.integers(1, 8, len(task)))
    shape = len(task), 7
    asked = np.arange(7) < questions[:, None]
    target = random.integers(blockers[:, None], size=shape)
    matches = random.random(shape) < skill
    errs = random.random(shape) < 2 * error_rate * np.where(matches, scenario.misses, scenario.false_matches)

    def resolved(matched):
        answered = matched & (matched.cumsum(axis=1) <= scenario.cap)
        return sum((answered & (target == blocker)).any(axis=1) for blocker in range(5))

    return task, blockers, questions, resolved(asked & matches), resolved(asked & (matches ^ errs))


def trial(scenario, long_run, random):
    task, blockers, questions, true, judged = simulate(scenario, random)
    drawn = random.permutation(np.flatnonzero(questions))[: scenario.sample]

    def corrected(guess):
        rows = zip(task.tolist(), blockers.tolist(), questions.tolist(), guess.tolist(), strict=True)
        roster = [Tally(str(t), b, n_logged=q, n_resolved=r) for t, b, q, r in rows]
        return estimate(roster, [Checked(str(task[i]), guess[i], true[i]) for i in drawn])

    def holds(interval, truth):
        return interval.low <= truth <= interval.high

    def width(interval):
        return interval.high - interval.low

    scores = corrected(judged)
    both = scores["ask_f1"]
    # The best use of the labels without a judge: their precision, applied to each episode's number of questions.
    alone = corrected(questions * true[drawn].sum() / questions[drawn].sum())["ask_f1"]
    by_task = np.column_stack([np.bincount(task, column) for column in (judged, questions, blockers)])
    return {
        "uncorrected": holds(bootstrap(by_task, MEASURES)["ask_f1"], long_run["ask_f1"]),
        **{name: holds(score.over_tasks, long_run[name]) for name, score in scores.items()},
        "this run": holds(both.this_run, MEASURES["ask_f1"](true.sum(), questions.sum(), blockers.sum())),
        "no error seen": (true[drawn] == judged[drawn]).all(),
        "width": width(both.over_tasks),
        "width, labels alone": width(alone.over_tasks),
        "run width": width(both.this_run),
        "run width, labels alone": width(alone.this_run),
    }


def study(scenario, n_trials, seed=0):
    random = np.random.default_rng(seed)
    _, blockers, questions, true, _ = simulate(scenario._replace(n_tasks=300_000, passes=1), random)
    long_run = {name: measure(true.sum(), questions.sum(), blockers.sum()) for name, measure in MEASURES.items()}
    trials = [trial(scenario, long_run, random) for _ in range(n_trials)]
    return {column: float(np.mean([each[column] for each in trials])) for column in trials[0]}


if __name__ == "__main__":
    n_trials = int(sys.argv[1]) if sys.argv[1:] else 1000
    results = {name: study(scenario, n_trials) for name, scenario in SCENARIOS.items()}
    print(f"{n_trials} runs each. The share of intervals that hold the truth, then the mean widths of Ask-F1's.")
    print_table(["scenario", *results["typical"]], [(name, *row.values()) for name, row in results.items()])
