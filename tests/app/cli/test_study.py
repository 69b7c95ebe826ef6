"""analyse, explore, openings by name, collections, backup and restore."""

import collections
import shutil
import unittest
import zlib

from programs import ProgramTest

STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
IMAGES = [lambda x, y: (x, y), lambda x, y: (7 - x, y), lambda x, y: (x, 7 - y), lambda x, y: (7 - x, 7 - y),
          lambda x, y: (y, x), lambda x, y: (7 - y, x), lambda x, y: (y, 7 - x), lambda x, y: (7 - y, 7 - x)]


def flips(board, cell, side):
    turned = []
    for dx, dy in STEPS:
        run, at = [], (cell[0] + dx, cell[1] + dy)
        while board.get(at) == -side:
            run.append(at)
            at = (at[0] + dx, at[1] + dy)
        turned += run if board.get(at) == side else []
    return turned


def positions(cells):
    """Each board of a game of Othello with its mover and the move, by plain rules. Black is 1."""
    board, side = {(3, 3): -1, (4, 4): -1, (3, 4): 1, (4, 3): 1}, 1
    for cell in cells:
        side = side if flips(board, cell, side) else -side
        yield board, side, cell
        board = {**board, **dict.fromkeys([cell, *flips(board, cell, side)], side)}
        side = -side


def name_of(cell):
    return "abcdefgh"[cell[0]] + str(cell[1] + 1)


def cell_of(name):
    return "abcdefgh".index(name[0]), int(name[1]) - 1


