"""`match` with engines that do all that their protocols allow."""

import os
import select
import signal
import subprocess
import unittest

from mock_engine import player
from programs import BIN, ProgramTest


class Match(ProgramTest):
    def match(self, protocol, answers, *words):
        return self.cli("match", "--game", "gomoku" if protocol == "gomocup" else "othello", "--player1",
                        player(protocol, self.folder / "log", *answers), "--player2", "computer:1", *words)

    def assert_plain_losses(self, result, games, ended):
        self.assertEqual((result["losses"], result["player1"]["fault_losses"]), (games, 0))
        self.assertEqual([(game["forfeit"], game["ended"]) for game in result["played"]], [(None, ended)] * games)

    def test_a_resignation_is_a_loss_and_the_match_goes_on(self):
        for protocol in ("gtp", "nboard"):
            with self.subTest(protocol):
                self.assert_plain_losses(self.match(protocol, ["resign"], "--games", 4), 4, "resigned")

    def test_a_renju_foul_is_a_loss(self):
        result = self.match("gomocup", ["8,7"], "--rules", "renju", "--moves", "g8 a1 h8 a3 i9 a5 i10 a7", "--games", 1)
        self.assert_plain_losses(result, 1, "foul")

    def five(self, answer):
        """Black has four in a row, and the engine makes it five."""
        result = self.match("gomocup", [answer], "--moves", "h8 a1 i8 a3 j8 a5 k8 a7", "--games", 1)
        self.assertEqual((result["wins"], result["played"][0]["moves"].split()[-1]), (1, "l8"))

    def test_a_suggested_move_is_confirmed(self):
        self.five("SUGGEST 11,7")
        self.assertIn("PLAY 11,7", (self.folder / "log").read_text().splitlines())

    def test_lines_may_end_with_a_carriage_return_alone(self):
        self.env["LINE_END"] = "\r"
        self.five("11,7")

    def test_openings_are_read_as_editors_save_them(self):
        for encoding, line_end in (("utf-16", "\r\n"), ("latin-1", "\r")):
            (self.folder / "openings").write_bytes(f"f5 # café{line_end}d3{line_end}".encode(encoding))
            played = self.cli("match", "--game", "othello", "--level", 1, "--openings", "openings")["played"]
            self.assertEqual([game["moves"][:2] for game in played], ["f5", "f5", "d3", "d3"])

    def test_an_engine_s_own_children_end_with_the_match(self):
        for number, wrapper in ((signal.SIGINT, ""), (signal.SIGTERM, ""), (signal.SIGKILL, ""),
                                (signal.SIGHUP, "timeout 20")):  # This one makes a process group of its own.
            with self.subTest(number.name):
                # The child holds this pipe open for as long as it lives.
                os.mkfifo(self.folder / number.name)
                engine = f"gtp:{wrapper} sh -c 'read _; (echo; exec sleep 20) >{number.name} & wait'"
                match = subprocess.Popen([BIN / "parlour-cli", "match", "--game", "othello", "--player1", engine],
                                         env=self.env, cwd=self.folder,
                                         preexec_fn=lambda: [signal.signal(each, signal.SIG_DFL)
                                                             for each in (signal.SIGINT, signal.SIGHUP)])
                with open(self.folder / number.name, "rb", buffering=0) as pipe:
                    pipe.read(1)
                    match.send_signal(number)
                    self.assertEqual(match.wait(), -number)
                    self.assertEqual(select.select([pipe], [], [], 5)[0], [pipe])


if __name__ == "__main__":
    unittest.main()
