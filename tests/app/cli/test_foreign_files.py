"""Other programs' files: their results, their notes, their formats and their charsets."""

import json
import re
import resource
import struct
import subprocess
import unittest

from programs import BIN, SOURCE, ProgramTest

SAMPLES = SOURCE / "tests/fixtures/files"
BINARY = SOURCE / "tests/fixtures/binary"
FIVE = "h8 a1 i8 a3 j8 a5 k8 a7 l8"
SIX = "d8 a1 e8 a3 f8 a5 h8 a7 i8 a9 g8"
DOUBLE_THREE = "h8 a1 i8 a3 j9 a5 j10 a7 j8"
RENJU = "--game", "gomoku", "--rules", "renju"
WIPE_OUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5"  # Black has every disc


def sgf(facts, moves):
    """A game of Gomoku on 15 x 15."""
    points = ["" if move == "pass" else move[0] + chr(ord("a") + 15 - int(move[1:])) for move in moves.split()]
    return f"(;GM[4]{facts}" + "".join(f";{'BW'[i % 2]}[{point}]" for i, point in enumerate(points)) + ")"


def ggf(result, moves):
    return f"(;GM[Othello]RE[{result}]" + "".join(f"{'BW'[i % 2]}[{m}]" for i, m in enumerate(moves.split())) + ";)"


def psq(levels, moves, last):
    cells = "".join(f"{ord(move[0]) - 96},{16 - int(move[1:])},0\n" for move in moves.split())
    return f"Piskvorky 15x15, {levels}, 0\n{cells}A\nB\n-1\n{last}\n"


class ForeignTest(ProgramTest):
    def file(self, content, name="game.dat"):
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def converted(self, source, extension, *words):
        """The name of the new file."""
        self.cli("convert", source, "out" + extension, "--force", *words)
        return "out" + extension

    def text_as(self, source, extension, *words):
        return (self.folder / self.converted(source, extension, *words)).read_text(encoding="utf-8")

    def json_of(self, source, *words):
        return json.loads(self.text_as(source, ".json", *words))

    def assert_reads(self, source, *words, **expected):
        """Also after a trip through each of our formats that keeps everything asked here."""
        for extension in None, ".sgf", ".pgn", ".json":
            first = ["--index", 1, *words]
            game = self.cli("show", self.converted(source, extension, *first)) if extension else \
                self.cli("show", source, *first)
            game["stones"] = " ".join(move for move in game["moves"] if move[-1].isdigit())
            game["moves"] = " ".join(game["moves"])
            game["black"], game["white"] = (player["name"] for player in game["players"])
            self.assertEqual({key: game[key] for key in expected}, expected, extension)


class Reference(ForeignTest):
    def test_every_habit_has_its_right_reading(self):
        for row in self.reference_rows("files/expected.tsv"):
            with self.subTest(row["file"]):
                path = self.reference("files/" + row.pop("file"))
                encoding = row.pop("encoding")
                expected = {key: value for key, value in row.items() if value and key != "about"}
                expected.update(size=int(row["size"]), winner=None if row["winner"] == "-" else row["winner"])
                if path.name == "fen.pgn":  # The table has it unfinished, but f4 turns White's only disc.
                    expected["winner"] = "black"
                self.assert_reads(path, *(["--encoding", encoding] if encoding else []), **expected)
                if encoding:
                    self.assert_refused(1, ["--encoding"], "show", path)
        self.assert_refused(1, ["game of Go"], "show", self.reference("files/go.sgf"))
        self.assert_refused(1, ["--encoding"], "show", self.reference("gomoku/records/renju-two-trees.sgf"))

    def test_a_large_study_keeps_every_move_and_label(self):
        study = self.reference("gomoku/records/opening-tree.sgf")
        labels = sorted(re.findall(r"\[\w\w:[^]]*\]", study.read_text(encoding="utf-8")))
        self.cli("import", study)
        self.cli("convert", "--id", self.cli("games")[0]["id"], "stored.json")
        for source in study, "stored.json":
            text = self.text_as(source, ".sgf")
            self.assertEqual(len(re.findall(r";[BW]\[", text)), 15538)
            self.assertEqual(sorted(re.findall(r"\[\w\w:[^]]*\]", text)), labels)
        self.assertEqual(len(re.findall(r";[BW]\[", self.text_as(self.converted(study, ".pgn"), ".sgf"))), 15538)