def grey_levels(png):
    """The red of an RGB picture's first 1,100 rows and columns, by x and y."""
    width, data, at = int.from_bytes(png[16:20], "big"), b"", 8
    while at < len(png):
        length = int.from_bytes(png[at:at + 4], "big")
        data += png[at + 8:at + 8 + length] if png[at + 4:at + 8] == b"IDAT" else b""
        at += length + 12
    data, rows = zlib.decompress(data), [[0] * (width + 1)]
    for start in range(0, 1100 * (3 * width + 1), 3 * width + 1):
        above, row = rows[-1], [0]
        for x, value in enumerate(data[start + 1:start + 3 * 1100:3]):
            a, b, c = row[x], above[x + 1], above[x]
            kind = data[start]
            guess = (0, a, b, (a + b) // 2)[kind] if kind < 4 else min((a, b, c), key=lambda one: abs(a + b - c - one))
            row.append((value + guess) % 256)
        rows.append(row)
    return lambda x, y: rows[y + 1][x + 1]


class Explorer(ProgramTest):
    def test_the_counts_are_those_of_a_plain_scan_in_any_turn_or_mirror(self):
        file = self.reference("othello/WTH_2022.wtb")
        data = file.read_bytes()
        games = []
        for at in range(16, len(data), 68):
            cells = [(code % 10 - 1, code // 10 - 1) for code in data[at + 8:at + 68] if code]
            games.append((cells, list(positions(cells)), (data[at + 6] <= 32) + (data[at + 6] < 32)))
        self.cli("import", file)
        transposed = 0
        for number, length in enumerate([0, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 30, 45] * 2):
            turn = IMAGES[(0, 3, 4, 7)[number % 4]]
            cells = [turn(*cell) for cell in games[number * 37][0][:length + 1]]
            board, side, _ = list(positions(cells))[length]
            images = [({image(*cell): disc for cell, disc in board.items()}, image) for image in IMAGES]
            wanted, ways = collections.defaultdict(lambda: [0, 0, 0]), set()
            for their_cells, theirs, winner in games:
                if len(theirs) <= length or theirs[length][1] != side:
                    continue
                equal = frozenset((x, y) for lying, image in images if lying == theirs[length][0]
                                  for x in range(8) for y in range(8) if image(x, y) == theirs[length][2])
                if equal:
                    wanted[equal][winner] += 1
                    ways.add(tuple(their_cells[:length]))
            transposed += len(ways) > 1
            found = self.cli("explore", "--game", "othello", "--moves", " ".join(map(name_of, cells[:length])))
            rows = {next(equal for equal in wanted if cell_of(row["move"]) in equal):
                    [row["black"], row["draws"], row["white"]] for row in found["moves"]}
            self.assertEqual(rows, wanted, cells)
            self.assertEqual([row["games"] for row in found["moves"]], sorted(map(sum, wanted.values()), reverse=True))
            self.assertEqual(found["games"], sum(map(sum, wanted.values())))
        self.assertGreater(transposed, 0)

    def test_filters_narrow_it_and_an_import_has_a_collection_of_its_own(self):
        def game(black, white, year, result, moves):
            return f'[Black "{black}"]\n[White "{white}"]\n[Date "{year}.01.01"]\n[Result "{result}"]\n{moves}\n\n'

        (self.folder / "club/old").mkdir(parents=True)
        (self.folder / "club/a.pgn").write_text(game("Ann", "Bo", 2020, "1-0", "1. f5 d6 2. c3"))
        (self.folder / "club/old/b.pgn").write_text(game("Bo", "Ann", 2010, "0-1", "1. e6 f6 2. f5"))
        (self.folder / "club/notes.doc").write_text("not games")
        (self.folder / "cup.pgn").write_text(game("Cy", "Ann", 2022, "1/2-1/2", "1. d3 c5 2. f6"))
        self.assertEqual(self.cli("import", "club")["added"], 2)
        self.cli("import", "cup.pgn")

        def after_f5(*flags):
            found = self.cli("explore", "--game", "othello", "--moves", "f5", *flags)["moves"]
            return {row["move"]: (row["black"], row["draws"], row["white"]) for row in found}

        self.assertEqual(after_f5(), {"d6": (1, 1, 0), "f6": (0, 0, 1)})
        self.assertEqual(after_f5("--collection", "cup"), {"d6": (0, 1, 0)})
        self.assertEqual(after_f5("--player", "Ann", "--side", "white"), {"d6": (0, 1, 0), "f6": (0, 0, 1)})
        self.assertEqual(after_f5("--from", 2011, "--until", 2021), {"d6": (1, 0, 0)})
        self.assertEqual([game["collection"] for game in self.cli("games")], ["cup", "club", "club"])
        self.assertEqual(len(self.cli("games", "--collection", "club")), 2)
        self.assert_refused(2, ["'cub'", "'club'"], "explore", "--game", "othello", "--collection", "cub")

    def test_other_rules_are_another_game_and_equal_moves_are_one_row(self):
        (self.folder / "a.txt").write_text("1. h8 g8 2. a1\n1. h8 h7 2. a2\n1. h8 g7 2. a3\n")
        self.cli("import", "a.txt", "--game", "gomoku", "--rules", "renju")
        found = self.cli("explore", "--game", "gomoku", "--rules", "renju", "--moves", "h8")
        self.assertEqual([(row["move"], row["games"]) for row in found["moves"]], [("h9", 2), ("i9", 1)])
        self.assertEqual(self.cli("explore", "--game", "gomoku", "--moves", "h8"), {"games": 0, "moves": []})


class Openings(ProgramTest):
    def opening(self, game, moves):
        return self.cli("show", "--game", game, "--moves", moves)["opening"]

    def test_the_last_name_on_the_way_stands_in_any_turn(self):
        self.assertIsNone(self.opening("othello", "f5"))
        self.assertEqual(self.opening("othello", "e6 f4 c3 c4 d3 d6"), "Tiger")
        self.assertEqual(self.opening("gomoku", "h8 g8 g7 a1"), "Kagetsu")
        self.assertIsNone(self.opening("tictactoe", "b2"))

    def test_every_name_of_the_reference_is_found(self):
        for file, game, moves, name in [("othello/openings.tsv", "othello", 0, 1),
                                        ("gomoku/renju-openings.tsv", "gomoku", 1, 3)]:
            lines = [line for line in self.reference(file).read_text().splitlines() if not line.startswith("#")]
            for row in (line.split("\t") for line in lines[1:]):
                self.assertEqual(self.opening(game, row[moves]), row[name])


class Analyse(ProgramTest):
    def test_every_legal_move_has_a_value_best_first(self):
        game = ["--game", "othello", "--moves", "f5 d6 c3 d3 c4"]
        moves = self.cli("analyse", *game, "--depth", 6)["moves"]
        self.assertCountEqual([one["move"] for one in moves], self.cli("show", *game)["legal"])
        self.assertEqual(moves, sorted(moves, key=lambda one: -one["score"]))
        self.assertTrue(all(one["line"][0] == one["move"] and not one["proved"] for one in moves))

    def test_an_endgame_is_proved(self):
        problem = self.reference_rows("othello/ffo.tsv")[0]
        moves = self.cli("analyse", "--game", "othello", "--position", problem["position"], "--depth", 20)["moves"]
        self.assertEqual(moves[0]["score"], int(problem["score"]))
        self.assertIn(moves[0]["move"], problem["best"].lower())
        self.assertTrue(all(one["proved"] for one in moves))

    def test_only_the_centre_answers_a_corner_in_tic_tac_toe(self):
        moves = self.cli("analyse", "--game", "tictactoe", "--moves", "a1")["moves"]
        self.assertEqual((len(moves), [one["move"] for one in moves if one["score"] >= 0]), (8, ["b2"]))

    def test_gomoku_has_the_best_eight(self):
        moves = self.cli("analyse", "--game", "gomoku", "--moves", "h8 a1 i8 a3 j8 a5", "--depth", 3)["moves"]
        self.assertEqual(len(moves), 8)
        self.assertCountEqual([(one["move"], one["proved"]) for one in moves[:2]], [("g8", True), ("k8", True)])
        self.assertEqual(len(self.cli("analyse", "--game", "gomoku", "--depth", 2)["moves"]), 8)
        self.assert_refused(1, ["over"], "analyse", "--game", "tictactoe", "--moves", "a1 b1 a2 b2 a3")


class Diagram(ProgramTest):
    def test_each_disc_has_the_colour_with_which_it_was_played(self):
        (self.folder / "game.txt").write_text("f5 f6")
        self.cli("convert", "game.txt", "game.png")
        shade = grey_levels((self.folder / "game.png").read_bytes())

        def near_the_rim(name):
            column, row = cell_of(name)
            return shade(170 + 180 * column, 170 + 180 * row - 62), shade(170 + 180 * column, 170 + 180 * row - 76)

        self.assertEqual([near_the_rim(name) for name in ("f5", "f6", "a1")], [(0, 0), (255, 0), (255, 255)])
        self.assert_refused(1, ["--force"], "convert", "game.txt", "game.png")


class Backup(ProgramTest):
    def add(self, moves):
        (self.folder / "game.txt").write_text(moves)
        self.cli("import", "game.txt")

    def test_a_restore_brings_all_back_and_keeps_what_it_replaces(self):
        self.add("f5 d6")
        before = self.cli("games")
        self.assertEqual(self.cli("backup", "all.db")["games"], 1)
        self.assert_refused(1, ["exists", "--force"], "backup", "all.db")
        self.add("f5 f6")
        kept = self.cli("restore", "all.db")["kept"]
        self.assertEqual(self.cli("games"), before)
        self.assertEqual(self.cli("restore", kept)["games"], 2)
        shutil.rmtree(self.folder / "data")
        self.assertEqual(self.cli("restore", "all.db"), {"games": 1, "kept": None})
        self.assertEqual(self.cli("games"), before)

    def test_what_is_no_whole_backup_changes_nothing(self):
        self.add("f5 d6")
        self.cli("backup", "all.db")
        whole = (self.folder / "all.db").read_bytes()
        for content in (b"", b"f5 d6", whole[:len(whole) // 2]):
            (self.folder / "bad.db").write_bytes(content)
            self.assert_refused(1, ["nothing was restored", "bad.db"], "restore", "bad.db")
        self.assert_refused(1, ["itself"], "backup", "data/parlour/parlour.db", "--force")
        self.assertEqual(len(self.cli("games")), 1)


if __name__ == "__main__":
    unittest.main()
