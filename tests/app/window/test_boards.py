"""Whole board games in the real window, by real clicks and keys, at full speed with the animations on."""

import struct
import subprocess
import unittest
from collections.abc import Callable

from programs import BIN
from screen import Window, WindowTest

# At 1280 x 800 the board is 696 pixels wide, from (53, 76). Each game: its size, its border, and a whole game.
LEFT, TOP, WIDTH = 53, 76, 696
GAMES = {
    "othello": (8, 33, "d3 c3 b3 d2 e1 d6 d7 e3 f4", "black"),
    "gomoku": (15, 28, "h8 a1 i9 a2 j10 a3 k11 a4 l12", "black"),
    "tictactoe": (3, 33, "b2 a1 c3 a3 a2 c2 b1 b3 c1", "draw"),
}


def click_cell(window: Window, game: str, cell: str, hold: float = 0) -> None:
    size, border = GAMES[game][:2]
    pitch = (WIDTH - 2 * border) / size
    row = int(cell[1:]) - 1 if game == "othello" else size - int(cell[1:])
    window.click(LEFT + border + (ord(cell[0]) - ord("a") + 0.5) * pitch, TOP + border + (row + 0.5) * pitch, hold)


def type_cell(window: Window, _game: str, cell: str) -> None:
    window.keys(*cell, "Return")


class Boards(WindowTest):
    def play_hot_seat(self, move: Callable[[Window, str, str], None]) -> None:
        for game, (_, _, moves, winner) in GAMES.items():
            with self.subTest(game):
                window = self.open("--game", game, "--hot-seat")
                for cell in moves.split():
                    move(window, game, cell)
                self.assertEqual(window.expect("over "), f"over {winner}")
                self.assertEqual([line.split()[2] for line in window.heard if line.startswith("move ")], moves.split())
                self.assertEqual([line for line in window.heard if line.startswith("refused")], [])
                window.expect("scene result")
                self.assertEqual(window.quit(), 0)

    def test_instant_clicks_play_whole_games(self) -> None:
        self.play_hot_seat(click_cell)

    def test_held_clicks_play_whole_games(self) -> None:
        self.play_hot_seat(lambda window, game, cell: click_cell(window, game, cell, hold=0.25))

    def test_typed_cells_play_whole_games(self) -> None:
        self.play_hot_seat(type_cell)

    def test_a_whole_game_against_the_computer_by_mouse(self) -> None:
        window = self.open("--seed", 3)
        window.click(1080, 380)  # Tic-tac-toe's tile.
        window.expect("scene setup")
        window.click(1036, 666)  # Start.
        window.expect("scene tictactoe")
        while True:
            moves = [line.split()[2] for line in window.heard if line.startswith("move ")]
            shown = self.cli("show", "--game", "tictactoe", "--moves", " ".join(moves))
            if shown["over"]:
                break
            if shown["to_move"] == "x":
                click_cell(window, "tictactoe", shown["legal"][0])
            window.expect("move ")
        self.assertEqual(window.expect("over "), f"over {shown['winner']}")

    def test_outside_engines_play_a_whole_game(self) -> None:
        serve = f"'{BIN / 'parlour-cli'}' engine --level 3 --protocol"
        window = self.open("--game", "othello", "--animation-speed", 50, "--player1", f"gtp:{serve} gtp",
                           "--player2", f"nboard:{serve} nboard")
        self.assertRegex(window.expect("over ", "notice "), "^over ")
        self.assertEqual(window.quit(), 0)

    def test_arrows_undo_and_a_held_key(self) -> None:
        window = self.open("--game", "gomoku", "--hot-seat")
        window.xdotool("keydown", "Return", "sleep", 1, "keyup", "Return")
        window.keys("Right", "Up", "space", "ctrl+z", "ctrl+y", "F2")
        window.expect("table ")
        self.assertEqual(window.heard[1:-1], ["focus Board", "move black h8", "cursor i8 legal", "cursor i9 legal",
                                              "move white i9", "undo", "redo"])

    def test_the_picture_is_whole_after_play_and_after_being_covered(self) -> None:
        flags = ("--game", "othello", "--hot-seat")
        # What was repainted piece by piece must equal the same scene painted whole.
        fresh = self.open(*flags, "--moves", "f5 d6")
        fresh.xdotool("mousemove", 5, 5)
        fresh.keys("Right", "Left")
        fresh.expect("cursor e5")
        whole = fresh.pixels()
        fresh.quit()
        window = self.open(*flags)
        window.keys("f", "5", "Return", "d", "6", "Return", "Right", "Up")
        self.eventually(lambda: max(abs(a - b) for a, b in zip(window.pixels(), whole)) <= 2, "the picture differs")
        whole = window.pixels()
        with subprocess.Popen(["xlogo", "-geometry", "500x500+100+100"], env=self.env) as cover:
            self.eventually(lambda: window.pixels() != whole, "the window was never covered")
            cover.terminate()
        self.eventually(lambda: window.pixels() == whole, "the window did not come back")

    def test_a_screenshot_has_the_size_asked_for(self) -> None:
        for size in ((640, 480), (3840, 2160)):
            done = self.run_program("parlour", "--game", "gomoku", "--window", "%dx%d" % size, "--screenshot", "s.png")
            self.assertEqual((done.returncode, done.stderr), (0, ""))
            self.assertEqual(struct.unpack(">II", (self.folder / "s.png").read_bytes()[16:24]), size)
        self.assert_refused(1, ["no/such.png"], "--screenshot", "no/such.png", program="parlour")

    def test_a_signal_ends_it_cleanly(self) -> None:
        window = self.open("--game", "tictactoe")
        window.process.terminate()
        self.assertEqual(window.process.wait(60), 0)


if __name__ == "__main__":
    unittest.main()
