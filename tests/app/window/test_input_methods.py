"""The keys under a real IBus, GNOME's input method, and the fonts for the names that people type with one."""

import os
import signal
import subprocess
import unittest

from screen import WindowTest


class InputMethodTest(WindowTest):
    def start(self, *words):
        """Runs a service, and ends it and its children after the test."""
        service = subprocess.Popen(words, env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                                   start_new_session=True)
        self.addCleanup(self.end, service)
        return service

    def end(self, service):
        if service.returncode is None:
            os.killpg(service.pid, signal.SIGKILL)
            service.wait()

    def ask(self, *words):
        return subprocess.run(words, env=self.env, capture_output=True, text=True, check=False).stdout.strip()

    def start_session(self, method):
        subprocess.run(["xprop", "-root", "-remove", "XIM_SERVERS"], env=self.env, check=True)
        self.env = {name: value for name, value in self.env.items() if not name.startswith(("IBUS_", "WAYLAND_"))}
        self.env["PATH"] = "/usr/bin:" + self.env["PATH"]  # Anthy's engine needs the system's own Python.
        self.env.update(HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder), LC_ALL="C.UTF-8",
                        GSETTINGS_BACKEND="keyfile", NO_AT_BRIDGE="1", XMODIFIERS=f"@im={method}",
                        DBUS_SESSION_BUS_ADDRESS=f"unix:path={self.folder}/bus")
        self.start("dbus-daemon", "--session", "--nofork", f"--address={self.env['DBUS_SESSION_BUS_ADDRESS']}")
        self.eventually((self.folder / "bus").exists, "the session's bus starts")

    def await_server(self, method):
        self.eventually(lambda: f"@server={method}" in self.ask("xprop", "-root", "XIM_SERVERS"), f"{method} starts")

    def name_field(self):
        """A window with the focus on a new player's name."""
        window = self.open("--animation-speed", 0, "--mute")
        window.keys("a")
        window.expect("focus Name")
        return window

    def await_name(self, window, name):
        while window.expect("focus ").split(":", 1)[1].strip() != name:
            pass


class IBus(InputMethodTest):
    def use(self, engine):
        settings = self.folder / "config/glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text("[org/freedesktop/ibus/engine/anthy/common]\ninput-mode=0\n")  # Hiragana.
        self.start_session("ibus")
        self.daemon = self.start("ibus-daemon", "--panel=disable", "--emoji-extension=disable", "--config=disable",
                                 "--cache=refresh", "--xim")
        self.await_server("ibus")

        def chosen():
            self.ask("ibus", "engine", engine)
            return self.ask("ibus", "engine") == engine

        self.eventually(chosen, f"{engine} is chosen")

    def assert_games_get_their_keys(self):
        window = self.open("--game", "gomoku", "--hot-seat", "--mute")
        window.keys("c", "3", "Return")
        self.assertEqual(window.expect("move "), "move black c3")
        self.assertEqual(window.quit(), 0)
        window = self.open("--game", "blackjack", "--cards", "2h 10s 3c 8d 4h 5s", "--animation-speed", 0, "--mute")
        window.keys("Return")
        window.expect("turn seat1 play")
        window.keys("h")
        self.assertEqual(window.expect("move "), "move seat1 hit")
        window.keys("s")
        self.assertEqual(window.expect("move "), "move seat1 stand")

    def test_with_an_english_layout_games_and_names_get_their_keys(self):
        self.use("xkb:us::eng")
        self.assert_games_get_their_keys()
        window = self.name_field()
        window.keys("A", "n", "n", "x", "BackSpace", "a")
        self.await_name(window, "Anna")

    def test_in_japanese_mode_games_get_their_keys_and_a_name_is_composed(self):
        self.use("anthy")
        self.assert_games_get_their_keys()
        window = self.name_field()
        window.keys(*"yamadatarou", "Return")
        self.await_name(window, "やまだたろう")
        self.assertEqual(window.quit(), 0)

    def test_a_vietnamese_name_is_typed_in_telex_and_the_game_then_gets_its_keys(self):
        self.use("Unikey")
        window = self.name_field()
        window.keys(*"Thaor", "space", *"DDuwcs", "Return")
        window.expect("scene title")
        window.keys("4")
        window.expect("scene setup")
        window.keys("Return")
        window.expect("scene tictactoe")
        window.keys("a", "1", "Return")
        self.assertEqual(window.expect("move "), "move x a1")
        self.assertEqual(window.quit(), 0)
        self.assertEqual(self.cli("games")[0]["players"][0]["name"], "Thảo Đức")

    def test_a_click_does_not_lose_the_word_that_is_being_composed(self):
        self.use("Unikey")
        window = self.name_field()
        window.keys(*"Thaor")
        window.click(2, 400)
        self.await_name(window, "Thảo")

    def test_typing_goes_on_when_the_input_method_dies(self):
        self.use("xkb:us::eng")
        window = self.name_field()
        window.keys("a")
        self.await_name(window, "a")
        self.end(self.daemon)
        window.keys(*["b"] * 10)
        self.assertIn("ab", window.expect("focus "))
        self.assertEqual(window.quit(), 0)


if __name__ == "__main__":
    unittest.main()
