"""Whole rounds of Blackjack in the real window, at full speed with the animations on."""

import unittest

from screen import Window, WindowTest

# The middles of the buttons in a window of 1280 x 800.
BAR = 749
ACTIONS = {"hit": 117, "stand": 298, "double": 478, "split": 658, "surrender": 839}
CHIPS = {1: 161, 5: 217, 25: 273}
DEAL, PLAY_AGAIN, SIMPLE_STAND = 700, 478, 630

# A pair of eights is split: the first hand doubles to 21, the second hits and stands on 19, and the dealer has 18.
SPLIT_ROUND = "8h 10s 8c 8d 3h Kd 5c 6s"


class BlackjackWindowTest(WindowTest):
    def table(self, cards: str, *words: object) -> Window:
        return self.open("--game", "blackjack", "--window", "1280x800", "--cards", cards, *words)

    def stored(self, window: Window) -> dict:
        """The sitting as it was stored, once the window has closed."""
        self.assertEqual(window.quit(), 0)
        return self.cli("show", "--id", self.cli("games")[0]["id"])

    def play_split_round_by_mouse(self, hold: float) -> None:
        window = self.table(SPLIT_ROUND)
        for x in (CHIPS[25], CHIPS[5], DEAL):
            window.click(x, BAR, hold)
        window.expect("card dealer hidden")
        for action, last_line in (("split", "card seat1 3h"), ("double", "card seat1 5c"), ("hit", "card seat1 6s"),
                                  ("stand", "over seat1 win")):
            window.click(ACTIONS[action], BAR, hold)
            window.expect(last_line)
        window.expect("over seat1 win")
        table = self.stored(window)
        self.assertEqual(table["moves"], ["bet:30", "split", "double", "hit", "stand"])
        self.assertEqual(table["seats"][0]["chips"], 1090)

    def test_a_round_by_instant_clicks(self) -> None:
        self.play_split_round_by_mouse(hold=0)

    def test_a_round_by_held_clicks(self) -> None:
        self.play_split_round_by_mouse(hold=0.4)

    def test_two_rounds_by_keys_with_the_first_bet_repeated_after_a_double(self) -> None:
        window = self.table("6h 6s 5c 10d Kh 9s  10h As 6c 7d")
        window.keys("2", "5", "Return", "d")
        window.expect("over seat1 win")
        window.keys("Return")
        window.expect("card dealer hidden")
        window.keys("n", "p", "r")
        window.expect("refused split not-a-pair")
        window.expect("over seat1 lose")
        table = self.stored(window)
        self.assertEqual(table["moves"], ["bet:25", "double", "bet:25", "decline", "surrender"])
        self.assertEqual(table["seats"][0]["chips"], 1037.5)

    def test_chips_carry_over_to_the_next_launch_unless_a_flag_fixes_the_cards(self) -> None:
        window = self.open("--game", "blackjack", "--animation-speed", 0)
        window.expect("turn ")
        chips = "chips seat1 1000"
        while chips == "chips seat1 1000":
            window.keys("Return")
            while (turn := window.expect("turn ").split()[2]) != "bet":
                window.keys("n" if turn == "insurance" else "s")
            chips = next(line for line in reversed(window.heard) if line.startswith("chips "))
        self.assertEqual(window.quit(), 0)
        self.assertEqual(self.open("--game", "blackjack").expect("chips "), chips)
        self.assertEqual(self.open("--game", "blackjack", "--seed", 1).expect("chips "), "chips seat1 1000")

    def test_two_hot_seat_players_under_the_simple_rules(self) -> None:
        window = self.table("10h 9h 10s Ac 9c 8d Kd", "--rules", "simple", "--hot-seat")
        window.click(PLAY_AGAIN, BAR)
        window.expect("card dealer hidden")
        window.keys("h")
        window.expect("over seat1 win")
        window.click(SIMPLE_STAND, BAR)
        window.expect("over seat2 push")
        window.keys("Return")
        window.expect("move seat1 deal")
        seats = self.stored(window)["seats"]
        self.assertEqual([(seat["wins"], seat["pushes"]) for seat in seats], [(1, 0), (0, 1)])


if __name__ == "__main__":
    unittest.main()
