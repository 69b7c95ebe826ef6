"""--handicap, through the rules, the engines and the files."""

import unittest

from programs import ProgramTest


class Handicap(ProgramTest):
    def test_othello_gives_black_the_corners_in_order_and_white_begins(self) -> None:
        for count in range(1, 5):
            shown = self.cli("show", "--game", "othello", "--handicap", count)
            rows = shown["board"]
            corners = {"a1": rows[0][0], "h8": rows[7][7], "h1": rows[0][7], "a8": rows[7][0]}
            self.assertEqual("".join(corners.values()), "X" * count + "." * (4 - count))
            self.assertEqual((shown["to_move"], sorted(shown["legal"])), ("white", ["c5", "d6", "e3", "f4"]))

    def test_in_gomoku_black_places_more_stones_first(self) -> None:
        turns = [self.cli("show", "--game", "gomoku", "--handicap", 2, "--moves", "h8 h9 a1 b2"[:3 * count])["to_move"]
                 for count in range(5)]
        self.assertEqual(turns, ["black", "black", "black", "white", "black"])

    def test_the_computer_plays_and_reviews_such_games(self) -> None:
        for game in ("othello", "gomoku"):
            setup = ("--game", game, "--handicap", 2, "--size", 6 if game == "othello" else 9)
            match = self.cli("match", *setup, "--level", 5, "--games", 40, "--seed", 1)
            self.assertGreaterEqual(sum(each["winner"] == each["first"] for each in match["played"]), 28)
            self.assertTrue(self.cli("review", *setup, "--moves", " ".join(match["played"][0]["moves"].split()[:5])))

    def test_a_handicap_survives_every_format_that_takes_it(self) -> None:
        for game, moves, formats in (("othello", "e3 f3 g3", "json sgf ggf pgn txt"),
                                     ("gomoku", "h8 h9 a1 b2 c3", "json sgf pgn txt")):
            setup = ("--game", game, "--handicap", 2, "--moves", moves)
            (self.folder / "source.txt").write_text(f'[Game "{game}"]\n[Handicap "2"]\n{moves}\n')
            expected = self.cli("show", *setup)
            for extension in formats.split():
                self.cli("convert", "source.txt", f"{game}.{extension}")
                self.assertEqual(self.cli("show", f"{game}.{extension}"), expected, extension)
        self.assert_refused(1, [".psq", ".sgf"], "convert", "gomoku.json", "gomoku.psq")

    def test_what_cannot_go_with_it_is_refused(self) -> None:
        self.assert_refused(2, ["--handicap", "4"], "show", "--game", "othello", "--handicap", 5)
        self.assert_refused(2, ["--handicap", "tictactoe"], "show", "--game", "tictactoe", "--handicap", 1)
        self.assert_refused(2, ["--handicap", "free"], "show", "--game", "gomoku", "--handicap", 1,
                            "--opening", "swap2")
        self.assert_refused(2, ["--handicap", "gomocup"], "match", "--game", "gomoku", "--handicap", 1,
                            "--player2", "gomocup:true")


if __name__ == "__main__":
    unittest.main()
