"""Runs Linux's unit or command-line tests on the Windows programs, but for those in linux_only.txt."""

import fnmatch
import subprocess
import sys
import unittest
from pathlib import Path

from programs import BIN, SOURCE

LINES = (Path(__file__).parent / "linux_only.txt").read_text(encoding="utf-8").splitlines()


def left_out(kind):
    return [line.removeprefix(kind + " ") for line in LINES if line.startswith(kind + " ")]


def unit():
    but = [f'~"{name}"' for name in left_out("unit")]
    failed = [program.name for program in sorted(BIN.glob("test_*.exe"))
              if subprocess.run(["wine", program, *but], check=False).returncode != 0]
    print("Failed:", failed)
    return not failed


def each(suite):
    for test in suite:
        yield from each(test) if isinstance(test, unittest.TestSuite) else [test]


def cli():
    for program in (BIN / "parlour", BIN / "parlour-cli"):
        program.write_text('#!/bin/sh\nexec wine "$0.exe" "$@"\n')
        program.chmod(0o755)
    tests = list(each(unittest.defaultTestLoader.discover(str(SOURCE / "tests/app/cli"))))
    kept = [test for test in tests if not any(fnmatch.fnmatch(test.id(), name) for name in left_out("cli"))]
    print(f"{len(tests) - len(kept)} of {len(tests)} are for Linux only.", flush=True)
    return unittest.TextTestRunner(verbosity=2).run(unittest.TestSuite(kept)).wasSuccessful()


if __name__ == "__main__":
    sys.exit(0 if {"unit": unit, "cli": cli}[sys.argv[1]]() else 1)
