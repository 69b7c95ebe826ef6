"""A games night, the clocks and the settings, in the real window and by keyboard alone."""

import unittest

from screen import Window, WindowTest

# The first player wins the last two. So Linh wins at Othello, Kenji at Gomoku, and tic-tac-toe is drawn.
BOARDS = {
    "tictactoe": ("b2 a1 c3 a3 a2 c2 b1 b3 c1", "draw", "0.5 0.5"),
    "gomoku": ("h8 a1 i9 a2 j10 a3 k11 a4 l12", "black", "0.5 1.5"),
    "othello": ("d3 c3 b3 d2 e1 d6 d7 e3 f4", "black", "1.5 1.5"),
}


def play(window: Window, cells: list[str]) -> None:
    for cell in cells:
        window.keys(*cell, "Return")
        window.expect("move ")


class Evening(WindowTest):
    def test_a_whole_games_night_survives_two_kills(self) -> None:
        window = self.open("--seed", 5, "--night", "--name1", "Linh", "--name2", "Kenji")
        for game, (moves, winner, score) in BOARDS.items():
            if game != "tictactoe":
                window.expect(f"scene {game}")
            play(window, moves.split()[:4])
            if game == "gomoku":
                window = self.resumed(window, "0.5 0.5")
                window.keys("Return")
                window.expect("scene gomoku")
            play(window, moves.split()[4:])
            self.assertEqual(window.expect("over "), f"over {winner}")
            window.expect("scene result")
            window.keys("Return")
            self.assertEqual(window.expect("night score"), f"night score {score}")
            if game == "othello":
                window = self.resumed(window, score)
            window.keys("Return")

        window.expect("scene blackjack")
        answers = {"bet": "Return", "insurance": "n", "play": "s"}
        while not (line := window.expect("turn ", "contest ")).startswith("contest "):
            window.keys(answers[line.split()[2]])
        window.keys("Return")

        # Kenji has the first seat here. The terminal, which counts the chips by itself, says who should have won.
        games = self.cli("games")
        self.assertEqual([(game["game"], game["over"]) for game in games],
                         [(name, True) for name in ("blackjack", "othello", "gomoku", "tictactoe")])
        kenji, linh = (seat["chips"] for seat in self.cli("show", "--id", games[0]["id"])["seats"])
        self.assertNotEqual(kenji, linh)
        self.assertEqual(window.expect("night score"), "night score " + ("2.5 1.5" if linh > kenji else "1.5 2.5"))
        self.assertEqual(window.expect("night over"), "night over " + ("player1" if linh > kenji else "player2"))
        self.assertIn(("Linh" if linh > kenji else "Kenji") + " wins the night", window.expect("text "))
        window.keys("t")
        window.expect("scene title")
        window.keys("m")
        self.assertEqual(window.expect("scene "), "scene night")

    def resumed(self, window: Window, score: str) -> Window:
        window.kill()
        window = self.open("--seed", 5)
        window.keys("m")
        self.assertEqual(window.expect("night score"), f"night score {score}")
        return window

    def test_a_clock_runs_out_with_no_input(self) -> None:
        window = self.open("--game", "othello", "--hot-seat", "--clock", "0.02+0")
        play(window, ["f5"])
        self.assertEqual(window.expect("timeout "), "timeout white")
        self.assertEqual(window.expect("over "), "over black")
        shown = self.cli("show", "--id", self.cli("games")[0]["id"])
        self.assertEqual((shown["over"], shown["winner"], shown["legal"]), (True, "black", []))

    def test_each_seat_has_its_own_clock_and_the_hints_can_be_for_one(self) -> None:
        window = self.open("--game", "othello", "--hot-seat", "--clock1", "off", "--clock2", "0.05+0", "--hints", "2")
        window.keys("ctrl+h")
        self.assertIn("for the other player", window.expect("notice ", "hint "))
        play(window, ["f5"])
        window.keys("ctrl+h")
        self.assertIn(window.expect("notice ", "hint ").split()[1], ("d6", "f4", "f6"))
        self.assertEqual(window.expect("timeout "), "timeout white")

    def test_the_fair_match_can_be_asked_for_by_a_flag(self) -> None:
        window = self.open("--game", "tictactoe", "--player2", "fair", "--animation-speed", 0)
        window.keys("5")
        self.assertEqual([window.expect("move ").split()[1] for _ in range(2)], ["x", "o"])

    def test_the_language_changes_without_a_restart_and_is_remembered(self) -> None:
        self.env.update(LANG="C", LC_ALL="C", LANGUAGE="")
        window = self.open()
        window.keys("s", "Left")
        self.assertIn("日本語", window.expect("focus 言語"))
        self.assertEqual(window.quit(), 0)
        self.assertRegex(self.open().expect("focus "), "[ァ-ン]")

    def test_the_system_s_locale_chooses_the_language_and_the_flag_overrules_it(self) -> None:
        self.env.update(LANG="ja_JP.UTF-8", LC_ALL="", LC_MESSAGES="", LANGUAGE="")
        self.assertRegex(self.open().expect("focus "), "[ァ-ン]")
        self.assertRegex(self.open("--lang", "en").expect("focus "), "^focus Blackjack")

    def test_wrong_values_are_named(self) -> None:
        for flag, value, allowed in (("--clock", "soon", "5+3"), ("--theme", "neon", "contrast"), ("--lang", "fr", "ja"),
                                     ("--scale", "9", "0.5"), ("--volume", "101", "100")):
            self.assert_refused(2, [flag, value, allowed], "--game", "gomoku", flag, value, program="parlour")
        self.assert_refused(2, ["--clock", "blackjack"], "--game", "blackjack", "--clock", "5+3", program="parlour")
        self.assert_refused(2, ["--level", "--night"], "--night", "--level", 3, program="parlour")


if __name__ == "__main__":
    unittest.main()