class Results(ForeignTest):
    def test_whose_word_stands(self):
        for content, winner, ended in [
                (sgf("RE[W+Resign]", "h8"), "white", "resigned"), (sgf("RE[b+t]", "h8"), "black", "time"),
                (sgf("RE[B+F]", "h8"), "black", "foul"), (sgf("RE[Draw]", "h8"), "draw", "agreed"),
                (sgf("RE[W+]", "h8"), "white", "stated"), (sgf("RE[Void]", "h8"), None, None),
                (sgf("RU[Renju]RE[W+]", FIVE), "black", "board"), (sgf("RU[Renju]RE[W+T]", FIVE), "white", "time"),
                (sgf("RE[W+]", FIVE), "white", "stated"), (sgf("RE[B+]", FIVE), "black", "board"),
                (sgf("RE[W+]", SIX), "white", "foul"), (sgf("", SIX), "black", "board"),
                (ggf("-64.000:t", WIPE_OUT), "white", "time"), (ggf("-2.00", WIPE_OUT), "black", "board"),
                (ggf("+64:r", "f5"), "black", "resigned"), (ggf("?", "f5"), None, None),
                ('[Result "20-44"]\nf5 d6', "white", "stated"), ("1. f5 d6 1/2-1/2", "draw", "agreed"),
                ('[Result "1-0"]\n[Termination "Time forfeit"]\nf5', "black", "time"),
                (psq("11:11", "h8 i9", "1,Renju"), "white", "stated"), (psq("11:11", FIVE, "2,Caro"), "black", "board"),
                (psq("11:11", "h8 i9", "0,Renju"), "draw", "agreed"), (psq("0:0", "h8 i9", "0,Renju"), None, None)]:
            with self.subTest(content):
                self.assert_reads(self.file(content), winner=winner, ended=ended, over=bool(winner))

    def test_our_files_state_the_result_as_their_readers_expect(self):
        for result, number, figures, winner in [("B+R", 1, "1-0", "black"), ("W+T", 2, "0-1", "white"),
                                                ("0", 0, "1/2-1/2", "draw"), ("?", -1, "*", None)]:
            source = self.file(sgf(f"RE[{result}]", "h8"))
            self.assertTrue(self.text_as(source, ".psq").splitlines()[-1].startswith(f"{number},Freestyle"))
            self.assertEqual(self.cli("show", "out.psq")["winner"], winner)
            pgn = self.text_as(source, ".pgn")
            self.assertIn(f'[Result "{figures}"]', pgn)
            self.assertEqual(pgn.split()[-1], figures)

    def test_a_stated_result_is_the_library_s_and_moves_may_still_be_played_on(self):
        self.cli("import", self.file(sgf("PB[A]PW[B]RE[W+R]", "h8")))
        self.assertEqual([player["result"] for player in self.cli("games")[0]["players"]], ["lose", "win"])
        self.assertFalse(self.cli("show", "game.dat", "--moves", "h9")["over"])


