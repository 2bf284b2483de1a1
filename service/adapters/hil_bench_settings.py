"""Turns the variables that configure HiL-Bench's two servers into fields of `JudgeSettings`."""

import os
import re

from humansim.simulator.errors import HumansimError
from humansim.simulator.files import Row

_SIDECAR_MODEL = "openai/gpt-4o"
_RUNNER_MODEL = "casperhansen/llama-3.3-70b-instruct-awq"
_RUNNER_VARIABLES = ("PROVIDER", "MODEL", "LITELLM_BASE_URL", "SELF_HOSTED_BASE_URL", "SELF_HOSTED_MODEL")
# What a provider's variables start with, where that is not its name. A bare model name has the provider "".
_VARIABLE_PREFIXES = {"": "OPENAI|ANTHROPIC", "gemini": "GEMINI|GOOGLE", "vertex": "VERTEX|GOOGLE", "bedrock": "AWS"}


def sidecar_settings(given: Row) -> Row:
    """`given`, the user's own humansim settings, completed from the variables of Harbor's compose files."""
    if _names_judge(given):
        return _with_rubric(given)
    model = _get("ASK_HUMAN_MODEL") or _SIDECAR_MODEL
    match _choice("ASK_HUMAN_BACKEND", "litellm_proxy", "vllm", "provider_native"):
        case "vllm":
            return _self_hosted("VLLM", model, given)
        case "litellm_proxy":
            return _through_litellm(model, "LITELLM_BASE_URL", given)
    return _through_litellm(model, None, given)


def runner_settings(given: Row) -> Row:
    """The same from the variables that the runner sets. Where it has set none, there is no LLM."""
    if _names_judge(given) or not any(_get(f"ASK_HUMAN_{name}") for name in _RUNNER_VARIABLES):
        return _with_rubric(given)
    model = _get("ASK_HUMAN_MODEL") or _RUNNER_MODEL
    if _choice("ASK_HUMAN_PROVIDER", "self_hosted", "litellm", "openai_compatible") == "litellm":
        return _through_litellm(model, "ASK_HUMAN_LITELLM_BASE_URL", given)
    return _self_hosted("ASK_HUMAN_SELF_HOSTED", model, given)


def _names_judge(given: Row) -> bool:
    """Then none of HiL-Bench's variables is read, so that its key never goes to another model's server."""
    return bool(given.get("model")) or given.get("judge") == "local"


def _with_rubric(fields: Row) -> Row:
    return {"rubric": "hil-bench"} | fields if fields.get("model") and fields.get("judge") != "local" else fields


def _self_hosted(prefix: str, model: str, given: Row) -> Row:
    model = _get(f"{prefix}_MODEL") or model
    url = _get(f"{prefix}_BASE_URL")
    if not (url or given.get("api_base")):
        raise _no_llm(model, f"{prefix}_BASE_URL")
    return _with_rubric(
        {
            "model": f"openai/{model}",
            "api_base": url and url.rstrip("/").removesuffix("/v1") + "/v1",
            "api_key": _get(f"{prefix}_API_KEY") or "no-key",  # or this server would be sent OPENAI_API_KEY
        }
        | given
    )


def _through_litellm(model: str, proxy_variable: str | None, given: Row) -> Row:
    proxy = {"api_base": _get(proxy_variable), "api_key": _get("LITELLM_API_KEY")} if proxy_variable else {}
    fields = proxy | given | {"model": model}
    if not (fields.get("api_base") or fields.get("api_key") or _provider_is_set_up(model)):
        own_key = "its provider's key, such as OPENAI_API_KEY"
        raise _no_llm(model, f"{proxy_variable} and LITELLM_API_KEY, or {own_key}" if proxy_variable else own_key)
    return _with_rubric(fields)


def _provider_is_set_up(model: str) -> bool:
    provider = re.split("[/_]", model)[0] if "/" in model else ""
    prefix = _VARIABLE_PREFIXES.get(provider) or re.escape(provider.upper())
    return any(re.match(rf"({prefix})\w*(KEY|TOKEN|CREDENTIALS|URL|BASE)", name) and _get(name) for name in os.environ)


def _no_llm(model: str, cure: str) -> HumansimError:
    return HumansimError(
        f"There is no key or URL for the judge's model, {model}. Set {cure}. "
        "Or judge without an LLM: set HUMANSIM_JUDGE=local."
    )


def _choice(name: str, *choices: str) -> str:
    """The first is the default."""
    value = (_get(name) or choices[0]).lower().replace("-", "_")
    if value not in choices:
        raise HumansimError(f"{name} is {_get(name)!r}. Set it to one of {', '.join(choices)}.")
    return value


def _get(name: str) -> str | None:
    """Compose passes a variable that is not set as an empty string."""
    return os.environ.get(name, "").strip() or None
