"""The JUDGE options, which are the fields of `JudgeSettings`."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import click
from click.core import ParameterSource

from humansim.simulator.errors import validating
from humansim.simulator.files import Row
from humansim.simulator.settings import JudgeMode, JudgeSettings, read_config

_TYPES: dict[str, Any] = {
    "judge": click.Choice(get_args(JudgeMode), case_sensitive=False),
    "accept_above": float,
    "reject_above": float,
    "llm_deadline": float,
    "prompt": click.Path(),
    "local_model": click.Path(),
    "cache_dir": click.Path(),
}


def judge_options(command: Callable[..., None], complete: Callable[[Row], Row] = dict) -> Callable[..., None]:
    """Add the options, and hand them to the command as `settings`. `complete` may fill in what was not given."""

    @functools.wraps(command)
    def with_settings(config: Path | None, **options: Any) -> None:
        source = click.get_current_context().get_parameter_source
        values = {name: options.pop(name) for name in JudgeSettings.model_fields}
        given = {name: value for name, value in values.items() if source(name) is not ParameterSource.DEFAULT}
        with validating("Settings"):
            settings = JudgeSettings(**complete((read_config(config) if config else {}) | given))
        command(settings=settings, **options)

    for name, field in reversed(JudgeSettings.model_fields.items()):
        flag = "--" + name.replace("_", "-")
        flags = f"{flag}/--no-{flag[2:]}" if field.annotation is bool else flag
        default = None if field.default_factory else field.default
        click.option(flags, name, type=_TYPES.get(name), default=default, help=field.description)(with_settings)
    about = "A YAML or JSON file of the judge options below. Options that are also given directly win."
    return click.option("--config", type=click.Path(path_type=Path), help=about)(with_settings)
