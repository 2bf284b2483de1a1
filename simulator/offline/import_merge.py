"""Decides what imported episodes add to a run. Nothing that the run holds is ever changed."""

from collections import defaultdict
from collections.abc import Iterable

from humansim.simulator.errors import ConflictError
from humansim.simulator.offline.import_records import Asked, ImportedEpisode


def merge(known: dict[str, ImportedEpisode], given: Iterable[ImportedEpisode]) -> None:
    """Add each episode to `known`, or else its result and further questions to the same episode there."""
    slots: dict[object, list[ImportedEpisode]] = defaultdict(list)
    for episode in known.values():
        slots[episode.slot].append(episode)
    # Logs before task results, so that an episode keeps the id that its harness gave it.
    for episode in sorted(given, key=lambda episode: (episode.named_by_slot, episode.closed and episode.named_by_slot)):
        episode.replay()
        namesakes = slots[episode.slot] if episode.named_by_slot and episode.instance.agent else []
        same = [known[episode.name]] if episode.name in known else namesakes
        if len(same) > 1:
            raise ConflictError(
                f"{episode.place}: episodes {same[0].name!r} and {same[1].name!r} both have this task, agent, mode "
                "and pass. Give each its own pass."
            )
        if same:
            _extend(same[0], episode)
        else:
            known[episode.name] = episode
            slots[episode.slot].append(episode)


def _extend(known: ImportedEpisode, given: ImportedEpisode) -> None:
    def conflict(what: str) -> ConflictError:
        return ConflictError(
            f"{given.place}: episode {known.name!r} has {what} in {known.place}. "
            "If this is another attempt, import it under another --run."
        )

    if known.slot != given.slot:
        raise conflict("another task, agent, mode or pass")
    if given.asked and known.instance.task.registry_hash != given.instance.task.registry_hash:
        raise conflict("another version of its task")
    if any(_gist(ours) != _gist(theirs) for ours, theirs in zip(known.asked, given.asked, strict=False)):
        raise conflict("other questions or verdicts")
    if known.result and given.result and known.result != given.result:
        raise conflict("another result")
    known.asked += given.asked[len(known.asked) :]
    known.result = known.result or given.result
    known.closed |= given.closed
    if given.lacks_log:
        known.lacks_log, known.place = True, given.place


def _gist(asked: Asked) -> tuple[str, str, str | None]:
    return asked.question, asked.outcome, asked.verdict.blocker_id
