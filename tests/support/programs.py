"""Programs that the tests need, installed from conda-forge on first use."""

import asyncio
from pathlib import Path

import rattler

TOOLS = Path(__file__).parents[2] / ".tools"


def install(name, *specs):
    """The folder that holds the packages' commands."""
    prefix = TOOLS / name

    async def solve_and_install():
        records = await rattler.solve(["conda-forge"], specs, virtual_packages=rattler.VirtualPackage.detect())
        await rattler.install(records, prefix, show_progress=False)

    if not (prefix / "installed").exists():
        asyncio.run(solve_and_install())
        (prefix / "installed").touch()
    return prefix / "bin"
