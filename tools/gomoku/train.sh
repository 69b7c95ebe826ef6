#!/usr/bin/env bash
# Trains Gomoku's network from nothing, by self-play, and leaves it in FOLDER/network.bin.
#   tools/gomoku/train.sh build/bin/gomoku-train FOLDER [GAMES:NODES...]
# A run that is stopped goes on from its last finished game. To train on from a network, copy it to FOLDER/network-0.bin.
set -euo pipefail
train=$(realpath "${1:?give the path of gomoku-train}")
mkdir -p "${2:?give a folder to work in}"
cd "$2"

# Each generation's games, and its nodes for each move.
schedule=("${@:3}")
((${#schedule[@]})) || schedule=(500:200 800:300 1500:400 2500:500 4000:600 10000:600 5000:3500 16000:700)
recent=4 # Generations of games that each network is fitted to.

[[ -e network-0.bin ]] || "$train" new network-0.bin
generation=0
files=()
for step in "${schedule[@]}"; do
  old=network-$generation.bin
  generation=$((generation + 1))
  files+=("games-$generation.txt")
  ((${#files[@]} <= recent)) || files=("${files[@]:1}")
  [[ -e network-$generation.bin ]] && continue
  echo "generation $generation of ${#schedule[@]}: ${step%:*} games at ${step#*:} nodes a move"
  "$train" play "$old" "${step%:*}" "${step#*:}" "$generation" "games-$generation.txt"
  "$train" fit "$old" "network-$generation.bin" 8 "${files[@]}"
done
cp "network-$generation.bin" network.bin
