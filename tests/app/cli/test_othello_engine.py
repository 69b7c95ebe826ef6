"""The Othello engine as parlour-cli shows it, and the faults that players have met in other programs."""

import filecmp
import platform
import re
import shutil
import subprocess
import unittest

from programs import BIN, ProgramTest

PASS = "f5 f6 d3 g5 h5 h4 f7 h6"
WIPE = "d3 c3 b3 d2 e1 d6 d7 e3 f4"
ENDING = ("e6 f4 d3 d6 f6 c4 c7 e2 f3 f5 e3 e7 f7 f2 g5 g6 h6 h4 c2 c3 b3 "
          "b4 c5 b5 f8 c6 a4 c1 f1 c8 e1 d2 h5 h7 d1 g1 a6 g4 b6 d7 e8 b7")


class OthelloEngine(ProgramTest):
    def ffo(self, number: int) -> dict[str, str]:
        return self.reference_rows("othello/ffo.tsv")[number - 1]

    def test_a_published_ending_is_solved_and_its_line_ends_the_game(self) -> None:
        problem = self.ffo(22)
        game = ("--game", "othello", "--position", problem["position"])
        answer = self.cli("solve", *game)
        self.assertEqual((answer["result"], answer["score"]), ("win", int(problem["score"])))
        self.assertIn(answer["move"], problem["best"].split())
        self.assertEqual(self.cli("show", *game, "--moves", " ".join(answer["line"]))["winner"], "white")

    def test_starting_to_solve_never_freezes_the_game(self) -> None:
        # Proving this problem takes billions of nodes, so an answer that is not proved was cut off by the clock.
        game = ("--game", "othello", "--position", self.ffo(55)["position"])
        answer = self.cli("best", *game, "--time", 1000)
        self.assertIn(answer["move"], self.cli("show", *game)["legal"])
        self.assertFalse(answer["proved"])

    def test_a_solve_that_runs_out_of_time_is_unknown(self) -> None:
        answer = self.cli("solve", "--game", "othello", "--time", 100)
        self.assertEqual((answer["result"], answer["score"], answer["move"]), ("unknown", None, None))

    def test_after_a_forced_pass_the_other_side_moves(self) -> None:
        for moves in (PASS, PASS + " pass"):
            self.assertIn(self.cli("best", "--game", "othello", "--moves", moves, "--depth", 4)["move"], ("c5", "e7"))

    def test_the_engine_finds_a_wipe_out_and_scores_it_as_the_whole_board(self) -> None:
        answer = self.cli("best", "--game", "othello", "--moves", WIPE[:-3], "--depth", 2)
        self.assertEqual((answer["move"], answer["score"]), ("f4", 64))

    def test_the_search_visits_as_many_nodes_as_it_did(self) -> None:
        # A change that should not alter play leaves these alone. One that should is kept only if a match says so.
        searches = [("best", "--moves", "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7", "--depth", 10, "--seed", 1),
                    ("solve", "--moves", ENDING),
                    ("best", "--size", 6, "--depth", 10, "--seed", 1),
                    ("best", "--size", 10, "--depth", 7, "--seed", 1)]
        nodes = [self.cli(*search, "--game", "othello")["nodes"] for search in searches]
        self.assertEqual(nodes, [104433, 287557, 94305, 7391])

    def test_a_seed_repeats_a_match(self) -> None:
        def games(seed: int) -> list[list[str]]:
            match = self.cli("match", "--game", "othello", "--level", 4, "--games", 2, "--seed", seed, "--threads", 1)
            return [game["moves"] for game in match["played"]]

        self.assertEqual(games(7), games(7))
        self.assertNotEqual(games(7), games(8))

    def test_training_that_is_killed_resumes_to_the_same_weights(self) -> None:
        with subprocess.Popen([BIN / "othello-train", self.folder / "killed", "10"], stdout=subprocess.PIPE) as trainer:
            next(line for line in trainer.stdout if line.startswith(b"round 8 of"))
            trainer.kill()
        self.assertFalse((self.folder / "killed/weights.bin").exists())
        resumed = self.run_program("othello-train", "killed", 10)
        whole = self.run_program("othello-train", "whole", 10)
        self.assertEqual((resumed.returncode, whole.returncode), (0, 0))
        self.assertIn("round 1 of", whole.stdout)
        self.assertNotIn("round 1 of", resumed.stdout)
        self.assertTrue(filecmp.cmp(self.folder / "killed/weights.bin", self.folder / "whole/weights.bin", False))

    def test_training_refuses_a_checkpoint_that_is_not_its_own(self) -> None:
        (self.folder / "model").write_text("something else")
        self.assert_refused(1, ["model", "no checkpoint"], self.folder, 10, program="othello-train")

    @unittest.skipUnless(platform.machine() == "x86_64" and shutil.which("objdump"), "needs objdump on x86-64")
    def test_only_the_avx2_search_has_instructions_that_a_processor_may_lack(self) -> None:
        listing = subprocess.run(["objdump", "-d", "--no-show-raw-insn", str(BIN / "parlour-cli")],
                                 capture_output=True, text=True, check=True).stdout
        newer = re.compile(r"\t(v[a-z0-9]+ +\S*%[xy]mm|(popcnt|lzcnt|andn|blsr|blsi|bzhi|shlx|shrx|sarx|mulx|rorx) )")
        users = [body.split("\n", 1)[0] for body in listing.split("\n\n") if newer.search(body)]
        self.assertTrue(any("Avx2Kernel" in name for name in users))
        self.assertEqual([name for name in users if "avx2" not in name.lower()], [])


if __name__ == "__main__":
    unittest.main()
