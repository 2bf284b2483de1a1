from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from humansim.simulator import HumansimError
from humansim.simulator.rubric import Caps, load_rubric
from humansim.simulator.verdicts import Verdict
from tests.support.examples import LIMIT, TASK
from tests.support.scripted_llm import verdict

DEFAULT = load_rubric()
CAPS = st.none() | st.integers(0, 4)


@given(st.lists(st.sampled_from(["a", "b", "c", None])), CAPS, CAPS)
def test_caps_hold_and_each_blocker_is_answered_once(matches, per_episode, per_blocker):
    rubric = DEFAULT.model_copy(update={"caps": Caps(per_episode=per_episode, per_blocker=per_blocker)})
    answers = Counter()
    outcomes = [rubric.decide(Verdict(stage="llm", blocker_id=match), answers) for match in matches]
    allowed = sum(min(matches.count(name), 999 if per_blocker is None else per_blocker) for name in "abc")
    assert outcomes.count("answered") + outcomes.count("repeat") == min(
        allowed, 999 if per_episode is None else per_episode
    )
    assert outcomes.count("answered") == len(answers)
    assert outcomes.count("rejected") == matches.count(None)


def test_caps_replies_and_rewards_change_freely_under_the_local_judge(start, tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "\ufeffCaps: {per_blocker: 1}\nreplies: {rejected: No}\nrewards: {capped: -1}\n"
    )
    simulator = start(rubric=tmp_path / "mine.yaml")
    first, second = (simulator.ask(LIMIT, task_id=TASK, episode_id="e") for _ in range(2))
    assert (first.reward, second.outcome, second.response, second.reward) == (0.3, "capped", "No", -1)


def test_other_criteria_need_an_llm_which_then_decides_everything(start, start_llm, llm):
    with pytest.raises(HumansimError, match=r"other criteria.*--model"):
        start(rubric="hil-bench")
    simulator = start_llm(rubric="hil-bench", judge="cascade")
    llm.script = [verdict(reason="background")]
    assert simulator.ask(LIMIT, task_id=TASK, episode_id="e").reason == "background"


def test_a_template_of_the_users_own_is_what_the_llm_gets(start_llm, llm, tmp_path):
    (tmp_path / "mine.md").write_text('Say {"blocker_key": ...} for $5.\n$blockers\n$question')
    (tmp_path / "mine.yaml").write_text("prompt: mine.md")
    start_llm(rubric=tmp_path / "mine.yaml", judge="cascade").ask(LIMIT, task_id=TASK, episode_id="e")
    assert llm.prompts[0].startswith('Say {"blocker_key": ...} for $5.\n- request_limit:')


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cap: 3", "cap is not a known field"),
        ("caps: {per_episode: -1}", "caps.per_episode"),
        ("rewards:\n  answered: 0,3", "rewards.answered"),
        ("prompt: mine.yaml", r"\$blockers and \$question"),
        ("extends: mine.yaml", "extends itself"),
        ("extends: strict", "Unknown rubric 'strict'.*hil-bench"),
        ("Be strict.", "not a rubric"),
    ],
)
def test_a_broken_rubric_is_refused(tmp_path, text, message):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(HumansimError, match=message):
        load_rubric(tmp_path / "mine.yaml")
