"""Schemathesis sends every route what its OpenAPI schema allows, and what it forbids."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.conftest import TOKEN

CHECKS = "not_a_server_error,response_schema_conformance,ignored_auth"


@pytest.mark.both_databases
def test_no_request_causes_a_server_error_or_breaks_the_schema(start, connect, tmp_path):
    agent, _ = connect(start())
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{agent.base_url}/openapi.json"]
    options = ["--checks", CHECKS, "--phases", "coverage,fuzzing", "--max-examples", "15", "--seed", "1"]
    options += ["--header", f"Authorization: Bearer {TOKEN}", "--suppress-health-check", "all", "--no-color"]
    result = subprocess.run(command + options, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
