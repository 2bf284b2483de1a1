"""A trained judge on disk: a zip of one JSON manifest and two ONNX graphs."""

import hashlib
import io
import zipfile
import zlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from humansim.simulator.errors import HumansimError

SHIPPED = Path(__file__).parent / "judge.zip"
_MEMBERS = "manifest.json", "reader.onnx", "scorer.onnx"


class Manifest(BaseModel, frozen=True):
    format: Literal[1] = 1
    criteria_id: str
    encoder_name: str
    trained_on: tuple[str, ...]
    """The hashes of the registries that it was fitted or calibrated on."""
    reasons: tuple[str, ...]
    rarity: tuple[float, ...]
    vocabulary: tuple[str, ...]
    slope: float = 1.0
    intercept: float = 0.0
    """With `slope`, turns the network's logits into calibrated ones."""
    held_out: tuple[tuple[bool, float, bool], ...] = ()
    """For each question kept out of training: was it accepted, how surely, and was that right."""


@dataclass(frozen=True)
class Artefact:
    manifest: Manifest
    reader: bytes
    scorer: bytes

    @classmethod
    def read(cls, path: Path) -> "Artefact":
        try:
            with zipfile.ZipFile(path) as archive:
                manifest, reader, scorer = map(archive.read, _MEMBERS)
            return cls(Manifest.model_validate_json(manifest), reader, scorer)
        except OSError as error:
            raise HumansimError(f"{path}: {error.strerror}. Give the file that `humansim train` wrote.") from None
        except (zipfile.BadZipFile, zlib.error, KeyError, ValidationError):
            raise HumansimError(
                f"{path} is damaged, or is not a local judge of this version. Build it again with `humansim train`."
            ) from None

    def write(self, path: Path) -> None:
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            for name, member in zip(_MEMBERS, self._members(), strict=True):
                archive.writestr(zipfile.ZipInfo(name), member, zipfile.ZIP_DEFLATED)
        draft = path.with_name(f"{path.name}.part")
        try:
            draft.write_bytes(content.getvalue())
            draft.replace(path)
        except OSError as error:
            raise HumansimError(f"Cannot write {path}: {error.strerror}. Choose another place.") from None

    @cached_property
    def identity(self) -> str:
        return f"local-{hashlib.sha256(b''.join(self._members())).hexdigest()[:16]}"

    def _members(self) -> tuple[bytes, bytes, bytes]:
        return self.manifest.model_dump_json().encode(), self.reader, self.scorer
