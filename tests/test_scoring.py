"""The pooled arithmetic against a plain reference, and the intervals against simulation."""

import secrets
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from humansim.simulator.log.database import Database
from humansim.simulator.offline.leaderboard import leaderboard
from humansim.simulator.resampling import bootstrap, ratio, resample_totals
from tests.support.logs import episode, task, write_run

TASKS = [task("t1", "a1"), task("t2", "a1", "b1", domain="sql"), task("t3", "a1", "a2", "b1", "b2", domain="sql")]
CAPS = {"default": (99, 99), "hil-bench": (99, 2), "hil-bench-ada5a2b": (3, 99)}


@st.composite
def episodes(draw):
    chosen = draw(st.sampled_from(TASKS))
    questions = st.sampled_from([*chosen.blocker_by_id] * 2 + ["vague", "off_target", "unjudged", "undelivered"])
    mode = draw(st.sampled_from([None, "ask_human", "ask_human", "full_info"]))
    asked = [] if mode == "full_info" else draw(st.lists(questions, max_size=7))
    result = draw(st.sampled_from([None, "solved", "failed", "infra_error"]))
    return episode(chosen, *asked, agent=draw(st.sampled_from("xy")), mode=mode, result=result)


def resolved(task, asked, rubric):
    per_episode, per_blocker = CAPS[rubric]
    answers = []
    for what in asked:
        if what in task.blocker_by_id and len(answers) < per_episode and answers.count(what) < per_blocker:
            answers.append(what)
    return set(answers)


def reference_roster(played, agent, has_roster):
    own = [(i.task, asked, result) for i, asked, result in played if i.agent == agent and i.mode != "full_info"]
    own = [each for each in own if has_roster or each[1]]
    valid = [(task, asked) for task, asked, result in own if result != "infra_error"]
    if has_roster:
        return valid
    passes = max(1, *(sum(on == task for on, _ in valid) for task in TASKS))
    return valid + [(task, ()) for task in TASKS for _ in range(passes - sum(on == task for on, _, _ in own))]


def reference_score(roster, rubric):
    n_resolved = sum(len(resolved(task, asked, rubric)) for task, asked in roster)
    n_questions = sum(what not in ("unjudged", "undelivered") for _, asked in roster for what in asked)
    n_blockers = sum(len(task.blockers) for task, _ in roster)
    if not n_resolved:
        return len(roster), n_questions, 0, 0, 0
    precision, recall = Fraction(n_resolved, n_questions), Fraction(n_resolved, n_blockers)
    return len(roster), n_questions, float(precision), float(recall), float(2 / (1 / precision + 1 / recall))


def figures(counts):
    return counts.n_episodes, counts.n_questions, counts.precision, counts.recall, counts.ask_f1


@pytest.mark.both_databases
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow], max_examples=40)
@given(
    played=st.lists(episodes(), min_size=1, max_size=12),
    has_roster=st.booleans(),
    rubric=st.sampled_from(list(CAPS)),
    only=st.sets(st.sampled_from(["t1", "t2", "t3"])),
)
def test_scores_match_a_plain_reference(db, played, has_roster, rubric, only):
    with Database(db) as database:
        judgment = write_run(database, secrets.token_hex(8), TASKS, played, roster=has_roster, rubric=rubric)
        with database.read() as connection:
            entries = leaderboard(connection, [judgment], only, by_task=True).entries
    assert {e.agent for e in entries} == ({i.agent for i, asked, _ in played if has_roster or asked} or {None})
    for entry in entries:
        roster = [each for each in reference_roster(played, entry.agent, has_roster) if not only or each[0].id in only]
        assert figures(entry) == reference_score(roster, rubric)
        assert entry.n_unjudged == sum(asked.count("unjudged") for _, asked in roster)
        if not has_roster:
            assert figures(entry.seen_only) == reference_score([each for each in roster if each[1]], rubric)
        if roster:
            assert [estimate.value for _, estimate in entry.intervals] == list(figures(entry)[2:])
        for slices, field in (entry.by_domain, "domain"), (entry.by_task, "id"):
            assert {part.name: figures(part) for part in slices} == {
                name: reference_score([each for each in roster if getattr(each[0], field) == name], rubric)
                for name in {getattr(task, field) for task, _ in roster}
            }
        found = [name[0] for task, asked in roster for name in resolved(task, asked, rubric)]
        hidden = [blocker.type for task, _ in roster for blocker in task.blockers]
        assert {part.name: part.recall.value for part in entry.by_type} == {
            kind: found.count(kind) / hidden.count(kind) for kind in hidden
        }
        failures = {failure.name: failure.n_episodes for failure in entry.failures}
        assert failures["never_asked"] == sum(not asked for _, asked in roster)
        assert failures["too_broad"] == sum("vague" in asked for _, asked in roster)


def test_intervals_cover_the_truth_though_questions_on_a_task_go_together():
    random, covered = np.random.default_rng(0), 0
    for _ in range(400):
        asked = random.integers(5, 30, size=80)
        right = random.binomial(asked, random.beta(1, 1, size=80))
        estimate = bootstrap(np.column_stack([right, asked]), {"share": ratio}, 500)["share"]
        covered += estimate.low <= 0.5 <= estimate.high
    assert 0.92 <= covered / 400 <= 0.98


@pytest.mark.parametrize("n_tasks", [2, 1000])
def test_each_resample_draws_every_task_alike_and_is_seeded(n_tasks):
    counts = np.column_stack([np.ones(n_tasks), np.arange(n_tasks)])
    totals = resample_totals(counts)
    assert totals.shape == (2000, 2)
    assert set(totals[:, 0]) == {n_tasks}
    assert totals[:, 1].mean() == pytest.approx(counts[:, 1].sum(), rel=0.05)
    assert totals[:, 1].std() == pytest.approx(counts[:, 1].std() * n_tasks**0.5, rel=0.05)
    assert np.array_equal(totals, resample_totals(counts))


def test_one_task_gives_no_interval():
    assert dict(bootstrap([[1, 4]], {"share": ratio})["share"]) == {"value": 0.25, "low": None, "high": None}