class Notes(ForeignTest):
    def test_all_that_sgf_says_survives_the_library_and_json(self):
        self.cli("import", SAMPLES / "study.sgf")
        self.cli("convert", "--id", self.cli("games")[0]["id"], "stored.json")
        text = self.text_as("stored.json", ".sgf").replace("\n", "")
        for part in ["BR[5d]", "EV[Club cup]", "RO[3]", "PC[Vík]", "TM[600]", "RE[W+T]", "XY[kept][too]",
                     "C[Of the game]", ";B[hh]C[a \\] and a \\\\]BL[590];W[]TR[aa][ab]LB[ig:A]",
                     "(;B[ih]TE[1];W[ig])(;B[gg]C[another way](;W[ff])(;W[ii]SQ[hh])))"]:
            self.assertIn(part, text)

    def test_pgn_keeps_what_it_can_and_says_what_it_cannot(self):
        self.assertEqual(self.cli("convert", SAMPLES / "study.sgf", "a.pgn")["left_out"],
                         ["marks", "other programs' properties"])
        text = " ".join((self.folder / "a.pgn").read_text(encoding="utf-8").split())
        for part in ['[Event "Club cup"]', '[Site "Vík"]', '[Round "3"]', '[BlackRank "5d"]', '[TimeControl "600"]',
                     "{Of the game} 1. h8 {[%clk 0:09:50] a ] and a \\} pass 2. i8 $1 "
                     "(2. g9 {another way} f10 (2... i7)) 2... i9 0-1"]:
            self.assertIn(part, text)
        done = self.run_program("parlour-cli", "convert", SAMPLES / "study.sgf", "a.txt")
        self.assertRegex(done.stderr, "left out.*the names.*the result.*variations; comments; marks")

    def test_pgn_s_comments_variations_and_tags_are_read(self):
        text = self.text_as(self.converted(self.converted(SAMPLES / "study.pgn", ".json"), ".pgn"), ".sgf")
        for part in ["PB[Anaïs]", "EV[Club night]", "AN[Bo]", "TG[Weather:wet]", "C[Before the first move]",
                     ";B[fe]C[quick]TS[2.5]\n(;W[df]TE[1];B[cc]C[the Tiger]NG[14];W[dc])\n"
                     "(;W[ff]\n(;B[ef];W[fd])\n(;B[dc]C[or\neven]))"]:
            self.assertIn(part, text)

    def test_the_times_of_ggf_and_psq_are_kept(self):
        text = self.text_as(SAMPLES / "othello.ggf", ".sgf")
        for part in "PC[Club]", "TM[900]", ";B[fe]TS[1.2];W[df]V[-0.5]TS[3]":
            self.assertIn(part, text)
        self.assertIn("8,6,1200\n", self.text_as(self.converted(SAMPLES / "gomoku.psq", ".json"), ".psq"))

    def test_a_wrong_variation_is_cut_and_named_and_the_game_stays(self):
        for content, why in [("(;GM[4];B[hh](;W[aa])(;W[bb];W[cc]))", "move 3: White moves out of turn"),
                             ("(;GM[4];B[hh](;W[aa])(;W[bb];AB[cc]))", "set up by hand"),
                             ('[Black "A"]\n1. f5 d6 (1... f6 2. a1)', "move 3: a1 turns no disc")]:
            done = self.run_program("parlour-cli", "convert", self.file(content), "out.json", "--force")
            self.assertIn(why, done.stderr)
            game = json.loads((self.folder / "out.json").read_text())
            self.assertEqual((len(game["moves"]), len(game["variations"][0]["moves"])), (2, 1))
        self.assert_refused(1, ["never closed"], "show", self.file("1. f5 d6 {oops\n2. c3 d3"))


