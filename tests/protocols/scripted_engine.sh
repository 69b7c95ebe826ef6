#!/bin/sh
# A mock engine that acts out a conversation, and fails as soon as the manager departs from it.
#   scripted_engine.sh FOLDER     its Nth start follows FOLDER/script.N
# A script's lines:
#   < TEXT    the next line must be TEXT
#   ~ TEXT    skip lines up to one that begins with TEXT
#   > TEXT    say TEXT
#   ! CODE    run shell code, in FOLDER
cd "$1" || exit 9
echo $$ >>pids
start=$(($(wc -l <pids)))
return_key=$(printf '\r')

hear() {
  IFS= read -r heard || { echo "the input ended before: $text" >&2; exit 9; }
  heard=${heard%"$return_key"}
}

while read -r kind text <&3; do
  case $kind in
    '<') hear; [ "$heard" = "$text" ] || { echo "heard $heard, not $text" >&2; exit 9; } ;;
    '~') while hear; do case $heard in "$text"*) break ;; esac; done ;;
    '>') printf '%s\n' "$text" ;;
    '!') eval "$text" ;;
  esac
done 3<"script.$start"
: >"finished.$start"
