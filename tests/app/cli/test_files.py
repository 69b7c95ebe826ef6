"""Files and stored games in parlour-cli: FILE, convert, import and games."""

import csv
import json
import os
import pty
import resource
import shutil
import sqlite3
import subprocess
import unittest
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from programs import BIN, SOURCE, ProgramTest

SAMPLES = SOURCE / "tests/fixtures/files"
TIGER = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7".split()


class FileTest(ProgramTest):
    def write(self, name: str, content: "str | bytes") -> str:
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name


class ReferenceTest(FileTest):
    def test_every_othello_record_ends_on_the_right_board(self) -> None:
        for row in self.reference_rows("othello/records.tsv"):
            with self.subTest(f"{row['file']} {row['game']}"):
                game = self.cli("show", self.reference("othello/" + row["file"]), "--index", row["game"])
                self.assertEqual("".join(game["board"]).replace(".", "-"), row["board"])
                self.assertEqual(game["ended"] == "board", row["over"] == "yes")
                self.assertEqual(len(game["moves"]), int(row["placed"]) + int(row["passes"]))

    def test_every_gomoku_record_has_the_right_moves_and_winner(self) -> None:
        with self.reference("gomoku/records/expected.tsv").open(encoding="utf-8") as file:
            rows = list(csv.reader(file, delimiter="\t"))[1:]
        for name, rules, size, winner, moves in rows:
            path = self.reference("gomoku/records/" + name)
            words = ["show", path, "--encoding", "utf-8"]
            for game in self.cli(*words), self.cli(*words, "--rules", rules):
                with self.subTest(name):
                    self.assertEqual((game["size"], game["winner"] or "-"), (int(size), winner))
                    self.assertEqual(game["moves"], moves.split())
            if "2024" in name:
                self.assertEqual(self.cli("show", path)["rules"], rules)

    def test_files_of_many_games_import_whole_and_once(self) -> None:
        counts = {"othello/WTH_1981.wtb": 153, "othello/xot.txt": 100, "gomoku/openings.txt": 24}
        for name, count in counts.items():
            self.assertEqual(self.cli("import", self.reference(name))["added"], count)
            self.assertEqual(self.cli("import", self.reference(name))["added"], 0)
        self.assertEqual(len(self.cli("games")), sum(counts.values()))


