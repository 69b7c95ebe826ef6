"""Blackjack's school in the real window, with a pupil who works the answers out from the cards."""

import unittest

from screen import Window, WindowTest


def total(cards: list[str]) -> int:
    points = [1 if card[0] == "A" else int(card[:-1]) if card[0].isdigit() else 10 for card in cards]
    return sum(points) + (10 if 1 in points and sum(points) <= 11 else 0)


def key_for(question: str, shown: str) -> str:
    """The key of the right answer to a question on the rules."""
    hand, _, dealer = shown.removeprefix("drill ").partition(" · Dealer ")
    mine, theirs = total(hand.split()), total(dealer.split())
    if "count?" in question:
        return "abc"[question.partition("? ")[2].split(" · ").index(str(mine))]
    if "must the dealer" in question:
        return "h" if theirs < 17 else "s"
    return "c" if mine > 21 or mine < theirs <= 21 else "b" if mine == theirs else "a"


class SchoolWindowTest(WindowTest):
    def step(self, window: Window, key: str, line: str) -> str:
        window.keys(key)
        return window.expect(line)

    def test_a_passed_step_and_a_failed_one_are_on_the_progress_page_after_a_restart(self) -> None:
        window = self.open("--animation-speed", 0)
        self.step(window, "r", "scene progress")
        self.step(window, "1", "text ")
        self.step(window, "l", "scene school")
        for _ in range(7):
            self.step(window, "Return", "lesson ")
        for _ in range(10):
            question = self.step(window, "Return", "question ")
            self.assertEqual(self.step(window, key_for(question, window.expect("drill ")), "answer "), "answer right")
        self.assertEqual(window.expect("school "), "school rules passed 10 10")
        self.step(window, "Return", "scene mark")
        self.step(window, "Return", "lesson A hard total")
        for key in ["l"] + ["Return"] * 14:
            self.step(window, key, "drill ")
            self.step(window, "s", "answer ")
        self.assertEqual(window.expect("school "), "school hard failed 5 15")
        self.assertEqual(window.quit(), 0)

        window = self.open("--animation-speed", 0)
        self.step(window, "r", "scene progress")
        page = self.step(window, "1", "text Blackjack")
        self.assertIn("Passed: The rules. Not passed yet: Hard totals.", page)


if __name__ == "__main__":
    unittest.main()
