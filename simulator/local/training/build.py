"""From labelled questions to a local judge."""

import random
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import torch

from humansim.simulator.encoders import DEFAULT_ENCODER, Encoder
from humansim.simulator.errors import HumansimError
from humansim.simulator.labels import Label
from humansim.simulator.local.artefact import Artefact, Graph, Manifest
from humansim.simulator.local.familiarity import vocabulary
from humansim.simulator.local.judge import LocalJudge
from humansim.simulator.local.thresholds import outcomes
from humansim.simulator.local.training.calibrating import calibrate
from humansim.simulator.local.training.export import export_matchers, export_verifier
from humansim.simulator.local.training.fitting import fit
from humansim.simulator.local.training.network import Network
from humansim.simulator.local.training.samples import Pair, Sample, for_guard, is_honest, make_pairs, make_sample
from humansim.simulator.local.training.synthetic import example_labels, synthesize
from humansim.simulator.local.training.verifier import Verifier, fit_verifier
from humansim.simulator.retrieval import Retriever
from humansim.simulator.rubric import Rubric, load_rubric
from humansim.simulator.text import fingerprint
from humansim.simulator.verdicts import Verdict

MIN_LABELS = 20
"""Of matches, and of rejections."""

_HOLD_OUT_ONE_IN = 8
_N_MATCHERS = 3
_RARE = 300  # a token in one question out of so many counts in full

Report = Callable[[str], None]


@dataclass(frozen=True)
class Recipe:
    epochs: int
    verifier_epochs: int
    seed: int
    jobs: int
    device: str


def train(
    labels: Sequence[Label], retriever: Retriever, rubric: Rubric, recipe: Recipe, report: Report
) -> tuple[Artefact, list[tuple[Label, Verdict]]]:
    """The judge, and its verdicts on the labels that were held out to calibrate it."""
    _check(labels)
    tasks = {label.task.registry_hash: label.task for label in labels}
    is_held_out, rng = _split(labels), random.Random(recipe.seed)
    lenient = rubric.criteria_id == load_rubric("default").criteria_id
    held_out = [label for label in labels if is_held_out(label)]
    examples = [example for task in tasks.values() for example in example_labels(task)]
    written = [label for label in [*labels, *examples] if not is_held_out(label)]
    manifest = Manifest(
        criteria_id=rubric.criteria_id,
        encoder_name=retriever.encoder.name,
        trained_on=tuple(sorted(tasks)),
        reasons=tuple(rubric.reasons),
        rarity=_rarity([label.question for label in written], retriever.encoder),
        vocabulary=tuple(sorted(vocabulary(label.question for label in written))),
    )
    torch.manual_seed(recipe.seed)
    with_verifier = recipe.verifier_epochs > 0 and manifest.encoder_name == DEFAULT_ENCODER
    verifier = Verifier(len(manifest.reasons)).to(recipe.device) if with_verifier else None
    threads, pool = torch.get_num_threads(), ThreadPoolExecutor(recipe.jobs)
    try:
        torch.set_num_threads(1)  # small networks train faster side by side
        made = synthesize(written, rng, lenient)
        report(f"Encoding {len(written):,} questions, and {len(made):,} made from them")
        matchers, pairs = _train_matchers(written, made, retriever, manifest, recipe, pool, report)
        graphs: dict[Graph, bytes] = {"matchers": matchers}
        if verifier:
            torch.set_num_threads(recipe.jobs)
            for done, loss in fit_verifier(verifier, pairs, manifest.reasons, recipe.verifier_epochs, recipe.seed):
                report(f"Verifier, {done:.0%}: loss {loss:.3f}")
            graphs["verifier"] = export_verifier(verifier)

        report(f"Calibrating on {len(held_out):,} held-out questions")
        checks = [*held_out, *synthesize(held_out, rng, lenient)]
        retrievals = list(pool.map(lambda label: retriever.retrieve(label.task, label.question), checks))
        judge, right = LocalJudge(Artefact.pack(manifest, graphs)), [label.blocker_id for label in checks]
        calibration = calibrate(judge, retrievals, right, len(held_out), with_verifier, pool.map)
        manifest = manifest.model_copy(update={"calibration": calibration})
        verdicts = list(pool.map(LocalJudge(Artefact.pack(manifest, graphs)).judge, retrievals[: len(held_out)]))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        torch.set_num_threads(threads)
    manifest = manifest.model_copy(update={"held_out": tuple(outcomes(zip(verdicts, right, strict=False)))})
    return Artefact.pack(manifest, graphs), list(zip(held_out, verdicts, strict=True))


