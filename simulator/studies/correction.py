"""A run's scores as they would be if its labeller had judged every question."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Connection, Row

from humansim.simulator.log.label_schema import labels
from humansim.simulator.log.runs import Judgment
from humansim.simulator.rubric import UNSCORED, Rubric
from humansim.simulator.scoring import Score, read_rosters, summarise
from humansim.simulator.studies.correction_estimate import Checked, Corrected, estimate
from humansim.simulator.studies.queues import run_labels, sample_rows
from humansim.simulator.verdicts import Verdict

_Labels = dict[int, Row[Any]]


class Correction(BaseModel, frozen=True):
    run: str
    agent: str | None
    labellers: list[str]
    judged: Score
    corrected: dict[str, Corrected] | None = Field(description="Null until the agent's whole sample is labelled.")
    n_sampled_episodes: int
    n_sampled_questions: int
    n_labelled: int
    n_differing: int = Field(description="Labels that name another blocker than the judge did, or none.")
    n_changed: int = Field(description="Labels that were changed after they were first given.")


def correct(
    connection: Connection, judgment: Judgment, labellers: Sequence[str] = (), passes: int | None = None
) -> list[Correction]:
    """One for each agent and labeller. Named `labellers` shared the work; where they overlap, the first counts."""
    teams = _teams(connection, judgment, labellers)
    sample = sample_rows(connection, judgment)
    rosters = read_rosters(connection, judgment, passes=passes)
    corrections = []
    for judged in summarise(connection, judgment, rosters):
        roster, drawn = rosters[judged.agent], sample.get(judged.agent, [])
        scored = [row for rows in drawn for row in rows if row.outcome not in UNSCORED]
        at_work = {team: given for team, given in teams.items() if any(row.id in given for row in scored)}
        for team, given in (at_work or {tuple(labellers): {}}).items():
            done = [(row, given[row.id]) for row in scored if row.id in given]
            # People skip the hard questions, so part of a sample is not a random sample.
            corrected = None
            if scored and len(done) == len(scored):
                corrected = estimate(roster.tallies, [_check(rows, given, judgment.rubric) for rows in drawn])
            corrections.append(
                Correction(
                    run=judgment.run,
                    agent=judged.agent,
                    labellers=list(team),
                    judged=judged,
                    corrected=corrected,
                    n_sampled_episodes=len(drawn),
                    n_sampled_questions=len(scored),
                    n_labelled=len(done),
                    n_differing=sum(row.blocker_id != label.blocker_id for row, label in done),
                    n_changed=sum(label.changed for _, label in done),
                )
            )
    return corrections


def _teams(connection: Connection, judgment: Judgment, named: Sequence[str]) -> dict[tuple[str, ...], _Labels]:
    by_name: dict[str, _Labels] = defaultdict(dict)
    for label in connection.execute(run_labels(judgment).where(labels.c.sampled)):
        by_name[label.labeller][label.question_id] = label
    if not named:
        return {(name,): by_name[name] for name in sorted(by_name)}
    return {tuple(named): {key: label for name in reversed(named) for key, label in by_name[name].items()}}


def _check(rows: Sequence[Row[Any]], given: _Labels, rubric: Rubric) -> Checked:
    """Replays the episode with the labels as verdicts, so that repeats and caps fall where they would have."""
    answers: Counter[str] = Counter()
    for row in rows:
        if row.outcome not in UNSCORED:
            rubric.decide(Verdict(stage="imported", blocker_id=given[row.id].blocker_id), answers)
    return Checked(rows[0].task_id, sum(row.outcome == "answered" for row in rows), len(answers))
