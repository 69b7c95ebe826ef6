"""The sound files, and what the real window makes of them."""

import array
import os
import shutil
import signal
import subprocess
import unittest
import wave
from pathlib import Path

from programs import BIN, SOURCE, ProgramTest
from screen import PATIENCE, Window, WindowTest
from sound import Recorder

SOUNDS = SOURCE / "assets/sounds"


def samples(path: Path) -> "array.array[int]":
    with wave.open(str(path)) as file:
        return array.array("h", file.readframes(file.getnframes()))


def children(pid: int) -> list[int]:
    """Those of its main thread."""
    return [int(word) for word in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def threads(pid: int) -> int:
    return len(os.listdir(f"/proc/{pid}/task"))


def ended(pid: int) -> bool:
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z"
    except OSError:
        return True


class Files(ProgramTest):
    def test_the_files_are_what_the_tool_makes(self) -> None:
        self.assertEqual(self.run_program("sound-maker", self.folder).returncode, 0)
        self.assertEqual(sorted(os.listdir(self.folder)), sorted(os.listdir(SOUNDS)))
        for made in self.folder.iterdir():
            kept, fresh = samples(SOUNDS / made.name), samples(made)
            self.assertEqual(len(kept), len(fresh), made.name)
            self.assertLessEqual(max(abs(a - b) for a, b in zip(kept, fresh)), 2, made.name)

    def test_each_is_audible_has_headroom_and_begins_and_ends_in_silence(self) -> None:
        for name in os.listdir(SOUNDS):
            with self.subTest(name):
                values = samples(SOUNDS / name)
                self.assertTrue(0.1 < max(map(abs, values)) / 32768 < 0.71)
                self.assertEqual((values[0], *values[-8:]), (0,) * 9)
                self.assertLess(abs(sum(values)) / len(values), 33)


class Hearing(WindowTest):
    def play(self, window: Window, column: str) -> None:
        window.keys(column, "8", "Return")
        window.expect("move ")

    def table(self, *words: object) -> Window:
        return self.open("--game", "gomoku", "--hot-seat", "--seed", 1, *words)

    def player(self, window: Window) -> int:
        self.eventually(lambda: bool(children(window.process.pid)), "the player starts")
        return children(window.process.pid)[0]

    def peak_of_a_stone(self, volume: int) -> float:
        recorder = Recorder(self.folder, self.env)
        window = self.table("--volume", volume)
        self.play(window, "h")
        self.eventually(recorder.finished, "a stone is heard")
        self.assertEqual(window.quit(), 0)
        return recorder.peak()

    def test_a_move_sounds_as_loud_as_the_volume_says(self) -> None:
        full = self.peak_of_a_stone(100)
        self.assertGreater(full, 0.1)
        self.assertAlmostEqual(self.peak_of_a_stone(50) / full, 0.25, delta=0.03)

    def test_mute_opens_no_device(self) -> None:
        recorder = Recorder(self.folder, self.env)
        window = self.table("--mute", "--animation-speed", 0)
        for column in "hij":
            self.play(window, column)
        self.assertEqual(children(window.process.pid), [])
        self.assertFalse(recorder.file.exists())

    def test_the_device_is_held_only_around_sounds_and_never_by_the_window(self) -> None:
        recorder = Recorder(self.folder, self.env)
        window = self.table()
        self.assertEqual(children(window.process.pid), [])
        self.play(window, "h")
        self.eventually(recorder.finished, "a stone is heard")
        self.assertNotRegex(Path(f"/proc/{window.process.pid}/maps").read_text(), "openal|sfml-audio")
        player = self.player(window)
        self.assertGreater(threads(player), 1)
        self.eventually(lambda: threads(player) == 1, "the device's threads end")
        recorder.file.unlink()
        self.play(window, "i")
        self.eventually(recorder.finished, "the next stone is heard")
        window.kill()
        self.eventually(lambda: ended(player), "the player ends with the window")

    def test_a_player_that_hangs_holds_nothing_up(self) -> None:
        Recorder(self.folder, self.env)
        window = self.table()
        self.play(window, "h")
        player = self.player(window)
        os.kill(player, signal.SIGSTOP)
        for column in "ijk":
            self.play(window, column)
        self.assertEqual(window.quit(), 0)
        self.assertTrue(ended(player))

    def test_a_player_that_dies_is_replaced(self) -> None:
        recorder = Recorder(self.folder, self.env)
        window = self.table()
        self.play(window, "h")
        self.eventually(recorder.finished, "a stone is heard")
        os.kill(self.player(window), signal.SIGKILL)
        recorder.file.unlink()

        def heard_again() -> bool:
            window.keys("h", "8", "Return")
            window.expect("refused h8")
            return recorder.peak() > 0

        self.eventually(heard_again, "a refusal is heard")

    def terminal_of_a_game(self, program: Path) -> tuple[list[str], str]:
        """The moves of the computer against itself, and all that reaches standard error meanwhile."""
        process = subprocess.Popen([program, "--game", "tictactoe", "--player1", "computer", "--player2", "computer",
                                    "--level", "8", "--animation-speed", "4", "--announce"],
                                   env=self.env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.addCleanup(process.kill)
        assert process.stdout
        moves = []
        for line in process.stdout:
            if line.startswith("over "):
                break
            moves += [line] * line.startswith("move ")
        process.terminate()
        return moves, process.communicate(timeout=PATIENCE)[1]

    def test_with_no_device_nothing_reaches_the_terminal(self) -> None:
        (self.folder / "alsa.conf").touch()
        self.env.update(ALSOFT_DRIVERS="alsa", ALSA_CONFIG_PATH=f"{self.folder}/alsa.conf")
        moves, errors = self.terminal_of_a_game(BIN / "parlour")
        self.assertEqual((len(moves), errors), (9, ""))

    def test_with_no_player_the_game_goes_on_in_silence(self) -> None:
        (self.folder / "bin").mkdir()
        (self.folder / "share").symlink_to(BIN.parent / "share")
        moves, errors = self.terminal_of_a_game(Path(shutil.copy(BIN / "parlour", self.folder / "bin")))
        self.assertEqual((len(moves), errors), (9, ""))


if __name__ == "__main__":
    unittest.main()
