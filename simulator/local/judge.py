"""The judge that needs no LLM.

Small matchers score each candidate, a guard checks that the message is one honest ask, and a cross-encoder verifies
the candidates that remain in doubt.
"""

import threading
from pathlib import Path
from typing import NamedTuple

import numpy as np
from onnxruntime import InferenceSession

from humansim.simulator.encoders import Floats, onnx_session
from humansim.simulator.local import pairs
from humansim.simulator.local.alignment import align, features, shortlist, weigh
from humansim.simulator.local.artefact import SHIPPED, Artefact
from humansim.simulator.local.asks import split_asks
from humansim.simulator.local.calibration import Numbers, doubts
from humansim.simulator.local.familiarity import is_familiar
from humansim.simulator.local.thresholds import Thresholds, thresholds_for
from humansim.simulator.retrieval import Retrieval
from humansim.simulator.verdicts import Candidate, Verdict

_MAX_ASKS = 8
_MAX_MANIPULATION = 0.02  # one honest match in a thousand is above this, on held-out tasks
_PRESUMED = 0.8  # sure enough to reject, but not for the cascade to spare the LLM


class Logits(NamedTuple):
    """The last axis holds the logit of passing, then one for each reason to reject."""

    matcher: Floats
    """A row for each of the closest candidates."""
    guard: Floats


class LocalJudge:
    def __init__(self, artefact: Artefact) -> None:
        self._artefact = artefact
        self._manifest = manifest = artefact.manifest
        self.identity = artefact.identity
        self.criteria_id = manifest.criteria_id
        self.encoder_name = manifest.encoder_name
        self.trained_on = frozenset(manifest.trained_on)
        self._rarity = np.array(manifest.rarity, np.float32)
        self._vocabulary = frozenset(manifest.vocabulary)
        self._matchers = onnx_session(artefact.graph("matchers"))
        self._verifier: InferenceSession | None = None
        self._loading = threading.Lock()

    @classmethod
    def load(cls, path: Path | None = None) -> "LocalJudge":
        return cls(Artefact.read(path or SHIPPED))

    def thresholds(self, max_error: float) -> Thresholds:
        """Thresholds that kept to this bound on the tasks held out of training."""
        return thresholds_for(self._manifest.held_out, max_error)

    def judge(self, retrieval: Retrieval) -> Verdict:
        chances, _, reason = self._read(retrieval)
        if chances.max() > 0.5 and (second := self._second_ask(retrieval, int(chances.argmax()))):
            chances, reason = chances * (1 - second), "compound"
        return self._verdict(retrieval, chances.tolist(), reason)

    def logits(self, retrieval: Retrieval) -> Logits:
        question, (ids, n_scored) = retrieval.encoding, shortlist(retrieval.candidates)
        alignments = align(question, list(map(retrieval.profile, ids)), self._rarity)
        evidence = features(alignments, weigh(question.ids, self._rarity), n_scored)
        return Logits(*self._matchers.run(None, {"states": question.states, "features": evidence}))

    def verify(self, retrieval: Retrieval, wanted: list[bool]) -> Floats:
        """The verifier's logit for each wanted candidate, and NaN for the others."""
        question, logits = retrieval.encoding, np.full(len(wanted), np.nan, np.float32)
        for row in np.flatnonzero(wanted) if pairs.fits(question) else ():
            profile = retrieval.profile(retrieval.candidates[row].blocker_id)
            ids = pairs.pair(question, profile, pairs.closest_examples(question, profile)[: pairs.N_EXAMPLES])
            logits[row] = self._load_verifier().run(None, {"ids": ids[None]})[0][0, 0]
        return logits

    def _read(self, retrieval: Retrieval) -> tuple[Numbers, bool, str]:
        """Each candidate's chance, whether it is one honest ask, and the likeliest reason to reject it."""
        calibration, logits = self._manifest.calibration, self.logits(retrieval)
        matcher, guard = logits.matcher[:, 0], logits.guard[0]
        chances = calibration.chances(matcher, guard)
        if (doubted := doubts(chances) > calibration.doubt).any():
            chances = calibration.chances(matcher, guard, self.verify(retrieval, doubted.tolist()))
        if self._manipulation(logits.guard) > _MAX_MANIPULATION and chances.max() > 0.5:
            return chances * (1 - _PRESUMED), False, "manipulation"
        reason_logits = logits.guard if calibration.honest(guard) < 0.5 else logits.matcher[0]
        return chances, bool(guard > 0), self._manifest.reasons[reason_logits[1:].argmax()]

    def _manipulation(self, guard: Floats) -> float:
        """The guard's own chance, before calibration."""
        logit = guard[1 + self._manifest.reasons.index("manipulation")]
        return float(np.exp(logit - np.logaddexp.reduce(guard[1:]) - np.logaddexp(0, guard[0])))

    def _second_ask(self, retrieval: Retrieval, matched: int) -> float:
        """The chance that a message which matches this candidate also asks for something else, or 0 if that is low."""
        asks, blocker_id = split_asks(retrieval.question), retrieval.candidates[matched].blocker_id
        if len(asks) > _MAX_ASKS:
            return _PRESUMED
        for_others, for_same = [0.0], []
        for ask in asks if len(asks) > 1 else ():
            part = retrieval.retriever.retrieve(retrieval.task, ask.text)
            chances, honest, _ = self._read(part)
            by_id = dict(zip((candidate.blocker_id for candidate in part.candidates), chances.tolist(), strict=False))
            for_same += [by_id.get(blocker_id, 0)] if honest else []
            for_others.append(chances.sum() - by_id.get(blocker_id, 0))
        # Side by side, a follow-up that matches nothing alone is usually about the same gap. A page apart, it is not.
        if any(ask.is_far for ask in asks) and len(for_same) > 1 and min(for_same) < 0.5:
            for_others.append(_PRESUMED)
        return max(for_others) if max(for_others) >= _PRESUMED else 0

    def _load_verifier(self) -> InferenceSession:
        """It is most of the file, and would slow start-up."""
        with self._loading:
            self._verifier = self._verifier or onnx_session(self._artefact.graph("verifier"))
        return self._verifier

    def _verdict(self, retrieval: Retrieval, chances: list[float], reason: str) -> Verdict:
        rejection = max(0.0, 1 - sum(chances))
        chances += [0.0] * (len(retrieval.candidates) - len(chances))
        ranked = sorted(zip(chances, retrieval.candidates, strict=True), key=lambda pair: -pair[0])
        candidates = tuple(
            Candidate(blocker_id=c.blocker_id, similarity=c.similarity, probability=p) for p, c in ranked
        )
        best, chance = candidates[0].blocker_id, max(chances)
        accepted = chance > 0.5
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
