"""Watches any program from outside: what it puts on the X server's screen, and what it takes of the system."""

import ctypes
import os
import select
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from xclient import X11, Client, Frame, library, read_frames

DAMAGE = library("libXdamage.so.1", XDamageCreate=ctypes.c_ulong)
PATIENCE = 20  # seconds


class DamageEvent(ctypes.Structure):
    _fields_ = [("type", ctypes.c_int), ("serial", ctypes.c_ulong), ("sent", ctypes.c_int),
                ("display", ctypes.c_void_p), ("drawable", ctypes.c_ulong), ("damage", ctypes.c_ulong),
                ("level", ctypes.c_int), ("more", ctypes.c_int), ("time", ctypes.c_ulong),
                ("x", ctypes.c_short), ("y", ctypes.c_short), ("width", ctypes.c_ushort), ("height", ctypes.c_ushort),
                ("rest", ctypes.c_long * 24)]


class Screen(Client):
    """The server reports each change to the screen, whoever makes it."""

    def __init__(self, display_name: str) -> None:
        super().__init__(display_name)
        DAMAGE.XDamageQueryExtension(self.display, ctypes.byref(ctypes.c_int()), ctypes.byref(ctypes.c_int()))
        DAMAGE.XDamageCreate(self.display, self.root, 0)

    def next_change(self, seconds: float) -> "DamageEvent | None":
        if not X11.XPending(self.display):
            select.select([X11.XConnectionNumber(self.display)], [], [], max(0.0, seconds))
        if not X11.XPending(self.display):
            return None
        event = DamageEvent()
        X11.XNextEvent(self.display, ctypes.byref(event))
        return event

    def changes_during(self, seconds: float) -> int:
        end = time.monotonic() + seconds
        count = 0
        while time.monotonic() < end:
            count += self.next_change(end - time.monotonic()) is not None
        return count

    def wait_for_calm(self, seconds: float, at_most: float = 8) -> None:
        end = time.monotonic() + at_most
        while self.next_change(seconds) and time.monotonic() < end:
            pass

    def wait_for_picture(self) -> float:
        """The moment at which something other than black is first put on the screen."""
        while change := self.next_change(PATIENCE):
            moment = time.monotonic()
            image = ctypes.c_void_p(X11.XGetImage(self.display, self.root, change.x + change.width // 2,
                                                  change.y + change.height // 2, 1, 1, ctypes.c_ulong(0xFFFFFF), 2))
            lit = X11.XGetPixel(image, 0, 0) != 0
            X11.XDestroyImage(image)
            if lit:
                return moment
        raise TimeoutError("no window appeared")


@dataclass
class Running:
    process: "subprocess.Popen[bytes]"
    env: dict[str, str]
    launch_ms: float

    def xdotool(self, *words: object) -> str:
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True,
                              check=True).stdout

    def window(self) -> int:
        """The lowest on the screen, which is its main one."""
        return int(self.xdotool("search", "--onlyvisible", "--maxdepth", 1, "--class", ".").split()[0])

    def family(self) -> list[int]:
        """The program and those that it has started, such as the one that plays Parlour's sounds."""
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [self.process.pid, *(int(pid) for each in lists for pid in each.read_text().split())]

    def cpu_seconds(self) -> dict[int, float]:
        clocks = {pid: ctypes.c_int() for pid in self.family()}
        return {pid: time.clock_gettime(clock.value) for pid, clock in clocks.items()
                if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) == 0}

    def resident_mb(self) -> list[float]:
        """For each of the family."""
        pages = [int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in self.family()]
        return [count * os.sysconf("SC_PAGE_SIZE") / 2**20 for count in pages]

    def has_busy_worker(self) -> bool:
        """Whether a thread that has lowered its own priority is running."""
        state, niceness = 0, 16
        tasks = [task.read_text().rsplit(")")[-1].split() for task in Path(f"/proc/{self.process.pid}/task").glob("*/stat")]
        return any(task[state] == "R" and int(task[niceness]) > 0 for task in tasks)

    def frames(self, since: float = 0) -> list[Frame]:
        """Only Parlour keeps this log."""
        return [frame for frame in read_frames(Path(self.env["PARLOUR_FRAME_LOG"])) if frame.began >= since]


@contextmanager
def running(screen: Screen, command: list[str], env: dict[str, str]) -> Iterator[Running]:
    screen.wait_for_calm(0.05)
    started = time.monotonic()
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield Running(process, env, (screen.wait_for_picture() - started) * 1000)
        finally:
            process.terminate()
