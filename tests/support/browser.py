"""A real Chromium. A test module gets the `page` fixture by importing it, along with `chromium`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

_QUIET = ["--disable-gpu", "--disable-quic"]  # Playwright turns the background networking off itself


def find_chromium():
    """The one on PATH, else Debian's. None stands for Playwright's own build, which needs no root."""
    for name in ("chromium", "google-chrome"):
        if path := shutil.which(name):
            return path
    if _is_root_on_debian():
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for arguments in (["update"], ["install", "--yes", "--no-install-recommends", "chromium"]):
            subprocess.run(["apt-get", "-qq", *arguments], env=environment, check=True)
        return shutil.which("chromium")
    subprocess.run([sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"], check=True)
    return None


def _is_root_on_debian():
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().splitlines() and os.geteuid() == 0


# Not for the session: while Playwright runs, its event loop stops other tests from calling asyncio.run.
@pytest.fixture(scope="module")
def chromium():
    path = find_chromium()
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=_QUIET) as browser:
        yield browser


@pytest.fixture
def page(chromium):
    """A fresh tab. The test fails on a script error, a dialog, or a request that leaves this machine."""
    problems = []

    def check(request):
        if not request.url.startswith(("http://127.0.0.1:", "file:", "data:")):
            problems.append(request.url)

    with chromium.new_context(viewport={"width": 1280, "height": 800}) as context:
        tab = context.new_page()
        tab.on("request", check)
        tab.on("pageerror", lambda error: problems.append(error))
        tab.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
        yield tab
    assert not problems
