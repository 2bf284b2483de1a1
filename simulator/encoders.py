"""Turns a text into vectors: one for each token, and one for the whole."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from humansim.simulator.errors import HumansimError
from humansim.simulator.text import sentence_ends

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

DEFAULT_ENCODER = "all-MiniLM-L6-v2"
WINDOW_TOKENS = 126

_ONNX_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_ONNX_MIDDLE_LAYER = "/encoder/layer.2/output/LayerNorm/Add_1_output_0"


@dataclass(frozen=True)
class Encoding:
    """Each array but `vector` has a row for each token, the windows' special tokens included."""

    vector: Floats
    ids: Ints
    final: Floats
    middle: Floats
    """The states halfway up the encoder, which keep more of the wording and syntax."""
    sentence: Ints
    window: Ints

    @property
    def states(self) -> Floats:
        return np.concatenate([self.middle, self.final], axis=1)


class Encoder(ABC):
    """Reads each window alone: int8 scales come from the whole batch, so batch-mates would change a vector."""

    def __init__(self, name: str, backend: str, tokenizer: Tokenizer, window_tokens: int = WINDOW_TOKENS) -> None:
        self.name = name
        self.backend = backend
        self._window_tokens = window_tokens
        self._tokenizer = tokenizer
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # a typed "[SEP]" is only text
        probe = tokenizer.encode("a")
        words = np.flatnonzero(np.array(probe.special_tokens_mask) == 0)
        self._opening, self._closing = probe.ids[: words[0]], probe.ids[words[-1] + 1 :]

    def token_ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)

    def encode(self, text: str) -> Encoding:
        tokens = self._tokenizer.encode(text, add_special_tokens=False)
        token_ids = tokens.ids
        numbers = np.searchsorted(sentence_ends(text), [end for _, end in tokens.offsets])
        sentences = np.unique(numbers, return_inverse=True)[1] if token_ids else np.zeros(1, np.int64)
        windows = []
        for number, span in enumerate(self._windows(sentences)):
            ids = np.array([*self._opening, *token_ids[span], *self._closing], dtype=np.int64)
            vector, final, middle = self._read(ids)
            sentence = sentences[span].take(np.arange(len(ids)) - len(self._opening), mode="clip")
            windows.append((vector[None] * len(ids), ids, final, middle, sentence, np.full(len(ids), number)))
        vectors, *per_token = (np.concatenate(column) for column in zip(*windows, strict=True))
        return Encoding(unit(vectors.sum(axis=0)), *per_token)

    def _windows(self, sentences: Ints) -> Iterator[slice]:
        """Cut between sentences, unless that would leave a window less than half full."""
        start = 0
        while start < len(sentences):
            stop = start + self._window_tokens
            if stop < len(sentences):
                sentence_start = int(np.searchsorted(sentences, sentences[stop]))
                stop = sentence_start if sentence_start > start + self._window_tokens // 2 else stop
            yield slice(start, stop)
            start = stop

    @abstractmethod
    def _read(self, ids: Ints) -> tuple[Floats, Floats, Floats]:
        """One window's vector, and its tokens' final and middle states."""


def load_encoder(name: str = DEFAULT_ENCODER, device: str | None = None) -> Encoder:
    if name == DEFAULT_ENCODER and device is None:
        return _OnnxEncoder()
    return _TorchEncoder(name, device)


def unit(vectors: Floats) -> Floats:
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(lengths, 1e-9), dtype=np.float32)


def onnx_session(model: bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # callers run one question on each core
    options.enable_cpu_mem_arena = False  # an arena never gives back what the longest message needed
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


class _OnnxEncoder(Encoder):
    def __init__(self) -> None:
        super().__init__(DEFAULT_ENCODER, "int8", Tokenizer.from_file(str(_download("tokenizer.json"))))
        model = _download("onnx/model_quantized.onnx").read_bytes()
        self._session = onnx_session(model + _extra_output(_ONNX_MIDDLE_LAYER))

    def _read(self, ids: Ints) -> tuple[Floats, Floats, Floats]:
        batch = ids[None]
        inputs = {"input_ids": batch, "attention_mask": np.ones_like(batch), "token_type_ids": np.zeros_like(batch)}
        [final], [middle] = self._session.run(None, inputs)
        return unit(final.mean(axis=0)), final, middle


def _extra_output(name: str) -> bytes:
    """Protobuf merges concatenated messages, so these bytes expose a tensor without the onnx package."""
    message = name.encode()
    for field in (1, 12, 7):  # ValueInfoProto.name, in GraphProto.output, in ModelProto.graph
        message = bytes([field << 3 | 2, len(message)]) + message
    return message


def _download(filename: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(_ONNX_REPOSITORY, filename), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(_ONNX_REPOSITORY, filename))
    except Exception as error:  # the hub's client lets its HTTP library's own errors through
        raise HumansimError(
            f"Cannot download {filename} of {_ONNX_REPOSITORY} ({type(error).__name__}). Connect to huggingface.co "
            "once, or point HF_HOME at a cache that holds the model."
        ) from error


class _TorchEncoder(Encoder):
    def __init__(self, name: str, device: str | None) -> None:
        try:
            from sentence_transformers import SentenceTransformer
        except ImportError:
            raise HumansimError(
                f"Encoder {name!r} on device {device or 'auto'} needs sentence-transformers. "
                "Run: pip install 'humansim[torch]'"
            ) from None
        try:
            self._model = SentenceTransformer(name, device=device).eval()
            self._transformer = self._model[0].auto_model
            tokenizer = Tokenizer.from_str(self._model.tokenizer.backend_tokenizer.to_str())
        except Exception as error:  # the hub, transformers and torch each have their own
            cause = str(error).strip().partition("\n")[0]
            raise HumansimError(
                f"Cannot load encoder {name!r} on device {device or 'auto'}: {cause} Give the name or folder of a "
                "transformer model for sentence-transformers, and a device that torch has, such as cpu or cuda."
            ) from error
        window_tokens = min(WINDOW_TOKENS, (self._model.max_seq_length or WINDOW_TOKENS + 2) - 2)
        super().__init__(name.removeprefix("sentence-transformers/"), "torch", tokenizer, window_tokens)
        self._lock = threading.Lock()  # torch spreads one pass over every core

    def _read(self, ids: Ints) -> tuple[Floats, Floats, Floats]:
        import torch

        batch = torch.from_numpy(ids)[None].to(self._model.device)
        inputs = {"input_ids": batch, "attention_mask": torch.ones_like(batch)}
        with self._lock, torch.inference_mode():
            layers = self._transformer(**inputs, output_hidden_states=True).hidden_states
            pooled = inputs | {"token_embeddings": layers[-1]}
            for module in list(self._model)[1:]:
                pooled = module(pooled)
        outputs = pooled["sentence_embedding"], layers[-1], layers[len(layers) // 2]
        vector, final, middle = (output[0].float().cpu().numpy() for output in outputs)
        return unit(vector), final, middle
