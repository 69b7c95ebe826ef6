"""Blackjack in parlour-cli: show, odds, indices, review and simulate."""

import unittest
from typing import Any

from programs import ProgramTest


def flags_of(row: dict[str, str]) -> list[str]:
    return [] if row["flags"] == "-" else row["flags"].split()


class ShowTest(ProgramTest):
    def show(self, *words: object) -> Any:
        return self.cli("show", "--game", "blackjack", *words)

    def test_every_reference_deal_ends_as_it_should(self) -> None:
        for row in self.reference_rows("blackjack/deals.tsv"):
            with self.subTest(row["case"]):
                table = self.show(*flags_of(row), "--cards", row["cards"], "--moves", row["moves"])
                hands = [hand for seat in table["seats"] for hand in seat["hands"]]
                self.assertEqual(table["over"], row["legal"] == "-")
                if row["legal"] != "-":
                    self.assertEqual(table["legal"], row["legal"].split())
                    continue
                self.assertEqual(table["dealer"]["total"], int(row["dealer"]))
                self.assertEqual(", ".join(f"{hand['total']} {hand['outcome']}" for hand in hands), row["hands"])
                if row["chips"] != "-":
                    self.assertEqual([str(seat["chips"]) for seat in table["seats"]], row["chips"].split())

    def test_the_hole_card_is_hidden_and_left_out_of_the_total(self) -> None:
        table = self.show("--cards", "10h 6s Kc Ad", "--moves", "bet:10")
        self.assertEqual(table["dealer"], {"cards": ["6s", "hidden"], "total": 6})
        self.assertEqual(table["seats"][0]["hands"][0]["cards"], ["10h", "Kc"])
        self.assertIsNone(table["seats"][0]["hands"][0]["outcome"])

    def test_moves_and_cards_read_as_people_type_them(self) -> None:
        table = self.show("--cards", "th, 6♠, KC, ad", "--moves", "Bet 10, STAND")
        self.assertEqual(table["moves"], ["bet:10", "stand"])
        self.assertEqual(table["dealer"]["cards"], ["6s", "Ad"])

    def test_a_wrong_move_is_named_with_its_number_and_reason(self) -> None:
        show = ("show", "--game", "blackjack", "--cards", "10 6 9 10", "--moves")
        self.assert_refused(1, ["move 2", "split", "same value"], *show, "bet:10 split")
        self.assert_refused(1, ["move 1", "bet:1001", "more chips"], *show, "bet:1001")
        self.assert_refused(1, ["move 1", "bet:2.5", "whole number"], *show, "bet:2.5")
        self.assert_refused(1, ["move 1", "hit", "bet first"], *show, "hit")
        self.assert_refused(1, ["move 2", "'fold'"], *show, "bet:10 fold")

    def test_an_impossible_stack_or_table_is_refused(self) -> None:
        show = ("show", "--game", "blackjack")
        self.assert_refused(2, ["--cards", "A", "only 4"], *show, "--decks", 1, "--cards", "A A A A A")
        self.assert_refused(2, ["--cards", "Ah", "only 1"], *show, "--rules", "simple", "--cards", "Ah Ah")
        self.assert_refused(2, ["--cards", "'11h'"], *show, "--cards", "11h")
        self.assert_refused(2, ["--decks", "1 to 8"], *show, "--decks", 9)


