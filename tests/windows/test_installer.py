"""The installer and what it installs, under Wine, with real keys. scripts/windows-test runs this."""

import json
import os
import shutil
import sqlite3
import subprocess
import time
import unittest
from pathlib import Path

from programs import BIN, SOURCE
from screen import PATIENCE, Window, WindowTest

BUILD = BIN.parent
DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
PLACE = "Trò chơi của Thảo 囲碁"
INSTALLED = DRIVE / PLACE
CLI = INSTALLED / "bin/parlour-cli.exe"
NAME = "Thảo 𠮷田"
BOARDS = {"tictactoe": ("a1 b1 a2 b2 a3", "x"), "gomoku": ("h8 a1 i9 a2 j10 a3 k11 a4 l12", "black"),
          "othello": ("d3 c3 b3 d2 e1 d6 d7 e3 f4", "black")}


def running(name):
    """The ids of this Wine's processes of that name."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if (name.encode() in (process / "cmdline").read_bytes().split(b"\0")[0] and
                    str(DRIVE.parent).encode() in (process / "environ").read_bytes()):
                found.append(int(process.name))
        except OSError:
            continue
    return found


class Installed(WindowTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        # Nothing of Linux's may tell the programs where to keep things, or what language to speak.
        cls.plain = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "LANG"))}
        cls.plain["DISPLAY"] = cls.display.name
        manager = subprocess.Popen(["openbox"], env=cls.plain, stderr=subprocess.DEVNULL)
        cls.addClassCleanup(manager.wait)
        cls.addClassCleanup(manager.terminate)
        subprocess.run(["wineserver", "-p"], env=cls.plain, check=True)
        cls.addClassCleanup(subprocess.run, ["wineserver", "-k"], check=False)
        subprocess.run(["wine", "wineboot"], env=cls.plain, check=True, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL)
        cls.user = next(user for user in (DRIVE / "users").iterdir() if user.name != "Public")
        cls.data = cls.user / "AppData/Local/parlour"
        cls.starter = BUILD / "start-installed"
        cls.starter.write_text(f'#!/bin/sh\nexec wine "{INSTALLED}/bin/parlour.exe" "$@"\n')
        cls.starter.chmod(0o755)
        shutil.rmtree(INSTALLED, ignore_errors=True)
        (BUILD / "screenshots").mkdir(exist_ok=True)

    def setUp(self):
        super().setUp()
        self.env = dict(self.plain)
        if not CLI.exists():
            self.assertEqual(self.install(), 0)
        for log in self.data.glob("parlour.db*"):
            log.unlink()

    def wine(self, *words):
        return subprocess.run(["wine", *map(str, words)], env=self.env, cwd=self.folder, capture_output=True, text=True,
                              errors="replace", stdin=subprocess.DEVNULL, timeout=600, check=False)

    def install(self):
        # NSIS wants /D= without quotes, spaces or not.
        return self.wine(next(BUILD.glob("parlour-*-setup.exe")), "/S", *f"/D=C:\\{PLACE}".split()).returncode

    def run_program(self, name, *words, stdin=""):
        return self.wine(INSTALLED / f"bin/{name}.exe", *words)

    def open(self, *words):
        window = Window(self.env, *words, folder=self.folder, program=self.starter)
        self.addCleanup(window.kill)
        return window

    def play(self, window, cells):
        for cell in cells.split():
            window.keys(*cell, "Return")
            self.assertTrue(window.expect("move ").endswith(cell))

    def photograph(self, window, name):
        time.sleep(1)
        self.assertGreater(len(set(window.pixels()[::4])), 100, "the window shows a picture")
        subprocess.run(["xwd", "-silent", "-id", window.id, "-out", BUILD / f"screenshots/{name}.xwd"], env=self.env,
                       check=True)

    def plug_in_a_speaker(self):
        """ALSA writes what Wine plays to a file in the folder that this returns."""
        heard = self.folder / "heard"
        heard.mkdir()
        config = self.folder / "alsa.conf"
        config.write_text(f'pcm.default {{ type file file "{heard}/raw" slave.pcm {{ type null }} }}')
        self.env["ALSA_CONFIG_PATH"] = str(config)
        return heard

    def registry(self, key):
        return self.wine("reg", "query", "HKCU\\Software\\" + key, "/s").stdout

    def test_games_of_each_kind_outlast_a_kill_and_the_uninstaller(self):
        for game, (moves, winner) in BOARDS.items():
            window = self.open("--game", game, "--hot-seat", "--name1", NAME)
            self.play(window, moves)
            self.assertEqual(window.expect("over "), f"over {winner}")
            self.photograph(window, game)
            window.kill()
        heard = self.plug_in_a_speaker()
        window = self.open("--game", "blackjack", "--name1", NAME, "--cards", "6h 6s 5c 10d Kh 9s")
        window.keys("2", "5", "Return", "d")
        window.expect("over seat1 win")
        self.photograph(window, "blackjack")
        self.assertTrue(running("parlour-sound"))
        self.eventually(lambda: any(any(file.read_bytes()) for file in heard.iterdir()), "the cards are heard")
        window.kill()
        self.eventually(lambda: not running("parlour-sound"), "the sound's program ends with the window")

        games = self.cli("games", "--player", "thao")
        self.assertEqual([game["game"] for game in games], ["blackjack", "othello", "gomoku", "tictactoe"])
        self.assertEqual([self.cli("show", "--id", game["id"])["moves"] for game in games],
                         [["bet:25", "double"]] + [moves.split() for moves, _ in reversed(BOARDS.values())])
        self.assertIn(NAME, json.dumps(games, ensure_ascii=False))

        shortcut = self.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Parlour.lnk"
        keys = ("Classes\\.parlour", "Classes\\.sgf", "Microsoft\\Windows\\CurrentVersion\\Uninstall")
        self.assertTrue(shortcut.exists())
        self.assertEqual(["Parlour" in self.registry(key) for key in keys], [True] * 3)
        (INSTALLED / "bin/mine.txt").write_text("not ours to remove")
        self.assertEqual(self.wine(INSTALLED / "uninstall.exe", "/S").returncode, 0)
        self.eventually(lambda: not any("Parlour" in self.registry(key) for key in keys), "the registry is cleared")
        self.assertFalse(shortcut.exists())
        self.assertEqual(sorted(INSTALLED.rglob("*")), [INSTALLED / "bin", INSTALLED / "bin/mine.txt"])
        self.assertFalse((self.data / "cache").exists())
        database = sqlite3.connect(self.data / "parlour.db")
        self.addCleanup(database.close)
        self.assertEqual(database.execute("SELECT count(*) FROM games").fetchone(), (4,))

    def test_our_own_file_is_saved_under_any_name_and_opened_by_the_shell(self):
        window = self.open("--game", "othello", "--hot-seat", "--moves", "f5 d6")
        window.keys("ctrl+s")
        window.expect("scene save")
        subprocess.run(["xclip", "-selection", "clipboard"], input=f"{NAME}.parlour", text=True, env=self.env,
                       check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        time.sleep(2)  # Wine copies the X server's clipboard at its leisure.
        window.keys("ctrl+v", "Return")
        window.expect("notice Saved")
        window.keys("ctrl+c")
        self.eventually(lambda: "f5" in subprocess.run(["xclip", "-o", "-selection", "clipboard"], env=self.env,
                                                       capture_output=True, text=True, check=False).stdout.lower(),
                        "the game is on the clipboard")
        self.assertEqual(window.quit(), 0)
        self.assertEqual(self.cli("show", f"{NAME}.parlour")["moves"], ["f5", "d6"])
        for key in (".parlour", "Parlour.Game"):  # Windows lays the user's types over the machine's, and Wine does not.
            self.wine("reg", "copy", f"HKCU\\Software\\Classes\\{key}", f"HKCR\\{key}", "/s", "/f")
            self.addCleanup(self.wine, "reg", "delete", f"HKCR\\{key}", "/f")
        subprocess.run(["wine", "start", f"{NAME}.parlour"], env=self.env, cwd=self.folder, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.eventually(lambda: window.xdotool("search", "--onlyvisible", "--name", "^Parlour$", check=False) != "",
                        "the file opens a window")
        self.assertNotEqual(self.install(), 0, "a running Parlour is not replaced")
        self.wine("taskkill", "/im", "parlour.exe")
        self.eventually(lambda: not running("parlour.exe"), "it closes when it is asked to")
        self.assertEqual(self.install(), 0)

    def test_it_follows_the_user_s_language_and_dpi_and_fills_the_screen(self):
        setting = ("reg", "add", "HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/f", "/d")
        self.wine(*setting, 144)
        self.addCleanup(self.wine, *setting, 96)
        subprocess.run(["localedef", "-i", "ja_JP", "-f", "UTF-8", self.folder / "ja_JP.UTF-8"], check=True)
        self.env.update(LOCPATH=str(self.folder), LC_ALL="ja_JP.UTF-8")
        window = self.open("--game", "gomoku", "--hot-seat", "--window", "900x700")
        self.photograph(window, "japanese-144-dpi")
        for size in ("1280x800", "900x700"):
            window.keys("F11")
            self.eventually(lambda size=size: size in window.xdotool("getwindowgeometry", window.id), size)
        window.keys("F2", "h", "8", "Return")
        window.expect("move black h8")
        self.assertRegex("\n".join(window.heard), "[\u3040-\u30ff]")

    def test_an_outside_engine_plays_and_ends_with_its_manager(self):
        engine = f'"C:\\{PLACE}\\bin\\parlour-cli.exe" engine --protocol'
        here = f"env -C 'C:\\{PLACE}\\bin' './parlour-cli.exe' engine --protocol"
        result = self.cli("match", "--game", "othello", "--games", 2, "--time", 20, "--player1", f"gtp:{engine} gtp",
                          "--player2", f"nboard:{here} nboard")
        self.assertEqual(result["wins"] + result["losses"] + result["draws"], 2)
        match = ("match", "--game", "othello", "--player1", "random", "--games", 50, "--player2")
        self.assert_refused(1, ["cannot be started", "No such file"], *match, "gtp:C:\\absent.exe")
        self.assert_refused(1, ["exited with status 3"], *match, "gtp:cmd /c exit 3")
        shutil.copy(CLI, self.folder / "sleeper.exe")
        sleeper = "gtp:cmd /c sleeper.exe perft --game othello --depth 30"
        manager = subprocess.Popen(["wine", CLI, *map(str, match), sleeper], env=self.env, cwd=self.folder)
        self.addCleanup(manager.wait, PATIENCE)
        self.addCleanup(manager.kill)
        self.eventually(lambda: bool(running("sleeper.exe")), "the engine starts a program of its own")
        manager.kill()
        self.eventually(lambda: not running("sleeper.exe"), "that ends with the manager")

    def test_a_database_from_linux_opens_in_a_folder_of_any_name_and_a_diagram_is_drawn(self):
        (self.folder / NAME).mkdir()
        shutil.copy(SOURCE / "tests/fixtures/parlour-1.db", self.folder / NAME / "parlour.db")
        original = sqlite3.connect(self.folder / NAME / "parlour.db")
        (count,) = original.execute("SELECT count(*) FROM games").fetchone()
        original.close()
        self.assertEqual(len(self.cli("games", "--data-dir", NAME, "--limit", 1000)), count)
        (self.folder / "game.txt").write_text("f5d6c3")
        self.cli("convert", "game.txt", f"{NAME}\\図.png")
        self.assertTrue((self.folder / NAME / "図.png").read_bytes().startswith(b"\x89PNG\r\n"))


if __name__ == "__main__":
    unittest.main()
