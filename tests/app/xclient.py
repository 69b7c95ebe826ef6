"""A connection of our own to an X server: input without starting a program for each key, and the frame log."""

import ctypes
from dataclasses import dataclass
from pathlib import Path


def library(name: str, **results: type) -> ctypes.CDLL:
    """`results` names the functions that return something wider than an int."""
    loaded = ctypes.CDLL(name)
    for function, result in results.items():
        getattr(loaded, function).restype = result
    return loaded


X11 = library("libX11.so.6", XOpenDisplay=ctypes.c_void_p, XDefaultRootWindow=ctypes.c_ulong,
              XStringToKeysym=ctypes.c_ulong, XKeysymToKeycode=ctypes.c_ubyte, XGetImage=ctypes.c_void_p,
              XGetPixel=ctypes.c_ulong)
XTEST = library("libXtst.so.6")
NOW = ctypes.c_ulong(0)


class Client:
    def __init__(self, display_name: str) -> None:
        self.display = ctypes.c_void_p(X11.XOpenDisplay(display_name.encode()))
        self.root = ctypes.c_ulong(X11.XDefaultRootWindow(self.display))

    def close(self) -> None:
        X11.XCloseDisplay(self.display)

    def keys(self, *names: str) -> None:
        """Keys by their X names, such as "h", "Return" or "Control_L+z"."""
        for name in names:
            codes = [X11.XKeysymToKeycode(self.display, ctypes.c_ulong(X11.XStringToKeysym(part.encode())))
                     for part in name.split("+")]
            for code, down in [(code, True) for code in codes] + [(code, False) for code in reversed(codes)]:
                XTEST.XTestFakeKeyEvent(self.display, code, down, NOW)
        X11.XFlush(self.display)

    def point(self, x: float, y: float) -> None:
        XTEST.XTestFakeMotionEvent(self.display, -1, round(x), round(y), NOW)
        X11.XFlush(self.display)

    def click(self) -> None:
        for down in (True, False):
            XTEST.XTestFakeButtonEvent(self.display, 1, down, NOW)
        X11.XFlush(self.display)

    def place(self, window: int, width: int, height: int) -> None:
        X11.XMoveResizeWindow(self.display, ctypes.c_ulong(window), 0, 0, width, height)
        X11.XFlush(self.display)


@dataclass
class Frame:
    """A line of the file that PARLOUR_FRAME_LOG names. Its moments are those of time.monotonic()."""

    began: float
    shown: float
    pixels: int
    texture_bytes: int


def read_frames(log: Path) -> list[Frame]:
    rows = [map(int, line.split()) for line in log.read_text().splitlines(keepends=True) if line.endswith("\n")]
    return [Frame(began / 1e6, shown / 1e6, pixels, held) for began, shown, pixels, held in rows]
