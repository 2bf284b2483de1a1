"""The only module that touches litellm. Importing it takes seconds, so it is imported only for a model."""

import asyncio
import logging
import os
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt, wait_random_exponential

from humansim.simulator.errors import HumansimError
from humansim.simulator.llm.prompt import Prompt
from humansim.simulator.llm.reply import Reading, UnreadableReplyError, read_choice
from humansim.simulator.settings import JudgeSettings
from humansim.simulator.text import storable
from humansim.simulator.verdicts import Verdict

# Otherwise litellm fetches files from GitHub and loads any .env that it finds.
os.environ.setdefault("LITELLM_OFFLINE_MODE", "true")
os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "true")
os.environ.setdefault("LITELLM_MODE", "PRODUCTION")

import litellm

litellm.suppress_debug_info = True
logger = logging.getLogger(__name__)

_MAX_ATTEMPTS = 6
_MAX_UNREADABLE = 3
_CHECK_SECONDS = 10
_REFUSALS = {400, 401, 402, 403, 404, 405, 413, 422}
_BACKOFF = wait_random_exponential(0.5, min=0.25, max=8)


class LLM:
    """Its coroutines all run on the background loop."""

    def __init__(self, settings: JudgeSettings) -> None:
        self._settings = settings
        self._key = settings.api_key.get_secret_value() if settings.api_key else None
        self._slots = asyncio.Semaphore(settings.llm_concurrency)
        self._structured = True
        self.typical_seconds = 1.0
        try:
            _, provider, found_key, _ = litellm.get_llm_provider(settings.model, api_base=settings.api_base)
        except litellm.BadRequestError:
            raise HumansimError(
                f"Unknown model {settings.model!r}. Write --model as PROVIDER/NAME; "
                "for an OpenAI-compatible server, openai/NAME with --api-base."
            ) from None
        if not (self._key or found_key or os.environ.get("OPENAI_API_KEY")) and provider == "openai":
            if not (settings.api_base or os.environ.get("OPENAI_API_BASE") or os.environ.get("OPENAI_BASE_URL")):
                raise HumansimError(f"{settings.model} needs a key. Set OPENAI_API_KEY or HUMANSIM_API_KEY.")
            self._key = "no-key"  # local servers need none, but the client insists

    async def check(self, prompt: Prompt) -> None:
        """Stop for a wrong key or model, and let a passing outage pass."""
        try:
            async with asyncio.timeout(min(_CHECK_SECONDS, self._settings.llm_deadline)):
                await self._complete(prompt.messages, prompt)
        except Exception as error:
            problem = f"{self._settings.model} failed a test call ({self._describe(error)})."
            if _status(error) in (401, 402, 403):
                raise HumansimError(
                    f"{problem} Check the API key: HUMANSIM_API_KEY, or the provider's variable."
                ) from None
            if _status(error) in _REFUSALS:
                raise HumansimError(f"{problem} Check the model's name in --model, and --api-base.") from None
            logger.warning("%s Questions that need it are unjudged until it answers.", problem)

    async def judge(self, prompt: Prompt, seconds: float) -> Verdict:
        """Never raises: a failure is a verdict with an `error`."""
        responses: list[Any] = []
        failures: list[Exception] = []
        ends = time.monotonic() + seconds

        async def attempt() -> Reading:
            try:
                responses.append(await self._complete(_with_correction(prompt, failures), prompt))
                return read_choice(responses[-1].choices[0].model_dump(), prompt)
            except Exception as error:
                failures.append(error)
                raise

        retrying = AsyncRetrying(
            retry=retry_if_exception(lambda error: isinstance(error, Exception) and _status(error) not in _REFUSALS),
            wait=_pause,
            stop=lambda state: (
                stop_after_attempt(_MAX_ATTEMPTS)(state)
                or len(responses) >= _MAX_UNREADABLE
                or time.monotonic() + state.upcoming_sleep > ends
            ),
            reraise=True,
        )
        try:
            async with asyncio.timeout(seconds):
                reading: Reading = await retrying(attempt)
            return self._verdict(responses, **reading._asdict())
        except Exception as error:
            logger.warning("A question is unjudged: %s", self._describe(error))
            return self._verdict(responses, error=self._describe(error))

    async def _complete(self, messages: list[dict[str, str]], prompt: Prompt) -> Any:
        async with self._slots:
            if self._structured:
                with suppress(litellm.BadRequestError, litellm.UnprocessableEntityError):
                    return await self._call(messages, response_format=prompt.response_format, temperature=0)
            # Not every server takes a schema, nor every model a temperature.
            try:
                response = await self._call(messages, temperature=0)
            except litellm.BadRequestError as error:
                if "temperature" not in str(error):
                    raise
                response = await self._call(messages)
            self._structured = False
            return response

    async def _call(self, messages: list[dict[str, str]], **options: Any) -> Any:
        started = time.monotonic()
        response = await litellm.acompletion(
            model=self._settings.model,
            api_base=self._settings.api_base,
            api_key=self._key,
            messages=messages,
            num_retries=0,
            max_retries=0,
            drop_params=True,
            **options,
        )
        seconds = response._hidden_params["seconds"] = time.monotonic() - started
        self.typical_seconds += 0.1 * (seconds - self.typical_seconds)
        return response

    def _verdict(self, responses: list[Any], **fields: Any) -> Verdict:
        costs = [response._hidden_params.get("response_cost") for response in responses]
        last = responses[-1].choices[0].message if responses and responses[-1].choices else None
        return Verdict(
            stage="llm",
            model=self._settings.model,
            raw_reply=storable(last.content or getattr(last, "reasoning_content", None) or "") if last else None,
            prompt_tokens=sum(response.usage.prompt_tokens or 0 for response in responses),
            completion_tokens=sum(response.usage.completion_tokens or 0 for response in responses),
            seconds=sum(response._hidden_params["seconds"] for response in responses) or None,
            cost=None if None in costs else sum(costs),
            **fields,
        )

    def _describe(self, error: Exception) -> str:
        if isinstance(error, TimeoutError):
            return "no verdict before the deadline"
        if isinstance(error, UnreadableReplyError):
            return f"unreadable reply: {error}"
        # Servers echo keys in their errors.
        text = re.sub(r"(?<=://)[^/\s]*@", "", str(error))
        keys = [value for name, value in os.environ.items() if re.search("KEY|TOKEN|SECRET", name) and len(value) > 5]
        for key in filter(None, [self._key, *keys]):
            text = text.replace(key, "***")
        return storable(" ".join(re.sub(r"^(litellm\.\w+: )+", "", text).split())[:300])


