"""From labelled questions to a local judge."""

import random
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import nn

from humansim.simulator.encoders import DEFAULT_ENCODER, Encoder, Floats
from humansim.simulator.errors import HumansimError
from humansim.simulator.labels import Label
from humansim.simulator.local.alignment import MAX_ALIGNED
from humansim.simulator.local.artefact import Artefact, Manifest
from humansim.simulator.local.calibration import Calibration
from humansim.simulator.local.familiarity import vocabulary
from humansim.simulator.local.judge import LocalJudge
from humansim.simulator.local.thresholds import outcomes
from humansim.simulator.local.training.calibrating import calibrate
from humansim.simulator.local.training.export import export
from humansim.simulator.local.training.fitting import fit
from humansim.simulator.local.training.network import Network
from humansim.simulator.local.training.samples import OFF_TARGET, Sample, for_guard, make_sample
from humansim.simulator.local.training.synthetic import example_labels, synthesize
from humansim.simulator.retrieval import Retriever
from humansim.simulator.rubric import Rubric, load_rubric
from humansim.simulator.text import fingerprint
from humansim.simulator.verdicts import Verdict

MIN_LABELS = 20
"""Of matches, and of rejections."""

_N_FOLDS = 6
_N_MATCHERS = 4
_RARE = 300  # a token in one question out of so many counts in full


@dataclass(frozen=True)
class Recipe:
    epochs: int = 5
    tune: bool = True
    """Add a matcher that fine-tunes the upper half of the default encoder."""
    seed: int = 0
    jobs: int = 1
    device: str = "cpu"


@dataclass(frozen=True)
class _Member:
    name: str
    network: Network
    samples: list[Sample]
    epochs: int


def train(
    labels: Sequence[Label], retriever: Retriever, rubric: Rubric, recipe: Recipe, report: Callable[[str], None]
) -> tuple[Artefact, list[tuple[Label, Verdict]]]:
    """The judge, and verdicts on the labels of fold 0 by those of its networks that never saw that fold."""
    _check(labels)
    tasks = {label.task.registry_hash: label.task for label in labels}
    written = [*labels, *(example for task in tasks.values() for example in example_labels(task))]
    lenient = rubric.criteria_id == load_rubric("default").criteria_id
    made = synthesize(written, random.Random(recipe.seed), lenient)
    fold = _folds(labels)
    manifest = Manifest(
        criteria_id=rubric.criteria_id,
        encoder_name=retriever.encoder.name,
        trained_on=tuple(sorted(tasks)),
        reasons=tuple(rubric.reasons),
        rarity=_rarity([label.question for label in written], retriever.encoder),
        vocabulary=tuple(sorted(vocabulary(label.question for label in written))),
        calibration=Calibration(weights=()),
    )
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # small networks train faster side by side, and to the same weights on any machine size
    pool = ThreadPoolExecutor(recipe.jobs)
    try:
        report(f"Encoding {len(written):,} questions on {len(tasks):,} tasks, and {len(made):,} made from them")
        rarity = np.array(manifest.rarity, np.float32)
        samples = pool.map(lambda label: make_sample(label, retriever, rarity), [*written, *made])
        rows = list(zip(map(fold, [*written, *made]), samples, strict=True))
        *matchers, guard = members = _members(rows[: len(written)], rows[len(written) :], manifest, recipe)

        def run(number: int) -> None:
            member = members[number]
            network = member.network.to(recipe.device)
            for epoch, loss in enumerate(fit(network, member.samples, manifest.reasons, member.epochs, number), 1):
                report(f"{member.name}, epoch {epoch} of {member.epochs}: loss {loss:.3f}")

        list(pool.map(run, [0, *range(len(members) - 1, 0, -1)]))  # the slowest first
        networks = [member.network for member in matchers]
        artefact = Artefact(manifest, *export(networks, guard.network))
        report("Calibrating")
        held_out = [[label for label in part if fold(label) == 0] for part in (labels, made)]
        return _calibrated(artefact, networks, retriever, pool, *held_out)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        torch.set_num_threads(threads)


def _check(labels: Sequence[Label]) -> None:
    n_matches = sum(label.blocker_id is not None for label in labels)
    if min(n_matches, len(labels) - n_matches) < MIN_LABELS:
        raise HumansimError(
            f"There are {n_matches} matches and {len(labels) - n_matches} rejections to learn from. "
            f"Label at least {MIN_LABELS} of each."
        )


