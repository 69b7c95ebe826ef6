"""The coach's whole round, in the real window."""

import unittest

from screen import WindowTest


class Coach(WindowTest):
    def test_a_lost_game_is_reviewed_retried_and_met_again_as_a_puzzle(self) -> None:
        window = self.open("--game", "tictactoe", "--player1", "computer:8", "--moves", "a1 b2 c3")
        window.keys("c", "1", "Return")  # This allows a fork.
        window.expect("move x a3")
        window.keys("a", "2", "Return")
        self.assertEqual(window.expect("over "), "over x")
        window.expect("scene result")

        window.keys("ctrl+r")
        window.expect("review done")
        window.keys("t")
        self.assertEqual(window.expect("review "), "review 4 c1 blunder")
        window.keys("Return", "a", "3", "Return")
        self.assertEqual(window.expect("verdict "), "verdict a3 blunder")
        window.keys("Return", "b", "1", "Return")
        self.assertEqual(window.expect("verdict "), "verdict b1 best")
        self.assertEqual(window.quit(), 0)

        window = self.open()
        window.keys("p")
        self.assertEqual(window.expect("puzzle "), "puzzle own 1")
        window.keys("b", "3", "Return")
        self.assertEqual(window.expect("puzzle "), "puzzle solved")


if __name__ == "__main__":
    unittest.main()
