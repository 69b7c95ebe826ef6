"""An evening of study in the real window."""

import sys
import unittest
from pathlib import Path

from screen import WindowTest

MOCK = Path(__file__).resolve().parents[1] / "mock_engine.py"


class Study(WindowTest):
    def start(self, *words):
        return self.open("--animation-speed", 0, "--mute", "--window", "1280x800", *words)

    def go(self, window, keys, line):
        window.keys(*keys.split())
        return window.expect(line)

    def name_file(self, window, name, line):
        window.xdotool("type", name)
        return self.go(window, "Return", line)

    def follow_the_tiger(self, year):
        window = self.start()
        self.go(window, "g", "scene library")
        self.go(window, "ctrl+o", "scene open")
        self.name_file(window, year, "notice Added")
        self.go(window, "ctrl+n", "scene choose")
        self.go(window, "Return", "scene study")
        played = []
        for move in "f5 d6 c3 d3 c4".split():
            rows = window.expect("explorer ").split()[2:]
            counts = self.cli("explore", "--game", "othello", "--moves", " ".join(played))["moves"]
            self.assertEqual(rows, [f"{row['move']}:{row['games']}" for row in counts])
            window.click(900, 470 + 34 * [row["move"] for row in counts].index(move))
            played.append(move)
            window.expect(f"view {len(played)} {move}")
        window.expect("opening Tiger")
        self.go(window, "f 4 Return", "view 6 f4")
        self.go(window, "Left b 3 Return", "opening Aubrey")
        window.keys("ctrl+n")
        self.name_file(window, "Minh played this", "note Minh played this")
        window.kill()

        window = self.start()
        self.go(window, "g", "scene library")
        self.go(window, "Return", "scene study")
        self.go(window, "End Down", "view 6 b3")
        window.expect("note Minh played this")
        self.go(window, "ctrl+l", "practise due 3")
        for keys, line in [("f 6", "wrong"), ("d 6", "right"), ("d 3", "right"), ("f 4", "done 1")]:
            if keys != "d 6":
                window.expect("move black")
            self.go(window, keys + " Return", "practise " + line)
        self.go(window, "Escape", "scene study")
        self.go(window, "ctrl+s", "scene save")
        self.name_file(window, self.folder / "tiger.sgf", "notice Saved")
        self.go(window, "ctrl+d", "scene share")
        self.go(window, "s", "scene save")
        self.name_file(window, self.folder / "sheet", "notice Saved")
        window.quit()
        self.assertEqual((self.folder / "sheet.png").read_bytes()[16:24], (1654 << 32 | 2339).to_bytes(8, "big"))

        window = self.start("tiger.sgf", "--data-dir", "elsewhere")
        self.go(window, "End", "view 6 f4")
        self.go(window, "Down", "note Minh played this")

    def test_a_year_of_the_masters(self):
        self.follow_the_tiger(self.reference("othello/WTH_2022.wtb"))

    def test_a_few_games(self):
        (self.folder / "club.txt").write_text("f5d6c3d3c4f4\ne6f4c3c4d3\nf5f6e6\n")
        self.follow_the_tiger(self.folder / "club.txt")

    def test_an_engine_is_added_by_its_file_and_gives_an_opinion(self):
        program = self.folder / "it's mine"
        program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{MOCK}" nboard heard.log D6\n')
        (self.folder / "game.pgn").write_text('[Game "othello"]\n1. f5 f6 (1... f4)')
        window = self.start("game.pgn")
        self.go(window, "Right ctrl+o", "scene choose")
        self.go(window, "Return", "scene engines")
        self.go(window, "Return", "scene open")
        self.name_file(window, program, "scene protocol")
        self.assertIn("engine 'it's mine' exited", self.go(window, "1", "engine failed"))
        program.chmod(0o755)
        self.go(window, "t", "engine works")
        self.go(window, "Escape ctrl+o", "scene choose")
        self.go(window, "Return", "opinion d6")
        self.go(window, "Return", "scene confirm")
        self.go(window, "o", "scene choose")
        self.go(window, "Next Return", "scene othello")


if __name__ == "__main__":
    unittest.main()
