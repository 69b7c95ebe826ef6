"""The real window takes its language from the system or from --lang, with no locale generated for either."""

import unittest

from screen import WindowTest

FORK = ["--game", "tictactoe", "--hot-seat", "--moves", "a1 b2 c3 c1"]
HINTS = {
    "en": "hint a3 makes a fork: two threats at once",
    "vi": "hint a3 tạo nước đôi: dọa hai đường cùng lúc",
    "ja": "hint a3 ダブルリーチを作る手です",
}


class Languages(WindowTest):
    def test_the_flag_comes_before_the_locale_and_english_last(self) -> None:
        plain = {name: value for name, value in self.env.items() if not name.startswith(("LANG", "LC_"))}
        for locale, flags, language in [
            ({"LANG": "C"}, ["--lang", "ja"], "ja"),
            ({"LANG": "ja_JP.UTF-8"}, ["--lang", "vi"], "vi"),
            ({"LANG": "vi_VN"}, [], "vi"),
            ({"LANG": "vi_VN", "LC_ALL": "ja_JP.UTF-8"}, [], "ja"),
            ({"LANG": "en_GB.UTF-8", "LANGUAGE": "fr:ja"}, [], "ja"),
            ({"LANG": "fr_FR.UTF-8"}, [], "en"),
        ]:
            with self.subTest(locale=locale, flags=flags):
                self.env = {**plain, **locale}
                window = self.open(*FORK, *flags)
                window.keys("ctrl+h")
                self.assertEqual(window.expect("hint "), HINTS[language])
                self.assertEqual(window.quit(), 0)


if __name__ == "__main__":
    unittest.main()
