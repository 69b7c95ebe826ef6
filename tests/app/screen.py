"""Runs the real window on an X server of its own, and plays it with real clicks and keys."""

import os
import queue
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO

from programs import BIN, ProgramTest

PATIENCE = float(os.environ.get("PARLOUR_PATIENCE", 60))  # seconds; only a failing test waits this long


class Display:
    """Xvfb on the first free display number."""

    def __init__(self, size: str = "1280x800", *options: str) -> None:
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset",
             *options],
            pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            self.name = ":" + pipe.readline().strip()

    def close(self) -> None:
        self.server.terminate()
        self.server.wait()


class Window:
    """One run of parlour --announce. It is ready once its first scene is on screen."""

    def __init__(self, env: dict[str, str], *words: object, folder: Path = Path("/"), program: Path = BIN / "parlour",
                 errors: "IO[str] | None" = None) -> None:
        self.env = env
        self.heard: list[str] = []
        self._lines: "queue.Queue[str | None]" = queue.Queue()
        self.process = subprocess.Popen([str(program), "--announce", *map(str, words)], env=env, cwd=folder,
                                        stdout=subprocess.PIPE, stderr=errors, text=True)
        threading.Thread(target=self._listen, daemon=True).start()
        self.expect("scene ")
        self.id = self.xdotool("search", "--all", "--pid", self.process.pid, "--name", "^Parlour$", check=False) or \
            self.xdotool("search", "--name", "^Parlour$")
        self.id = self.id.split()[-1]
        self.xdotool("windowmove", self.id, 0, 0)
        self.focus()

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            for line in output:
                self._lines.put(line.rstrip("\n"))
        self._lines.put(None)

    def next_line(self) -> "str | None":
        """The next announced line, or None once the program has ended."""
        try:
            line = self._lines.get(timeout=PATIENCE)
        except queue.Empty:
            raise AssertionError(f"the window said nothing more after {self.heard[-8:]}") from None
        if line is not None:
            self.heard.append(line)
        return line

    def expect(self, *starts: str) -> str:
        """Waits for the next announced line that begins with one of `starts`."""
        while (line := self.next_line()) is not None:
            if line.startswith(starts):
                return line
        raise AssertionError(f"the window closed before {starts}, after {self.heard[-8:]}")

    def xdotool(self, *words: object, check: bool = True) -> str:
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True,
                              check=check).stdout.strip()

    def focus(self) -> None:
        self.xdotool("windowraise", self.id, "windowfocus", "--sync", self.id)

    def keys(self, *names: str) -> None:
        """Keys by their X names, such as "h", "Return" or "ctrl+z"."""
        self.xdotool("key", "--delay", 20, *names)

    def click(self, x: float, y: float, hold: float = 0) -> None:
        """Presses and releases at once, or `hold` seconds apart."""
        pause = ["sleep", hold] if hold else []
        self.xdotool("mousemove", "--window", self.id, round(x), round(y), "mousedown", 1, *pause, "mouseup", 1)

    def pixels(self) -> bytes:
        """What the X server shows of the window, as raw pixels."""
        dump = subprocess.run(["xwd", "-silent", "-id", self.id], env=self.env, capture_output=True, check=True).stdout
        height, row = (int.from_bytes(dump[at:at + 4], "big") for at in (20, 48))
        return dump[-height * row:]

    def quit(self) -> int:
        self.keys("ctrl+q")
        return self.process.wait(PATIENCE)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class WindowTest(ProgramTest):
    display: Display

    @classmethod
    def setUpClass(cls) -> None:
        cls.display = Display()
        cls.addClassCleanup(cls.display.close)

    def setUp(self) -> None:
        super().setUp()
        self.env["DISPLAY"] = self.display.name

    def open(self, *words: object) -> Window:
        window = Window(self.env, *words, folder=self.folder)
        self.addCleanup(window.kill)
        return window

    def eventually(self, holds: Callable[[], bool], what: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not holds():
            self.assertLess(time.monotonic(), deadline, what)
            time.sleep(0.05)