def count_tokens(prompt: Prompt) -> int:
    # With no model named, since litellm would download some models' tokenizers.
    return int(litellm.token_counter(messages=prompt.messages))


def token_prices(model: str) -> tuple[float, float] | None:
    """Dollars for one prompt token and for one completion token, where known."""
    try:
        prompt, completion = litellm.cost_per_token(model, 1, 1)
    except Exception:  # an unknown model raises one of several
        return None
    return prompt, completion


def _with_correction(prompt: Prompt, failures: list[Exception]) -> list[dict[str, str]]:
    """At temperature 0 the same request would only get the same reply."""
    unreadable = [failure for failure in failures if isinstance(failure, UnreadableReplyError)]
    if not unreadable:
        return prompt.messages
    return [{"role": "user", "content": f"Your last reply was unusable: {unreadable[-1]}.\n\n{prompt.text}"}]


def _status(error: BaseException) -> int | None:
    return getattr(error, "status_code", None)


def _pause(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    if isinstance(error, UnreadableReplyError):
        return 0
    return max(_BACKOFF(state), _retry_after(getattr(error, "litellm_response_headers", None) or {}))


def _retry_after(headers: Mapping[str, str]) -> float:
    value = headers.get("retry-after", "0")
    with suppress(ValueError):
        return float(value)
    with suppress(ValueError):
        return parsedate_to_datetime(value).timestamp() - time.time()
    return 0
