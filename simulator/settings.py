"""The judge's settings. Each is a keyword in Python, an option of the commands, and an environment variable."""

from pathlib import Path
from typing import Literal, Self

from platformdirs import user_cache_path
from pydantic import BaseModel, Field, SecretStr, model_validator

from humansim.simulator.encoders import DEFAULT_ENCODER
from humansim.simulator.errors import HumansimError
from humansim.simulator.files import Row, plain_keys, read_document
from humansim.simulator.local.thresholds import DEFAULT_MAX_ERROR

JudgeMode = Literal["local", "cascade", "llm"]


class JudgeSettings(BaseModel, frozen=True, extra="forbid"):
    model: str | None = Field(None, description="The LLM, as litellm names it, such as openai/gpt-4o.")
    api_base: str | None = Field(None, pattern="^https?://", description="The URL of the LLM's server.")
    api_key: SecretStr | None = Field(None, description="The LLM's key, if not in the provider's usual variable.")
    judge: JudgeMode | None = Field(None, description="By default cascade with a model, and local without.")
    rubric: str | Path = Field("default", description="default, hil-bench, hil-bench-ada5a2b or a file.")
    prompt: Path | None = Field(None, description="A prompt template, in place of the rubric's.")
    encoder: str = Field(DEFAULT_ENCODER, description="A sentence-transformers model.")
    device: str | None = Field(None, description="Run the encoder through torch on this device, such as cuda.")
    local_model: Path | None = Field(None, description="A local judge from `humansim train`.")
    max_error: float = Field(DEFAULT_MAX_ERROR, ge=0, le=1, description="The cascade's bound on local error.")
    accept_above: float | None = Field(None, ge=0, description="Settle a match locally from this probability.")
    reject_above: float | None = Field(None, ge=0, description="Settle a rejection locally from this probability.")
    llm_concurrency: int = Field(16, ge=1, description="The most LLM calls at once.")
    llm_deadline: float = Field(50, gt=0, lt=60, description="Seconds for one question, retries included.")
    cache: bool = Field(True, description="Reuse verdicts for the same question, registry and judge.")
    cache_dir: Path = Field(
        default_factory=lambda: user_cache_path("humansim"), description="Where embeddings are kept."
    )

    @model_validator(mode="after")
    def _check_model(self) -> Self:
        if not self.model and self.judge in ("cascade", "llm"):
            raise ValueError(f"--judge {self.judge} needs an LLM; add --model, or use --judge local")
        if not self.model and self.api_base and not self.judge:
            raise ValueError("--api-base needs a model's name; add --model openai/NAME")
        return self

    @property
    def mode(self) -> JudgeMode:
        return self.judge or ("cascade" if self.model else "local")


def read_config(path: Path) -> Row:
    document = read_document(path)
    if not isinstance(document, dict):
        raise HumansimError(f"{path} is not a configuration. Write settings such as `model:` at its top level.")
    return read_settings(document, path.parent)


def read_settings(written: Row, folder: Path) -> Row:
    """Settings from a file in this folder. The files that they name are looked for beside it first."""
    fields = plain_keys(written)
    beside = {key: folder / str(fields[key]) for key in ("rubric", "prompt", "local_model") if key in fields}
    return fields | {key: file for key, file in beside.items() if file.is_file()}
