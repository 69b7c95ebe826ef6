#!/usr/bin/env python3
"""Measures Gomoku's engine through parlour-cli: forced wins, matches against a peer, and the steps between levels."""

import argparse
import json
import os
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
    result = cli(options, "match", "--games", options.games, "--seed", options.seed, "--threads", 1, *words)
    players = (result["player1"], result["player2"])
    print(f"{name}: +{result['wins']} ={result['draws']} -{result['losses']}, {result['score']:.1%},",
          f"Elo {result['elo']:+.0f} ± {result['elo_error']:.0f};",
          f"ms a move {[player['mean_move_ms'] for player in players]},",
          f"longest {[player['longest_move_ms'] for player in players]},",
          f"forfeits {[player['time_losses'] + player['fault_losses'] for player in players]};",
          f"load {os.getloadavg()[0]:.1f}", flush=True)


def peer(options: argparse.Namespace) -> None:
    match(options, options.command, "--player1", "computer:8", "--player2", f"gomocup:{options.command}", "--time",
          options.time, "--openings", options.openings)


def levels(options: argparse.Namespace) -> None:
    for level in options.levels:
        match(options, f"level {level} against {level - 1}", "--player1", f"computer:{level}", "--player2",
              f"computer:{level - 1}", "--openings", options.openings)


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
    against_peer.set_defaults(run=peer)

    steps = commands.add_parser("levels", help="play each of these levels against the one below")
    steps.add_argument("levels", type=int, nargs="+")
    steps.set_defaults(run=levels)

    for each in (against_peer, steps):
        each.add_argument("--openings", type=Path, required=True)
        each.add_argument("--games", type=int, default=100)
        each.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