class Renju(ForeignTest):
    def test_a_file_may_end_on_a_foul_and_moves_may_not(self):
        self.assert_reads(self.file(sgf("RU[Renju]", DOUBLE_THREE)), moves=DOUBLE_THREE, winner="white", ended="foul")
        self.assertIn("foul", self.cli("review", "game.dat")["moves"][-1]["reason"])
        self.assert_refused(1, ["double three"], "show", self.file(sgf("RU[Renju]", DOUBLE_THREE + " a9")))
        self.assert_refused(1, ["double three"], "show", *RENJU, "--moves", DOUBLE_THREE)

    def test_a_side_may_pass(self):
        self.assert_reads(self.file("(;GM[4];B[hh];W[tt];B[hg])"), moves="h8 pass h9", rules="renju", to_move="white")
        self.assertEqual(self.cli("show", self.converted("game.dat", ".txt"))["moves"], ["h8", "pass", "h9"])
        self.assertEqual(len(self.cli("review", "game.dat")["moves"]), 3)
        self.assert_reads(self.file(sgf("RU[Renju]", "h8 pass pass")), winner="draw", ended="board")
        self.assert_reads(self.file(sgf("RU[Renju]", FIVE + " pass pass")), moves=FIVE, winner="black")
        game = self.cli("show", *RENJU, "--moves", "h8 pass")
        self.assertEqual((game["to_move"], len(game["legal"])), ("black", 224))

    def test_caro_with_overlines_keeps_its_rules(self):
        source = self.file(sgf("RU[8]", SIX))
        for extension in ".sgf", ".psq", ".txt", ".pgn", ".json":
            game = self.cli("show", self.converted(source, extension))
            self.assertEqual((game["rules"], game["winner"]), ("caro-overline", "black"))


class Formats(ForeignTest):
    def test_playok_names_seats_and_its_offers_are_no_stones(self):
        self.assert_reads(SAMPLES / "playok.pgn", rules="renju", moves="h8 i9 j7 g7 g9 g8 f6", black="Jörg",
                          white="Anaïs", winner="white")
        game = self.json_of(SAMPLES / "playok.pgn")
        self.assertEqual((game["ranks"], game["notes"][1]["marks"][0]["cell"]), (["", "1437"], "i7"))
        tags = '[Black "A"]\n[White "B"]\n[Result "1-0"]\n[GameType "61,19"]\n'
        self.assert_reads(self.file(tags + "1. a1 b2 2. c3 white 3. -- d4 1-0"), size=19, rules="standard",
                          moves="a1 b2 c3 d4", black="A", winner="black")
        self.assert_reads(self.file(tags + "1. a1 b2 2. c3 d4 3. -- e5 4. white -- 5. f6 1-0"), black="B",
                          moves="a1 b2 c3 d4 e5 f6", winner="white")

    def test_fen_has_the_last_row_first(self):
        self.assert_reads(self.file('[FEN "8/8/8/8/8/8/8/1pP5 w - - 0 1"]\n1... a1 *'), winner="white",
                          board=["OOO....."] + ["........"] * 7)

    def test_renjunet_s_archive(self):
        self.assert_reads(SAMPLES / "renju.rif", rules="renju", moves="h8 i9 j7 g7 i7 g8", black="Jörg",
                          white="Anaïs Roy", winner="white")
        first, second = self.json_of(SAMPLES / "renju.rif")
        self.assertEqual([first[key] for key in ("event", "round", "place", "date")],
                         ["Ice & Fire", "F2", "Vík, Iceland", "2024-03-09"])
        self.assertEqual(first["notes"][0]["comment"], "A short one")
        self.assertEqual((second["options"]["rules"], second["winner"]), ("standard", "draw"))
        text = (SAMPLES / "renju.rif").read_text(encoding="utf-8")
        declared = text.replace('"1.0"?>', '"1.0" encoding="ISO-8859-1"?>').encode("latin-1")
        self.assert_reads(self.file(declared), black="Jörg")
        self.assert_refused(1, ["game 2", "cut short at line 14"], "import", self.file(text[:text.index("a1 b2")]))
        self.assertEqual(len(self.cli("games")), 1)
        self.assert_refused(1, ["not RenjuNet"], "show", self.file('<?xml version="1.0"?><svg><a>f5 d6</a></svg>'))

    def test_renlib_s_tree_comments_and_labels(self):
        self.assertTrue(self.text_as(BINARY / "study.lib", ".sgf").replace("\n", "").endswith(
            "C[Top];B[hh]C[OneTwo]LB[ig:A][gg:ab](;W[hg];B[ih])(;W[ig]HO[1]))"))

    def test_bare_lists_of_stones(self):
        self.assert_reads(BINARY / "gomoku.pos", size=15, moves="h8 h9 a15")
        self.assert_reads(SAMPLES / "gomoku.sav", size=19, moves="j10 k10 s19")
        self.assert_reads(SAMPLES / "gomoku.rec", size=20, moves="j11 k11 a1", black="Anaïs", white="Jörg")
        self.assert_refused(1, ["ends before"], "show", self.file("15\n15\n2\n7 7\n"))

    def test_othello_quest(self):
        self.assert_reads(SAMPLES / "othello-quest.json", moves="f5 d6 c3", white="Jörg", winner="black",
                          ended="resigned")
        self.assertEqual(self.json_of(SAMPLES / "othello-quest.json")["ranks"], ["1520", "1611"])

    def test_a_wthor_year_has_its_tournaments_and_the_scores_of_games_that_stop_early(self):
        header = bytes([20, 24, 1, 1]) + struct.pack("<IHHBBBB", 1, 0, 2024, 8, 0, 22, 0)
        self.file(header + struct.pack("<HHHBB60s", 1, 0, 0, 20, 20, bytes([56, 64])), "year.wtb")
        self.file(header + struct.pack("26s26s", b"Other", "Open de Liège".encode("latin-1")), "WTHOR.TRN")
        self.assertEqual(self.json_of("year.wtb")["event"], "Open de Liège")
        self.assert_reads("year.wtb", winner="white", ended="stated")

    def test_another_game_is_refused_by_name(self):
        for content, name in [("(;GM[1]KM[6.5];B[dd])", "Go"), ("(;RU[Chinese]SZ[19];B[dd])", "Go"),
                              ("(;GM[11]SZ[11];B[a1])", "Hex"), ("(;GM[6];B[31ab])", "backgammon"),
                              ('[White "A"]\n1. e4 e5 2. Nf3 Nc6', "chess"),
                              ('[GameType "20"]\n[Result "1-0"]', "draughts"),
                              ('{"gtype": "shogi", "position": {"moves": []}}', "'shogi'")]:
            self.assert_refused(1, ["a game of " + name], "show", self.file(content))
        self.assert_reads(self.file("(;GM[1]KM[0.00]SZ[15];B[hh])"), game="gomoku")


