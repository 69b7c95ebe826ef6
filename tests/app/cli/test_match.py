"""`parlour-cli match`, with our own engine inside it and behind each protocol."""

import os
import select
import shlex
import subprocess
import unittest
from pathlib import Path
from typing import Any

from programs import BIN, ProgramTest

RHINO = Path("/usr/games/gtp-rhino")
AT_RANDOM = ("--player1", "random", "--player2", "random")


def served(protocol: str) -> str:
    return f"{protocol}:{shlex.quote(str(BIN / 'parlour-cli'))} engine --protocol {protocol} --level 2"


class Match(ProgramTest):
    def match(self, game: str, *words: object) -> Any:
        return self.cli("match", "--game", game, "--patience", 60000, *words)

    def assert_clean(self, result: Any, game: str, *setup: object) -> None:
        """Every game must replay to its end."""
        self.assertEqual(result["wins"] + result["draws"] + result["losses"], len(result["played"]))
        for played in result["played"]:
            self.assertIsNone(played["forfeit"])
            self.assertTrue(self.cli("show", "--game", game, *setup, "--moves", played["moves"])["over"])

    def test_the_score_is_player_ones(self) -> None:
        result = self.match("tictactoe", "--player1", "random", "--player2", "computer:8", "--games", 20, "--seed", 1)
        self.assertEqual((result["wins"], result["games"]), (0, 20))
        self.assertGreater(result["losses"], 10)
        self.assertEqual([played["first"] for played in result["played"]], [1, 2] * 10)
        self.assertLess(result["elo"], -100)
        self.assertGreater(result["elo_error"], 0)
        self.assertGreaterEqual(result["player2"]["longest_move_ms"], result["player2"]["mean_move_ms"])

    def test_games_vary_and_repeat_with_the_seed(self) -> None:
        def games(seed: int) -> list[str]:
            return [game["moves"] for game in self.match("othello", "--level", 1, "--games", 4, "--seed", seed)["played"]]

        self.assertEqual(games(5), games(5))
        self.assertEqual(len(set(games(5) + games(6))), 8)

    def test_each_opening_is_played_with_both_colours(self) -> None:
        (self.folder / "openings").write_bytes(b"\xef\xbb\xbf# mine\r\nF5D6C3\r\n\r\nd3, c5  # quiet\r\n")
        played = self.match("othello", *AT_RANDOM, "--openings", "openings")["played"]
        self.assertEqual([(game["first"], game["moves"][:5]) for game in played],
                         [(1, "f5 d6"), (2, "f5 d6"), (1, "d3 c5"), (2, "d3 c5")])

    def test_a_balanced_start_is_drawn_for_each_pair(self) -> None:
        played = self.match("othello", *AT_RANDOM, "--opening", "balanced", "--games", 4, "--seed", 1)["played"]
        starts = [game["moves"].split()[:4] for game in played]
        self.assertEqual((starts[0], starts[2]), (starts[1], starts[3]))
        self.assertNotEqual(starts[0], starts[2])

    def test_wrong_input_is_refused(self) -> None:
        match = ("match", "--game", "othello")
        (self.folder / "wrong").write_text("f5\n\nf5 a1\n")
        (self.folder / "empty").write_text("\n")
        self.assert_refused(1, ["'wrong'", "line 3", "move 2", "a1"], *match, "--openings", "wrong")
        self.assert_refused(1, ["no opening"], *match, "--openings", "empty")
        self.assert_refused(1, ["cannot read", "'absent'"], *match, "--openings", "absent")
        self.assert_refused(1, ["is over"], *match, "--moves", "d3 c3 b3 d2 e1 d6 d7 e3 f4")
        self.assert_refused(2, ["--player2", "'human'", "random"], *match, "--player2", "human")
        self.assert_refused(2, ["--games"], *match, "--games", 0)
        self.assert_refused(2, ["gomoku", "gtp or nboard"], *match, "--player1", "gomocup:brain")
        self.assert_refused(2, ["open quote"], *match, "--player1", "gtp:'edax")
        self.assert_refused(2, ["no board"], "match", "--game", "blackjack")

    def test_our_servers_play_our_clients(self) -> None:
        result = self.match("othello", "--player1", served("gtp"), "--player2", served("nboard"), "--games", 6)
        self.assert_clean(result, "othello")
        self.assert_clean(self.match("othello", "--size", 10, "--level", 1, "--player1", served("gtp")),
                          "othello", "--size", 10)
        for setup in (("--rules", "renju"), ("--rules", "caro", "--size", 20), ("--opening", "swap2", "--size", 9)):
            result = self.match("gomoku", *setup, "--level", 1, "--player1", served("gomocup"), "--time", 40)
            self.assert_clean(result, "gomoku", *setup)

    @unittest.skipUnless(RHINO.exists(), "GRhino is not installed")
    def test_grhino_plays_whole_games_with_passes(self) -> None:
        self.env["HOME"] = str(self.folder)
        (self.folder / "openings").write_text("f5 f6 d3 g5 h5 h4 f7 h6\nf5\n")
        result = self.match("othello", "--player1", "random", "--player2", f"gtp:{RHINO} --level=1",
                            "--openings", "openings")
        self.assert_clean(result, "othello")

    def test_a_broken_engine_gets_one_line_and_the_match_fails(self) -> None:
        match = ("match", "--game", "othello", "--player1", "random", "--games", 50, "--player2")
        self.assert_refused(1, ["'absent'", "cannot be started", "abandoned"], *match, "gtp:./absent")
        self.assert_refused(1, ["'true'", "exited with status 0"], *match, "nboard:true")
        self.assert_refused(1, ["illegal move", "a1"], *match, "gtp:sh -c 'while read line; do echo = a1; done'")

    def test_a_command_never_meets_a_shell(self) -> None:
        self.assert_refused(1, ["'true'"], "match", "--game", "othello", "--player1", "gtp:true ; touch a $(touch b) >c")
        self.assertEqual([name for name in "abc" if (self.folder / name).exists()], [])

    def test_an_engine_does_not_outlive_a_manager_that_is_killed(self) -> None:
        os.mkfifo(self.folder / "alive")
        engine = "gtp:sh -c 'exec sleep 3600 4>alive'"
        with subprocess.Popen([BIN / "parlour-cli", "match", "--game", "othello", "--player1", engine],
                              cwd=self.folder, env=self.env) as manager, (self.folder / "alive").open() as alive:
            manager.kill()
            self.assertEqual(select.select([alive], [], [], 60)[0], [alive])


if __name__ == "__main__":
    unittest.main()
