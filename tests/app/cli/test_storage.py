"""The database file as people treat it: upgraded, copied, cut short, and kept where it cannot be written."""

import json
import os
import shutil
import sqlite3
import stat
import subprocess
import unicodedata
import unittest
from contextlib import closing
from pathlib import Path

from programs import BIN, SOURCE, ProgramTest

HOUSEHOLD = SOURCE / "tests/fixtures/household-1"
ANSWERS = [json.loads(line) for line in (HOUSEHOLD / "answers.jsonl").read_text(encoding="utf-8").splitlines()]
LISTED = [{**game, "study": False, "collection": "Imported games" if game["imported"] else None}
          for game in (answer["games"] for answer in ANSWERS)]
# Root may write anywhere, until it gives that right up.
AS_A_USER = ["setpriv", "--bounding-set", "-dac_override", "--inh-caps", "-dac_override"] if os.geteuid() == 0 else []


def dump(file):
    with closing(sqlite3.connect(f"file:{file}?immutable=1", uri=True)) as database:
        return [*database.execute("PRAGMA user_version"), *database.iterdump()]


def composed(value):
    return json.loads(unicodedata.normalize("NFC", json.dumps(value, ensure_ascii=False)))


def as_much_as(old, said):
    """What is said now, less the keys that later releases have added."""
    if isinstance(old, dict) and isinstance(said, dict):
        return {key: as_much_as(old[key], said[key]) for key in old if key in said}
    if isinstance(old, list) and isinstance(said, list) and len(old) == len(said):
        return [as_much_as(*pair) for pair in zip(old, said)]
    return said


class StorageTest(ProgramTest):
    @property
    def database(self) -> Path:
        return self.folder / "data/parlour/parlour.db"

    def files(self):
        return sorted(path.name for path in self.database.parent.iterdir() if not path.name.endswith(("-wal", "-shm")))

    def write_games(self, count, name="many.sgf"):
        games = (f"(;GM[2]PB[{name} {n}]PW[Bo];B[fe];W[df];B[cc];W[dc];B[cd])\n" for n in range(count))
        (self.folder / name).write_text("".join(games))
        return name

    def read_only(self, *words, folder=None):
        folder = folder or self.database.parent
        before = {path.name: path.read_bytes() for path in folder.iterdir()}
        for path in folder.iterdir():
            path.chmod(0o444)
        folder.chmod(0o555)
        try:
            done = subprocess.run([*AS_A_USER, BIN / "parlour-cli", *map(str, words), "--json", "--data-dir", folder],
                                  capture_output=True, text=True, env=self.env, timeout=60, check=False)
        finally:
            folder.chmod(0o755)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual({path.name: path.read_bytes() for path in folder.iterdir()}, before)
        return json.loads(done.stdout)

    def assert_cut_file_is_recovered(self, count, cut):
        before = {game["id"]: game["moves"] for game in self.cli("games", "--data-dir", self.copy_of_the_folder())}
        self.assertEqual(len(before), count)
        os.truncate(self.database, self.database.stat().st_size - cut)
        damaged = self.database.read_bytes()

        listed = self.run_program("parlour-cli", "games", "--json")
        self.assertIn("damaged", listed.stderr)
        self.assertEqual(self.database.read_bytes(), damaged)
        note = self.cli("import", self.write_games(1, "one.sgf"))["notes"][-1]
        newest, *games = self.cli("games")
        self.assertIn(f"parlour.db.damaged-1; {len(games)} games recovered", note)
        self.assertGreaterEqual(len(games), count * 0.97)
        self.assertEqual([game["moves"] for game in games], [before[game["id"]] for game in games])
        self.assertEqual(json.loads(listed.stdout), games)
        self.assertGreater(newest["id"], max(before))
        self.assertEqual(self.database.with_name("parlour.db.damaged-1").read_bytes(), damaged)

    def copy_of_the_folder(self):
        return shutil.copytree(self.database.parent, self.folder / "copy")


