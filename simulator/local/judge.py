"""The judge that needs no LLM."""

from pathlib import Path

import numpy as np

from humansim.simulator.encoders import Floats, onnx_session
from humansim.simulator.local.alignment import MAX_ALIGNED, align, features, weigh
from humansim.simulator.local.artefact import SHIPPED, Artefact
from humansim.simulator.local.familiarity import is_familiar
from humansim.simulator.local.thresholds import Thresholds, choose_thresholds
from humansim.simulator.retrieval import Retrieval
from humansim.simulator.verdicts import Verdict


class LocalJudge:
    def __init__(self, artefact: Artefact) -> None:
        self._manifest = manifest = artefact.manifest
        self.identity = artefact.identity
        self.criteria_id = manifest.criteria_id
        self.encoder_name = manifest.encoder_name
        self.trained_on = frozenset(manifest.trained_on)
        self._rarity = np.array(manifest.rarity, np.float32)
        self._vocabulary = frozenset(manifest.vocabulary)
        self._reader = onnx_session(artefact.reader)
        self._scorer = onnx_session(artefact.scorer)

    @classmethod
    def load(cls, path: Path | None = None) -> "LocalJudge":
        return cls(Artefact.read(path or SHIPPED))

    def thresholds(self, max_error: float) -> Thresholds:
        """Thresholds that kept to this bound on the tasks held out of training."""
        labelled = (
            (
                Verdict(stage="local", blocker_id="a" if accepted else None, probability=p),
                "a" if accepted == right else None,
            )
            for accepted, p, right in self._manifest.held_out
        )
        return choose_thresholds(labelled, max_error)

    def judge(self, retrieval: Retrieval) -> Verdict:
        match_logits, reason_logits = self.logits(retrieval)
        *chances, rejection = _softmax(np.append(match_logits * self._manifest.slope + self._manifest.intercept, 0))
        chances += [0.0] * (len(retrieval.candidates) - len(chances))
        weighed = (c.model_copy(update={"probability": p}) for c, p in zip(retrieval.candidates, chances, strict=True))
        candidates = tuple(sorted(weighed, key=lambda candidate: -(candidate.probability or 0)))
        best, chance = candidates[0].blocker_id, max(chances)
        accepted = chance > 0.5
        reason = self._manifest.reasons[reason_logits[match_logits.argmax()].argmax()]
        texts = retrieval.question, retrieval.task.blocker_by_id[best].description
        familiar = all(is_familiar(text, self._vocabulary) for text in texts)
        rationale = f"Asks about {best}." if accepted else f"Reads as {reason}; the closest blocker is {best}."
        return Verdict(
            stage="local",
            blocker_id=best if accepted else None,
            reason=None if accepted else reason,
            probability=(chance if accepted else rejection) if familiar else None,
            candidates=candidates,
            rationale=rationale if familiar else f"{rationale} The text is unlike the training data.",
            model=self.identity,
        )

    def logits(self, retrieval: Retrieval) -> tuple[Floats, Floats]:
        """Before calibration, for each of the closest candidates: that it matches, and each reason why not."""
        question, blockers = retrieval.encoding, retrieval.task.blocker_by_id
        profiles = [retrieval.profile(blockers[c.blocker_id]) for c in retrieval.candidates[:MAX_ALIGNED]]
        evidence = features(align(question, profiles, self._rarity), weigh(question.ids, self._rarity))
        windows = question.states_by_window()
        reading = np.concatenate([self._reader.run(None, {"states": window[None]})[0] for window in windows], axis=1)
        [[logits]] = self._scorer.run(None, {"reading": reading, "features": evidence[None]})
        return logits[:, 0], logits[:, 1:]


def _softmax(logits: Floats) -> list[float]:
    odds = np.exp(logits.astype(np.float64) - logits.max())
    return [float(chance) for chance in odds / odds.sum()]
