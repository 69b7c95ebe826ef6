"""Two players are added, and one beats Mouse: in the real window, by mouse alone and by keys alone."""

import time
import unittest

from screen import WindowTest
from test_boards import click_cell, type_cell


class ByMouse:
    PLACES = {"add": (1168, 90), "done": (640, 642), "first": (976, 90), "second": (1072, 90), "game": (1080, 330),
              "start": (1036, 666), "title": (38, 38), "progress": (786, 635), "medals": (640, 720)}
    play = staticmethod(click_cell)

    def __call__(self, window, step):
        time.sleep(0.55)  # Or it might be the second half of a double click.
        window.click(*self.PLACES[step])


class ByKeys:
    KEYS = {"add": "a", "done": "Return", "first": "w", "second": "w", "game": "4", "start": "Return", "title": "t",
            "progress": "r", "medals": "m"}
    play = staticmethod(type_cell)

    def __call__(self, window, step):
        window.keys(self.KEYS[step])


class Household(WindowTest):
    def step(self, window, name, line):
        self.do(window, name)
        return window.expect(line)

    def beat_mouse(self, window):
        moves = []
        while True:
            best = self.cli("best", "--game", "tictactoe", "--moves", " ".join(moves))["move"]
            self.do.play(window, "tictactoe", best)
            moves.append(window.expect("move x").split()[2])
            if (line := window.expect("move o", "over ")).startswith("over"):
                return self.assertEqual(line, "over x")
            moves.append(line.split()[2])
            time.sleep(0.55)

    def standing(self):
        return {player["name"]: (player["games"]["tictactoe"]["stars"], player["games"]["tictactoe"]["rating"])
                for player in self.cli("players")}

    def medals_shown(self, window):
        self.step(window, "progress", "scene progress")
        self.step(window, "medals", "scene medals")
        return window.expect("text ")

    def an_evening(self):
        window = self.open("--seed", 1, "--animation-speed", 0, "--mute")
        names = []
        for _ in range(2):
            self.step(window, "add", "scene player")
            names.append(self.step(window, "done", "player ").removeprefix("player "))
            window.expect("scene title")
        winner, other = names
        self.assertEqual(self.step(window, "first", "player "), f"player {winner}")
        self.step(window, "game", "scene setup")
        self.step(window, "start", "say mouse ")
        self.beat_mouse(window)
        self.assertEqual(window.expect("star "), "star tictactoe 1")
        rating = int(window.expect("rating tictactoe ").split()[2])
        self.assertIn(winner, window.expect("medal "))
        window.kill()

        self.assertEqual(self.standing(), {winner: (1, rating), other: (0, None)})
        window = self.open("--animation-speed", 0, "--mute")
        self.assertRegex(self.medals_shown(window), r" [1-9]\d* of ")
        window.kill()
        window = self.open("--animation-speed", 0, "--mute")
        self.assertEqual(self.step(window, "second", "player "), f"player {other}")
        self.assertIn(" 0 of ", self.medals_shown(window))

    def test_by_mouse_alone(self):
        self.do = ByMouse()
        self.an_evening()

    def test_by_keys_alone(self):
        self.do = ByKeys()
        self.an_evening()

    def test_a_name_on_the_command_line_chooses_that_player_and_makes_them(self):
        window = self.open("--game", "tictactoe", "--hot-seat", "--name1", "Linh", "--name2", "Haru")
        window.keys("5")
        window.expect("move ")
        window.kill()
        self.assertEqual(list(self.standing()), ["Linh", "Haru"])
        window = self.open()
        window.keys("4")
        self.assertEqual(window.expect("scene "), "scene tictactoe")


if __name__ == "__main__":
    unittest.main()
