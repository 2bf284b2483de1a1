import csv
import json
import random
from collections import Counter
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.coverage import SCENARIOS, study
from humansim.simulator.log.labels import Answer, Labeller, stored_labels
from humansim.simulator.log.samples import draw_sample, sampled_episodes
from humansim.simulator.scoring import Tally
from humansim.simulator.studies.correction_estimate import Checked, estimate
from tests.support.labelled_run import TASKS, play, read_lines, truth
from tests.support.scripted_llm import by_name, failure

MEASURES = ("precision", "recall", "ask_f1")


@pytest.fixture
def simulator(start_llm):
    return start_llm(TASKS, run="run")


@pytest.fixture
def export(cli, tmp_path):
    numbers = count()

    def export(*options):
        path = tmp_path / f"sample{next(numbers)}.jsonl"
        cli("correct", "--export-sample", path, *options)
        return read_lines(path.read_text()) if path.exists() else []

    return export


@pytest.fixture
def give(cli, tmp_path):
    def give(rows, labeller="ann", label=truth, exit_code=0):
        path = tmp_path / "labels.jsonl"
        path.write_text("\n".join(json.dumps(row | {"blocker_id": label(row["question"])}) for row in rows))
        return cli("correct", "--import-labels", path, "--labeller", labeller, exit_code=exit_code)

    return give


@pytest.fixture
def corrections(cli):
    return lambda *options: read_lines(cli("correct", "--json", *options).stdout)


def values(correction):
    return [correction["corrected"][name]["this_run"]["value"] for name in MEASURES]


@pytest.mark.both_databases
def test_labelling_every_episode_gives_the_scores_of_a_perfect_judge(start_llm, tmp_path, export, give, corrections):
    rubric = tmp_path / "capped.yaml"
    rubric.write_text("caps: {per_episode: 2}")
    chance = random.Random(0)
    pool = ["size?", "SIZE?", "colour?", "COLOUR?", "SPEED?", "not speed", "anything else?"]
    played = {agent: [chance.choices(pool, k=chance.randrange(6)) for _ in range(10)] for agent in ("a", "b")}
    perfect, flawed = (start_llm(TASKS, run=run, rubric=str(rubric)) for run in ("perfect", "flawed"))
    for agent, episodes in played.items():
        play(perfect, [[truth(question) or "nothing" for question in asked] for asked in episodes], agent)
    for agent, episodes in played.items():
        play(flawed, episodes, agent)

    give(export("--draw", 10))

    for correction, true, judged in zip(corrections(), perfect.scores(), flawed.scores(), strict=True):
        assert true.n_added_episodes > 0
        assert correction["judged"]["n_resolved"] == judged.n_resolved != true.n_resolved
        assert values(correction) == pytest.approx([true.precision, true.recall, true.ask_f1])
        assert correction["corrected"]["recall"]["this_run"]["low"] == pytest.approx(true.recall)
        assert correction["corrected"]["recall"]["over_tasks"]["low"] < true.recall


def test_a_sample_corrects_the_episodes_outside_it(simulator, export, give, corrections, cli):
    play(simulator, [["size?", "COLOUR?", "why?", "size?"]] * 30)
    rows = export("--draw", 10)
    assert len(rows) == 40
    assert "SECRET" not in json.dumps(rows)
    give(rows)
    [correction] = corrections()
    assert (correction["judged"]["precision"], correction["n_differing"]) == (0.25, 10)
    assert values(correction) == pytest.approx([2 / 4, 2 / 3, 4 / 7])
    assert values(corrections("--passes", 10)[0])[1] == pytest.approx(1 / 3)
    assert "0.571 [" in cli("correct").stdout


def test_questions_and_episodes_that_no_score_counts_need_no_label(simulator, llm, export, give, corrections):
    llm.default = lambda prompt: failure(400) if "SPEED?" in prompt else by_name(prompt)
    play(simulator, [["SIZE?", "SPEED?"]] * 4 + [["SPEED?"], ["COLOUR?"]])
    simulator.close_episode("e-5", "infra_error")
    rows = export("--draw", 10)
    assert [row["question"] for row in rows] == ["SIZE?"] * 4
    give(rows)
    assert values(corrections()[0])[:2] == pytest.approx([1, 4 / 15])


def test_a_partly_labelled_sample_corrects_nothing(simulator, export, give, corrections, cli):
    play(simulator, [["SIZE?"]] * 30)
    *most, last = export("--draw", 20)
    give(most)
    assert [(c["n_labelled"], c["corrected"]) for c in corrections()] == [(19, None)]
    assert "at least 19" in cli("correct", "--draw", 10, exit_code=1).output

    give([last], "bob")
    assert [(c["labellers"], c["corrected"]) for c in corrections()] == [(["ann"], None), (["bob"], None)]
    give(most[:1], "bob", lambda _: None)
    assert [c["n_differing"] for c in corrections("--labeller", "ann", "--labeller", "bob")] == [20]
    assert [c["n_differing"] for c in corrections("--labeller", "bob", "--labeller", "ann")] == [19]


