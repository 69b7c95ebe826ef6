"""show, perft, the flags that choose a game, and what both programs say to wrong ones."""

import unittest

from programs import ProgramTest

PASS = "f5 f6 d3 g5 h5 h4 f7 h6"


class Show(ProgramTest):
    def test_a_pass_may_be_written_or_left_out(self) -> None:
        shown = self.cli("show", "--game", "reversi", "--moves", PASS)
        self.assertEqual((shown["game"], shown["to_move"], shown["legal"]), ("othello", "white", ["c5", "e7"]))
        self.assertEqual(shown["moves"], [*PASS.split(), "pass"])
        self.assertEqual(shown, self.cli("show", "--game", "othello", "--moves", PASS.replace(" ", "").upper() + "PASS"))

    def test_tic_tac_toe_counts_rows_from_the_bottom(self) -> None:
        shown = self.cli("show", "--game", "tictactoe", "--moves", "a1, b1, b2, c1, c3")
        self.assertEqual(shown["board"], ["..X", ".X.", "XOO"])
        self.assertEqual((shown["over"], shown["winner"], shown["legal"]), (True, "x", []))

    def test_a_position_may_begin_with_two_dashes(self) -> None:
        shown = self.cli("show", "--game", "othello", "--position", "-----OX--XO----- O")
        self.assertEqual((shown["size"], shown["to_move"], shown["legal"]), (4, "white", ["c1", "d2", "a3", "b4"]))

    def test_perft_counts_the_first_moves(self) -> None:
        self.assertEqual(self.cli("perft", "--game", "gomoku", "--size", 5, "--depth", 3)["nodes"], 25 * 24 * 23)

    def test_the_command_line_wins_over_a_config_file(self) -> None:
        config = self.folder / "parlour.ini"
        config.write_bytes(b"\xef\xbb\xbf[parlour]\r\n; mine\r\ngame = gomoku\r\nsize=9\r\nrules=\"renju\"\r\ndecks=2\r\nfullscreen\r\n")
        shown = self.cli("show", "--config", config, "--size", 13)
        self.assertEqual((shown["game"], shown["size"], shown["rules"]), ("gomoku", 13, "renju"))
        config.write_text("sise=9\n")
        self.assert_refused(2, ["sise"], "show", "--config", config)

    def test_a_config_file_reads_as_people_type_it(self) -> None:
        config = self.folder / "parlour.ini"
        for content in (b"game = gomoku  # for Fridays\nsize = 9 ; small\nfullscreen # always\n",
                        b"# mine\rgame = gomoku\rsize = 9\r", b'game = "gomoku" #quoted\nsize=9 #nine\n# J\xf6rg\n',
                        "game\u00a0=\u00a0gomoku\u00a0\nsize = 9".encode(), "game=gomoku\r\nsize=9".encode("utf-16")):
            with self.subTest(content):
                config.write_bytes(content)
                shown = self.cli("show", "--config", config)
                self.assertEqual((shown["game"], shown["size"]), ("gomoku", 9))
        config.write_text("game = othello\nmoves = f5 ; d6 # the usual\n")
        self.assertEqual(self.cli("show", "--config", config)["moves"], ["f5", "d6"])


class Mistakes(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.env.pop("DISPLAY", None)

    def test_both_programs_name_what_is_wrong(self) -> None:
        cases: list[tuple[int, list[str], list[str]]] = [
            (2, ["chess", "othello"], ["--game", "chess"]),
            (2, ["--size", "7", "4, 6, 8 or 10"], ["--game", "othello", "--size", "7"]),
            (2, ["--size", "5 to 20"], ["--game", "gomoku", "--size", "big"]),
            (2, ["--rules", "gomoku"], ["--game", "tictactoe", "--rules", "renju"]),
            (2, ["--colour"], ["--game", "othello", "--colour"]),
            (2, ["--size", "needs a value"], ["--game", "othello", "--size"]),
            (2, ["--seed", "-1"], ["--game", "othello", "--seed", "-1"]),
            (2, ["--position", "both sides"], ["--game", "tictactoe", "--position", "XXXOOO--- X"]),
            (1, ["move 2", "f5", "occupied"], ["--game", "othello", "--moves", "f5 f5"]),
            (1, ["move 1", "p1", "off the board"], ["--game", "gomoku", "--moves", "p1"]),
            (1, ["move 6", "end of the game"], ["--game", "tictactoe", "--moves", "a1 b1 b2 c1 c3 a3"]),
            (2, ["--encoding", "klingon"], ["--game", "othello", "--encoding", "klingon"]),
            (1, ["nowhere.ini"], ["--config", "nowhere.ini"]),
        ]
        for status, parts, words in cases:
            with self.subTest(words):
                self.assert_refused(status, parts, "show", *words)
                self.assert_refused(status, parts, *words, program="parlour")

    def test_the_window_checks_its_own_flags_before_it_opens(self) -> None:
        for words in (["--window", "big"], ["--window", "10x10"], ["--animation-speed", "-1"], ["--labels", "odd"],
                      ["--level", "9", "--game", "othello"], ["--player2", "robot", "--game", "othello"],
                      ["--hot-seat", "--player2", "computer", "--game", "gomoku"], ["--size", "8"]):
            with self.subTest(words):
                self.assert_refused(2, [words[0]], *words, program="parlour")

    def test_without_a_display_it_says_what_still_works(self) -> None:
        self.assert_refused(1, ["no display", "parlour-cli", "--screenshot"], program="parlour")

    def test_help_and_version_need_no_display(self) -> None:
        for program in ("parlour", "parlour-cli"):
            self.assertIn("Usage", self.run_program(program, "--help").stdout)
            self.assertRegex(self.run_program(program, "--version").stdout, rf"^{program} \d+\.\d+\.\d+\n$")


if __name__ == "__main__":
    unittest.main()
