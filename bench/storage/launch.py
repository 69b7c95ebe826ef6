#!/usr/bin/env python3
"""Times the real window's launch and its library's first page on the two databases that bench_storage left.

    bench/storage/launch.py FOLDER [RUNS]
"""

import os
import statistics
import sys
import time
from contextlib import closing
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests/app"))
from screen import Display, Window  # noqa: E402


def cpu_seconds(window: Window) -> float:
    tasks = Path(f"/proc/{window.process.pid}/task")
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks.iterdir()) / 1e9


def measure(env: dict[str, str], data: Path) -> dict[str, float]:
    start = time.monotonic()
    window = Window(env, "--data-dir", data, "--animation-speed", 0)
    launched, launch_cpu = time.monotonic(), cpu_seconds(window)
    window.keys("g")
    window.expect("scene library")
    times = {"launch": launched - start, "launch, CPU": launch_cpu,
             "first page": time.monotonic() - launched, "first page, CPU": cpu_seconds(window) - launch_cpu}
    window.quit()
    return times


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    runs: dict[str, list[dict[str, float]]] = {"few": [], "many": []}
    with closing(Display()) as display:
        for _ in range(int(sys.argv[2]) if len(sys.argv) > 2 else 15):
            for name, results in runs.items():
                results.append(measure({**os.environ, "DISPLAY": display.name}, folder / name))
    for what in runs["few"][0]:
        few, many = (statistics.median(run[what] for run in results) * 1000 for results in runs.values())
        print(f"{what}: {few:.0f} ms with few, {many:.0f} ms with many, ratio {many / few:.2f}")


if __name__ == "__main__":
    main()
