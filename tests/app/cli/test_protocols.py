"""`parlour-cli engine`, as managers and scripts drive it."""

import queue
import re
import subprocess
import threading
import time
import unittest

from programs import BIN, ProgramTest

PASS = "f5 f6 d3 g5 h5 h4 f7 h6".split()  # Black must pass, and White has c5 and e7.
WIPE = "d3 c3 b3 d2 e1 d6 d7 e3 f4".split()  # Over at 13 discs to 0.
USUAL_START = "-" * 27 + "O*------*O" + "-" * 27 + " *"
FIRST_MOVES = {"D3", "C4", "F5", "E6"}


class ServerTest(ProgramTest):
    protocol = ""

    def script(self, *lines: str, flags: tuple[object, ...] = ("--time", 20)) -> str:
        """All that the engine says to lines that are piped in at once."""
        done = self.run_program("parlour-cli", "engine", "--protocol", self.protocol, "--seed", 1, *flags,
                                stdin="".join(line + "\r\n" for line in lines))
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def start(self) -> None:
        """An engine to talk to line by line, with its input held open: only flushed replies are heard."""
        self.engine = subprocess.Popen([BIN / "parlour-cli", "engine", "--protocol", self.protocol], env=self.env,
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        self.heard: queue.Queue[str | None] = queue.Queue()
        listener = threading.Thread(target=self.listen)
        listener.start()
        self.addCleanup(self.engine.communicate)
        self.addCleanup(listener.join)
        self.addCleanup(self.engine.kill)

    def listen(self) -> None:
        for line in self.engine.stdout or ():
            self.heard.put(line.rstrip("\n"))
        self.heard.put(None)

    def send(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self.engine.stdin, flush=True)

    def hear(self) -> str | None:
        return self.heard.get(timeout=60)


class EngineFlags(ProgramTest):
    def test_a_wrong_command_line_is_refused(self) -> None:
        self.assert_refused(2, ["--protocol", "gomocup"], "engine")
        self.assert_refused(2, ["'uci'", "gtp, nboard or gomocup"], "engine", "--protocol", "uci")
        self.assert_refused(2, ["is for othello"], "engine", "--protocol", "gtp", "--game", "gomoku")
        self.assert_refused(2, ["size 8"], "engine", "--protocol", "nboard", "--size", 6)


class Gtp(ServerTest):
    protocol = "gtp"

    def replies(self, *lines: str) -> list[str]:
        text = self.script(*lines)
        self.assertTrue(text.endswith("\n\n"), text)
        return [reply.rstrip() for reply in text[:-2].split("\n\n")]

    def after(self, moves: list[str], *lines: str) -> list[str]:
        replies = self.replies(*(f"play {'bw'[i % 2]} {move}" for i, move in enumerate(moves)), *lines)
        self.assertEqual(replies[:len(moves)], ["="] * len(moves))
        return replies[len(moves):]

    def test_ids_comments_and_unknown_commands(self) -> None:
        self.assertEqual(
            self.replies("7 protocol_version", "", "# a comment", "name\t# another", "8 dance", "9", "play b",
                         "known_command undo", "known_command dance", "komi 0.5", "12 quit", "name"),
            ["=7 2", "= Parlour", "?8 unknown command", "?9 unknown command", "? syntax error", "= true", "= false",
             "=", "=12"])

    def test_every_listed_command_is_known(self) -> None:
        names = self.replies("list_commands")[0][2:].split("\n")
        self.assertLessEqual({"boardsize", "clear_board", "komi", "play", "genmove", "quit", "set_game"}, set(names))
        self.assertEqual(set(self.replies(*(f"known_command {name}" for name in names))), {"= true"})

    def test_games_and_sizes(self) -> None:
        self.assertEqual(
            self.replies("set_game Othello", "set_game Reversi", "set_game Go", "boardsize 19", "boardsize 7",
                         "boardsize x", "boardsize 10", "play b g6", "boardsize 8", "play b g6"),
            ["=", "=", "? unsupported game", "? unacceptable size", "? unacceptable size", "? syntax error", "=", "=",
             "=", "? illegal move"])

    def test_row_one_is_the_top_and_genmove_plays_its_move(self) -> None:
        mirrored, generated, again = self.replies("play black f4", "5 genmove B", "genmove b")
        self.assertEqual(mirrored, "? illegal move")
        self.assertIn(generated, {f"=5 {move}" for move in FIRST_MOVES})
        self.assertEqual(again, "? it is not black's turn")
        self.assertIn(" 5 . . . X X X . .", self.after(["F5"], "showboard")[0])

    def test_a_wrong_move_changes_nothing(self) -> None:
        self.assertEqual(self.replies("play w f5", "play b pass", "play b d4", "play b z99", "play b ?", "undo"),
                         ["? illegal move"] * 4 + ["? syntax error", "? cannot undo"])

    def test_a_forced_pass_may_be_sent_asked_for_or_left_out(self) -> None:
        self.assertEqual(self.after(PASS, "play b PASS", "play w c5"), ["=", "="])
        self.assertEqual(self.after(PASS, "play w c5"), ["="])
        self.assertEqual(self.after(PASS, "genmove b", "play w e7"), ["= pass", "="])
        self.assertIn(self.after(PASS, "genmove w")[0], {"= C5", "= E7"})
        self.assertEqual(self.after(PASS, "play b c5", "play w pass"), ["? illegal move"] * 2)

    def test_undo_takes_back_one_command(self) -> None:
        self.assertEqual(self.after(PASS, "play w c5", "undo", "genmove b", "undo", "undo", "play w h6"),
                         ["=", "=", "= pass", "=", "=", "="])

    def test_the_final_score_gives_empty_cells_to_the_winner(self) -> None:
        self.assertEqual(self.after(WIPE, "final_score", "genmove w", "play b pass", "clear_board", "final_score"),
                         ["= B+64", "= pass", "=", "=", "? cannot score"])

    def test_replies_are_flushed_and_an_empty_clock_still_gets_a_move(self) -> None:
        self.start()
        self.send("time_settings 60 0 0", "time_left b 0 0", "genmove b")
        self.assertEqual([self.hear() for _ in range(4)], ["= ", "", "= ", ""])
        self.assertIn(self.hear(), {f"= {move}" for move in FIRST_MOVES})


def set_game(moves: list[str], board: str = USUAL_START) -> str:
    first = 0 if board.endswith("*") else 1
    written = "".join(f"{'BW'[(first + i) % 2]}[{move}]" for i, move in enumerate(moves))
    return f"set game (;GM[Othello]PC[NBoard]PB[a]PW[b]RE[?]TI[5:00]TY[8]BO[8 {board}]{written};)"


class NBoard(ServerTest):
    protocol = "nboard"

    def said(self, kind: str, *lines: str) -> list[list[str]]:
        text = self.script("nboard 2", "set depth 3", *lines, flags=())
        return [line.split()[1:] for line in text.splitlines() if line.split()[0] == kind]

    def moves(self, *lines: str) -> list[str]:
        return [words[0].split("/")[0] for words in self.said("===", *lines)]

    def test_go_does_not_play_its_move(self) -> None:
        first, second, reply = self.moves(set_game([]), "go", "go", "move F5/0.00/1.5", "go")
        self.assertLessEqual({first, second}, FIRST_MOVES)
        self.assertIn(reply, {"F4", "D6", "F6"})
        self.assertRegex(self.script("go"), r"(?m)^=== [C-F][3-6]/-?\d+\.\d\d/\d+\.\d\d$")

    def test_a_game_that_ends_on_a_pass_gets_a_move_for_the_other_side(self) -> None:
        self.assertIn(self.moves(set_game(PASS + ["PA"]), "go")[0], {"C5", "E7"})
        self.assertIn(self.moves(set_game(PASS + ["pa//0.1"]), "go")[0], {"C5", "E7"})

    def test_a_pass_that_is_due_is_played_as_pa(self) -> None:
        due, after = self.moves(set_game(PASS), "go", "move PA", "go")
        self.assertEqual(due, "PA")
        self.assertIn(after, {"C5", "E7"})

    def test_a_game_may_begin_from_any_board(self) -> None:
        self.assertEqual(self.moves(set_game([], "O*" + "-" * 62 + " O"), "go"), ["C1"])

    def test_unknown_lines_are_ignored_and_wrong_ones_change_nothing(self) -> None:
        self.assertEqual(self.script("dance", "", "set contempt 0", "learn", "ping 4"), "learned\npong 4\n")
        wrong = [set_game(PASS + ["PA"]), "move A1", "move", "set game junk", set_game(["f5", "f5"]), "set depth x"]
        self.assertEqual([words[0] for words in self.said("status", *wrong)], ["Error:"] * 5)
        self.assertIn(self.moves(*wrong, "go")[0], {"C5", "E7"})

    def test_a_hint_is_for_the_mover_and_says_when_it_is_exact(self) -> None:
        hints = self.said("search", set_game([]), "hint 3")
        self.assertEqual(len({line[:2] for line, *_ in hints} & FIRST_MOVES), 3)
        for hint in hints:
            self.assertRegex(" ".join(hint), r"^([A-H][1-8])+ -?\d+\.\d\d 0 3$")
        self.assertEqual(self.said("search", set_game([], "O*-" + "O" * 61 + " O"), "hint 2"),
                         [["C1", "64.00", "0", "100%"]])

    def test_passes_count_in_an_analysis(self) -> None:
        numbers = [int(words[0]) for words in self.said("analysis", set_game(PASS + ["PA", "C5"]), "analyze")]
        self.assertEqual(sorted(numbers), list(range(11)))
        self.assertEqual(self.said("analysis", set_game(WIPE), "analyze")[0], ["9", "-64.00"])

    def test_ping_stops_a_search_that_would_never_end_and_nothing_follows_the_pong(self) -> None:
        self.start()
        for number, command in enumerate(["go", "hint 4", "analyze"]):
            self.send("set depth 60", set_game(["f5", "d6"]), command)
            time.sleep(0.1)
            self.send(f"ping {number}")
            while self.hear() != f"pong {number}":
                pass
            self.send("learn")
            self.assertEqual(self.hear(), "learned")
        self.send("go", "quit")
        self.assertEqual(self.engine.wait(60), 0)


def board(ours: list[str], theirs: list[str]) -> list[str]:
    """Grouped by owner, as some managers send it."""
    return ["BOARD", *(f"{cell},1" for cell in ours), *(f"{cell},2" for cell in theirs), "DONE"]


def row(y: int, *columns: int) -> list[str]:
    return [f"{x},{y}" for x in columns]


class Gomocup(ServerTest):
    protocol = "gomocup"

    def replies(self, *lines: str) -> list[str]:
        return self.script(*lines, flags=("--time", 60)).splitlines()

    def words(self, *lines: str) -> list[str]:
        return [re.sub(r"^\d+,\d+$", "cell", reply).split()[0] for reply in self.replies(*lines)]

    def test_sizes_and_unknown_commands(self) -> None:
        self.assertEqual(
            self.words("BEGIN", "START 21", "START 4", "START x", "RECTSTART 15,20", "DANCE", "", "start 20",
                       "TURN 19,19", "RESTART", "BEGIN", "END", "ABOUT"),
            ["ERROR"] * 5 + ["UNKNOWN", "OK", "cell", "OK", "cell"])
        self.assertRegex(self.script("ABOUT"), r'^name="Parlour", version="[\d.]+"\n$')

    def test_info_is_never_answered(self) -> None:
        self.assertEqual(
            self.words("INFO timeout_turn 0", "INFO max_memory 8589934592", "START 15", "INFO", "INFO rule x",
                       "INFO folder C:\\My Brains", "INFO timeout_match 0", "INFO time_left -35", "INFO dance 1",
                       "INFO evaluate 3,3", "INFO game_type 1", "BOARD", "DONE", "INFO time_left 2147483647",
                       "INFO max_memory 0", "INFO timeout_turn 99999999999999999999", "BOARD", "DONE"),
            ["OK", "cell", "cell"])

    def test_one_is_our_own_stone_whatever_its_colour_or_place_in_the_list(self) -> None:
        ours, theirs = row(2, 0, 1, 2, 3), row(9, 0, 1, 2, 3)
        self.assertEqual(self.replies("START 15", *board(ours, theirs), *board(theirs, ours + ["14,0"])),
                         ["OK", "4,2", "4,9"])

    def test_each_rule_number_means_its_own_rules(self) -> None:
        # Their four must be blocked at 4,0, unless our own move wins first.
        threat = row(0, 0, 1, 2, 3)
        six = board(row(7, 3, 4, 5, 7, 8), threat + ["14,14"])
        white_six = board(row(7, 3, 4, 5, 7, 8), threat + ["14,14", "12,14"])
        shut = board(row(7, 4, 5, 7, 8) + ["14,14", "12,14"], threat + row(7, 3, 9))
        for rule, wins in {0: "yyy", 1: "nny", 2: "yyy", 3: "nny", 4: "nyy", 8: "yyn", 9: "nnn"}.items():
            with self.subTest(rule=rule):
                self.assertEqual(self.replies("START 15", f"INFO rule {rule}", *six, *white_six, *shut)[1:],
                                 ["6,7" if win == "y" else "4,0" for win in wins])
        self.assertEqual(self.replies("INFO rule 1", "START 15", *six), ["OK", "4,0"])

    def test_takeback_removes_the_named_stone_and_does_not_move(self) -> None:
        start = board(row(2, 0, 1, 2, 3), row(9, 0, 1, 2) + ["14,14"])
        self.assertEqual(self.replies("START 15", *start, "TAKEBACK 14,14", "TAKEBACK 4,2", "TURN 14,14"),
                         ["OK", "4,2", "OK", "OK", "4,2"])

    def test_a_wrong_line_is_an_error_and_changes_nothing(self) -> None:
        start = board(row(2, 0, 1, 2, 3), row(9, 0, 1, 2) + ["14,14"])
        wrong = ["TURN 0,2", "TURN 15,0", "TURN -1,3", "TURN 7", "TAKEBACK 7,7", *board(["1,1"], ["1,1"]),
                 "BOARD", "1,1,4", "DONE", "SWAP2BOARD", "1,1", "DONE"]
        replies = self.replies("START 15", *start, "TAKEBACK 4,2", *wrong, "TURN 9,9")
        self.assertEqual([reply.split()[0] for reply in replies], ["OK", "4,2", "OK"] + ["ERROR"] * 8 + ["4,2"])

    def test_the_spent_stones_of_a_continuous_game_are_nobodys_line(self) -> None:
        spent = [f"{cell},3" for cell in row(7, 5, 6, 7, 8, 9)]
        self.assertEqual(self.replies("START 15", "INFO rule 2", *board(row(2, 0, 1, 2, 3), [])[:-1], *spent, "DONE"),
                         ["OK", "4,2"])

    def test_swap2(self) -> None:
        stones = ["7,7", "8,7", "9,9", "6,6", "3,11"]
        _, lays, first, second = self.replies("START 15", "SWAP2BOARD", "DONE", "SWAP2BOARD", *stones[:3], "DONE",
                                              "SWAP2BOARD", *stones, "DONE")
        self.assertRegex(lays, r"^\d+,\d+ \d+,\d+ \d+,\d+$")
        self.assertEqual(len(set(lays.split())), 3)
        self.assertRegex(first, r"^(SWAP|\d+,\d+( \d+,\d+)?)$")
        self.assertRegex(second, r"^(SWAP|\d+,\d+)$")
        self.assertFalse(set(first.split()) & set(stones[:3]) or second in stones)
        self.assertEqual(self.replies("START 15", "SWAP2BOARD", "6,7", "0,0", "7,7", "14,14", "8,7", "DONE")[1], "SWAP")

    def test_end_stops_a_long_search_and_nothing_more_is_said(self) -> None:
        self.start()
        self.send("START 15")
        self.assertEqual(self.hear(), "OK")
        self.send("INFO timeout_turn 3600000", *board(["7,7", "6,9"], ["8,8", "7,9"]))
        time.sleep(1)
        self.send("END")
        self.assertIsNone(self.hear())
        self.assertEqual(self.engine.wait(60), 0)

    def test_the_end_of_input_ends_the_engine_even_inside_a_board(self) -> None:
        self.assertEqual(self.replies("START 15", "BOARD", "1,1,1"), ["OK"])


if __name__ == "__main__":
    unittest.main()
