"""What is printed is safe to show, and output that is lost is an error."""

import json
import re
import subprocess
import unittest

from programs import BIN, ProgramTest

CODES = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"
NAME = "Ann\x1b[2J\u009b2J\u202eX"


class Terminal(ProgramTest):
    def run_bytes(self, program, *words, **streams):
        return subprocess.run([BIN / program, *words], env=self.env, cwd=self.folder, input=b"name\n", check=False,
                              **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams})

    def test_a_full_disk_fails_every_command(self):
        for words in ("show --game othello", "show --game othello --json", "games", "odds --hand 10,6 --up 10",
                      "perft --game othello --depth 1", "--help",
                      "match --game tictactoe", "engine --protocol gtp"):
            with self.subTest(words), open("/dev/full", "wb") as full:
                done = self.run_bytes("parlour-cli", *words.split(), stdout=full)
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.stderr.decode(), r"\Aparlour-cli: cannot write the output: .+\n\Z")

    def test_no_control_or_direction_code_is_printed(self):
        (self.folder / "game.sgf").write_text(f"(;FF[4]GM[2]SZ[8]CA[UTF-8]PB[{NAME}]PW[Bo];B[fe])", encoding="utf-8")
        (self.folder / f"{NAME}.sgf").write_text("no game")
        for words in (["show", "game.sgf"], ["import", "game.sgf", f"{NAME}.sgf", f"{NAME}.sgf"], ["games"],
                      ["show", f"{NAME}.sgf"], ["convert", "--force", "game.sgf", f"{NAME}.ggf"],
                      ["show", "--game", NAME], ["show", "--game", b"Ann\x9b2J"], [NAME],
                      ["match", "--game", "othello", "--player1", f"gtp:printf '{NAME}'"]):
            for flags in ([], ["--json"]):
                with self.subTest(words=words, flags=flags):
                    done = self.run_bytes("parlour-cli", *words, *flags)
                    printed = (done.stdout + done.stderr).decode()
                    self.assertIn("Ann", printed)
                    self.assertEqual(re.findall(CODES, printed), [])

    def test_json_still_names_such_a_file_exactly(self):
        (self.folder / "game.sgf").write_text("(;FF[4]GM[2]SZ[8];B[fe])")
        printed = self.run_bytes("parlour-cli", "convert", "game.sgf", f"{NAME}.ggf", "--json").stdout.decode()
        self.assertEqual((json.loads(printed)["file"], re.findall(CODES, printed)), (f"{NAME}.ggf", []))


if __name__ == "__main__":
    unittest.main()
