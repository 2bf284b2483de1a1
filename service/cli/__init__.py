"""The `humansim` command. A subcommand is the function `command` in the module of its name, imported when called."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from humansim.simulator.errors import HumansimError
from humansim.simulator.text import printable

_MODULES = {
    "serve": "serve",
    "ask": "ask",
    "score": "score",
    "export": "export",
    "import": "import_",
    "rejudge": "rejudge",
    "calibrate": "calibrate",
    "correct": "correct",
    "report": "report",
    "lint": "lint",
    "train": "train",
    "harbor": "harbor",
    "mcp": "mcp",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = import_module(f"{__name__}.{_MODULES[cmd_name]}").command
        for option in command.params:
            if isinstance(option, click.Option) and not option.envvar:
                option.envvar = "HUMANSIM_" + max(option.opts, key=len).lstrip("-").replace("-", "_").upper()
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except HumansimError as error:
            raise click.ClickException(printable(str(error))) from None


@click.group(
    cls=_Commands,
    context_settings={"show_default": True, "help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="humansim")
def main() -> None:
    """Play the human in agent benchmarks.

    Every option is also an environment variable: --api-base is HUMANSIM_API_BASE.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a question may hold what this terminal cannot show
