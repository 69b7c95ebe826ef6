"""The .deb in $PARLOUR_DEB must bring all that the programs use. scripts/check-package runs this."""

import gzip
import os
import re
import subprocess
import unittest
from pathlib import Path

from programs import BIN
from screen import WindowTest


def output(*words: str) -> str:
    return subprocess.run(words, capture_output=True, text=True, check=False).stdout


def field(name: str) -> str:
    return output("dpkg-deb", "--field", os.environ["PARLOUR_DEB"], name).strip()


def names(relations: str) -> set[str]:
    return set(re.findall(r"(?:^|[,|]) *([a-z0-9][a-z0-9.+-]+)", relations))


def brought() -> set[str]:
    """The packages that come with ours, however indirectly."""
    table = output("dpkg-query", "-W", "-f", "${Package}\t${Depends},${Pre-Depends}\n").splitlines()
    needs = {package: names(relations) for package, relations in (line.split("\t") for line in table)}
    found: set[str] = set()
    fresh = names(field("Depends"))
    while fresh:
        found |= fresh
        fresh = {need for package in fresh for need in needs.get(package, ())} - found
    return found


def owner(path: str) -> str:
    """dpkg may know a library by its name from before /lib was moved into /usr."""
    return output("dpkg-query", "-S", path, path.removeprefix("/usr")).split(":")[0]


class Deb(WindowTest):
    def test_every_library_and_font_in_use_comes_with_it(self) -> None:
        window = self.open("--game", "othello", "--hot-seat", "--lang", "ja", "--name1", "Nguyễn")
        window.keys("f", "5", "Return")
        window.expect("move black f5")
        window.keys("F1")
        window.expect("scene ")
        files = set(re.findall(r"/usr/\S+", Path(f"/proc/{window.process.pid}/maps").read_text()))
        files |= {os.path.realpath(path) for program in ("parlour-cli", "../libexec/parlour/parlour-sound")
                  for path in re.findall(r"=> (/\S+)", output("ldd", str(BIN / program)))}
        used = {owner(path) for path in files if re.search(r"\.(so[.\d]*|[ot]tf)$", path)}
        self.assertTrue(any(package.startswith("libsfml-audio") for package in used), used)
        self.assertIn("fonts-inter", used)
        # Another Japanese font may be installed and preferred; ours need only be there in case.
        self.assertEqual({package for package in used - brought() if not package.startswith("fonts-")}, set())
        self.assertLessEqual({"fonts-inter", "fonts-vollkorn", "fonts-vlgothic", "fonts-wqy-microhei"}, brought())

    def test_its_changelog_is_of_this_version(self) -> None:
        changelog = gzip.decompress((BIN.parent / "share/doc/parlour/changelog.gz").read_bytes()).decode()
        self.assertTrue(changelog.startswith(f"parlour ({field('Version')})"), changelog)


if __name__ == "__main__":
    unittest.main()
