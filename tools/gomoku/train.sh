#!/usr/bin/env bash
# Trains Gomoku's network from nothing, by self-play, and leaves it in FOLDER/network.bin.
#   tools/gomoku/train.sh build/bin/gomoku-train FOLDER
# A run that is stopped goes on from its last finished generation.
set -euo pipefail
train=$(realpath "${1:?give the path of gomoku-train}")
mkdir -p "${2:?give a folder to work in}"
cd "$2"

# Each generation's games, and its nodes for each move.
schedule=(500:200 600:300 800:400 1000:500 1000:700 1000:1000 1500:1500 1200:5000 1500:2000 1075:2500)
recent=4 # Generations of games that each network is fitted to.

"$train" new network-0.bin
generation=0
files=()
for step in "${schedule[@]}"; do
  old=network-$generation.bin
  generation=$((generation + 1))
  files+=("games-$generation.txt")
  ((${#files[@]} <= recent)) || files=("${files[@]:1}")
  [[ -e network-$generation.bin ]] && continue
  "$train" play "$old" "${step%:*}" "${step#*:}" "$generation" >"games-$generation.txt"
  "$train" fit "$old" "network-$generation.bin" 5 "${files[@]}"
done
cp "network-$generation.bin" network.bin
