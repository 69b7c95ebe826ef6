"""parlour-cli review for the board games."""

import unittest

from programs import ProgramTest


class Review(ProgramTest):
    def test_it_names_the_move_that_lost(self) -> None:
        flags = ("review", "--game", "tictactoe", "--moves", "a1 b2 c3 c1 a3 a2 b3")
        review = self.cli(*flags)
        self.assertEqual([move["verdict"] for move in review["moves"]], ["best"] * 3 + ["blunder"] + ["best"] * 3)
        self.assertIn(review["moves"][3]["best"], ("a2", "b1", "b3", "c2"))
        self.assertEqual((review["moves"][3]["loss"], review["turning_point"], review["accuracy"]["x"]), (1, 4, 100))
        self.assertIn("allowed a fork", self.run_program("parlour-cli", *flags).stdout)

    def test_passes_and_opening_choices_have_their_place(self) -> None:
        for flags in (("--game", "othello", "--moves", "f5 f6 d3 g5 h5 h4 f7 h6 c5"),
                      ("--game", "gomoku", "--opening", "swap2", "--moves", "h8 h9 j10 white i9 g7"),
                      ("--game", "gomoku")):
            self.assertEqual([move["move"] for move in self.cli("review", *flags)["moves"]], self.cli("show", *flags)["moves"])


if __name__ == "__main__":
    unittest.main()
