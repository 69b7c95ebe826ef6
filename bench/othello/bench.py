#!/usr/bin/env python3
"""Measures the Othello engine through parlour-cli. Peers are given as commands. A missed target exits with 1."""

import argparse
import csv
import json
import os
import resource
import shlex
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[2]
REFERENCE = Path(os.environ.get("PARLOUR_REFERENCE", SOURCE.parent / "shared/reference")) / "othello"


@dataclass
class Run:
    output: str
    cpu: float
    wall: float


def run(command: list[str]) -> Run:
    def cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    cpu_before, wall_before = cpu(), time.monotonic()
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{shlex.join(command)} failed: {done.stderr.strip()}")
    return Run(done.stdout, cpu() - cpu_before, time.monotonic() - wall_before)


def target(text: str, met: bool) -> bool:
    print(f"{text}: {'met' if met else 'MISSED'}", flush=True)
    return met


def problems(options: argparse.Namespace) -> list[dict[str, str]]:
    with options.ffo.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [row for row in rows if options.first <= int(row["number"]) <= options.last]


def solve(options: argparse.Namespace, problem: dict[str, str], threads: int) -> tuple[Run, int]:
    """The run and its nodes. A wrong answer ends the benchmark."""
    done = run([options.cli, "solve", "--game", "othello", "--position", problem["position"], "--json",
                "--threads", str(threads)])
    answer = json.loads(done.output)
    if answer["score"] != int(problem["score"]) or answer["move"] not in problem["best"].split():
        sys.exit(f"problem {problem['number']}: {answer['move']} for {answer['score']} is wrong")
    return done, answer["nodes"]


def zebra_seconds(command: str, problem: dict[str, str] | None) -> float:
    """With no problem, what it costs to start."""
    with tempfile.TemporaryDirectory() as folder:
        script, answer = Path(folder, "script"), Path(folder, "answer")
        script.write_text(problem["position"] + "\n" if problem else "%\n", encoding="utf-8")
        done = run([*shlex.split(command), "-n", "1", "-e", "0", "-script", str(script), str(answer)])
        if problem:
            black, _, white = answer.read_text(encoding="utf-8").split()[:3]
            if abs(int(black) - int(white)) != abs(int(problem["score"])):
                sys.exit(f"problem {problem['number']}: Zebra answered {black}-{white}")
        return done.cpu


def endgame(options: argparse.Namespace) -> bool:
    """FFO problems on one thread, in CPU time, turn about with Zebra. Its start-up is left out; ours is not."""
    start_up = zebra_seconds(options.zebra, None) if options.zebra else 0
    ours, theirs, nodes = 0.0, 0.0, 0
    for problem in problems(options):
        done, searched = solve(options, problem, 1)
        peer = zebra_seconds(options.zebra, problem) - start_up if options.zebra else 0
        ours, theirs, nodes = ours + done.cpu, theirs + peer, nodes + searched
        print(f"{problem['number']:>3} {searched / 1e6:7.1f} million nodes {done.cpu:6.2f} s"
              + (f"   Zebra {peer:6.2f} s" if options.zebra else ""), flush=True)
    print(f"all {nodes / 1e6:7.1f} million nodes {ours:6.2f} s, every answer right")
    if not options.zebra:
        return True
    return target(f"{ours / theirs:.2f} of Zebra's {theirs:.2f} s (at most 0.35)", ours <= theirs * 0.35)


def threads(options: argparse.Namespace) -> bool:
    """FFO problems on one thread and on two, turn about, by the wall clock. The machine must be otherwise idle."""
    seconds, nodes = [0.0, 0.0], [0, 0]
    for problem in problems(options):
        for index in (0, 1):
            done, searched = solve(options, problem, index + 1)
            seconds[index] += done.wall
            nodes[index] += searched
    for index, name in enumerate(("one thread ", "two threads")):
        print(f"{name} {nodes[index] / 1e6:7.1f} million nodes {seconds[index]:6.2f} s")
    return target(f"{seconds[0] / seconds[1]:.2f} times as fast (at least 1.6)", seconds[0] >= 1.6 * seconds[1])


def judgement(options: argparse.Namespace) -> bool:
    """Positions whose moves have known values, at depth 15, in CPU time, turn about with release 1.0."""
    with options.positions.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    programs = [options.cli] + ([options.release] if options.release else [])
    totals: list[dict[str, float]] = [defaultdict(float) for _ in programs]
    for row in rows:
        values = {move: int(value) for move, value in (pair.split(":") for pair in row["values"].split())}
        for program, total in zip(programs, totals):
            done = run([program, "best", "--game", "othello", "--position", row["position"], "--json",
                        "--depth", str(options.depth), "--seed", "1", "--threads", "1"])
            answer = json.loads(done.output)
            total["best"] += values[answer["move"]] == max(values.values())
            total["lost"] += max(values.values()) - values[answer["move"]]
            total["error"] += abs(answer["score"] - max(values.values()))
            total["bias"] += answer["score"] - max(values.values())
            total["nodes"] += answer["nodes"]
            total["cpu"] += done.cpu
    for name, total in zip(("this build ", "release 1.0"), totals):
        print(f"{name} best move {total['best'] / len(rows):.1%}, {total['lost'] / len(rows):.2f} discs lost a move, "
              f"mean error {total['error'] / len(rows):.2f}, bias {total['bias'] / len(rows):+.2f}, "
              f"{total['nodes'] / 1e6:.0f} million nodes, {total['cpu']:.1f} s")
    met = [target("the best move in 80%", totals[0]["best"] >= 0.8 * len(rows)),
           target("a mean error of at most 2.2", totals[0]["error"] <= 2.2 * len(rows))]
    if options.release:
        met.append(target("in no more time", totals[0]["cpu"] <= totals[1]["cpu"]))
    return all(met)