class ReadingTest(FileTest):
    def test_a_file_as_people_save_it_reads_like_a_clean_one(self) -> None:
        for sample in sorted(SAMPLES.iterdir()):
            clean = self.cli("show", sample)
            text = sample.read_text(encoding="utf-8")
            for how, content in {
                    "bom": text.encode("utf-8-sig"), "utf-16": text.encode("utf-16"),
                    "crlf": text.replace("\n", "\r\n").encode(), "blank lines": text.replace("\n", "\n \n").encode(),
                    "title": ("Club night (round 2)\n\n" + text).encode()}.items():
                with self.subTest(f"{sample.name}, {how}"):
                    self.assertEqual(self.cli("show", self.write("game.dat", content)), clean)
            for charset in "utf-16-be", "latin-1":
                name = self.write("game.dat", text.encode(charset))
                self.assertEqual(self.cli("show", name, "--encoding", charset.replace("-b", "b").replace("n-", "n")), clean)
            for case in text.upper().replace("<?XML VERSION", "<?xml version").replace("&AMP", "&amp"), text.lower():
                self.assertEqual(self.cli("show", self.write("game.dat", case))["board"], clean["board"], case)

    def test_moves_are_played_on_top_of_a_file_and_flags_overrule_it(self) -> None:
        self.assertEqual(self.cli("show", SAMPLES / "othello.sgf", "--moves", "d7")["moves"], TIGER + ["d7"])
        self.assertEqual(self.cli("show", SAMPLES / "gomoku.psq", "--rules", "caro")["rules"], "caro")
        self.assertEqual(self.cli("show", SAMPLES / "othello.txt", "--game", "gomoku")["game"], "gomoku")
        self.write("parlour.ini", "game = gomoku\nsize = 9\n")
        self.assertEqual(self.cli("show", SAMPLES / "othello.txt", "--config", "parlour.ini")["game"], "othello")

    def test_the_player_is_told_what_was_left_out(self) -> None:
        done = self.run_program("parlour-cli", "show", self.write("a.sgf", "(;GM[4];B[hh](;W[aa])(;W[bb];B[hh]))(;GM[4])"))
        self.assertEqual(done.returncode, 0)
        self.assertIn("a variation was cut short at move 3: h8 is occupied", done.stderr)
        self.assertIn("holds 2 games", done.stderr)

    def test_a_bad_file_gets_one_line_with_the_cause(self) -> None:
        self.assert_refused(1, ["missing.sgf", "no such file"], "show", "missing.sgf")
        self.assert_refused(1, ["is a directory"], "show", ".")
        self.assert_refused(1, ["is empty"], "show", self.write("a", ""))
        self.assert_refused(1, ["holds no game"], "show", self.write("a", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\nf5\n\0\1"))
        self.assert_refused(1, ["game 1", "move 3", "f5 is occupied"], "show", self.write("a", "f5 d6 f5"))
        self.assert_refused(1, ["its size cannot be '7'"], "show", self.write("a", "(;GM[2]SZ[7])"))
        self.assert_refused(1, ["2,000"], "show", self.write("a", "(;B[hh]" * 100_000))
        self.assert_refused(1, ["no game 2", "1 game"], "show", SAMPLES / "othello.ggf", "--index", 2)
        self.assert_refused(1, ["not of gomoku"], "show", SAMPLES / "othello.ggf", "--game", "gomoku")
        self.assert_refused(2, ["--rules", "renju"], "show", SAMPLES / "gomoku.sgf", "--rules", "chess")
        os.truncate(self.folder / "a", 256 * 2**20 + 1)
        self.assert_refused(1, ["256 MB"], "show", "a")


class ConvertTest(FileTest):
    def test_a_game_goes_through_every_format_and_comes_back(self) -> None:
        name = '山田 [9d] "Ten\\gen"'
        game = json.loads((SAMPLES / "othello.json").read_text(encoding="utf-8"))
        game["players"][0]["name"] = name
        last = self.write("start.json", json.dumps(game))
        for out in "a.sgf", "b.ggf", "c.pgn", "d.JSON":
            self.cli("convert", last, out)
            last = out
        back = json.loads((self.folder / last).read_text(encoding="utf-8"))
        self.assertEqual((back["moves"], back["players"][0]["name"], back["date"]), (TIGER, name, "2024-03-09"))
        self.cli("convert", last, "e.txt")
        self.assertEqual((self.folder / "e.txt").read_text(), "".join(TIGER) + "\n")

    def test_a_failed_conversion_leaves_the_old_file(self) -> None:
        self.write("out.psq", "old")
        self.assert_refused(1, [".psq cannot hold", ".ggf"], "convert", SAMPLES / "othello.txt", "out.psq")
        self.assert_refused(1, ["game 2", "move 2"], "convert", self.write("a", "h8i9j9\nh8h8j9"), "out.psq")
        self.assert_refused(2, ["'.wtb'", ".sgf"], "convert", SAMPLES / "othello.txt", "out.wtb")
        self.assertEqual((self.folder / "out.psq").read_text(), "old")

    def test_a_script_replaces_a_file_only_with_force(self) -> None:
        games = "f5d6c3\nf5f6e6\n"
        self.assert_refused(1, ["all.txt", "--force"], "convert", self.write("all.txt", games), "all.txt", "--index", 1)
        self.assertEqual((self.folder / "all.txt").read_text(), games)
        self.cli("convert", "all.txt", "all.txt", "--index", 1, "--force")
        self.assertEqual((self.folder / "all.txt").read_text(), "f5d6c3\n")

    def test_a_person_at_a_terminal_is_asked_before_a_file_is_replaced(self) -> None:
        self.write("out.txt", "old")
        for reply, content in (b"n\n", "old"), (b"y\n", "".join(TIGER) + "\n"):
            keyboard, terminal = pty.openpty()
            os.write(keyboard, reply)
            subprocess.run([BIN / "parlour-cli", "convert", SAMPLES / "othello.sgf", self.folder / "out.txt"],
                           stdin=terminal, stdout=terminal, stderr=terminal, timeout=60, check=False)
            os.close(terminal)
            os.close(keyboard)
            self.assertEqual((self.folder / "out.txt").read_text(), content)


class StoredGamesTest(FileTest):
    def database(self) -> Path:
        return self.folder / "data/parlour/parlour.db"

    def test_games_are_listed_newest_first_and_an_export_is_no_new_game(self) -> None:
        self.assertEqual(self.cli("games"), [])
        self.cli("import", SAMPLES / "othello.ggf", SAMPLES / "gomoku.sgf", SAMPLES / "othello.sgf")
        games = self.cli("games")
        self.assertEqual([(game["game"], game["over"]) for game in games], [("gomoku", True), ("othello", False)])
        self.assertEqual(games[1]["moves"], TIGER)
        self.assertEqual(games[0]["players"], [{"name": "Anaïs", "result": "win"}, {"name": "Jörg", "result": "lose"}])
        self.assertEqual(self.cli("games", "--game", "reversi", "--player", "ana"), games[1:])
        self.cli("convert", "--id", games[0]["id"], "copy.json")
        self.assertEqual(self.cli("import", "copy.json")["duplicates"], 1)
        self.assertTrue(self.database().exists())

    def test_an_illegal_game_is_named_and_the_others_import(self) -> None:
        self.write("three.txt", "f5d6c3\nf5d6a1\nf5f6e6\n")
        self.assert_refused(1, ["three.txt", "game 2", "move 3", "a1 turns no disc"], "import", "three.txt")
        self.assert_refused(1, ["missing"], "import", "missing", SAMPLES / "gomoku.txt")
        self.assertEqual(len(self.cli("games")), 3)

    def test_imports_at_the_same_time_lose_nothing(self) -> None:
        names = ["othello.txt", "gomoku.txt", "gomoku.sgf", "othello.ggf"]
        running = [subprocess.Popen([BIN / "parlour-cli", "import", SAMPLES / name], env=self.env,
                                    stdout=subprocess.DEVNULL) for name in names]
        self.assertEqual([process.wait(60) for process in running], [0] * len(names))
        self.assertEqual(len(self.cli("games")), len(names))

    def test_the_first_release_s_database_reads_as_it_did(self) -> None:
        self.database().parent.mkdir(parents=True)
        shutil.copy(SOURCE / "tests/fixtures/parlour-1.db", self.database())
        self.assertEqual(self.cli("import", SAMPLES / "gomoku.sgf")["duplicates"], 1)
        games = self.cli("games")
        self.assertEqual([game["game"] for game in games], ["othello", "tictactoe", "blackjack", "gomoku"])
        self.assertEqual(games[1]["players"], [{"name": "Anaïs", "result": "win"}, {"name": "山田", "result": "lose"}])
        # What was on the table when the sitting was stored, in mid-hand and after several shuffles of one deck.
        seat = self.cli("show", "--id", games[2]["id"])["seats"][0]
        self.assertEqual((seat["chips"], seat["hands"][0]["cards"]), (860, ["5h", "5s"]))

    def test_a_database_from_a_newer_release_is_left_untouched(self) -> None:
        self.cli("import", SAMPLES / "othello.txt")
        with closing(sqlite3.connect(self.database())) as database:
            database.execute("PRAGMA user_version = 99")
        before = self.database().read_bytes()
        self.assert_refused(1, ["newer"], "import", SAMPLES / "gomoku.txt")
        self.assert_refused(1, ["newer"], "games")
        self.assertEqual(self.database().read_bytes(), before)

    def test_a_full_disk_is_named_and_spoils_nothing(self) -> None:
        self.cli("import", SAMPLES / "othello.txt")
        self.write("many.txt", "f5d6c3d3c4f4f6f3e6e7\n" * 3000)
        for words in ("import", "many.txt"), ("convert", "many.txt", "many.json"):
            done = subprocess.run([BIN / "parlour-cli", *words], env=self.env, cwd=self.folder, text=True, check=False,
                                  capture_output=True, timeout=60,
                                  preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)))
            self.assertEqual(done.returncode, 1, done.stderr)
            self.assertRegex(done.stderr, "the disk is full|file too large")
        self.assertEqual(len(self.cli("games")), 1)
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["data", "many.txt"])


