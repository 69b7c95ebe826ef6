"""Results are fair, and nothing is lost, with double clicks, a closed lid and a look at the library."""
import os
import signal
import subprocess
import time
import unittest

from screen import WindowTest

WIPE_OUT = "d3 c3 b3 d2 e1 d6 d7 e3"


class FairPlay(WindowTest):
    def play(self, window, *cells):
        for cell in cells:
            window.keys(*cell, "Return")
            window.expect("move ")

    def to_title(self, window):
        window.keys("Escape")
        window.expect("scene pause")
        window.keys("t")
        window.expect("scene title")

    def view_newest(self, window):
        window.keys("g")
        window.expect("scene library")
        window.keys("Return")
        window.expect("scene viewer")

    def stars(self):
        window = self.open()
        window.keys("Right", "Right", "Right")
        line = window.expect("focus Tic-tac-toe")
        window.quit()
        return int(line.split(" · ")[-1].split()[0])

    def beat_mouse(self):
        """Level 1 plays at random, so the first free cell wins a game soon enough."""
        window = self.open("--game", "tictactoe", "--level", 1, "--seed", 1, "--animation-speed", 0)
        for _ in range(30):
            free = ["b2", "a1", "c3", "a3", "c1", "a2", "b1", "b3", "c2"]
            line = ""
            while not line.startswith("over"):
                self.play(window, free.pop(0))
                line = window.expect("move o", "over ")
                if line.startswith("move"):
                    free.remove(line.split()[-1])
                    window.keys("F2")
                    line = window.expect("over ", "table ")
            window.expect("scene result")
            if line == "over x":
                return window
            window.keys("Return")
            window.expect("new ")
        self.fail("Mouse never lost")

    def test_a_double_click_on_resume_or_a_tile_places_no_stone(self):
        window = self.open("--game", "gomoku", "--hot-seat")
        self.play(window, "a1")
        ways = ((lambda: window.keys("Escape"), 450, 260), (lambda: self.to_title(window), 690, 330))
        for opener, x, y in ways:
            opener()
            time.sleep(0.7)
            window.xdotool("mousemove", "--window", window.id, x, y, "click", "--repeat", 2, "--delay", 120, 1)
            window.expect("scene gomoku")
        self.play(window, "o1")
        window.quit()
        self.assertEqual(self.cli("games")[0]["moves"], ["a1", "o1"])

    def test_only_a_game_from_its_start_earns_a_star(self):
        (self.folder / "nearly.json").write_text(
            '{"parlour": 1, "game": "tictactoe", "moves": ["a3", "a2", "b3", "b2"],'
            ' "players": [{"control": "human"}, {"control": "computer:6"}]}')
        for start in (("--game", "tictactoe", "--level", 8, "--position", "XX-OO---- X"),
                      ("--game", "tictactoe", "--level", 7, "--moves", "a3 a2 b3 b2"), ("nearly.json",)):
            window = self.open(*start)
            self.play(window, "c3")
            window.expect("scene result")
            self.assertFalse([line for line in window.heard if line.startswith("star")])
            window.quit()
        self.assertEqual(self.stars(), 0)

    def test_undo_after_the_end_leaves_the_game_and_its_star(self):
        window = self.beat_mouse()
        self.assertIn("star tictactoe 1", window.heard)
        window.keys("ctrl+z")
        window.expect("undo")
        window.quit()
        copy, won = self.cli("games")[:2]
        self.assertEqual((copy["over"], copy["assistance"]), (False, ["undo"]))
        self.assertEqual((won["players"][0]["result"], won["assistance"]), ("win", []))
        self.assertEqual(self.stars(), 1)

    def test_reviewing_an_unfinished_game_from_the_library_is_help(self):
        window = self.open("--game", "tictactoe", "--hot-seat")
        self.play(window, "b2")
        self.to_title(window)
        self.view_newest(window)
        window.keys("ctrl+r")
        window.expect("review done")
        window.quit()
        self.assertEqual(self.cli("games")[0]["assistance"], ["hints"])

    def test_the_library_does_not_show_the_cards_to_come_in_a_night(self):
        window = self.open("--night", "--seed", 1, "--animation-speed", 0)
        for _ in range(3):
            window.keys("ctrl+g", "Return")
            window.expect("scene result")
            window.keys("Return")
            window.expect("night score")
            window.keys("Return")
            window.expect("scene ")
        for _ in range(2):
            window.expect("turn ")
            window.keys("Return")
        window.expect("turn ")
        self.to_title(window)
        self.view_newest(window)
        window.keys("Left")
        window.expect("view ")
        for keys in ("Return", "ctrl+c", "ctrl+s"):
            window.keys(keys)
            self.assertIn("the cards to come", window.expect("notice ", "scene "))

    def test_no_clock_runs_before_the_first_move(self):
        window = self.open("--game", "tictactoe", "--hot-seat", "--clock", "0.02+0")
        time.sleep(2)
        window.keys("5")
        self.assertEqual(window.expect("move ", "timeout "), "move x b2")

    def assert_clock_stands(self, stop, go_on):
        window = self.open("--game", "tictactoe", "--hot-seat", "--clock", "0.06+0")
        self.play(window, "b2")
        stop(window)
        time.sleep(4)
        go_on(window)
        window.keys("1")
        self.assertEqual(window.expect("move ", "timeout "), "move o a1")

    def test_no_clock_runs_while_the_program_is_suspended(self):
        self.assert_clock_stands(lambda window: os.kill(window.process.pid, signal.SIGSTOP),
                                 lambda window: os.kill(window.process.pid, signal.SIGCONT))

    def test_no_clock_runs_while_the_window_is_minimised(self):
        def restore(window):
            window.xdotool("windowmap", "--sync", window.id)
            window.focus()
        self.assert_clock_stands(lambda window: window.xdotool("windowunmap", "--sync", window.id), restore)

    def test_a_wipe_out_scores_sixty_four_to_nothing(self):
        window = self.open("--game", "othello", "--hot-seat", "--moves", WIPE_OUT)
        self.play(window, "f4")
        window.expect("scene result")
        self.assertIn("64 discs to 0", window.expect("text "))

    def test_passes_and_choices_are_not_counted_on_screen(self):
        self.open("--game", "othello", "--hot-seat", "--moves", "f5 f6 d3 g5 h5 h4 f7 h6 c5").quit()
        self.open("--game", "gomoku", "--hot-seat", "--opening", "swap2", "--moves", "h8 h9 j10 white a1").quit()
        window = self.open()
        window.keys("Right", "Right")
        self.assertIn("move 10 ", window.expect("focus Othello"))
        self.assertIn("move 5 ", window.expect("focus Gomoku"))

    def test_a_finished_file_leaves_the_tile_alone_and_playing_on_asks(self):
        self.open("--game", "othello", "--hot-seat", "--moves", "f5 d6").quit()
        (self.folder / "over.txt").write_text(WIPE_OUT + " f4")
        self.open("over.txt").quit()
        window = self.open()
        window.keys("Right")
        self.assertIn("Continue · move 3", window.expect("focus Othello"))
        self.view_newest(window)
        window.keys("Left", "Return")
        self.assertEqual(window.expect("scene "), "scene confirm")

    def test_the_setup_opens_on_the_table_and_a_pasted_position_comes_back(self):
        position = "------ -O---- --XO-- --OX-- ------ ------ X"
        window = self.open("--game", "othello", "--hot-seat")
        subprocess.run(["xclip", "-selection", "clipboard"], input=position, text=True, env=self.env, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        window.keys("ctrl+v")
        window.expect("scene othello")
        window.keys("ctrl+e")
        window.expect("scene setup")
        window.keys("Return")
        self.assertEqual(window.expect("scene "), "scene confirm")
        window.keys("Return")
        window.expect("scene othello")
        window.keys("F2")
        self.assertIn("Black has c4 d3.", window.expect("table "))  # The usual start of a board of six.
        window.keys("ctrl+z", "F2")
        self.assertIn("White has b2 c4 d3.", window.expect("table "))

    def test_a_large_file_is_read_off_the_drawing_thread(self):
        (self.folder / "large.json").write_text(
            '{"parlour": 1, "game": "othello", "moves": ["f5"], "more": [' + "1.5," * 12_000_000 + "0]}")
        window = self.open()
        window.keys("ctrl+o")
        window.expect("scene open")
        window.keys(*"large", "Return", "Escape")
        self.assertEqual(window.expect("scene "), "scene title")

    def test_the_window_offers_charsets_with_the_names_as_they_would_read(self):
        (self.folder / "names.sgf").write_bytes("(;GM[4]SZ[15]PB[森川]PW[石井];B[hh])".encode("shift_jis"))
        window = self.open()
        window.keys("ctrl+o")
        window.expect("scene open")
        window.keys(*"names", "Return")
        window.expect("scene charset")
        while "森川, 石井" not in window.expect("focus "):
            window.keys("Down")
        window.keys("Return")
        window.expect("scene gomoku")
        window.quit()
        self.assertEqual([player["name"] for player in self.cli("games")[0]["players"]], ["森川", "石井"])


if __name__ == "__main__":
    unittest.main()
