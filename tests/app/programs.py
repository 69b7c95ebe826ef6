"""What the tests of both programs share: where they are, how to run parlour-cli, and the reference data."""

import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("PARLOUR_BIN", SOURCE / "build/bin"))
REFERENCE = Path(os.environ.get("PARLOUR_REFERENCE", SOURCE.parent / "shared/reference"))


class ProgramTest(unittest.TestCase):
    """Gives each test a scratch folder, which is also the programs' home, so no real game is ever touched."""

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="parlour-test-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.env = {**os.environ, "XDG_DATA_HOME": f"{self.folder}/data", "XDG_CONFIG_HOME": f"{self.folder}/config",
                    "XDG_CACHE_HOME": str(BIN.resolve().parent / "test-cache")}

    def run_program(self, name: str, *words: object, stdin: str = "") -> "subprocess.CompletedProcess[str]":
        return subprocess.run([str(BIN / name), *map(str, words)], input=stdin, capture_output=True, text=True,
                              errors="replace", env=self.env, cwd=self.folder, timeout=600, check=False)

    def cli(self, *words: object) -> Any:
        """The JSON answer of a command that must succeed."""
        done = self.run_program("parlour-cli", *words, "--json")
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def assert_refused(self, status: int, parts: list[str], *words: object, program: str = "parlour-cli") -> None:
        """The program must exit with `status` and one line on standard error that holds all of `parts`."""
        done = self.run_program(program, *words)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertEqual(len(done.stderr.splitlines()), 1, done.stderr)
        for part in parts:
            self.assertIn(part, done.stderr)

    def reference(self, name: str) -> Path:
        if not (REFERENCE / name).exists():
            self.skipTest(f"the reference file {name} is absent")
        return REFERENCE / name

    def reference_rows(self, name: str) -> list[dict[str, str]]:
        with self.reference(name).open(encoding="utf-8") as file:
            return list(csv.DictReader(file, delimiter="\t"))
