"""Blackjack in parlour-cli: show, odds and simulate."""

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


if __name__ == "__main__":
    unittest.main()