class Bytes(ForeignTest):
    def test_a_charset_is_given_or_declared_and_never_guessed(self):
        for charset, name in ("shift_jis", "山田能"), ("gbk", "赵明"), ("windows-1251", "Иван"), ("windows-1252", "Jörg"):
            with self.subTest(charset):
                source = self.file(sgf(f"PW[{name}]", "h8 h9").encode(charset))
                self.assert_refused(1, ["--encoding"], "show", source)
                self.assert_reads(source, "--encoding", charset, white=name, moves="h8 h9")
                self.assert_reads(self.file(sgf(f"CA[{charset}]PW[{name}]", "h8").encode(charset)), white=name)

    def test_a_large_file_is_read_in_a_small_multiple_of_its_size(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_DATA, (100 << 20, 100 << 20))

        if subprocess.run([BIN / "parlour-cli", "--version"], capture_output=True, preexec_fn=cap).returncode:
            self.skipTest("a sanitizer needs more room than the cap")
        self.file('{"parlour": 1, "game": "othello", "unknown": [' + "0," * 8_000_000 + '0], "moves": ["f5"]}')
        done = subprocess.run([BIN / "parlour-cli", "show", self.folder / "game.dat"], capture_output=True,
                              preexec_fn=cap, timeout=600)
        self.assertIn(b"Moves: f5\n", done.stdout, done.stderr)

    def test_a_game_beyond_the_limit_is_refused(self):
        self.assert_refused(1, ["1,000,000"], "show", self.file("(;GM[4]SZ[20]" + ";TR[aa:tt]" * 2501 + ")"))


if __name__ == "__main__":
    unittest.main()
