"""Three players finish a games night in the real window, by mouse alone and by keys alone."""

import time
import unittest
from collections.abc import Callable

from screen import Window, WindowTest
from test_boards import click_cell, type_cell

FIRST_WINS, SECOND_WINS = "a1 b1 a2 b2 a3", "a1 b1 a2 b2 c3 b3"
PLACES = {"night": (190, 635), "guest": (736, 216), "gomoku": (532, 376), "othello": (746, 376),
          "blackjack": (960, 376), "short": (290, 606), "start": (850, 668), "scoreboard": (1018, 664),
          "onward": (884, 744), "new": (640, 744), "past": (420, 668)}
KEYS = {"night": "m", "guest": "Right Right space", "gomoku": "3", "othello": "2", "blackjack": "1",
        "short": "Down Down Down Down Down Left", "start": "Down Down Return", "scoreboard": "Return",
        "onward": "Return", "new": "n", "past": "p"}


def click(window: Window, step: str) -> None:
    time.sleep(0.55)  # Or it might be the second half of a double click.
    window.click(*PLACES[step])


def press(window: Window, step: str) -> None:
    window.keys(*KEYS[step].split())


class Night(WindowTest):
    def finish_a_night(self, do: Callable[[Window, str], None], play: Callable[[Window, str, str], None]) -> None:
        window = self.open("--animation-speed", 0)
        do(window, "night")
        window.expect("scene night")
        window.expect("text ")
        for step in ("guest", "gomoku", "othello", "blackjack", "short"):
            do(window, step)
            plan = window.expect("text ")
        self.assertIn("3 games", plan)
        do(window, "start")

        # Each wins once. In the play-off the first player sits out a round, and then loses to the third.
        for moves, score in ((FIRST_WINS, "0 1 0"), (FIRST_WINS, "0 1 1"), (FIRST_WINS, "2 1 1"),
                             (FIRST_WINS, "2 1 2"), (SECOND_WINS, "2 1 3")):
            window.expect("scene tictactoe")
            time.sleep(0.55)
            for cell in moves.split():
                play(window, "tictactoe", cell)
                window.expect("move ")
            window.expect("scene result")
            do(window, "scoreboard")
            self.assertEqual(window.expect("night score"), f"night score {score}")
            if score == "0 1 1":
                window.kill()
                window = self.open("--animation-speed", 0)
                do(window, "night")
                self.assertEqual(window.expect("night score"), f"night score {score}")
            if score != "2 1 3":
                do(window, "onward")
        self.assertEqual(window.expect("night over"), "night over player3")

        do(window, "new")
        window.expect("scene night")
        do(window, "past")
        window.expect("scene nights")
        self.assertIn("Player 3 holds the cup", window.expect("text "))

    def test_by_mouse(self) -> None:
        self.finish_a_night(click, click_cell)

    def test_by_keys(self) -> None:
        self.finish_a_night(press, type_cell)


if __name__ == "__main__":
    unittest.main()
