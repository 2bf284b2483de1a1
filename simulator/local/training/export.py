"""Turns trained networks into the ONNX graphs that are served."""

import io
import logging
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from humansim.simulator.local.alignment import N_FEATURES
from humansim.simulator.local.pairs import SEPARATOR
from humansim.simulator.local.training.network import Network


class _Ensemble(nn.Module):
    def __init__(self, matchers: Sequence[Network], guard: Network) -> None:
        super().__init__()
        self.matchers, self.guard = nn.ModuleList(matchers), guard

    def forward(self, states: Tensor, features: Tensor) -> tuple[Tensor, Tensor]:
        logits = torch.cat([matcher(states[None], features[None]) for matcher in self.matchers])
        return logits.mean(dim=0), self.guard(states[None], features[None, :1])[0, 0]


def export_matchers(matchers: Sequence[Network], guard: Network) -> bytes:
    states = torch.zeros(7, 2 * guard.encoder_width), {0: "tokens"}
    features = torch.zeros(3, 7, N_FEATURES), {0: "candidates", 1: "tokens"}
    return _to_onnx(_Ensemble(matchers, guard), states=states, features=features)


def export_verifier(verifier: nn.Module) -> bytes:
    return _in_int8(_to_onnx(verifier, ids=(torch.full((1, 7), SEPARATOR), {1: "tokens"})))


def _to_onnx(module: nn.Module, **inputs: tuple[Tensor, dict[int, str]]) -> bytes:
    graph = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            module.cpu().eval(),
            tuple(example for example, _ in inputs.values()),
            graph,  # type: ignore[arg-type]
            input_names=list(inputs),
            dynamic_axes={name: axes for name, (_, axes) in inputs.items()},
            opset_version=17,
            dynamo=False,  # tracing keeps the LSTM's length free, and needs no further package
        )
    return graph.getvalue()


def _in_int8(graph: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        exact, small = Path(folder, "exact.onnx"), Path(folder, "small.onnx")
        exact.write_bytes(graph)
        logging.disable(logging.WARNING)  # it advises an optimisation that onnxruntime does on loading anyway
        try:
            # Seven-bit weights cannot overflow on processors without VNNI.
            quantize_dynamic(exact, small, op_types_to_quantize=["MatMul"], per_channel=True, reduce_range=True)
        finally:
            logging.disable(logging.NOTSET)
        return small.read_bytes()
