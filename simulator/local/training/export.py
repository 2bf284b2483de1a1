"""Turns trained networks into the two ONNX graphs that are served."""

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
from humansim.simulator.local.training.network import WIDTH, Network


class _Readers(nn.Module):
    def __init__(self, networks: Sequence[Network]) -> None:
        super().__init__()
        self._networks = networks
        self.registered = nn.ModuleList(networks)

    def forward(self, states: Tensor) -> Tensor:
        return torch.cat([network.read(states[None]) for network in self._networks])


class _Scorers(_Readers):
    def forward(self, readings: Tensor, features: Tensor) -> tuple[Tensor, Tensor]:  # type: ignore[override]
        *matchers, guard = self._networks
        logits = [network.score(readings[row : row + 1], features[None]) for row, network in enumerate(matchers)]
        return torch.cat(logits), guard.score(readings[-1:], features[None, :1])[0, 0]


def export(matchers: Sequence[Network], guard: Network) -> tuple[bytes, bytes]:
    networks = [*matchers, guard]
    reader = _to_onnx(_Readers(networks), states=(torch.zeros(7, 2 * guard.encoder_width), {0: "tokens"}))
    scorer = _to_onnx(
        _Scorers(networks),
        readings=(torch.zeros(len(networks), 7, WIDTH), {1: "tokens"}),
        features=(torch.zeros(3, 7, N_FEATURES), {0: "candidates", 1: "tokens"}),
    )
    return _in_int8(reader), scorer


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
            quantize_dynamic(exact, small, per_channel=True, reduce_range=True)
        finally:
            logging.disable(logging.NOTSET)
        return small.read_bytes()
