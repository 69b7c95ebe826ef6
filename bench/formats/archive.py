#!/usr/bin/env python3
"""Times the import of made-up RenjuNet archives of growing size, beside a bare XML parse of the same file.

    bench/formats/archive.py build/bin/parlour-cli [GAMES...]
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
import xml.parsers.expat
from pathlib import Path

PLAYERS = 12_000
TOURNAMENTS = 3_000
LINES = 300


def legal_line(program: str, chance: random.Random) -> list[str]:
    """20 to 70 stones huddled around the centre, as far as the rules allow them."""
    cells = [(7, 7)]
    for _ in range(chance.randint(20, 70)):
        while (cell := near(chance.choice(cells), chance)) in cells:
            pass
        cells.append(cell)
    moves = [f"{chr(ord('a') + column)}{row + 1}" for column, row in cells]
    done = subprocess.run([program, "show", "--game", "gomoku", "--rules", "renju", "--moves", " ".join(moves)],
                          capture_output=True, text=True, check=False)
    return moves[:int(done.stderr.split("move ")[1].split(":")[0]) - 1] if done.returncode else moves


def near(cell: tuple[int, int], chance: random.Random) -> tuple[int, int]:
    column, row = (min(14, max(0, place + chance.randint(-2, 2))) for place in cell)
    return column, row


def write_archive(path: Path, games: int, lines: list[list[str]], chance: random.Random) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write('<?xml version="1.0" encoding="UTF-8"?>\n<database version="1.0">\n'
                   '<rules><rule id="1" name="Soosyrv-8" category="1" /></rules>\n'
                   '<openings><opening id="1" abbr="D4" name="Kagetsu" /></openings>\n<players>\n')
        file.writelines(f'<player id="{i}" name="Player" surname="Nö{i}" country="1" />\n' for i in range(PLAYERS))
        file.write("</players>\n<tournaments>\n")
        file.writelines(f'<tournament id="{i}" name="Open {i}" year="2024" start="2024-05-04" rule="1" />\n'
                        for i in range(TOURNAMENTS))
        file.write("</tournaments>\n<games>\n")
        for i in range(games):
            black, white = chance.sample(range(PLAYERS), 2)
            file.write(f'<game id="{i}" publisher="1" tournament="{i * TOURNAMENTS // games}" round="{i % 9 + 1}" '
                       f'rule="1" black="{black}" white="{white}" bresult="{chance.choice(["0", "0.5", "1"])}" '
                       f'btime="" wtime="" opening="1" alt="a1,a2" swap="R-">\n'
                       f'<move>{" ".join(chance.choice(lines))}</move>\n</game>\n')
        file.write("</games>\n</database>\n")


def measure_import(program: str, archive: Path, folder: Path) -> str:
    started = time.monotonic()
    process = subprocess.Popen([program, "import", archive, "--data-dir", folder, "--json"], stdout=subprocess.PIPE)
    assert process.stdout
    report = json.load(process.stdout)
    usage = os.wait4(process.pid, 0)[2]
    return (f"{report['added']} added, {report['failed']} failed, {time.monotonic() - started:.1f} s "
            f"({usage.ru_utime + usage.ru_stime:.1f} s of CPU), {usage.ru_maxrss // 1024} MB")


def main() -> None:
    program = sys.argv[1]
    chance = random.Random(1)
    lines = [legal_line(program, chance) for _ in range(LINES)]
    print(f"{sum(map(len, lines)) / LINES:.0f} stones a game")
    for games in [int(word) for word in sys.argv[2:]] or [37_500, 75_000, 150_000]:
        with tempfile.TemporaryDirectory() as name:
            archive = Path(name, "games.rif")
            write_archive(archive, games, lines, chance)
            started = time.process_time()
            with archive.open("rb") as file:
                xml.parsers.expat.ParserCreate().ParseFile(file)
            print(f"{games} games in {archive.stat().st_size >> 20} MB, parsed bare in "
                  f"{time.process_time() - started:.2f} s of CPU: {measure_import(program, archive, Path(name))}")


if __name__ == "__main__":
    main()
