import pytest

from humansim.service.adapters.hil_bench_settings import runner_settings, sidecar_settings
from humansim.simulator import HumansimError
from humansim.simulator.settings import JudgeSettings
from tests.support.hil_bench import no_judge_variables  # noqa: F401

PROXY = "LITELLM_BASE_URL=http://proxy LITELLM_API_KEY=k"
HOSTED = "ASK_HUMAN_MODEL=m ASK_HUMAN_SELF_HOSTED_BASE_URL=http://own"


@pytest.fixture
def read(monkeypatch):
    def read(complete, variables, **given):
        for variable in variables.split():
            monkeypatch.setenv(*variable.split("="))
        settings = JudgeSettings(**complete(given))
        key = settings.api_key and settings.api_key.get_secret_value()
        return settings.model, settings.api_base, key, settings.rubric

    return read


@pytest.mark.parametrize(
    ("complete", "variables", "expected"),
    [
        (sidecar_settings, PROXY, ("openai/gpt-4o", "http://proxy", "k")),
        (sidecar_settings, "LITELLM_BASE_URL= ASK_HUMAN_MODEL= OPENAI_API_KEY=k", ("openai/gpt-4o", None, None)),
        (sidecar_settings, "ASK_HUMAN_MODEL=gemini/g GOOGLE_API_KEY=k", ("gemini/g", None, None)),
        (
            sidecar_settings,
            f"{PROXY} ASK_HUMAN_BACKEND=provider_native ASK_HUMAN_MODEL=anthropic/c ANTHROPIC_API_KEY=k",
            ("anthropic/c", None, None),
        ),
        (
            sidecar_settings,
            "ASK_HUMAN_BACKEND=vllm VLLM_BASE_URL=http://own/v1/ VLLM_MODEL= ASK_HUMAN_MODEL=org/m OPENAI_API_KEY=k",
            ("openai/org/m", "http://own/v1", "no-key"),
        ),
        (runner_settings, HOSTED, ("openai/m", "http://own/v1", "no-key")),
        (
            runner_settings,
            f"{HOSTED} ASK_HUMAN_PROVIDER=OpenAI-compatible ASK_HUMAN_SELF_HOSTED_MODEL=n "
            "ASK_HUMAN_SELF_HOSTED_API_KEY=k",
            ("openai/n", "http://own/v1", "k"),
        ),
        (
            runner_settings,
            f"{PROXY} ASK_HUMAN_PROVIDER=litellm ASK_HUMAN_MODEL=openai/m ASK_HUMAN_LITELLM_BASE_URL=http://judge",
            ("openai/m", "http://judge", "k"),
        ),
    ],
)
def test_llm_comes_from_the_harness(read, complete, variables, expected):
    assert read(complete, variables) == (*expected, "hil-bench")


@pytest.mark.parametrize("complete", [sidecar_settings, runner_settings])
def test_own_settings_win(read, complete):
    variables = f"{PROXY} {HOSTED}"
    assert read(complete, variables, judge="local") == (None, None, None, "default")
    assert read(complete, variables, model="openai/own") == ("openai/own", None, None, "hil-bench")
    assert read(complete, variables, judge="llm", rubric="default")[3] == "default"


@pytest.mark.parametrize(
    ("complete", "variables", "message"),
    [
        (sidecar_settings, "OPENAI_API_KEY= ANTHROPIC_API_KEY=k", "LITELLM_BASE_URL.*HUMANSIM_JUDGE=local"),
        (sidecar_settings, f"{PROXY} ASK_HUMAN_BACKEND=provider_native", "provider's key.*HUMANSIM_JUDGE=local"),
        (sidecar_settings, "ASK_HUMAN_BACKEND=vllm OPENAI_API_KEY=k", "VLLM_BASE_URL.*HUMANSIM_JUDGE=local"),
        (sidecar_settings, "ASK_HUMAN_BACKEND=vlm", "one of litellm_proxy, vllm"),
        (runner_settings, "ASK_HUMAN_MODEL=m", "ASK_HUMAN_SELF_HOSTED_BASE_URL.*HUMANSIM_JUDGE=local"),
    ],
)
def test_half_set_up_llm_is_an_error(read, complete, variables, message):
    with pytest.raises(HumansimError, match=message):
        read(complete, variables)
