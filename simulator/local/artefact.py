"""A trained judge on disk: a zip of a JSON manifest and ONNX graphs."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from humansim.simulator.errors import HumansimError
from humansim.simulator.local.calibration import Calibration
from humansim.simulator.local.thresholds import Outcome

SHIPPED = Path(__file__).parent / "judge.zip"
Graph = Literal["matchers", "verifier"]


class Manifest(BaseModel, frozen=True):
    format: Literal[1] = 1
    criteria_id: str
    encoder_name: str
    trained_on: tuple[str, ...]
    """The hashes of the registries that it was fitted or calibrated on."""
    reasons: tuple[str, ...]
    rarity: tuple[float, ...]
    vocabulary: tuple[str, ...]
    calibration: Calibration = Calibration()
    held_out: tuple[Outcome, ...] = ()
    """The verdicts on questions kept out of training, from which the cascade's thresholds come."""


class Artefact:
    def __init__(self, content: bytes, source: object) -> None:
        self._content = content
        self._source = source
        self.identity = f"local-{hashlib.sha256(content).hexdigest()[:16]}"
        with self._open() as archive:
            self.manifest = Manifest.model_validate_json(archive.read("manifest.json"))

    @classmethod
    def pack(cls, manifest: Manifest, graphs: Mapping[Graph, bytes]) -> Self:
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            archive.writestr(zipfile.ZipInfo("manifest.json"), manifest.model_dump_json(), zipfile.ZIP_DEFLATED)
            for name, graph in graphs.items():
                archive.writestr(zipfile.ZipInfo(f"{name}.onnx"), graph, zipfile.ZIP_DEFLATED)
        return cls(content.getvalue(), "The new judge")

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls(path.read_bytes(), path)
        except OSError as error:
            raise HumansimError(f"{path}: {error.strerror}. Give the file that `humansim train` wrote.") from None

    def write(self, path: Path) -> None:
        draft = path.with_name(f"{path.name}.part")
        try:
            draft.write_bytes(self._content)
            draft.replace(path)
        except OSError as error:
            raise HumansimError(f"Cannot write {path}: {error.strerror}. Choose another place.") from None

    def graph(self, name: Graph) -> bytes:
        with self._open() as archive:
            return archive.read(f"{name}.onnx")

    @contextmanager
    def _open(self) -> Iterator[zipfile.ZipFile]:
        try:
            with zipfile.ZipFile(io.BytesIO(self._content)) as archive:
                yield archive
        except (zipfile.BadZipFile, zlib.error, KeyError, ValidationError):
            raise HumansimError(
                f"{self._source} is damaged, or is not a local judge of this version. "
                "Build it again with `humansim train`."
            ) from None
