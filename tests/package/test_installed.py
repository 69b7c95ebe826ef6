"""An installed Parlour, whose source and build folders are gone. scripts/check-package runs this."""

import os
import re
import shlex
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from programs import BIN, SOURCE, ProgramTest
from screen import WindowTest
from sound import Recorder

PREFIX = BIN.parent
SHARE = PREFIX / "share"
BOTS = (SOURCE / "docs/bots.md").read_text(encoding="utf-8")
JAPANESE = "[\u3040-\u30ff]"


class ToolTest(ProgramTest):
    def tool(self, *words: object, quiet: bool = True) -> str:
        """What a command prints. It must succeed and, if `quiet`, complain of nothing."""
        done = subprocess.run(list(map(str, words)), env=self.env, cwd=self.folder, capture_output=True, text=True,
                              check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        if quiet:
            self.assertEqual(done.stderr, "")
        return done.stdout

    def commands(self) -> list[str]:
        found = re.findall(r"^  ([a-z]+) ", self.tool(BIN / "parlour-cli", "--help"), re.MULTILINE)
        self.assertIn("perft", found)
        return found

    def flags(self, program: str, *command: str) -> set[str]:
        found = set(re.findall(r"^  (--\S+)", self.tool(BIN / program, *command, "--help"), re.MULTILINE))
        self.assertIn("--config", found)
        return found


class Playing(WindowTest):
    def test_a_move_is_played_heard_answered_and_stored(self) -> None:
        recorder = Recorder(self.folder, self.env)
        window = self.open("--game", "othello", "--level", 3)
        window.keys("f", "5", "Return")
        window.expect("move black f5")
        window.expect("move white ")
        self.eventually(lambda: recorder.peak() > 0, "the moves make a sound")
        self.assertEqual(window.quit(), 0)
        self.assertEqual([game["game"] for game in self.cli("games")], ["othello"])

    def test_it_plays_in_japanese_whatever_the_locale(self) -> None:
        self.env["LC_ALL"] = "C"
        window = self.open("--game", "gomoku", "--hot-seat", "--lang", "ja")
        window.keys("h", "8", "Return")
        window.expect("move black h8")
        window.keys("F2", "h", "9", "Return")
        window.expect("move white h9")
        self.assertRegex("\n".join(window.heard), JAPANESE)

    def test_it_runs_through_a_link(self) -> None:
        (self.folder / "link").symlink_to(BIN / "parlour")
        subprocess.run(["./link", "--screenshot", "title.png"], env=self.env, cwd=self.folder, check=True)
        self.assertTrue((self.folder / "title.png").read_bytes().startswith(b"\x89PNG"))


class Tree(ToolTest):
    def test_all_art_and_catalogues_are_there_and_no_weights(self) -> None:
        folders = ("assets", "shaders", "po")
        sources = self.tool("git", "-C", SOURCE, "ls-tree", "-r", "--name-only", "HEAD", *folders).split()
        self.assertIn("po/ja.po", sources)
        for source in map(Path, sources):
            if source.suffix == ".po":
                self.assertTrue((SHARE / "locale" / source.stem / "LC_MESSAGES/parlour.mo").is_file(), source)
            elif source.parts[0] != "po":
                built_in = source.suffix == ".bin" or source.parent.name == "openings"
                self.assertEqual((SHARE / "parlour" / source).is_file(), not built_in, source)

    def test_the_desktop_entry_is_valid_and_names_what_is_installed(self) -> None:
        path = SHARE / "applications/parlour.desktop"
        self.assertEqual(self.tool("desktop-file-validate", path), "")
        entry = dict(line.split("=", 1) for line in path.read_text(encoding="utf-8").splitlines()[1:])
        program, operand = entry["Exec"].split()
        self.assertTrue(os.access(BIN / program, os.X_OK))
        self.assertEqual(operand, "%f")
        known = ElementTree.parse(SHARE / "mime/packages/parlour.xml").getroot()
        self.assertEqual(entry["MimeType"], "".join(f"{kind.get('type')};" for kind in known))
        self.assertTrue((SHARE / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg").is_file())

    def test_the_appstream_data_is_valid_and_of_this_version(self) -> None:
        path = SHARE / "metainfo/org.example.parlour.metainfo.xml"
        self.tool("appstreamcli", "validate", "--no-net", path, quiet=False)
        newest = ElementTree.parse(path).findall("releases/release")[0].get("version")
        self.assertEqual(self.tool(BIN / "parlour", "--version"), f"parlour {newest}\n")


class Manuals(ToolTest):
    def page(self, program: str) -> str:
        self.env.update(LC_ALL="C.UTF-8", MANWIDTH="200")
        return self.tool("man", "--warnings", "-M", SHARE / "man", program)

    def test_the_window_s_page_explains_exactly_its_flags(self) -> None:
        options = self.page("parlour").split("\nOPTIONS\n")[1].split("\nEXIT STATUS\n")[0]
        self.assertEqual(set(re.findall(r"^ {7}(--\S+)", options, re.MULTILINE)), self.flags("parlour"))

    def test_each_command_s_section_gives_exactly_its_flags(self) -> None:
        commands, rest = self.page("parlour-cli").split("\nCOMMANDS\n")[1].split("\nCOMMON FLAGS\n")
        common = set(re.findall(r"^ {7}(--\S+)", rest, re.MULTILINE))
        sections = {text.split()[0]: text for text in re.split(r"^ {3}(?=\S)", commands, flags=re.MULTILINE)[1:]}
        self.assertEqual(list(sections), self.commands())
        for command, text in sections.items():
            own, _, taken = text.partition("Of the common flags")
            flags = set(re.findall(r"^ {7}(--\S+)", own, re.MULTILINE))
            flags |= set(re.findall(r"--[\w-]+", taken)) if taken else common
            self.assertEqual(flags, self.flags("parlour-cli", command), command)


class Completion(ToolTest):
    def offered(self, line: str) -> set[str]:
        """What Tab offers at the end of `line`."""
        words = re.findall(r"[=:]|[^ =:]+", line) + [""] * line.endswith(" ")
        self.env["PATH"] = f"{BIN}:{os.environ['PATH']}"
        return set(self.tool("bash", "-c", f"""
            source /usr/share/bash-completion/bash_completion
            source {shlex.quote(str(SHARE / "bash-completion/completions" / words[0]))}
            compopt() {{ :; }}
            COMP_LINE={shlex.quote(line)} COMP_POINT={len(line)}
            COMP_WORDS=({shlex.join(words)}) COMP_CWORD={len(words) - 1}
            _parlour {words[0]}
            printf '%s\\n' "${{COMPREPLY[@]}}"
            """).split())

    def test_every_command_and_flag_is_offered(self) -> None:
        self.assertEqual(self.offered("parlour --"), self.flags("parlour"))
        self.assertEqual(self.offered("parlour-cli "), {*self.commands(), "--help", "--version"})
        for command in self.commands():
            self.assertEqual(self.offered(f"parlour-cli {command} --"), self.flags("parlour-cli", command))

    def test_values_are_offered(self) -> None:
        (self.folder / "saved.sgf").touch()
        (self.folder / "shelf").mkdir()
        for line, values in {
            "parlour --game ": "blackjack othello gomoku tictactoe",
            "parlour --game=o": "othello",
            "parlour --rules ca": "casino caro caro-overline",
            "parlour --level ": "1 2 3 4 5 6 7 8",
            "parlour --lang ": "auto en vi ja",
            "parlour --payout 3:": "2",
            "parlour --player2 g": "gtp: gomocup:",
            "parlour --name1 ": "",
            "parlour --data-dir s": "shelf",
            "parlour --hot-seat sa": "saved.sgf",
            "parlour-cli engine --protocol ": "gtp nboard gomocup",
        }.items():
            with self.subTest(line):
                self.assertEqual(self.offered(line), set(values.split()))


class Library(ToolTest):
    def test_the_manual_s_bot_builds_and_plays_a_whole_legal_game(self) -> None:
        blocks = dict(re.findall(r"```(\w+)\n(.*?)```", BOTS, re.DOTALL))
        self.assertLessEqual(len(blocks["cpp"].splitlines()), 20)
        (self.folder / "bot.cpp").write_text(blocks["cpp"])
        (self.folder / "CMakeLists.txt").write_text(blocks["cmake"])
        self.tool("cmake", "-S", ".", "-B", "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={PREFIX}")
        self.assertIn(f"Parlour_DIR:PATH={PREFIX}/", (self.folder / "build/CMakeCache.txt").read_text())
        self.tool("cmake", "--build", "build")
        self.assertTrue(self.cli("show", "--game", "othello", "--moves", self.tool("build/bot"))["over"])

    def test_every_header_that_the_manual_names_compiles(self) -> None:
        headers = re.findall(r"`(\S+\.hpp)`", BOTS)
        headers += [name.replace("othello", game) for name in headers for game in ("gomoku", "tictactoe")]
        (self.folder / "all.cpp").write_text("".join(f'#include "{name}"\n' for name in headers))
        self.tool("c++", "-std=c++20", "-fsyntax-only", "-I", PREFIX / "include/parlour", "all.cpp")


if __name__ == "__main__":
    unittest.main()