class OddsTest(ProgramTest):
    def test_every_reference_hand_has_its_values(self) -> None:
        rows = self.reference_rows("blackjack/hand-values.tsv") + self.reference_rows("blackjack/simple-values.tsv")
        for row in rows:
            shoe = [] if row["shoe"] == "-" else ["--shoe", row["shoe"]]
            odds = self.cli("odds", *flags_of(row), "--hand", row["hand"], "--up", row["up"], *shoe)
            for action in ("stand", "hit", "double", "split"):
                with self.subTest(row=row, action=action):
                    if row[action] == "-":
                        self.assertNotIn(action, odds)
                    else:
                        self.assertAlmostEqual(odds[action], float(row[action]), delta=2e-4 if action == "split" else 1e-6)

    def test_every_reference_table_has_its_overall_value(self) -> None:
        for row in self.reference_rows("blackjack/overall.tsv"):
            with self.subTest(row["flags"]):
                self.assertAlmostEqual(self.cli("odds", *flags_of(row))["overall"], float(row["overall"]), delta=2e-5)

    def test_sixteen_against_a_ten_is_surrendered_where_that_is_allowed(self) -> None:
        odds = self.cli("odds", "--hand", "10 6", "--up", "K")
        self.assertEqual((odds["best"], odds["surrender"]), ("surrender", -0.5))
        odds = self.cli("odds", "--hand", "10 6", "--up", "K", "--surrender", "off")
        self.assertEqual(odds["best"], "hit")
        self.assertNotIn("surrender", odds)

    def test_a_sitting_is_advised_on_the_choice_that_waits(self) -> None:
        self.assertEqual(self.cli("odds", "--cards", "10 9 6 K", "--moves", "bet:10"),
                         self.cli("odds", "--hand", "10 6", "--up", 9))

    def test_impossible_cards_get_a_clear_error(self) -> None:
        self.assert_refused(2, ["5 aces", "only 4"], "odds", "--decks", 1, "--hand", "A A A A", "--up", "A")
        self.assert_refused(2, ["25 sixes"], "odds", "--hand", "10 6", "--up", 9, "--shoe", "1,1,1,1,1,24,1,1,1,1")
        self.assert_refused(2, ["bust at 26"], "odds", "--hand", "10 6 K", "--up", 9)
        self.assert_refused(2, ["two cards"], "odds", "--hand", "10", "--up", 9)
        self.assert_refused(2, ["--up"], "odds", "--hand", "10 6")
        self.assert_refused(2, ["ten counts"], "odds", "--shoe", "1,2,3")
        self.assert_refused(2, ["ten counts"], "odds", "--shoe", "1,1,1,1,-1,1,1,1,1,1")
        self.assert_refused(2, ["blackjack"], "odds", "--hand", "10 6", "--up", "A", "--shoe", "0,0,0,0,0,0,0,0,0,9")
        self.assert_refused(1, ["run out"], "odds", "--shoe", "0,0,0,0,0,0,0,0,0,2")
        self.assert_refused(2, ["not for othello"], "odds", "--game", "othello")


class IndicesTest(ProgramTest):
    def indices(self, *words: object) -> dict[tuple[str, str, str], int]:
        rows = self.cli("indices", "--game", "blackjack", *words)
        return {(row["hand"], row["up"], row["play"]): row["index"] for row in rows}

    def test_the_published_indices_are_met_within_one(self) -> None:
        lines = self.reference("blackjack/counting.md").read_text(encoding="utf-8").splitlines()
        published = [[cell.strip() for cell in line.split("|")[1:5]] for line in lines if line.startswith("|")][2:]
        self.assertEqual(len(published), 22)
        stands, hits = self.indices(), self.indices("--soft17", "hit")
        for hand, up, play, index in published:
            with self.subTest(hand=hand, up=up, play=play):
                name = "insurance" if hand == "any" else hand.replace(" ", ",")
                self.assertAlmostEqual(stands[name, up, play], int(index), delta=1)
        for key in (("11", "A", "double"), ("10", "A", "double"), ("12", "6", "stand"), ("15", "A", "surrender")):
            self.assertLess(hits[key], stands[key], key)

    def test_a_table_has_indices_only_for_the_plays_that_it_allows(self) -> None:
        indices = self.indices("--decks", 1, "--surrender", "off", "--split-hands", 1, "--double", "10-11")
        self.assertEqual({play for _, _, play in indices} - {"hit"}, {"insure", "stand", "double"})
        self.assertEqual({hand for hand, _, play in indices if play == "double"}, {"10", "11"})
        self.assert_refused(2, ["simple rules"], "indices", "--rules", "simple")


