"""parlour-cli players."""

import shutil
import unittest

from programs import SOURCE, ProgramTest


class Players(ProgramTest):
    def test_an_empty_folder_has_none(self) -> None:
        self.assertEqual(self.cli("players"), [])

    def test_the_names_of_release_1_0_are_players_with_their_stars_and_imported_ones_are_not(self) -> None:
        shutil.copy(SOURCE / "tests/fixtures/household-1/parlour.db", self.folder)
        players = {player["name"]: player["games"] for player in self.cli("players", "--data-dir", self.folder)}
        self.assertEqual({name: games["tictactoe"]["stars"] for name, games in players.items()},
                         {"You": 2, "Linh": 3, "Kenji": 0, "Anaïs": 0, "山田": 0})
        self.assertGreater(players["Anaïs"]["othello"]["rating"], players["山田"]["othello"]["rating"])
        self.assertEqual(players["Linh"]["othello"], {"rating": None, "rated_games": 0, "stars": 0})


if __name__ == "__main__":
    unittest.main()