def match(options: argparse.Namespace, name: str, players: tuple[str, str], bounds: tuple[float, float],
          *more: object) -> bool:
    result: dict[str, Any] = json.loads(run([
        options.cli, "match", "--game", "othello", "--player1", players[0], "--player2", players[1], "--json",
        "--threads", "1", "--patience", "20000", "--seed", str(options.seed), *map(str, more)]).output)
    return target(f"{name}: +{result['wins']} ={result['draws']} -{result['losses']}, {result['score']:.1%} "
                  f"({bounds[0]:.0%} to {bounds[1]:.0%}), {result['player1']['mean_move_ms']:.0f} ms a move",
                  bounds[0] <= result["score"] <= bounds[1])


def peers(options: argparse.Namespace) -> bool:
    """Matches from the XOT openings, each played with both colours."""
    games = ("--openings", options.xot, "--games", options.games)
    met = []
    if options.rhino:
        met.append(match(options, "GRhino, at 30 ms", ("computer:8", f"gtp:{options.rhino}"), (0.95, 1),
                         *games, "--time", 30))
    if options.ntest:
        met.append(match(options, f"NTest, at depth {options.depth}", ("computer:8", f"nboard:{options.ntest}"),
                         (0.65, 1), *games, "--depth", options.depth))
    if not met:
        sys.exit("name a peer with --rhino or --ntest")
    return all(met)


def levels(options: argparse.Namespace) -> bool:
    """Each level against the one below, and level 1 against random moves, from the usual start."""
    met = []
    for level in range(options.first, options.last + 1):
        below = f"computer:{level - 1}" if level > 1 else "random"
        bounds = (0.0, 0.65) if level == 1 else (0.7, 1.0 if level == 8 else 0.92)
        met.append(match(options, f"level {level} against {below}", (f"computer:{level}", below), bounds,
                         "--games", 40 if level == 8 else options.games))
    return all(met)


def characters(options: argparse.Namespace) -> bool:
    """Each level against the same level of release 1.0, from the usual start."""
    met = []
    for level in range(options.first, min(options.last, 7) + 1):
        before = shlex.join([options.release, "engine", "--protocol", "gtp", "--level", str(level)])
        met.append(match(options, f"level {level} against itself in 1.0", (f"computer:{level}", f"gtp:{before}"),
                         (0.4, 0.6), "--games", options.games, "--size", options.size))
    return all(met)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", default=str(SOURCE / "build/bin/parlour-cli"))
    commands = parser.add_subparsers(required=True)
    for measure in (endgame, threads, judgement, peers, levels, characters):
        command = commands.add_parser(measure.__name__, help=measure.__doc__, description=measure.__doc__)
        command.set_defaults(measure=measure)
        if measure not in (judgement, peers):
            command.add_argument("--first", type=int, default=40 if measure in (endgame, threads) else 1)
            command.add_argument("--last", type=int, default=49 if measure in (endgame, threads) else 8)
        if measure in (endgame, threads):
            command.add_argument("--ffo", type=Path, default=REFERENCE / "ffo.tsv")
        elif measure is judgement:
            command.add_argument("--positions", type=Path, default=REFERENCE / "hard-30.tsv")
        else:
            command.add_argument("--games", type=int, default=100 if measure is levels else 200)
            command.add_argument("--seed", type=int, default=1)
        if measure in (judgement, peers):
            command.add_argument("--depth", type=int, default=15 if measure is judgement else 10)
        if measure in (judgement, characters):
            command.add_argument("--release", metavar="PATH", required=measure is characters,
                                 help="the parlour-cli of release 1.0")
        if measure is characters:
            command.add_argument("--size", type=int, default=8)
        if measure is endgame:
            command.add_argument("--zebra", metavar="COMMAND", help="such as 'env -C FOLDER ./scrzebra'")
        if measure is peers:
            command.add_argument("--xot", type=Path, default=REFERENCE / "xot.txt")
            command.add_argument("--rhino", metavar="COMMAND", help="such as 'gtp-rhino --level=3'")
            command.add_argument("--ntest", metavar="COMMAND", help="such as 'env -C FOLDER ./ntest x'")
    options = parser.parse_args()
    try:
        return 0 if options.measure(options) else 1
    except OSError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    sys.exit(main())