@pytest.mark.both_databases
def test_labels_from_before_the_draw_train_and_calibrate_but_do_not_correct(simulator, export, give, corrections):
    play(simulator, [["SIZE?"]] * 3)
    with simulator.database.write() as connection:
        for question_id in (1, 2, 3):
            Labeller(connection, "ann").give(question_id, Answer(blocker_id=None, reason="vague"))
    rows = export("--draw", 10, "--labeller", "ann")
    assert len(rows) == 3
    assert corrections()[0]["n_labelled"] == 0

    give(rows[:1])
    with simulator.database.read() as connection:
        labels = stored_labels(connection, ["run"])
    assert Counter((each.blocker_id, each.reason, each.columns["sampled"]) for each in labels) == {
        (None, "vague", False): 2,
        ("size", None, True): 1,
    }
    assert {(each.question, each.columns["labelled_by"]) for each in labels} == {("SIZE?", "ann")}
    assert [each.task for each in labels] == TASKS[:3]
    assert corrections()[0]["n_changed"] == 1


def test_a_run_that_grows_is_corrected_only_once_its_new_part_is_sampled(simulator, export, give, corrections):
    play(simulator, [["size?"]] * 12)
    give(export("--draw", 12))
    play(simulator, [["why?"]])
    assert corrections()[0]["corrected"] is None
    give(export("--labeller", "ann"))
    assert values(corrections()[0])[0] == pytest.approx(12 / 13)

    play(simulator, [["SIZE?"]] * 120, first=12)
    assert corrections()[0]["corrected"] is None
    rows = export("--labeller", "ann")
    assert {row["question"] for row in rows} == {"SIZE?"}
    give(rows)
    assert corrections()[0]["corrected"]


def test_every_episode_is_as_likely_to_be_drawn(simulator):
    play(simulator, [["size?"]] * 30)
    drawn = Counter()
    with simulator.database.write() as connection:
        for _ in range(300):
            with connection.begin_nested() as attempt:
                draw_sample(connection, simulator.judgment.run_id, 10)
                [first] = sampled_episodes(connection, simulator.judgment.run_id).values()
                draw_sample(connection, simulator.judgment.run_id, 15)
                assert sampled_episodes(connection, simulator.judgment.run_id)[None][:10] == first
                attempt.rollback()
            drawn.update(first)
    assert len(drawn) == 30
    assert all(50 < times < 150 for times in drawn.values())  # six standard deviations


def test_a_spreadsheet_goes_out_inert_and_its_blanks_are_not_rejections(simulator, cli, tmp_path, corrections):
    play(simulator, [["=1+1", "size?", "why?", "colour?"]])
    path = tmp_path / "sample.csv"
    cli("correct", "--draw", 10, "--export-sample", path)
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows[0]["question"] == "'=1+1"
    rows[0]["blocker_id"], rows[1]["blocker_id"], rows[2]["reason"] = "None", " size", "Vague"
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(rows)

    assert "Stored 3 labels; 1 rows" in cli("correct", "--import-labels", path, "--labeller", "ann").stderr
    assert [(c["n_labelled"], c["n_differing"], c["corrected"]) for c in corrections()] == [(3, 0, None)]
    assert "new path" in cli("correct", "--export-sample", path, exit_code=1).output
    assert "Vague" in path.read_text()


def test_a_bad_file_of_labels_is_refused_whole(simulator, cli, export, give, corrections, tmp_path):
    play(simulator, [["size?", "why?"]])
    assert "--draw" in cli("correct", exit_code=1).output
    good, other = export("--draw", 10)
    for bad, message in [
        (other | {"question_id": "q2" + good["question_id"][2:]}, "has no question"),
        (other | {"question_id": "q²"}, "has no question"),
        (other | {"reason": "rude"}, "Unknown reason"),
        (other | {"question": "size?", "reason": "vague"}, "not both"),
        (good | {"question": "speed?"}, "another label"),
    ]:
        output = give([good, bad], exit_code=1).output
        assert "line 2" in output
        assert message in output
    assert "no blocker 'weight'" in give([good], label=lambda _: "weight", exit_code=1).output
    assert "has no labels" in give([good], label=lambda _: "", exit_code=1).output
    assert "--labeller" in cli("correct", "--import-labels", tmp_path / "labels.jsonl", exit_code=1).output
    assert corrections()[0]["n_labelled"] == 0


def test_a_sample_without_errors_leaves_room_for_those_it_missed():
    roster = [Tally("task", 4, n_logged=4, n_resolved=2)] * 10_000
    recall = estimate(roster, [Checked("task", 2, 2)] * 30)["recall"]
    assert recall.this_run.high - 0.5 == pytest.approx(3 / 30 / 4, rel=0.05)  # the rule of three
    assert recall.over_tasks.low is None


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(1, 5), st.integers(0, 3), st.integers(0, 3)), min_size=1))
def test_intervals_are_ordered_and_stay_between_0_and_1(episodes):
    roster = [Tally(str(task), 3, n_logged=asked, n_resolved=min(judged, asked)) for task, asked, judged, _ in episodes]
    sample = [Checked(t.task_id, t.n_resolved, min(e[3], t.n_logged)) for t, e in zip(roster, episodes, strict=True)]
    for score in estimate(roster, sample[:10]).values():
        assert 0 <= score.this_run.low <= score.this_run.value <= score.this_run.high <= 1
        if score.over_tasks.low is not None:
            assert 0 <= score.over_tasks.low <= score.this_run.low + 1e-9
            assert score.this_run.high - 1e-9 <= score.over_tasks.high <= 1


@pytest.mark.parametrize("name", ["strict judge", "judge rarely wrong, one way"])
def test_intervals_cover_the_truth_and_beat_the_labels_alone(name):
    result = study(SCENARIOS[name]._replace(n_tasks=80, sample=30), n_trials=200)
    assert min(result[interval] for interval in (*MEASURES, "this run")) >= 0.92
    assert result["width"] < result["width, labels alone"]
