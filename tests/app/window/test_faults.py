"""Whatever breaks around the window, it falls back or ends with one clear line, and the game is stored."""

import os
import shutil
import signal
import subprocess
import unittest
from pathlib import Path

from programs import BIN, SOURCE
from screen import PATIENCE, Display, Window, WindowTest

OTHELLO = ("--game", "othello", "--hot-seat")
WINNING_ROW = ("--game", "gomoku", "--hot-seat", "--moves", "h8 a1 i9 a2 j10 a3 k11 a4")


class Faults(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.errors = self.folder / "errors"
        self.program = BIN / "parlour"

    def install_copy(self) -> Path:
        """A copy of the program and its files, to be damaged. Returns the folder of assets/ and shaders/."""
        self.program = self.folder / "copy/bin/parlour"
        self.program.parent.mkdir(parents=True)
        shutil.copy(BIN / "parlour", self.program)
        for name in ("assets", "shaders"):
            shutil.copytree(SOURCE / name, self.folder / "copy/share/parlour" / name)
        return self.folder / "copy/share/parlour"

    def open(self, *words: object) -> Window:
        with self.errors.open("w") as errors:
            window = Window(self.env, *words, folder=self.folder, program=self.program, errors=errors)
        self.addCleanup(window.kill)
        return window

    def own_display(self, *options: str) -> Display:
        display = Display("1280x800", *options)
        self.addCleanup(display.close)
        self.env["DISPLAY"] = display.name
        return display

    def play(self, window: Window, *cells: str) -> None:
        for cell in cells:
            window.keys(*cell, "Return")
            window.expect("move ")

    def assert_stored(self, moves: int) -> None:
        self.assertEqual(len(self.cli("games")[0]["moves"]), moves)

    def assert_ends(self, window: Window, status: int, *parts: str) -> None:
        """With one line on standard error that holds all of `parts`, or in silence if there are none."""
        self.assertEqual(window.process.wait(PATIENCE), status, self.errors.read_text())
        self.assertEqual(len(self.errors.read_text().splitlines()), 1 if parts else 0, self.errors.read_text())
        for part in parts:
            self.assertIn(part, self.errors.read_text())

    def assert_launch_refused(self, *parts: str) -> None:
        self.assert_refused(1, list(parts), *OTHELLO, program=str(self.program))

    def test_without_its_art_it_says_where_it_looked(self) -> None:
        assets = self.install_copy() / "assets"
        shutil.rmtree(assets)
        self.assert_launch_refused("missing", str(assets))

    def test_a_missing_or_damaged_picture_is_named_and_the_move_that_needed_it_is_stored(self) -> None:
        card = self.install_copy() / "assets/cards/Kh.svg"
        whole = card.read_bytes()
        for number, damage in enumerate([card.unlink, card.touch, lambda: card.write_bytes(whole[:len(whole) // 2])]):
            damage()
            window = self.open("--game", "blackjack", "--cards", "Kh 5s 6d 9c", "--seed", number)
            window.keys("Return")
            self.assert_ends(window, 1, str(card), "missing or damaged")
            self.assertEqual([game["moves"] for game in self.cli("games")], [["bet:10"]] * (number + 1))

    def test_without_its_icon_it_plays(self) -> None:
        (self.install_copy() / "assets/icon.svg").unlink()
        window = self.open(*OTHELLO)
        self.play(window, "f5")
        window.quit()
        self.assert_ends(window, 0)

    def test_with_missing_or_broken_shaders_it_plays_on(self) -> None:
        shaders = self.install_copy() / "shaders"
        for damage in (lambda file: file.write_text("void main() { no such thing }"), Path.unlink):
            for file in shaders.iterdir():
                damage(file)
            window = self.open(*OTHELLO)
            blue, green, red = window.pixels()[4 * (1280 * 150 + 125):][:3]  # In the cell a1.
            self.assertGreater(green, 1.2 * max(red, blue))
            self.play(window, "f5", "d6")
            window.quit()
            self.assert_ends(window, 0)
            self.assert_stored(2)
        window = self.open(*WINNING_ROW)
        self.play(window, "l12")
        window.expect("scene result")

    def use_fonts(self, *files: str) -> Path:
        folder = self.folder / "fonts"
        folder.mkdir()
        for file in files:
            shutil.copy(file, folder)
        (self.folder / "fonts.conf").write_text(
            f"<fontconfig><dir>{folder}</dir><cachedir>{self.folder}/font-cache</cachedir></fontconfig>")
        self.env["FONTCONFIG_FILE"] = str(self.folder / "fonts.conf")
        self.env["XDG_CACHE_HOME"] = str(self.folder / "cache")
        return folder

    def test_another_font_stands_in_for_a_missing_or_damaged_one(self) -> None:
        ours, other = (subprocess.check_output(["fc-match", "-f", "%{file}", name], text=True)
                       for name in ("Inter", "VL Gothic"))
        damaged = self.use_fonts(ours, other) / Path(ours).name
        damaged.write_bytes(damaged.read_bytes()[:100])
        window = self.open(*OTHELLO)
        self.play(window, "f5")
        window.quit()
        self.assert_ends(window, 0)
        self.assert_stored(1)

    def test_without_any_font_it_says_so(self) -> None:
        self.use_fonts()
        self.assert_launch_refused("font")

    def test_a_damaged_or_unwritable_cache_changes_nothing(self) -> None:
        def picture() -> bytes:
            window = self.open(*OTHELLO)
            pixels = window.pixels()
            window.quit()
            self.assert_ends(window, 0)
            return pixels

        self.env["XDG_CACHE_HOME"] = str(self.folder / "cache")
        cache = self.folder / "cache/parlour"
        fresh = picture()
        self.assertTrue(picture() == fresh)
        files = list(cache.glob("*.rgba*"))
        self.assertGreater(len(files), 3)
        for number, file in enumerate(files):
            data = file.read_bytes()
            file.write_bytes(data[:len(data) // 2] + (b"" if number % 2 else b"\x55" * (len(data) - len(data) // 2)))
        self.assertTrue(picture() == fresh)
        shutil.rmtree(cache)
        cache.write_text("a file where the folder should be")
        self.assertTrue(picture() == fresh)

    def test_changed_art_is_not_taken_from_the_cache(self) -> None:
        resources = self.install_copy()

        def pixel(x: int, y: int) -> bytes:
            window = self.open(*OTHELLO)
            found = window.pixels()[4 * (1280 * y + x):][:3]
            window.quit()
            return found

        on_disc, red = (440, 385), b"\0\0\xff"
        self.assertNotEqual(pixel(*on_disc), red)
        (resources / "assets/pieces/disc-black.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>')
        self.assertEqual(pixel(*on_disc), red)

    def test_a_lost_display_is_one_line(self) -> None:
        display = self.own_display()
        window = self.open(*OTHELLO)
        self.play(window, "f5", "d6")
        display.close()
        self.assert_ends(window, 1, "display was lost")
        self.assert_stored(2)

    def test_no_display_and_no_opengl_are_one_line_each(self) -> None:
        self.own_display("-extension", "GLX")
        self.assert_launch_refused("OpenGL")
        del self.env["DISPLAY"]
        self.assert_launch_refused("no display")

    def test_a_window_that_another_program_destroys_ends_the_game_quietly(self) -> None:
        window = self.open(*OTHELLO)
        self.play(window, "f5")
        window.xdotool("windowclose", window.id)
        self.assert_ends(window, 0)
        self.assert_stored(1)

    def test_it_opens_on_a_display_whose_window_manager_has_died(self) -> None:
        self.own_display()
        with subprocess.Popen(["openbox"], env=self.env, stderr=subprocess.DEVNULL) as manager:
            self.eventually(lambda: b"_NET_WM_STATE" in subprocess.check_output(
                ["xprop", "-root", "_NET_SUPPORTED"], env=self.env), "the window manager did not start")
            manager.kill()
        window = self.open(*OTHELLO)
        self.play(window, "f5")
        window.quit()
        self.assert_ends(window, 0)

    def test_a_signal_in_mid_animation_ends_it_quietly(self) -> None:
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            window = self.open("--game", "othello", "--level", 8, "--animation-speed", 0.01)
            self.play(window, "f5")
            window.process.send_signal(number)
            self.assert_ends(window, 0)
            self.assert_stored(1)

    def test_the_game_goes_on_when_the_listener_has_gone(self) -> None:
        reader, writer = os.pipe()
        with subprocess.Popen([self.program, "--announce", "--game", "tictactoe", "--player1", "computer", "--player2",
                               "computer", "--level", "8", "--animation-speed", "20"], env=self.env, stdout=writer,
                              stderr=subprocess.PIPE) as process:
            self.addCleanup(process.kill)
            os.close(writer)
            os.close(reader)
            try:
                self.eventually(lambda: any(game["over"] for game in self.cli("games")), "the game stopped")
            finally:
                process.terminate()
            self.assertEqual((process.communicate()[1], process.returncode), (b"", 0))
        self.assert_stored(9)


if __name__ == "__main__":
    unittest.main()
