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

    def test_a_reason_has_its_kind_and_its_cells(self) -> None:
        def replies(moves):
            return set(self.cli("show", "--game", "othello", "--moves", moves)["legal"])

        sound, *_, error = self.cli("review", "--game", "othello", "--moves", "f5 f4 e3 f2 g4")["moves"]
        self.assertNotIn("kind", sound)
        self.assertEqual(error["kind"], "mobility")
        given, needed = replies("f5 f4 e3 f2 g4"), replies("f5 f4 e3 f2 " + error["best"])
        self.assertGreaterEqual(len(given), len(needed) + 2)
        self.assertEqual(set(error["cells"]), given - needed)

    def test_passes_and_opening_choices_have_their_place(self) -> None:
        for flags in (("--game", "othello", "--moves", "f5 f6 d3 g5 h5 h4 f7 h6 c5"),
                      ("--game", "gomoku", "--opening", "swap2", "--moves", "h8 h9 j10 white i9 g7"),
                      ("--game", "gomoku")):
            self.assertEqual([move["move"] for move in self.cli("review", *flags)["moves"]], self.cli("show", *flags)["moves"])


if __name__ == "__main__":
    unittest.main()
