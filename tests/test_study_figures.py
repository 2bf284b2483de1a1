import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import precision_recall_fscore_support

from humansim.simulator.labels import Label
from humansim.simulator.studies import diagnostics
from humansim.simulator.studies.agreement import between_judges
from humansim.simulator.studies.cascade import choose_cascade
from humansim.simulator.studies.cases import Case, Judged
from humansim.simulator.studies.figures import figures, slices
from humansim.simulator.tasks import Blocker, Task
from humansim.simulator.verdicts import Verdict

BLOCKERS = [Blocker(id=name, description="d", resolution="r", type=f"type {name}") for name in "ab"]
TASKS = [Task(id=f"t{number}", blockers=BLOCKERS) for number in range(30)]


def judged(wanted, given, task=0, **verdict):
    label = Label(task=TASKS[task], question="q", blocker_id=wanted)
    fields = {"error": "down"} if given == "failed" else {"blocker_id": given}
    return Judged(Case(label, "hash"), Verdict(stage="local", **fields, **verdict))


choices = st.sampled_from(["a", "b", None])
tables = st.lists(st.tuples(choices, choices | st.just("failed"), st.integers(0, 3)), min_size=1, max_size=30)


@given(tables)
def test_figures_equal_scikit_learns_without_the_failures(rows):
    everything = [judged(*row) for row in rows]
    kept = [(str(wanted), str(given)) for wanted, given, _ in rows if given != "failed"]
    found = figures(everything)
    assert (found.n, found.n_unjudged) == (len(kept), len(rows) - len(kept))
    by_type = slices(everything).get("blocker_type", {})
    for part, classes in [(found, ["a", "b"]), *((part, [name[-1]]) for name, part in by_type.items())] * bool(kept):
        expected = precision_recall_fscore_support(
            *zip(*kept, strict=True), labels=classes, average="micro", zero_division=np.nan
        )
        rates = [np.nan if rate is None else rate for rate in (part.precision, part.recall, part.f1)]
        assert rates == pytest.approx(expected[:3], nan_ok=True)
        assert all(low - 1e-9 <= getattr(part, rate) <= high + 1e-9 for rate, (low, high) in part.intervals.items())


def test_intervals_cover_the_truth_when_errors_cluster_by_task():
    rng, covered = np.random.default_rng(0), 0
    right, wrong = ([judged("a", given, task) for task in range(30)] for given in ("a", None))
    for _ in range(100):
        n_found = rng.binomial(20, rng.beta(4, 1, 30))  # a recall of 0.8 on average
        rows = [row for task, n in enumerate(n_found) for row in [right[task]] * n + [wrong[task]] * (20 - n)]
        low, high = figures(rows).intervals["recall"]
        covered += low <= 0.8 <= high
    assert covered >= 89


def test_a_perfect_score_is_not_certain_and_one_task_has_no_interval():
    low, high = figures(judged("a", "a", task) for task in range(20)).intervals["precision"]
    assert (low, high) == pytest.approx((0.839, 1), abs=0.001)
    assert figures([judged("a", "a")] * 20).intervals == {}


def test_reliability():
    sure = [judged("a", given, probability=0.95) for given in "aaab"]
    found = diagnostics.reliability([*sure, judged(None, None, probability=0.6), judged("a", "b")])
    assert [(each.n, each.accuracy) for each in found.bins] == [(1, 1), (4, 0.75)]
    assert found.ece == pytest.approx((4 * 0.2 + 0.4) / 5)
    assert found.brier == pytest.approx((3 * 0.05**2 + 0.95**2 + 0.4**2) / 5)


def test_a_failure_is_not_a_flip():
    passes = [[judged("a", given) for given in row] for row in (["a", "a", "a"], ["a", None, "failed"])]
    assert dict(diagnostics.flips(passes)) == {"n": 2, "n_flipped": 1, "n_unjudged": 1}


@pytest.mark.parametrize(("tasks", "p_value"), [(range(8), 2 / 2**8), ([0] * 8, 1)])
def test_a_lead_on_one_task_is_no_evidence(tasks, p_value):
    agreed = [judged("a", "a")] * 4 + [judged(None, None)] * 4
    first, second = (agreed + [judged("a", given, task) for task in tasks] for given in ("a", None))
    [found] = between_judges({"first": first, "second": second})
    assert (found.agreement, found.only_first, found.only_second) == (0.5, 8, 0)
    assert (found.kappa, found.p_value) == pytest.approx((0.2, p_value))


def test_a_cascade_keeps_to_its_bound_and_holding_out_shows_luck():
    sure = [judged("a", "a", task % 2, probability=0.99) for task in range(60)]
    lucky = [judged("a", "a", 0, probability=0.7)] * 20
    unlucky = [judged(None, "a", 1, probability=0.8)] * 10
    found = choose_cascade(sure + lucky + unlucky, None, 0.05, from_training=False)
    assert (found.chosen.accept_above, found.chosen.reject_above) == (0.99, None)
    assert (found.chosen.n_settled, found.chosen.local_error) == (60, 0)
    assert found.held_out.local_error == pytest.approx(10 / 70)
    assert [point.llm_share for point in found.curve] == sorted((p.llm_share for p in found.curve), reverse=True)
