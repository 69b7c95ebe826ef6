"""The lines that release 1.0 announced for a game of each kind. Scripts ignore other kinds, so this does too."""

import unittest

from screen import WindowTest

KINDS = "move pass choice refused undo redo resign over total cursor card insurance chips turn".split()


class Lines(WindowTest):
    def assert_announces(self, words, *steps):
        """Each step is keys, then the lines that they bring, parted by commas."""
        window = self.open(*words, "--animation-speed", 0, "--mute")
        for keys, expected in steps:
            if keys:
                window.keys(*keys.split())
            lines = expected.split(", ")
            self.assertEqual([window.expect(*(kind + " " for kind in KINDS), "undo", "redo") for _ in lines], lines)
        self.assertEqual(window.quit(), 0)

    def test_tictactoe(self):
        self.assert_announces(
            ("--game", "tictactoe", "--hot-seat"),
            ("5", "move x b2"), ("5", "refused b2 occupied"), ("a 1 Return", "move o a1"), ("ctrl+z", "undo"),
            ("ctrl+y", "redo"), ("4", "move x a2"), ("2", "move o b1"), ("6", "move x c2, over x"))

    def test_othello_with_a_pass(self):
        self.assert_announces(
            ("--game", "othello", "--hot-seat", "--moves", "f5 f6 d3 g5 h5 h4"),
            ("a 1 Return", "refused a1 no-flips"), ("f 7 Return", "move black f7, total black 9, total white 2"),
            ("h 6 Return", "move white h6, pass black, total black 8, total white 4"))

    def test_othello_to_the_end(self):
        self.assert_announces(
            ("--game", "othello", "--hot-seat", "--moves", "d3 c3 b3 d2 e1 d6 d7 e3"),
            ("f 4 Return", "move black f4, over black"))

    def test_gomoku_with_swap2(self):
        self.assert_announces(
            ("--game", "gomoku", "--hot-seat", "--opening", "swap2"),
            ("h 8 Return", "move black h8"), ("i 8 Return", "move white i8"), ("j 6 Return", "move black j6"),
            ("w", "choice player2 white"), ("a 1 Return", "move white a1"))

    def test_renju_with_a_foul_and_a_five(self):
        self.assert_announces(
            ("--game", "gomoku", "--hot-seat", "--rules", "renju", "--moves", "g8 a1 h8 a2 i9 a3 i10 a4"),
            ("i 8 Return", "refused i8 double-three"), ("o 1 Return", "move black o1"),
            ("a 5 Return", "move white a5, over white"))

    def test_blackjack_with_a_split(self):
        self.assert_announces(
            ("--game", "blackjack", "--cards", "8h 10s 8c 8d 3h Kd 5c 6s"),
            ("", "chips seat1 1000, turn seat1 bet"),
            ("1 0 Return", "move seat1 bet:10, card seat1 8h, card dealer 10s, card seat1 8c, total seat1 16, "
                           "card dealer hidden, turn seat1 play"),
            ("p", "move seat1 split, card seat1 3h, total seat1 11, turn seat1 play 1"),
            ("d", "move seat1 double, card seat1 Kd, total seat1 21, card seat1 5c, total seat1 13, turn seat1 play 2"),
            ("h", "move seat1 hit, card seat1 6s, total seat1 19"),
            ("s", "move seat1 stand, card dealer 8d, total dealer 18, over seat1 win, over seat1 win, "
                  "chips seat1 1030, turn seat1 bet"))


if __name__ == "__main__":
    unittest.main()