class TheFile(StorageTest):
    def test_a_file_without_its_last_page_keeps_nearly_all_its_games(self):
        self.cli("import", self.write_games(2000))
        self.assert_cut_file_is_recovered(2000, 4096)

    def test_so_does_one_that_ends_in_the_middle_of_a_page(self):
        self.cli("import", self.write_games(2000))
        self.assert_cut_file_is_recovered(2000, 1000)

    def test_games_are_listed_past_a_bad_page(self):
        self.cli("import", self.write_games(2000))
        data = bytearray(self.database.read_bytes())
        page = data.index(b"c3 d3 c4many.sgf 1000\n") // 4096 * 4096
        data[page:page + 4096] = bytes(4096)
        self.database.write_bytes(data)
        numbers = [game["id"] for game in self.cli("games")]
        self.assertTrue(1950 < len(numbers) == len(set(numbers)) < 2000, len(numbers))
        self.assertEqual(self.database.read_bytes(), data)

    def test_the_file_alone_is_whole_after_an_import_while_another_program_has_it_open(self):
        self.cli("import", self.write_games(2, "two.sgf"))
        with closing(sqlite3.connect(self.database)) as other:
            other.execute("SELECT count(*) FROM games").fetchall()
            self.cli("import", self.write_games(3))
            subprocess.run(["cp", self.database, self.folder], check=True)
            self.assertEqual(len(self.cli("games", "--data-dir", self.folder)), 5)

    def test_a_copy_with_its_log_and_no_index_is_read_whole_in_a_read_only_folder(self):
        self.cli("import", self.write_games(2, "two.sgf"))
        with closing(sqlite3.connect(self.database)) as other:
            other.execute("BEGIN").execute("SELECT count(*) FROM games").fetchall()  # So the log is not folded.
            self.cli("import", self.write_games(3))
            copy = self.copy_of_the_folder()
        (copy / "parlour.db-shm").unlink()
        self.assertEqual(len(self.read_only("games", folder=copy)), 5)
        (copy / "parlour.db-wal").unlink()
        self.assertEqual(len(self.read_only("games", folder=copy)), 2)

    def test_only_its_owner_may_enter_a_folder_that_is_made_and_others_are_left_alone(self):
        self.folder.chmod(0o755)
        self.cli("import", self.write_games(1))
        modes = [stat.S_IMODE(folder.stat().st_mode) for folder in self.database.parents[:3]]
        self.assertEqual(modes, [0o700, 0o700, 0o755])

    def test_a_name_is_found_however_it_is_spelt(self):
        for form in "NFC", "NFD":
            name = unicodedata.normalize(form, "Đức")
            (self.folder / "vi.sgf").write_text(f"(;GM[4]CA[UTF-8]PB[{name}]PW[{form}];B[hh])", encoding="utf-8")
            self.cli("import", "vi.sgf", self.write_games(1))
        for typed in "đức", "ĐỨC", "duc", unicodedata.normalize("NFD", "đức"):
            found = self.cli("games", "--player", typed)
            self.assertEqual([game["players"][1]["name"] for game in found], ["NFD", "NFC"], typed)


class Results(StorageTest):
    def imported(self, result):
        (self.folder / "game.sgf").write_text(f"(;GM[4]PB[Ann]PW[Bo]{result};B[hh];W[ig])")
        return self.cli("import", "game.sgf")["added"]

    def test_a_stated_result_counts_and_another_result_is_another_game(self):
        results = ["", "RE[B+R]", "RE[W+R]", "RE[0]", "RE[W+R]", ""]
        self.assertEqual([self.imported(result) for result in results], [1, 0, 1, 1, 0, 0])
        self.assertEqual([(game["id"], game["over"], game["players"][0]["result"]) for game in self.cli("games")],
                         [(3, True, "draw"), (2, True, "lose"), (1, True, "win")])


class SecondRelease(StorageTest):
    def test_everything_reads_as_it_did(self):
        household = SOURCE / "tests/fixtures/household-2"
        self.database.parent.mkdir(parents=True)
        shutil.copyfile(household / "parlour.db", self.database)
        for line in (household / "answers.jsonl").read_text(encoding="utf-8").splitlines():
            words, old = json.loads(line)
            with self.subTest(words=words):
                said = self.cli(*words)
                if words[0] == "convert":
                    said = json.loads((self.folder / words[-1]).read_text(encoding="utf-8"))
                self.assertEqual(as_much_as(old, said), old)


