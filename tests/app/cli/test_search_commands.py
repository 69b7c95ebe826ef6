"""`parlour-cli best` and `solve`."""

import unittest

from programs import ProgramTest

WIPE = "d3 c3 b3 d2 e1 d6 d7 e3 f4"


class Best(ProgramTest):
    def test_it_takes_a_win(self) -> None:
        result = self.cli("best", "--game", "tictactoe", "--moves", "a1 a2 b1 b2")
        self.assertEqual((result["move"], result["line"][0], result["proved"]), ("c1", "c1", True))
        self.assertGreater(min(result["score"], result["depth"], result["nodes"]), 0)
        text = self.run_program("parlour-cli", "best", "--game", "tictactoe", "--moves", "a1 a2 b1 b2").stdout
        self.assertEqual(text.split()[0], "c1")

    def test_it_passes_when_it_must(self) -> None:
        self.assertEqual(self.cli("best", "--game", "othello", "--position", "OX" + "-" * 62 + " X")["move"], "pass")

    def test_it_keeps_to_the_depth(self) -> None:
        self.assertEqual(self.cli("best", "--game", "othello", "--moves", "f5 d6", "--depth", 3)["depth"], 3)

    def test_a_seed_repeats_its_choice(self) -> None:
        def moves() -> list[str]:
            return [self.cli("best", "--game", "gomoku", "--moves", "h8", "--level", 1, "--seed", seed)["move"]
                    for seed in range(6)]

        first = moves()
        self.assertEqual(first, moves())
        self.assertGreater(len(set(first)), 1)

    def test_wrong_input_is_refused(self) -> None:
        self.assert_refused(1, ["over"], "best", "--game", "othello", "--moves", WIPE)
        self.assert_refused(2, ["--level", "1 to 8"], "best", "--game", "othello", "--level", 9)
        self.assert_refused(2, ["--time"], "best", "--game", "othello", "--time", "soon")
        self.assert_refused(2, ["no board"], "best", "--game", "blackjack")


class Solve(ProgramTest):
    def test_the_result_is_for_the_side_to_move_and_the_line_reaches_it(self) -> None:
        for moves, result, winner in (("", "draw", "draw"), ("b2 b1", "win", "x"), ("b2 b1 a1", "loss", "x")):
            solution = self.cli("solve", "--game", "tictactoe", "--moves", moves)
            self.assertEqual((solution["result"], solution["move"]), (result, solution["line"][0]))
            end = self.cli("show", "--game", "tictactoe", "--moves", " ".join([moves, *solution["line"]]))
            self.assertEqual(end["winner"], winner)

    def test_a_finished_game_has_a_result_and_no_move(self) -> None:
        solution = self.cli("solve", "--game", "othello", "--moves", WIPE)
        self.assertEqual([solution[key] for key in ("result", "score", "move", "line")], ["loss", -64, None, []])

    def test_stopped_early_it_claims_nothing(self) -> None:
        solution = self.cli("solve", "--game", "othello", "--time", 30)
        self.assertEqual((solution["result"], solution["score"]), ("unknown", None))


if __name__ == "__main__":
    unittest.main()