def _folds(labels: Sequence[Label]) -> Callable[[Label], int]:
    """By task, so that held-out figures speak for new tasks; with too few tasks, by question."""
    ids = sorted({label.task.id for label in labels}, key=fingerprint)
    if len(ids) < _N_FOLDS:
        return lambda label: int(fingerprint(label.question), 16) % _N_FOLDS
    folds = {task_id: position % _N_FOLDS for position, task_id in enumerate(ids)}
    return lambda label: folds[label.task.id]


def _rarity(questions: Sequence[str], encoder: Encoder) -> tuple[float, ...]:
    counts = np.bincount([token for question in questions for token in set(encoder.token_ids(question))])
    shares = np.maximum(np.append(counts, 0) / len(questions), 1 / _RARE)
    return tuple(np.round(0.02 - np.log(shares) / np.log(_RARE), 2).tolist())


def _members(
    written: Sequence[tuple[int, Sample]], made: Sequence[tuple[int, Sample]], manifest: Manifest, recipe: Recipe
) -> list[_Member]:
    """The matchers, then the guard. Each matcher leaves out another fold, so that together they see every task."""
    torch.manual_seed(recipe.seed)
    some = [sample for _, sample in written[:: 1 + len(written) // 500]]
    typical = torch.cat([sample.views[row % 3].features.flatten(0, 1) for row, sample in enumerate(some)]).float()

    def member(name: str, rows: Iterable[tuple[int, Sample]], fold: int, layers: Sequence[nn.Module] = ()) -> _Member:
        network = Network(some[0].windows[0].shape[1] // 2, len(manifest.reasons), typical, layers)
        epochs = max(1, recipe.epochs * 3 // 5) if layers else recipe.epochs
        return _Member(name, network, [sample for own, sample in rows if own != fold], epochs)

    # Cheats resemble matches so closely that a matcher that is shown many of them starts to miss real matches.
    honest = [(fold, s) for fold, s in made if s.views[0].match is not None or s.views[0].reason == OFF_TARGET]
    members = [member(f"Matcher {fold + 1}", [*written, *honest], fold) for fold in range(_N_MATCHERS)]
    if recipe.tune and manifest.encoder_name == DEFAULT_ENCODER:
        short = [(fold, sample) for fold, sample in honest if len(sample.windows) == 1]
        members.insert(0, member("Tuned matcher", [*written, *short], 0, _upper_layers()))
    explained = ((fold, s) for fold, s in [*written, *made] if s.views[0].match is not None or s.views[0].reason)
    return [*members, member("Guard", ((fold, for_guard(sample)) for fold, sample in explained), 0)]


def _upper_layers() -> list[nn.Module]:
    from transformers import AutoModel

    name = f"sentence-transformers/{DEFAULT_ENCODER}"
    try:
        model = AutoModel.from_pretrained(
            name, attn_implementation="eager", attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )
    except OSError as error:
        raise HumansimError(f"Cannot download {name}. Connect to huggingface.co once, or add --no-tune.") from error
    return list(model.encoder.layer[len(model.encoder.layer) // 2 :])


def _calibrated(
    artefact: Artefact,
    matchers: Sequence[Network],
    retriever: Retriever,
    pool: ThreadPoolExecutor,
    written: Sequence[Label],
    made: Sequence[Label],
) -> tuple[Artefact, list[tuple[Label, Verdict]]]:
    def with_fields(**fields: object) -> Artefact:
        return replace(artefact, manifest=artefact.manifest.model_copy(update=fields))

    labels = [*written, *made]
    retrievals = list(pool.map(lambda label: retriever.retrieve(label.task, label.question), labels))
    logits = list(pool.map(LocalJudge(artefact).logits, retrievals))
    positions = ({c.blocker_id: row for row, c in enumerate(r.candidates[:MAX_ALIGNED])} for r in retrievals)
    matches = [found.get(label.blocker_id or "") for label, found in zip(labels, positions, strict=True)]
    tuned = np.array([bool(network.layers) for network in matchers])
    kinds: Floats = np.array([kind for kind in (tuned, ~tuned) if kind.any()], np.float32)
    first_of_each = kinds * (kinds.cumsum(axis=1) == 1)  # the ones that left out fold 0
    calibration_for = calibrate(logits, matches, first_of_each)
    unseeing = LocalJudge(with_fields(calibration=calibration_for(first_of_each)))
    judged = list(zip(written, map(unseeing.decide, retrievals, logits), strict=False))
    held_out = tuple(outcomes((verdict, label.blocker_id) for label, verdict in judged))
    return with_fields(calibration=calibration_for(kinds / kinds.sum(axis=1, keepdims=True)), held_out=held_out), judged
