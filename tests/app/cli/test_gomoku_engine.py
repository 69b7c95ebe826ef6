"""Gomoku's rule sets, openings and engine, as parlour-cli shows them."""

import subprocess
import unittest
from typing import Any

from programs import BIN, SOURCE, ProgramTest

FORBIDDEN_BLOCK = "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1"


class GomokuTest(ProgramTest):
    def gomoku(self, command: str, moves: str, *words: object) -> Any:
        return self.cli(command, "--game", "gomoku", "--moves", moves, *words)

    def test_a_forbidden_cell_is_listed_and_refused_by_name(self) -> None:
        moves = "l9 k2 k11 j7 j11 i8 m8 f5 k12 m7 i9 n1 i12 c8"
        shown = self.gomoku("show", moves, "--rules", "renju")
        self.assertEqual(shown["forbidden"], ["l12"])
        self.assertNotIn("l12", shown["legal"])
        self.assert_refused(1, ["l12", "double three"], "show", "--game", "gomoku", "--rules", "renju", "--moves",
                            moves + " l12")

    def test_an_unknown_rule_set_is_refused_with_those_allowed(self) -> None:
        self.assert_refused(2, ["pente", "renju", "caro"], "show", "--game", "gomoku", "--rules", "pente")

    def test_swap2_asks_for_a_choice_after_three_stones(self) -> None:
        self.assertEqual(self.gomoku("show", "h8 a1 h9", "--opening", "swap2")["legal"], ["black", "white", "add"])
        self.assertEqual(self.gomoku("best", "h8 a1 h9", "--opening", "swap2", "--level", 6)["move"], "black")

    def test_a_balanced_opening_follows_the_seed(self) -> None:
        first, again, other = (self.gomoku("show", "", "--opening", "balanced", "--seed", seed)["moves"]
                               for seed in (1, 1, 2))
        self.assertIn(len(first), (3, 5))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_best_sees_that_three_and_two_can_join(self) -> None:
        self.assertEqual(self.gomoku("best", "d8 a1 e8 a3 f8 a5 h8 a7 i8 a9 o15")["move"], "g8")

    def test_best_answers_at_once_when_the_only_block_is_forbidden(self) -> None:
        best = self.gomoku("best", FORBIDDEN_BLOCK, "--rules", "renju")
        self.assertIn(best["move"], self.gomoku("show", FORBIDDEN_BLOCK, "--rules", "renju")["legal"])
        self.assertLess(best["nodes"], 1000)

    def test_a_solved_line_replays_to_the_result(self) -> None:
        for rules, moves, result, winner in (("renju", FORBIDDEN_BLOCK, "loss", "white"),
                                             ("caro", "h8 a1 i8 a15 h9 o1 i9 o15", "win", "black")):
            with self.subTest(rules):
                solved = self.gomoku("solve", moves, "--rules", rules)
                self.assertEqual(solved["result"], result)
                line = " ".join(solved["line"])
                self.assertEqual(self.gomoku("show", f"{moves} {line}", "--rules", rules)["winner"], winner)

    def test_a_high_level_beats_a_low_one_under_every_rule_set(self) -> None:
        for rules in ("freestyle", "standard", "renju", "caro"):
            with self.subTest(rules):
                match = self.cli("match", "--game", "gomoku", "--rules", rules, "--opening", "swap2", "--seed", 1,
                                 "--player1", "computer:6", "--player2", "computer:2", "--games", 6)
                self.assertGreaterEqual(match["wins"], 5)

    @unittest.skipUnless((BIN / "gomoku-train").exists(), "gomoku-train is not built")
    def test_training_that_was_cut_short_ends_with_the_same_network(self):
        def train():
            command = [SOURCE / "tools/gomoku/train.sh", BIN / "gomoku-train", self.folder, "30:40", "30:40"]
            return subprocess.run(command, capture_output=True, text=True, check=True).stdout

        self.assertIn("generation 1 of 2", train())
        games, network = self.folder / "games-2.txt", self.folder / "network.bin"
        whole_games, whole_network = games.read_bytes(), network.read_bytes()
        self.assertNotEqual(whole_network, (self.folder / "network-1.bin").read_bytes())
        games.write_bytes(whole_games[:len(whole_games) // 2].rstrip())
        (self.folder / "network-2.bin").unlink()
        network.unlink()
        self.assertNotIn("generation 1 of 2", train())
        self.assertEqual(games.read_bytes(), whole_games)
        self.assertEqual(network.read_bytes(), whole_network)


if __name__ == "__main__":
    unittest.main()
