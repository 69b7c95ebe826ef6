"""Outside engines in the real window: what they are told, and how they lose."""

import re
import unittest

from mock_engine import player
from screen import WindowTest


class Engines(WindowTest):
    def table(self, protocol, answers, *words):
        """The engine has the first seat."""
        return self.open("--game", "gomoku" if protocol == "gomocup" else "othello", "--animation-speed", 4, "--mute",
                         "--player1", player(protocol, self.folder / "log", *answers), "--player2", "human", *words)

    def told(self, pattern):
        return re.findall(pattern, (self.folder / "log").read_text(), re.MULTILINE)

    def assert_lost(self, window):
        self.assertEqual(window.expect("over ", "scene fault"), "over white")
        self.assertEqual(window.quit(), 0)
        game, = self.cli("games")
        self.assertEqual((game["over"], [seat["result"] for seat in game["players"]]), (True, ["lose", "win"]))

    def test_an_engine_that_wants_a_depth_moves(self):
        self.assertEqual(self.table("nboard", ["F5"]).expect("move ", "scene fault"), "move black f5")

    def test_an_nboard_engine_is_told_the_clock_and_may_use_it(self):
        window = self.table("nboard", ["13:C3", "C5"], "--clock", "5+3", "--moves", "f5 d6")
        self.assertEqual(window.expect("move ", "scene fault"), "move black c3")
        window.keys("f", "4", "Return")
        self.eventually(lambda: len(self.told("^go$")) == 2, "the engine is asked again")
        self.assertEqual(self.told(r"TI\[(.*?)\]"), ["5:00/0:03"] * 2)
        self.assertEqual(len(self.told(r"B\[C3//[\d.]+\]W\[F4//[\d.]+\];\)")), 1)

    def test_a_gomocup_engine_is_told_the_clock(self):
        window = self.table("gomocup", ["7,7"], "--clock", "5+3")
        window.expect("move black h8")
        self.assertEqual(self.told(r"^INFO timeout_match (\d+)"), ["300000"])
        self.assertAlmostEqual(int(self.told(r"^INFO time_left (\d+)")[0]), 299000, delta=1000)

    def test_a_gtp_engine_is_told_the_clock(self):
        self.table("gtp", ["f5"], "--clock", "5+3").expect("move black f5")
        self.assertEqual(self.told("^time_settings .*"), ["time_settings 300 0 0"])
        self.assertEqual(len(self.told("^time_left black (?:300|299) 0$")), 1)

    def test_an_engine_that_resigns_has_lost(self):
        self.assert_lost(self.table("gtp", ["resign"], "--moves", "f5 d6"))

    def test_an_engine_that_fouls_has_lost(self):
        self.assert_lost(self.table("gomocup", ["8,7"], "--rules", "renju", "--moves", "g8 a1 h8 a3 i9 a5 i10 a7"))


if __name__ == "__main__":
    unittest.main()
