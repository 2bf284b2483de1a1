"""A real PostgreSQL on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager

import psycopg

from tests.support.processes import free_port
from tests.support.programs import install


class Postgres:
    def __init__(self, folder, fsync):
        self._fsync = fsync
        self._folder = folder
        self._bin = install("postgres", "postgresql 17.*")
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        self.port = free_port()
        if self._user:
            shutil.chown(folder, self._user)
        if subprocess.run(["test", "-x", self._bin / "initdb"], user=self._user).returncode:
            # That user cannot enter the checkout.
            self._bin = shutil.copytree(self._bin.parent, f"{folder}/postgres", symlinks=True) + "/bin"
        self._run("initdb", "--username=humansim", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "--wait", "--log", f"{self._folder}/log", "--options", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        url, name = f"postgresql://humansim@127.0.0.1:{self.port}", f"log_{secrets.token_hex(4)}"
        with psycopg.connect(f"{url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{url}/{name}"

    def _run(self, program, *arguments):
        command = [f"{self._bin}/{program}", "--pgdata", f"{self._folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def running_postgres(fsync=False):
    """Only a power cut needs fsync, and without it a recovery from a crash is quick."""
    with tempfile.TemporaryDirectory() as folder:
        postgres = Postgres(folder, fsync)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.crash()
