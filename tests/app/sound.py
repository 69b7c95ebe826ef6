"""Listens to the window: OpenAL is told to write what it plays to a file, in place of a device."""

import array
from pathlib import Path


class Recorder:
    def __init__(self, folder: Path, env: dict[str, str]) -> None:
        self.file = folder / "heard.wav"
        self.file.unlink(missing_ok=True)
        config = folder / "alsoft.conf"
        config.write_text(f"channels = mono\nsample-type = int16\ndither = false\n[wave]\nfile = {self.file}\n")
        env.update(ALSOFT_CONF=str(config), ALSOFT_DRIVERS="wave")

    def samples(self) -> "array.array[int]":
        """All that has been played so far. The file's lengths are not yet filled in, so they are not read."""
        data = self.file.read_bytes().partition(b"data")[2][4:] if self.file.exists() else b""
        return array.array("h", data[:len(data) // 2 * 2])

    def peak(self) -> float:
        """From 0 to 1."""
        return max(map(abs, self.samples()), default=0) / 32768

    def finished(self) -> bool:
        """Whether something has sounded, and has been followed by half a second of silence."""
        return self.peak() > 0 and not any(self.samples()[-24000:])