def split_mix(state: int) -> Iterator[int]:
    while True:
        z = state = (state + 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        yield z ^ z >> 31


def shuffled_shoe(seed: int, shuffle: int, decks: int) -> list[str]:
    """The shuffle as docs/storage.md defines it, written apart from the program's."""
    cards = [rank + suit for suit in "shcd" for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()] * decks
    numbers = split_mix(next(split_mix(next(split_mix(seed)) + shuffle)))
    for last in range(len(cards) - 1, 0, -1):
        products = ((number >> 32) * (last + 1) for number in numbers)
        other = next(product for product in products if product % 2**32 >= 2**32 % (last + 1)) >> 32
        cards[last], cards[other] = cards[other], cards[last]
    return cards


class ShuffleTest(FileTest):
    def test_a_stored_blackjack_game_is_dealt_the_same_cards_for_ever(self) -> None:
        for seed, decks in (0, 1), (7, 6), (2**64 - 1, 8):
            game = {"parlour": 1, "game": "blackjack", "options": {"decks": decks, "seats": 4}, "seed": str(seed),
                    "moves": ["bet:10"] * 4}
            table = self.cli("show", self.write("game.json", json.dumps(game)))
            shoe = shuffled_shoe(seed, 0, decks)
            self.assertEqual([seat["hands"][0]["cards"] for seat in table["seats"]],
                             [[shoe[seat], shoe[seat + 5]] for seat in range(4)])
            self.assertEqual(table["dealer"]["cards"][0], shoe[4])


if __name__ == "__main__":
    unittest.main()
