"""Why an agent scores as it does, as far as the log shows it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import chain

from pydantic import BaseModel, Field
from sqlalchemy import Connection, case, select

from humansim.simulator.log.runs import Judgment
from humansim.simulator.log.schema import outcomes, verdicts
from humansim.simulator.rubric import UNSCORED
from humansim.simulator.scoring import Roster, Tally

LABELS = {
    "never_asked": "never asked",
    "too_broad": "asked too broadly",
    "off_target": "asked off target",
    "bundled": "bundled questions",
    "other_reason": "rejected for another reason",
    "no_reason": "rejected, reason not logged",
    "repeated": "repeated itself",
    "capped": "hit the cap",
    "stopped_early": "stopped with blockers open",
    "failed_with_answers": "got every answer and still failed",
}
_BY_REASON = {"vague": "too_broad", "off_target": "off_target", "compound": "bundled", None: "no_reason"}
_NEED_REASONS = ("too_broad", "off_target", "bundled", "other_reason")
_BY_OUTCOME = {"repeat": "repeated", "capped": "capped"}


class Failure(BaseModel, frozen=True):
    """One pattern. An episode can show several."""

    name: str
    label: str
    n_episodes: int | None = Field(description="None where the log lacks the reasons or results that would show it.")
    share: float | None = Field(description="Of the agent's episodes.")
    n_questions: int | None = Field(description="For patterns that a single question shows.")


@dataclass
class Findings:
    """What one agent's verdicts show: episodes and questions by pattern, and answers by task version and blocker."""

    n_episodes: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    n_questions: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    n_resolved: dict[tuple[str, str], int] = field(default_factory=lambda: defaultdict(int))


def read_findings(
    connection: Connection, judgment: Judgment, rosters: dict[str | None, Roster]
) -> dict[str | None, Findings]:
    tallies = {tally.id: tally for roster in rosters.values() for tally in roster.seen if tally.n_logged}
    detail = case((outcomes.c.outcome == "answered", verdicts.c.blocker_id), else_=verdicts.c.reason)
    query = (
        select(outcomes.c.episode_id, outcomes.c.outcome, detail)
        .join(verdicts)
        .where(outcomes.c.judgment_id == judgment.id, outcomes.c.outcome.not_in(UNSCORED))
        .order_by(outcomes.c.episode_id)
    )
    findings = {agent: Findings() for agent in rosters}
    last_episode: dict[str, int] = {}
    batches = connection.execute(query.execution_options(yield_per=10_000)).partitions()
    for episode, outcome, name in chain.from_iterable(batches):
        if tally := tallies.get(episode):
            found = findings[tally.agent]
            if outcome == "answered":
                found.n_resolved[tally.task_version, name] += 1
                continue
            pattern = _BY_OUTCOME.get(outcome) or _BY_REASON.get(name, "other_reason")
            found.n_questions[pattern] += 1
            found.n_episodes[pattern] += last_episode.get(pattern) != episode
            last_episode[pattern] = episode
    return findings


def failure_profile(tallies: list[Tally], findings: Findings) -> list[Failure]:
    whole_episodes = Counter(map(_ending, tallies))
    unknown = set() if any(tally.result for tally in tallies) else {"failed_with_answers"}
    if findings.n_questions.get("no_reason") and not any(map(findings.n_questions.get, _NEED_REASONS)):
        unknown.update(_NEED_REASONS)
    profile = []
    for name, label in LABELS.items():
        by_question = name in (*_NEED_REASONS, "no_reason", *_BY_OUTCOME.values()) and name not in unknown
        count = None if name in unknown else findings.n_episodes[name] if by_question else whole_episodes[name]
        share = count / len(tallies) if tallies and count is not None else None
        n_questions = findings.n_questions[name] if by_question else None
        profile.append(Failure(name=name, label=label, n_episodes=count, share=share, n_questions=n_questions))
    return profile


def _ending(tally: Tally) -> str | None:
    if not tally.n_logged:
        return "never_asked"
    # Each unscored question might have resolved a blocker.
    if tally.n_resolved + tally.n_unjudged + tally.n_undelivered < tally.n_blockers:
        return "stopped_early"
    return "failed_with_answers" if tally.n_resolved == tally.n_blockers and tally.result == "failed" else None