class FirstRelease(StorageTest):
    def setUp(self):
        super().setUp()
        self.database.parent.mkdir(parents=True)
        shutil.copyfile(HOUSEHOLD / "parlour.db", self.database)

    def assert_says(self, said, old):
        """Later releases may say more."""
        self.assertEqual({key: composed(said).get(key) for key in old}, composed(old))

    def test_every_game_reads_as_it_did_though_show_is_the_first_command(self):
        for answer in ANSWERS:
            number = answer["games"]["id"]
            with self.subTest(game=number):
                self.assert_says(self.cli("show", "--id", number), answer["show"])
                (self.folder / "old.json").write_text(json.dumps(answer["convert"]))
                self.cli("convert", "old.json", f"old-{number}.json")
                self.cli("convert", "--id", number, f"new-{number}.json")
                old, new = (json.loads((self.folder / f"{age}-{number}.json").read_text()) for age in ("old", "new"))
                self.assert_says(new, old)
        self.assertEqual(self.cli("games"), LISTED)
        self.assertEqual(self.run_program("parlour-cli", "games").stdout, (HOUSEHOLD / "games.txt").read_text())
        self.assertEqual(self.files(), ["parlour.db", "parlour.db.before-upgrade-1"])
        self.assertEqual(dump(self.database.with_name(self.files()[1])), dump(HOUSEHOLD / "parlour.db"))
        with closing(sqlite3.connect(self.database)) as database:
            self.assertEqual(database.execute("PRAGMA foreign_key_check").fetchall(), [])
            self.assertEqual({section for section, in database.execute("SELECT section FROM settings")},
                             {"window", "preferences", "view", "files", "blackjack", "setup.night"})
            self.assertEqual(database.execute("SELECT DISTINCT game FROM setups").fetchall(), [("tictactoe",)])

    def test_a_second_import_adds_nothing_and_brings_the_result_and_notes(self):
        files = HOUSEHOLD / "imported.sgf", HOUSEHOLD / "imported.txt"
        for completed in 1, 0:
            self.assert_says(self.cli("import", *files), {"added": 0, "duplicates": 5, "completed": completed})
        games = self.cli("games")
        self.assertEqual([game["id"] for game in games], list(range(30, 0, -1)))
        self.assertEqual([player["result"] for player in games[-2]["players"]], ["win", "lose"])
        self.cli("convert", "--id", 2, "out.sgf")
        for said in "EV[Club cup]", "RE[B+R]", "C[Too close.]", "B[gg]":
            self.assertIn(said, (self.folder / "out.sgf").read_text())

    def test_a_game_whose_seats_or_rules_it_misread_is_put_right_in_place(self):
        (self.folder / "right.sgf").write_text("(;GM[4]RU[Standard]PB[Jörg]PW[Đức]DT[2023-11];B[hh];W[ig];B[hg])")
        self.assertEqual(self.cli("import", "right.sgf")["added"], 0)
        shown = self.cli("show", "--id", 2)
        self.assertEqual((shown["rules"], shown["players"][0]["name"]), ("standard", "Jörg"))
        # From now on the two differ. And a file that names no rules does not take a game's own away.
        (self.folder / "other.sgf").write_text((HOUSEHOLD / "imported.sgf").read_text().replace("RU[Renju]", ""))
        self.assertEqual(self.cli("import", "other.sgf")["added"], 2)

    def test_what_it_exported_is_no_new_game_and_a_deleted_game_s_number_is_not_used_again(self):
        (self.folder / "all.json").write_text(json.dumps([answer["convert"] for answer in ANSWERS]))
        self.assert_says(self.cli("import", "all.json"), {"added": 0, "duplicates": 30, "completed": 0})
        self.cli("import", self.write_games(1))
        self.assertEqual(self.cli("games")[0]["id"], 32)

    def test_it_is_read_in_a_read_only_folder(self):
        self.assertEqual(self.read_only("games"), LISTED)
        self.assert_says(self.read_only("show", "--id", 30), ANSWERS[0]["show"])

    def test_it_is_read_and_left_as_it_is_under_a_lock(self):
        with closing(sqlite3.connect(self.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            self.assertEqual(len(self.cli("games")), 30)
        self.assertEqual(self.files(), ["parlour.db"])
        self.assertEqual(dump(self.database), dump(HOUSEHOLD / "parlour.db"))

    def test_an_upgrade_that_the_disk_has_no_room_for_changes_nothing(self):
        size = self.database.stat().st_size
        for room in size // 2, size + 8192:  # Not for the copy; not for the transaction.
            done = subprocess.run(["prlimit", f"--fsize={room}", BIN / "parlour-cli", "games", "--json"], env=self.env,
                                  capture_output=True, text=True, timeout=60, check=True)
            self.assertEqual(len(json.loads(done.stdout)), 30)
            self.assertEqual(self.files(), ["parlour.db"])
            self.assertEqual(dump(self.database), dump(HOUSEHOLD / "parlour.db"))

    def test_programs_that_start_together_upgrade_it_once(self):
        commands = [("games",), ("import", self.write_games(1)), ("show", "--id", "3"), ("games",)]
        running = [subprocess.Popen([BIN / "parlour-cli", *words], env=self.env, cwd=self.folder,
                                    stdout=subprocess.DEVNULL) for words in commands]
        self.assertEqual([process.wait(60) for process in running], [0] * len(commands))
        self.assertEqual(len(self.cli("games")), 31)
        self.assertEqual([name for name in self.files() if "upgrade" in name], ["parlour.db.before-upgrade-1"])

    def test_the_games_that_a_crash_left_in_its_log_are_upgraded_and_copied_too(self):
        with closing(sqlite3.connect(self.database)) as other:
            other.executescript("UPDATE games SET moves = 'h8 h9 h10' WHERE id = 29")
            copy = self.copy_of_the_folder()
        (copy / "parlour.db-shm").unlink()
        self.assertEqual(self.read_only("games", folder=shutil.copytree(copy, self.folder / "read-only"))[1]["moves"],
                         ["h8", "h9", "h10"])
        self.assertEqual(self.cli("games", "--data-dir", copy)[1]["moves"], ["h8", "h9", "h10"])
        self.assertEqual(dump(copy / "parlour.db.before-upgrade-1"), dump(self.database))

    def test_a_damaged_one_keeps_nearly_all_its_games(self):
        with closing(sqlite3.connect(self.database)) as database, database:
            rows = {table: database.execute(f"SELECT * FROM {table} WHERE {key} = 5").fetchall()
                    for table, key in (("games", "id"), ("options", "game_id"), ("seats", "game_id"))}
            for number in range(32, 2002):
                for table, copies in rows.items():
                    marks = ", ".join("?" * len(copies[0]))
                    renumbered = [(number, *row[1:]) for row in copies]
                    database.executemany(f"INSERT INTO {table} VALUES ({marks})", renumbered)
        self.assert_cut_file_is_recovered(2000, 4096)


if __name__ == "__main__":
    unittest.main()
