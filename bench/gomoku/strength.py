#!/usr/bin/env python3
"""Measures Gomoku's engine through parlour-cli: forced wins, matches against a peer, and the levels."""

import argparse
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any


def cli(options: argparse.Namespace, command: str, *words: object) -> Any:
    done = subprocess.run([options.cli, command, "--game", "gomoku", "--json", *map(str, words)],
                          stdout=subprocess.PIPE, text=True, check=False)
    if not done.stdout:
        sys.exit(done.returncode)
    return json.loads(done.stdout)


def wins(options: argparse.Namespace) -> None:
    """Counts a win only if it is proved in time and its line replays to five."""
    rows = [line.split("\t") for line in options.file.read_text().splitlines() if not line.startswith("#")]
    times = []
    for rules, moves, *_ in rows:
        solved = cli(options, "solve", "--rules", rules, "--moves", moves, "--time", options.time, "--threads", 1)
        end = cli(options, "show", "--rules", rules, "--moves", " ".join([moves, *solved["line"]]))
        if solved["result"] == "win" and end["winner"] == solved["side"] and solved["time_ms"] <= options.time:
            times.append(solved["time_ms"])
        else:
            print(f"not proved ({solved['result']}): {rules} {moves}")
    times.sort()
    print(f"{len(times)} of {len(rows)} proved; the slowest took {times[-5:]} ms; load {os.getloadavg()[0]:.1f}")


def match(options: argparse.Namespace, name: str, *words: object) -> None:
    starts = ("--openings", options.openings) if options.openings else ("--opening", "balanced")
    result = cli(options, "match", "--games", options.games, "--seed", options.seed, "--threads", 1, "--rules",
                 options.rules, *starts, *words)
    players = (result["player1"], result["player2"])
    print(f"{name}: +{result['wins']} ={result['draws']} -{result['losses']}, {result['score']:.1%},",
          f"Elo {result['elo']:+.0f} ± {result['elo_error']:.0f};",
          f"ms a move {[player['mean_move_ms'] for player in players]},",
          f"longest {[player['longest_move_ms'] for player in players]},",
          f"forfeits {[player['time_losses'] + player['fault_losses'] for player in players]};",
          f"load {os.getloadavg()[0]:.1f}", flush=True)


def served(options: argparse.Namespace, program: str, *words: object) -> str:
    """A parlour-cli as a Gomocup player, which keeps to its own limits whatever the match allows."""
    command = [program, "engine", "--protocol", "gomocup", "--threads", 1, "--seed", options.seed + 1, *words]
    return "gomocup:" + shlex.join(map(str, command))


def peer(options: argparse.Namespace) -> None:
    match(options, options.command, "--player1", served(options, options.cli, "--level", 8, "--time", options.time),
          "--player2", f"gomocup:{options.command}", "--time", options.time * options.odds)


def levels(options: argparse.Namespace) -> None:
    for level in options.levels:
        if options.against:
            name, opponent = options.against, served(options, options.against, "--level", level)
        else:
            name, opponent = level - 1, f"computer:{level - 1}"
        match(options, f"level {level} against {name}", "--player1", f"computer:{level}", "--player2", opponent)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", default="build/bin/parlour-cli")
    commands = parser.add_subparsers(required=True)

    solving = commands.add_parser("wins", help="prove each row of a table: rules, a tab, moves")
    solving.add_argument("file", type=Path)
    solving.add_argument("--time", type=int, default=3000, help="milliseconds for each")
    solving.set_defaults(run=wins)

    against_peer = commands.add_parser("peer", help="play level 8 against a Gomocup engine")
    against_peer.add_argument("command")
    against_peer.add_argument("--time", type=int, default=100, help="milliseconds a move")
    against_peer.add_argument("--odds", type=int, default=1, help="the peer has this many times as long")
    against_peer.set_defaults(run=peer)

    steps = commands.add_parser("levels", help="play each of these levels against the one below")
    steps.add_argument("levels", type=int, nargs="+")
    steps.add_argument("--against", metavar="CLI", help="play the same level of this other parlour-cli instead")
    steps.set_defaults(run=levels)

    for each in (against_peer, steps):
        each.add_argument("--openings", type=Path, help="one a line; without it, even starts are drawn at random")
        each.add_argument("--rules", default="freestyle")
        each.add_argument("--games", type=int, default=100)
        each.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
