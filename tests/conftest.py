import os
from contextlib import ExitStack

import httpx
import pytest
from click.testing import CliRunner
from hypothesis import settings

from humansim.service import server
from humansim.service.app import create_app
from humansim.service.cli import main
from humansim.simulator import Simulator
from tests.support.postgres import running_postgres
from tests.support.scripted_llm import ScriptedLLM

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

TOKEN = "operator-token"


@pytest.fixture(scope="session", autouse=True)
def _clean_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("HUMANSIM_", "OPENAI_")):
                patch.delenv(name)
        patch.setenv("HUMANSIM_TOKEN", TOKEN)
        patch.setenv("HUMANSIM_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as running:
        yield running


@pytest.fixture
def db(request, tmp_path):
    """An empty log: SQLite, and PostgreSQL as well for tests marked `both_databases`."""
    if getattr(request, "param", None) == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "log.db")


def pytest_generate_tests(metafunc):
    if "db" in metafunc.fixturenames and metafunc.definition.get_closest_marker("both_databases"):
        metafunc.parametrize("db", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture(scope="session")
def _llm_server():
    with ScriptedLLM().running() as running:
        yield running


@pytest.fixture
def llm(_llm_server):
    _llm_server.reset()
    return _llm_server


@pytest.fixture
def resources():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start(db, resources):
    """Make a Simulator on the test's log, by default with the packaged examples and the local judge."""

    def start(tasks=None, **options):
        defaults = {"db": db, "cache_dir": os.environ["HUMANSIM_CACHE_DIR"]}
        return resources.enter_context(Simulator(tasks, **defaults | options))

    return start


@pytest.fixture
def start_llm(start, llm):
    """The same with `--judge llm` on the scripted LLM, which then forgets the start-up check."""

    def start_llm(tasks=None, **options):
        simulator = start(tasks, **llm.settings | {"judge": "llm"} | options)
        llm.reset()
        return simulator

    return start_llm


@pytest.fixture
def connect(resources):
    """Serve a Simulator on loopback, and return an agent's client and the operator's."""

    def connect(simulator):
        url = resources.enter_context(server.running(create_app(simulator, TOKEN), server.bind("127.0.0.1", 0)))
        return [
            resources.enter_context(httpx.Client(base_url=url, headers=headers, timeout=60))
            for headers in ({}, {"Authorization": f"Bearer {TOKEN}"})
        ]

    return connect


@pytest.fixture
def cli(db):
    """Run a command in this process, on the test's log, and check how it exits."""

    def cli(*arguments, exit_code=0, env=None):
        environment = {"HUMANSIM_DB": db} | (env or {})
        result = CliRunner().invoke(main, [str(part) for part in arguments], env=environment, catch_exceptions=False)
        assert result.exit_code == exit_code, result.output
        return result

    return cli