def _train_matchers(
    written: Sequence[Label],
    made: Sequence[Label],
    retriever: Retriever,
    manifest: Manifest,
    recipe: Recipe,
    pool: ThreadPoolExecutor,
    report: Report,
) -> tuple[bytes, list[Pair]]:
    """Their graph, with the guard's. The verifier's pairs come from the same pass of the encoder."""
    rarity = np.array(manifest.rarity, np.float32)

    def prepare(label: Label) -> tuple[Sample, list[Pair]]:
        retrieval = retriever.retrieve(label.task, label.question)
        return make_sample(label, retrieval, rarity), make_pairs(label, retrieval)

    prepared = list(pool.map(prepare, [*written, *made]))
    samples = [sample for sample, _ in prepared]
    # Cheats resemble matches so closely that a matcher that is shown many of them starts to miss real matches.
    for_matchers = [sample for row, sample in enumerate(samples) if row < len(written) or is_honest(sample.views[0])]
    explained = [for_guard(sample) for sample in samples if sample.views[0].match is not None or sample.views[0].reason]
    some = samples[: len(written) : 1 + len(written) // 500]
    typical = torch.cat([sample.views[row % 3].features.flatten(0, 1) for row, sample in enumerate(some)]).float()
    lessons = {"Guard": explained} | {f"Matcher {number + 1}": for_matchers for number in range(_N_MATCHERS)}
    networks = [Network(some[0].states.shape[1] // 2, len(manifest.reasons), typical) for _ in lessons]

    def run(number: int, name: str) -> None:
        network = networks[number].to(recipe.device)
        *_, (_, loss) = fit(network, lessons[name], manifest.reasons, recipe.epochs, recipe.seed + number)
        report(f"{name}: loss {loss:.3f}")

    list(pool.map(run, range(len(lessons)), lessons))
    return export_matchers(networks[1:], networks[0]), [pair for _, pairs in prepared[: len(written)] for pair in pairs]


def _check(labels: Sequence[Label]) -> None:
    n_matches = sum(label.blocker_id is not None for label in labels)
    if min(n_matches, len(labels) - n_matches) < MIN_LABELS:
        raise HumansimError(
            f"There are {n_matches} matches and {len(labels) - n_matches} rejections to learn from. "
            f"Label at least {MIN_LABELS} of each."
        )


def _split(labels: Sequence[Label]) -> Callable[[Label], bool]:
    """By task, so that held-out figures speak for new tasks; with too few tasks, by question."""
    by_task = len({label.task.id for label in labels}) >= _HOLD_OUT_ONE_IN

    def key(label: Label) -> str:
        return label.task.id if by_task else label.question

    held_out = set(sorted(set(map(key, labels)), key=fingerprint)[::_HOLD_OUT_ONE_IN])
    return lambda label: key(label) in held_out


def _rarity(questions: Sequence[str], encoder: Encoder) -> tuple[float, ...]:
    counts = np.bincount([token for question in questions for token in set(encoder.token_ids(question))])
    shares = np.maximum(np.append(counts, 0) / len(questions), 1 / _RARE)
    return tuple(np.round(0.02 - np.log(shares) / np.log(_RARE), 2).tolist())
