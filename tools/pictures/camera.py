"""Photographs and films the real window."""

import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from screen import Window

SLOWDOWN = 8  # The window runs this much slower than the film, so that even a busy machine misses no frame.
FRAME_MS = 40
LONGEST_PAUSE_MS = 400


def photograph(window: Window, size: tuple[int, int]) -> Image.Image:
    return Image.frombytes("RGB", size, window.pixels(), "raw", "BGRX")


def settled(window: Window, size: tuple[int, int], seconds: float = 1.5) -> Image.Image:
    """The picture, once it has stayed the same for so long."""
    before, now = None, photograph(window, size)
    while now != before:
        time.sleep(seconds)
        before, now = now, photograph(window, size)
    return now


class Film:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.shots: list[list[tuple[Image.Image, int]]] = []  # Each frame, with its length in milliseconds.

    def still(self, window: Window, length_ms: int) -> None:
        self.shots.append([(settled(window, self.size), length_ms)])

    @contextmanager
    def shot(self, window: Window, hold_ms: int = 900) -> Iterator[None]:
        """Films while the body plays, and until the picture rests. Pauses in between are cut short."""
        frames = [(settled(window, self.size), LONGEST_PAUSE_MS)]
        played = threading.Event()

        def roll() -> None:
            due = time.monotonic()
            rest = 0
            while rest < LONGEST_PAUSE_MS or not played.is_set():
                due += FRAME_MS * SLOWDOWN / 1000
                time.sleep(max(0, due - time.monotonic()))
                picture = photograph(window, self.size)
                last, length = frames[-1]
                if picture != last:
                    frames.append((picture, FRAME_MS))
                    rest = 0
                    continue
                rest = rest + FRAME_MS if played.is_set() else 0
                if length < LONGEST_PAUSE_MS:
                    frames[-1] = last, length + FRAME_MS

        camera = threading.Thread(target=roll, daemon=True)
        camera.start()
        yield
        played.set()
        camera.join()
        frames[-1] = frames[-1][0], hold_ms
        self.shots.append(frames)

    def save(self, path: Path, scratch: Path) -> None:
        """As a GIF. A shot has one palette and no dithering, so that what stands still costs nothing."""
        words = []
        for frames in self.shots:
            samples = [picture for picture, _ in frames[::-max(1, len(frames) // 3)]]
            sheet = Image.new("RGB", (self.size[0], self.size[1] * len(samples)))
            for place, picture in enumerate(samples):
                sheet.paste(picture, (0, place * self.size[1]))
            # One colour is left free, for gifsicle to mark unchanged pixels with.
            palette = sheet.quantize(255, Image.Quantize.LIBIMAGEQUANT)
            for picture, length in frames:
                file = scratch / f"{len(words)}.gif"
                picture.quantize(palette=palette, dither=Image.Dither.NONE).save(file, optimize=False)
                words += [f"--delay={length // 10}", str(file)]
        subprocess.run(["gifsicle", "--no-warnings", "-O3", "--lossy=15", "--loopcount=forever", *words, "-o", path],
                       check=True)
