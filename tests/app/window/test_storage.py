"""The real window and its stored games: crashes, a second window, and a disk that fails."""

import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import time
import unittest
from contextlib import closing
from pathlib import Path

from programs import SOURCE
from screen import PATIENCE, Window, WindowTest

MANY = 400_000


def play(window: Window, cell: str) -> None:
    window.keys(*cell, "Return")
    assert window.expect("move ", "refused ").endswith(" " + cell), window.heard


def quit_unsaved(window: Window) -> None:
    window.keys("ctrl+q")
    window.expect("scene unsaved")
    window.keys("q")
    assert window.process.wait(PATIENCE) == 0


class StorageTest(WindowTest):
    @property
    def database(self) -> Path:
        return self.folder / "data/parlour/parlour.db"

    def table(self, *words: object) -> Window:
        return self.open("--game", "othello", "--hot-seat", "--animation-speed", 0, "--window", "640x480", *words)

    def continued(self, tile: str, game: str) -> Window:
        window = self.open("--animation-speed", 0, "--window", "640x480")
        window.keys(tile)
        window.expect("scene " + game)
        return window

    def stored(self) -> list[str]:
        return [" ".join(game["moves"]) for game in self.cli("games")]

    def test_no_announced_move_is_lost_to_kill_9(self) -> None:
        done = subprocess.run([sys.executable, SOURCE / "scripts/kill-test", "--kills", "6", "--seed", "1"],
                              capture_output=True, text=True, timeout=600, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_a_blackjack_round_goes_on_in_mid_hand_with_the_same_shoe(self) -> None:
        flags = ["--game", "blackjack", "--seed", 5, "--cards", "2h 6s 3c Td", "--moves", "bet:25"]
        window = self.open(*flags, "--animation-speed", 0)
        window.keys("h")
        window.expect("move seat1 hit")
        window.kill()
        window = self.continued("1", "blackjack")
        window.keys("h")
        card = window.expect("card seat1").split()[-1]
        unbroken = self.cli("show", *flags[:-1], "bet:25 hit hit")
        self.assertEqual(card, unbroken["seats"][0]["hands"][0]["cards"][-1])
        self.assertEqual(self.cli("show", "--id", self.cli("games")[0]["id"]), unbroken)

    def test_two_windows_on_one_game_keep_both_versions(self) -> None:
        first = self.table()
        play(first, "f5")
        second = self.continued("2", "othello")
        play(second, "f6")
        first.focus()
        play(first, "d6")
        second.focus()
        play(second, "e6")
        self.assertEqual(self.stored(), ["f5 f6 e6", "f5 d6"])

    def test_a_game_given_up_is_kept_and_brought_back(self) -> None:
        window = self.table()
        play(window, "f5")
        window.keys("ctrl+n")
        window.expect("scene confirm")
        window.keys("Return")
        window.expect("new othello")
        self.assertEqual(self.stored(), ["f5"])
        window.keys("ctrl+z")
        window.expect("undo")
        play(window, "d6")
        self.assertEqual(self.stored(), ["f5 d6"])

    def test_a_full_disk_is_said_and_the_game_is_saved_once_there_is_room(self) -> None:
        window = self.table()
        play(window, "f5")
        usual = resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
        window.keys("d", "6", "Return")
        self.assertIn("not being saved: the disk is full", window.expect("trouble "))
        self.assertEqual(self.stored(), ["f5"])
        resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, usual)
        window.keys("c", "3", "Return")
        window.expect("move black c3")
        self.assertEqual(self.stored(), ["f5 d6 c3"])

    @unittest.skipIf(os.geteuid() == 0, "no folder is read-only to root")
    def test_a_read_only_folder_still_offers_its_game(self) -> None:
        window = self.table()
        play(window, "f5")
        window.quit()
        self.database.parent.chmod(0o555)
        self.addCleanup(self.database.parent.chmod, 0o755)
        window = self.continued("2", "othello")
        play(window, "d6")
        self.assertIn("trouble Games are not being saved: the data folder is read-only", window.heard)
        self.assertEqual(self.stored(), ["f5"])

    def test_a_folder_that_cannot_be_made_leaves_the_game_playable(self) -> None:
        (self.folder / "file").touch()
        window = self.table("--data-dir", self.folder / "file/games")
        play(window, "f5")
        play(window, "d6")
        self.assertTrue(any(line.startswith("trouble Games are not being saved") for line in window.heard))
        quit_unsaved(window)

    def test_a_damaged_database_is_set_aside_and_saving_goes_on(self) -> None:
        self.database.parent.mkdir(parents=True)
        self.database.write_bytes(b"no database" * 1000)
        window = self.table()
        play(window, "f5")
        self.assertTrue(any("set aside as parlour.db.damaged-1" in line for line in window.heard), window.heard)
        self.assertEqual(self.database.with_suffix(".db.damaged-1").read_bytes(), b"no database" * 1000)
        self.assertEqual(self.stored(), ["f5"])

    def test_a_database_from_a_newer_release_is_left_untouched(self) -> None:
        self.cli("import", SOURCE / "tests/fixtures/files/othello.txt")
        with closing(sqlite3.connect(self.database)) as database:
            database.execute("PRAGMA user_version = 99")
        before = self.database.read_bytes()
        window = self.table()
        play(window, "f5")
        self.assertTrue(any("newer Parlour" in line for line in window.heard), window.heard)
        quit_unsaved(window)
        self.assertEqual(self.database.read_bytes(), before)

    def test_the_first_release_s_database_still_offers_its_games(self) -> None:
        self.database.parent.mkdir(parents=True)
        shutil.copy(SOURCE / "tests/fixtures/parlour-1.db", self.database)
        play(self.continued("2", "othello"), "d3")
        self.assertEqual(self.stored()[0], "f5 d6 c3 d3")

    def test_the_first_release_s_household_finds_its_stars_puzzles_and_night(self) -> None:
        self.database.parent.mkdir(parents=True)
        shutil.copy(SOURCE / "tests/fixtures/household-1/parlour.db", self.database)
        window = self.open("--animation-speed", 0)
        window.keys("l", "g", "g")
        self.assertIn("You. Stars: 2 / 8. Streak: 0. Best streak: 3.", window.expect("text Tic-tac-toe"))
        window.keys("Escape")
        window.expect("scene title")
        window.keys("p")
        window.expect("puzzle ")
        window.keys("ctrl+g")
        self.assertEqual(window.expect("puzzle gomoku"), "puzzle gomoku 2")
        window.keys("Escape")
        window.expect("scene title")
        window.keys("m")
        self.assertEqual(window.expect("night score"), "night score 0 1")

    def test_the_second_release_s_household_finds_its_chips_school_puzzles_night_and_study(self) -> None:
        self.database.parent.mkdir(parents=True)
        shutil.copy(SOURCE / "tests/fixtures/household-2/parlour.db", self.database)
        window = self.open("--animation-speed", 0)
        self.assertEqual(window.expect("focus "), "focus Blackjack: Continue · 730 chips · 1 star")
        for keys, start, said in [("r 1", "history ", "137 rounds"), ("l 2", "scene drill", ""),
                                  ("Escape", "scene school", ""), ("Escape", "scene progress", ""),
                                  ("Escape", "scene title", ""), ("z ctrl+t Tab", "focus Just right", "443"),
                                  ("Escape", "scene title", ""), ("m", "night score", "1 0")]:
            window.keys(*keys.split())
            self.assertIn(said, window.expect(start))
        (study,) = [game["id"] for game in self.cli("games") if game["study"]]
        self.cli("convert", "--id", study, "study.sgf")
        self.assertIn("C[Worth a try]", (self.folder / "study.sgf").read_text())

    def backed_up(self) -> list[str]:
        """The games in a copy of parlour.db alone."""
        backup = self.folder / "backup"
        shutil.rmtree(backup, ignore_errors=True)
        backup.mkdir()
        shutil.copy(self.database, backup)
        return [" ".join(game["moves"]) for game in self.cli("games", "--data-dir", backup)]

    def test_a_copy_of_the_file_alone_is_whole_after_three_seconds_and_after_quitting(self) -> None:
        other = self.open("--animation-speed", 0)
        window = self.table()
        play(window, "f5")
        time.sleep(3)
        self.assertEqual(self.backed_up(), ["f5"])
        play(window, "d6")
        self.assertEqual(window.quit(), 0)
        self.assertEqual(self.backed_up(), ["f5 d6"])
        self.assertIsNone(other.process.poll())

    def lock(self) -> sqlite3.Connection:
        other = sqlite3.connect(self.database, timeout=PATIENCE)
        self.addCleanup(other.close)
        other.execute("BEGIN IMMEDIATE")
        return other

    def test_quitting_under_a_lock_asks_and_goes_ahead_once_the_move_is_saved(self) -> None:
        window = self.table()
        play(window, "f5")
        other = self.lock()
        window.keys("d", "6", "Return", "ctrl+q")
        window.expect("scene unsaved")
        self.assertIsNone(window.process.poll())
        other.rollback()
        self.assertEqual(window.process.wait(PATIENCE), 0)
        self.assertEqual(self.stored(), ["f5 d6"])

    def test_an_undelete_that_meets_a_lock_is_tried_again_by_itself(self) -> None:
        self.cli("import", SOURCE / "tests/fixtures/files/othello.txt")
        before = self.cli("games")
        window = self.open("--animation-speed", 0)
        window.keys("g")
        window.expect("scene library")
        window.keys("Delete")
        self.eventually(lambda: not self.stored(), "the game was not deleted")
        other = self.lock()
        window.keys("ctrl+z")
        self.assertIn("locked", window.expect("trouble "))
        other.rollback()
        self.eventually(lambda: self.cli("games") == before, "the game did not come back")

    def puzzles(self, data: str) -> Window:
        window = self.open("--animation-speed", 0, "--window", "1000x700", "--data-dir", data)
        window.keys("p")
        window.expect("puzzle othello")
        return window

    def test_two_windows_leave_the_same_puzzles_solved_as_one(self) -> None:
        alone = self.puzzles("one")
        first, second = self.puzzles("two"), self.puzzles("two")
        for skip, windows in ((False, (alone, first)), (True, (alone, second))):
            for window in windows:
                window.focus()
                if skip:
                    window.keys("Next")
                line = "turn "
                while line.startswith("turn "):
                    window.keys("ctrl+h")
                    window.keys(*window.expect("hint ").split()[1], "Return")
                    line = window.expect("turn ", "puzzle solved")
        for window in alone, first, second:
            window.kill()
        self.assertEqual(len(self.solved("one")), 2)
        self.assertEqual(self.solved("two"), self.solved("one"))

    def solved(self, data: str) -> list[tuple[str, int]]:
        with closing(sqlite3.connect(self.folder / data / "parlour.db")) as database:
            return database.execute("SELECT shelf, puzzle FROM puzzles ORDER BY puzzle").fetchall()

    def test_opening_a_finished_game_leaves_the_tile_to_the_game_in_progress(self) -> None:
        window = self.table()
        play(window, "f5")
        window.quit()
        (self.folder / "over.txt").write_text("d3c3b3d2e1d6d7e3f4")
        window = self.open("over.txt", "--animation-speed", 0)
        self.eventually(lambda: len(self.stored()) == 2, "the opened game was not stored")
        window.quit()
        play(self.continued("2", "othello"), "d6")
        self.assertEqual(self.stored()[0], "f5 d6")

    def importing(self) -> Window:
        """A window that has begun to store the games of a large file."""
        (self.folder / "many.txt").write_text("f5d6c3d3c4f4f6f3e6e7\n" * MANY)
        window = self.table()
        play(window, "f5")
        window.keys("ctrl+o")
        window.expect("scene open")
        window.keys(*"many", "Return")
        self.eventually(lambda: self.count() > 1, "the import did not begin")
        return window

    def count(self) -> int:
        with closing(sqlite3.connect(self.database)) as database:
            return int(database.execute("SELECT count(*) FROM games").fetchone()[0])

    def test_an_import_is_cancelled_by_escape_and_its_games_stay(self) -> None:
        window = self.importing()
        window.keys("Escape")
        while "cancelled" not in (line := window.expect("")):
            self.assertNotIn(f"Added {MANY}", line)
        self.assertIn(f"Added {self.count() - 1} games", line.replace(",", ""))

    def test_a_move_is_saved_during_an_import_and_quitting_does_not_wait_for_it(self) -> None:
        window = self.importing()
        window.expect("scene library")
        window.click(30, 30)  # The way back.
        window.expect("scene title")
        window.keys("2")
        window.expect("scene othello")
        play(window, "d6")
        self.assertEqual(self.cli("show", "--id", 1)["moves"], ["f5", "d6"])
        self.assertEqual(window.quit(), 0)
        self.assertLess(self.count(), MANY)

    def test_a_game_goes_out_by_ctrl_s_and_in_by_ctrl_o(self) -> None:
        window = self.table("--moves", "f5 d6")
        window.keys("ctrl+s")
        window.expect("scene save")
        window.keys(*"tiger", "period", *"ggf", "Return")
        window.expect("notice Saved")
        self.assertEqual(self.cli("show", "tiger.ggf")["moves"], ["f5", "d6"])
        (self.folder / "five.txt").write_text("h8i9")
        window.keys("ctrl+o")
        window.expect("scene open")
        window.keys(*"five", "Return")
        window.expect("scene gomoku")
        play(window, "j10")
        self.assertEqual(self.stored(), ["h8 i9 j10", "f5 d6"])


if __name__ == "__main__":
    unittest.main()