class ReviewTest(ProgramTest):
    def test_the_standard_decides_the_verdict_and_leaves_the_luck_alone(self) -> None:
        sitting = ("review", "--game", "blackjack", "--cards", "10h 4d 2s 9c 9d", "--moves", "bet:10 stand")
        exact, chart = self.cli(*sitting), self.cli(*sitting, "--standard", "chart")
        self.assertEqual((exact["moves"][0]["best"], exact["moves"][0]["verdict"]), ("hit", "good"))
        self.assertEqual((chart["moves"][0]["best"], chart["moves"][0]["loss"]), ("stand", 0))
        self.assertEqual((chart["accuracy"], chart["ledger"]), ({"seat1": 100}, exact["ledger"]))
        self.assert_refused(2, ["--standard", "chart, count or exact"], *sitting, "--standard", "basic")
        self.assert_refused(2, ["--standard", "not for othello"], "review", "--game", "othello", "--standard", "chart")

    def test_the_count_grades_plays_and_bets(self) -> None:
        # Six small cards go from one deck, so the next bet is at 6 x 52 / 46, and 16 against a 10 at 5 x 52 / 43.
        review = self.cli("review", "--game", "blackjack", "--decks", 1, "--surrender", "off", "--standard", "count",
                          "--cards", "2 3 4 5 6 6 10 10 6 7", "--moves", "bet:5 stand bet:30 stand",
                          "--ramp", "1,2,4,8,12", "--unit", 5)
        self.assertEqual([review["moves"][1][key] for key in ("true_count", "verdict")], [6, "best"])
        self.assertEqual([(bet["true_count"], bet["best"], bet["verdict"]) for bet in review["bets"]],
                         [(0, 5, "best"), (6, 60, "inaccuracy")])
        self.assertEqual(review["bet_accuracy"], {"seat1": 75})

    def test_each_decision_has_its_exact_cost_and_luck_is_kept_apart(self) -> None:
        # The published values: -0.540954 for standing on 10 6 against a ten, and -0.003303 for the table.
        review = self.cli("review", "--game", "blackjack", "--cards", "10 10 6 6 K", "--moves", "bet:100 stand")
        [move] = review["moves"]
        self.assertEqual((move["move"], move["best"], move["verdict"]), ("stand", "surrender", "mistake"))
        self.assertAlmostEqual(move["loss"], 0.040954, delta=1e-6)
        self.assertEqual(review["accuracy"], {"seat1": 72.7})
        self.assertAlmostEqual(review["ledger"]["seat1"]["luck"], 100 + 4.0954 + 0.3303, delta=1e-3)


class SimulateTest(ProgramTest):
    def test_the_default_table_has_the_published_edge(self) -> None:
        result = self.cli("simulate", "--rounds", 3_000_000, "--seed", 1)
        self.assertEqual(result["rounds"], 3_000_000)
        self.assertAlmostEqual(result["stderr"], 1.14 / 3_000_000 ** 0.5, delta=2e-5)
        self.assertAlmostEqual(result["mean"], -0.003536, delta=3 * result["stderr"])

    def test_a_ramp_of_one_to_twelve_wins_at_the_default_table(self) -> None:
        result = self.cli("simulate", "--standard", "count", "--ramp", "1,2,4,8,12", "--rounds", 3_000_000, "--seed", 1)
        self.assertGreater(result["mean"], 4 * result["stderr"])

    def test_a_wrong_ramp_is_refused(self) -> None:
        self.assert_refused(2, ["--ramp", "1,2,4,8,12"], "simulate", "--rounds", 1, "--ramp", "1-12")
        self.assert_refused(2, ["--ramp", "simple"], "simulate", "--rounds", 1, "--ramp", "1,2", "--rules", "simple")
        self.assert_refused(2, ["100000"], "simulate", "--rounds", 100_001, "--standard", "exact")

    def test_one_deck_lasts_for_four_seats(self) -> None:
        result = self.cli("simulate", "--rounds", 100_000, "--decks", 1, "--seats", 4, "--penetration", 100, "--seed", 2)
        self.assertAlmostEqual(result["mean"], 0, delta=0.02)

    def test_the_number_of_rounds_must_be_given(self) -> None:
        self.assert_refused(2, ["--rounds"], "simulate")
        self.assert_refused(2, ["--rounds", "'0'"], "simulate", "--rounds", 0)


if __name__ == "__main__":
    unittest.main()
