"""Every catalogue in po/ translates every message of the sources, with the same placeholders."""

import gettext
import io
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]


def entries(po: bytes) -> dict[str, set[str]]:
    """The forms of each message that the window would show: gettext leaves out those that are empty or fuzzy."""
    mo = subprocess.run(["msgfmt", "-o", "-", "-"], input=po, stdout=subprocess.PIPE, check=True).stdout
    found: dict[str, set[str]] = {}
    for key, text in vars(gettext.GNUTranslations(io.BytesIO(mo)))["_catalog"].items():
        found.setdefault(key if isinstance(key, str) else key[0], set()).add(text)
    del found[""]
    return found


def english_entries(template: Path) -> dict[str, set[str]]:
    english = subprocess.run(["msgen", template], stdout=subprocess.PIPE, check=True).stdout
    return entries(english.replace(b"nplurals=INTEGER; plural=EXPRESSION", b"nplurals=2; plural=n != 1"))


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))


def faults(english: dict[str, set[str]], translated: dict[str, set[str]]) -> list[str]:
    found = []
    for message, forms in english.items():
        wanted = placeholders("".join(forms))
        if message not in translated:
            found.append(f"missing or fuzzy: {message!r}")
        elif any(placeholders(form) != wanted for form in translated[message]):
            found.append(f"other placeholders: {message!r}")
    return found


class Catalogues(unittest.TestCase):
    maxDiff = None

    def test_each_translates_all_of_the_sources(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            template = Path(folder) / "parlour.pot"
            subprocess.run([SOURCE / "scripts/messages", template], check=True)
            english = english_entries(template)
        self.assertEqual(english["{1} move"], {"{1} move", "{1} moves"})
        catalogues = sorted(SOURCE.glob("po/*.po"))
        self.assertLessEqual({"ja", "vi"}, {catalogue.stem for catalogue in catalogues})
        for catalogue in catalogues:
            with self.subTest(catalogue.name):
                self.assertEqual(faults(english, entries(catalogue.read_bytes())), [], "run scripts/messages")

    def test_a_faulty_catalogue_is_caught(self) -> None:
        catalogue = b"""
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "sound {1}"
msgstr "{1} ok"

msgid "empty"
msgstr ""

#, fuzzy
msgid "guessed"
msgstr "perhaps"

msgid "{1} beat {2}"
msgstr "{1} and {1}"
"""
        english = {text: {text} for text in ["sound {1}", "absent", "empty", "guessed", "{1} beat {2}"]}
        self.assertEqual(
            faults(english, entries(catalogue)),
            [
                "missing or fuzzy: 'absent'",
                "missing or fuzzy: 'empty'",
                "missing or fuzzy: 'guessed'",
                "other placeholders: '{1} beat {2}'",
            ],
        )


if __name__ == "__main__":
    unittest.main()
