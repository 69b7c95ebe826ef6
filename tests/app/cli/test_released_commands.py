"""A script written from release 1.0's manual keeps working. Every expected value is what that release printed."""

import re
import unittest

from programs import ProgramTest

SETUP = "game data-dir rules seats decks soft17 payout double das split-hands surrender hole-card penetration chips " \
        "cards size opening position"
GAME = f"{SETUP} moves index id seed"
SEARCH = "level time depth threads"
FLAGS = {
    "show": GAME,
    "perft": f"{GAME} depth",
    "best": f"{GAME} {SEARCH}",
    "solve": f"{GAME} time threads",
    "match": f"{GAME} {SEARCH} player1 player2 games openings patience",
    "engine": f"{SEARCH} protocol game seed data-dir rules size",
    "odds": f"{GAME} hand up shoe",
    "simulate": f"{GAME} rounds threads",
    "review": f"{GAME} threads",
    "convert": f"{GAME} force",
    "import": SETUP,
    "games": "game player limit data-dir",
}
WINDOW_FLAGS = f"{GAME} player1 player2 hot-seat level name1 name2 clock night labels window fullscreen scale theme " \
               "deck lang volume mute animation-speed screenshot announce"
NUMBER = (int, float)


class Released(ProgramTest):
    def assert_holds(self, answer, expected, where="the answer"):
        """Keys may be added. A type stands for any value of it."""
        if isinstance(expected, dict):
            for key, value in expected.items():
                self.assertIn(key, answer, where)
                self.assert_holds(answer[key], value, f"{where}, {key}")
        elif isinstance(expected, list):
            self.assertEqual(len(answer), len(expected), where)
            for found, value in zip(answer, expected):
                self.assert_holds(found, value, where)
        elif isinstance(expected, (type, tuple)):
            self.assertIsInstance(answer, expected, where)
        else:
            self.assertEqual((answer, isinstance(answer, bool)), (expected, isinstance(expected, bool)), where)

    def test_every_flag_is_still_there(self):
        for words, flags in [(["parlour"], WINDOW_FLAGS), *((["parlour-cli", name], FLAGS[name]) for name in FLAGS)]:
            with self.subTest(words):
                listed = set(re.findall(r"^  --(\S+)", self.run_program(*words, "--help").stdout, re.MULTILINE))
                self.assertEqual({*flags.split(), "config", "help", "version"} - listed, set())

    def test_a_file_is_shown_converted_imported_and_listed(self):
        (self.folder / "final.sgf").write_text("(;FF[4]GM[2]SZ[8]PB[Ann]PW[Bo];B[fe];W[df];B[cc])")
        self.assert_holds(self.cli("show", "final.sgf", "--moves", "d3"), {
            "game": "othello", "size": 8, "rules": "standard", "moves": ["f5", "d6", "c3", "d3"],
            "board": ["........", "........", "..XO....", "...OX...", "...OXX..", "...O....", "........", "........"],
            "to_move": "black", "legal": ["c2", "e3", "c4", "c5", "c6", "c7"], "forbidden": [], "over": False,
            "winner": None,
            "players": [{"side": "black", "name": "Ann", "pieces": 4}, {"side": "white", "name": "Bo", "pieces": 4}]})
        self.assert_holds(self.cli("convert", "final.sgf", "all.ggf"), {"file": "all.ggf", "games": 1})
        self.assert_holds(self.cli("import", "all.ggf"),
                          {"added": 1, "duplicates": 0, "failed": 0, "errors": [], "notes": []})
        self.assert_holds(self.cli("import", "all.ggf"), {"added": 0, "duplicates": 1})
        self.assert_holds(self.cli("games", "--game", "othello", "--player", "ann", "--limit", 20), [{
            "id": 1, "game": "othello", "moves": ["f5", "d6", "c3"], "over": False, "date": "", "imported": True,
            "assistance": [], "players": [{"name": "Ann", "result": None}, {"name": "Bo", "result": None}]}])
        self.assert_holds(self.cli("convert", "--id", 1, "mine.json"), {"file": "mine.json", "games": 1})
        self.assert_holds(self.cli("show", "mine.json"), {"moves": ["f5", "d6", "c3"], "to_move": "white"})

    def test_a_seed_deals_the_same_cards(self):
        self.assert_holds(self.cli("show", "--game", "blackjack", "--seed", 7, "--moves", "bet:10 stand"), {
            "game": "blackjack", "rules": "casino", "moves": ["bet:10", "stand"], "legal": ["bet"], "over": True,
            "to_move": "seat1", "cards_left": 307, "dealer": {"cards": ["7h", "9s", "7c"], "total": 23},
            "seats": [{"name": "", "chips": 1010, "insurance": 0, "wins": 1, "losses": 0, "pushes": 0,
                       "hands": [{"cards": ["9s", "8d"], "total": 17, "soft": False, "stake": 10, "outcome": "win"}]}]})
        self.assert_holds(self.cli("simulate", "--game", "blackjack", "--rounds", 100, "--seed", 1),
                          {"rounds": 100, "mean": 0.08, "stderr": NUMBER})

    def test_odds(self):
        odds = self.cli("odds", "--hand", "10 6", "--up", 10)
        self.assertEqual(odds["best"], "surrender")
        for action, value in {"surrender": -0.5, "hit": -0.5346755625, "stand": -0.5409544390,
                              "double": -1.0693511249}.items():
            self.assertAlmostEqual(odds[action], value, 9)

    def test_the_engines_answer_in_the_same_shape(self):
        work = {"line": list, "nodes": int, "time_ms": NUMBER}
        self.assert_holds(self.cli("perft", "--game", "othello", "--depth", 5), {"depth": 5, "nodes": 1396})
        self.assert_holds(self.cli("best", "--game", "othello", "--moves", "f5 d6 c3", "--time", 50),
                          {"move": str, "score": NUMBER, "proved": False, "depth": int, **work})
        self.assert_holds(self.cli("solve", "--game", "gomoku", "--moves", "h8 a1 i8 a15 h9 o1 i9 o15"),
                          {"result": "win", "side": "black", "score": None, "move": str, **work})
        self.assert_holds(self.cli("solve", "--game", "gomoku", "--rules", "renju", "--moves",
                                   "h8 g6 f6 g5 f7 g4 h7 a1 g2"), {"result": "win", "side": "white"})
        judged = {"best": str, "loss": NUMBER, "verdict": str, "chances": NUMBER, "chances_lost": NUMBER,
                  "proved": False, "reason": str, "line": list}
        self.assert_holds(self.cli("review", "--game", "othello", "--moves", "f5 d6"), {"moves": [
            {"move": "f5", "side": "black", **judged}, {"move": "d6", "side": "white", **judged}]})

    def test_match(self):
        conduct = {"moves": 9, "mean_move_ms": NUMBER, "longest_move_ms": NUMBER, "time_losses": 0, "fault_losses": 0}
        self.assert_holds(self.cli("match", "--game", "tictactoe", "--games", 2), {
            "games": 2, "wins": 0, "draws": 2, "losses": 0, "score": 0.5, "elo": 0, "elo_error": 240.8,
            "player1": conduct, "player2": conduct,
            "played": [{"first": first, "winner": None, "moves": str, "forfeit": None} for first in (1, 2)]})

    def test_exit_statuses(self):
        self.assert_refused(1, ["a1"], "show", "--game", "othello", "--moves", "a1")
        self.assert_refused(1, ["absent.sgf"], "show", "absent.sgf")
        self.assert_refused(2, ["--size"], "show", "--game", "othello", "--size", 7)
        self.assert_refused(2, ["--level"], "--level", 9, program="parlour")


if __name__ == "__main__":
    unittest.main()
