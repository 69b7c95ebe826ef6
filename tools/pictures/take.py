"""Plays an evening in the real window and takes the pictures of docs/pictures. scripts/pictures runs this."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from camera import SLOWDOWN, Film, settled
from programs import BIN, SOURCE
from screen import Display, Window

PICTURES = SOURCE / "docs/pictures"
STILL = (1280, 800)
FILM = (960, 600)

OTHELLO = ("c4 c3 f5 c5 b5 c6 b3 b4 d3 a4 b6 a6 c7 d8 c8 e3 d6 c2 e8 d7 e6 a3 c1 f3 f4 g4 h3 f7 e7 g6 e2 f6 g3 d2 f8 "
           "h4 d1 g5 b2 a1 b7 g2 h1 h2 a7 a8 a5 b8 h6 h5 a2 g1 f1 f2 b1 g8 g7 e1 h8 h7").split()
GOMOKU = "h8 g9 h7 h9 i9 g7 i8 g8 g6 f5 i10 i11 j9 k10 k8 l7 i6 i7 h6 j6 h5 h4 j7 l9 g4".split()
PAIR = ("--hot-seat", "--name1", "Linh", "--name2", "Haru")
LOST_GAME = ("--game", "othello", "--level", 4, "--name1", "Linh", "--moves", " ".join(OTHELLO))
BLACKJACK = ("--game", "blackjack", *PAIR, "--cards", "As 9d 6c Kh 2c Qd Js 9h")


def place(window: Window, cell: str) -> None:
    window.keys(*cell, "Return")
    window.expect("move ")


class Evening:
    """One player's data folder, in which each picture finds the games of those before it."""

    def __init__(self, folder: Path, display: Display) -> None:
        self.folder = folder
        homes = {f"XDG_{kind}_HOME": str(folder / kind) for kind in ("DATA", "CONFIG", "CACHE")}
        self.env = {**os.environ, **homes, "DISPLAY": display.name}

    @contextmanager
    def window(self, *words: object, size: tuple[int, int] = STILL, speed: float = 0) -> Iterator[Window]:
        window = Window(self.env, "--window", "{}x{}".format(*size), "--animation-speed", speed, "--lang", "en",
                        "--mute", *words)
        try:
            window.xdotool("mousemove", 0, 0)
            yield window
            window.quit()
        finally:
            window.kill()

    def keep(self, window: Window, name: str) -> None:
        window.click(1, 1)  # A click puts the keys out of sight.
        settled(window, STILL).save(PICTURES / f"{name}.png", optimize=True)

    def beat(self, game: str, level: int, helper: int, picture: str = "") -> None:
        """Tries for a star, with the level `helper` choosing the player's moves."""
        moves: list[str] = []

        def ask(*words: str) -> Any:
            command = [str(BIN / "parlour-cli"), *words, "--json", "--game", game, "--moves", " ".join(moves)]
            return json.loads(subprocess.check_output(command))

        with self.window("--game", game, "--level", level, "--name1", "Linh", "--seed", level) as window:
            while not (position := ask("show"))["over"]:
                if position["legal"] == ["pass"]:
                    moves.append("pass")
                    continue
                if position["to_move"] in ("black", "x"):
                    window.keys(*ask("best", "--level", str(helper), "--seed", "1")["move"], "Return")
                moves.append(window.expect("move ").split()[2])
            window.expect("scene result")
            if picture:
                time.sleep(12)  # The medals slide by, and the review ends.
                self.keep(window, picture)

    def ladder(self) -> None:
        for game, top, helper in (("tictactoe", 2, 8), ("gomoku", 4, 6), ("othello", 3, 6)):
            for level in range(1, top + 1):
                self.beat(game, level, helper)
        self.beat("othello", 4, 7, "victory")

    @contextmanager
    def turning_point(self, size: tuple[int, int]) -> Iterator[Window]:
        with self.window(*LOST_GAME, size=size) as window:
            window.keys("ctrl+r")
            window.expect("review done")
            window.keys("t")
            yield window

    @contextmanager
    def study_board(self, size: tuple[int, int]) -> Iterator[Window]:
        with self.turning_point(size) as window:
            window.keys("ctrl+a")
            window.expect("scene study")
            window.keys("Home", *["Right"] * 6)
            for cell in ("b4", "a3", "d7", "b6"):
                window.keys(*cell, "Return")
            window.expect("view 10 b6")
            time.sleep(5)  # The values deepen.
            yield window

    def review(self) -> None:
        with self.turning_point(STILL) as window:
            self.keep(window, "review")

    def study(self) -> None:
        with self.study_board(STILL) as window:
            self.keep(window, "study")

    def gomoku(self) -> None:
        moves = " ".join(GOMOKU[:20])
        with self.window("--game", "gomoku", "--level", 5, "--name1", "Linh", "--moves", moves) as window:
            self.keep(window, "gomoku")

    def blackjack(self) -> None:
        with self.window(*BLACKJACK, "--moves", "bet:50 bet:25") as window:
            self.keep(window, "blackjack")

    def title(self) -> None:
        for name in ("Haru", "Minh"):
            with self.window("--game", "tictactoe", "--name1", name):
                pass
        with self.window() as window:
            window.keys("w")
            window.expect("player Linh")
            self.keep(window, "title")

    def tour(self) -> None:
        film = Film(FILM)

        def slowly(*words: object) -> AbstractContextManager[Window]:
            return self.window(*words, size=FILM, speed=1 / SLOWDOWN)

        with self.window(size=FILM) as window:
            film.still(window, 1600)
        with slowly(*BLACKJACK, "--moves", "bet:50") as window, film.shot(window):
            for keys in (("2", "5", "Return"), ("d",)):
                window.keys(*keys)
                time.sleep(1.8 * SLOWDOWN)
        with slowly("--game", "othello", "--level", 5, "--moves", " ".join(OTHELLO[:30])) as window, film.shot(window):
            place(window, OTHELLO[30])
            window.expect("move ")
            time.sleep(0.9 * SLOWDOWN)
        with slowly("--game", "gomoku", *PAIR, "--moves", " ".join(GOMOKU[:-5])) as window, film.shot(window, 1800):
            for cell in GOMOKU[-5:]:
                place(window, cell)
                time.sleep(0.4 * SLOWDOWN)
            window.expect("scene result")
            time.sleep(2 * SLOWDOWN)
        for screen in (self.turning_point, self.study_board):
            with screen(FILM) as window:
                film.still(window, 2600)
        with self.window(size=FILM) as window:
            window.keys("r")
            window.expect("scene progress")
            film.still(window, 2000)
        film.save(PICTURES / "tour.gif", self.folder)


def main() -> None:
    display = Display()
    try:
        with tempfile.TemporaryDirectory() as folder:
            evening = Evening(Path(folder), display)
            for take in (evening.ladder, evening.review, evening.gomoku, evening.title, evening.tour, evening.blackjack,
                         evening.study):
                take()
    finally:
        display.close()


if __name__ == "__main__":
    main()
