# Bash completion for parlour and parlour-cli. Commands, flags and values are read from the program's own --help.

# The values that a flag's help offers, as in "Othello: 8, 4, 6 or 10; Gomoku: 15, or any of 5 to 20".
_parlour_values() {
  local clause
  sed -E 's/ \([^)]*\)//g; s/; /\n/g' <<<"$1" | sed -E 's/^[A-Z][a-z-]*: //; s/: .*//' | while read -r clause; do
    if [[ $clause =~ (^|any of )([0-9]+)\ to\ ([0-9]{1,2})($|,) ]]; then
      seq "${BASH_REMATCH[2]}" "${BASH_REMATCH[3]}"
    elif [[ $clause == *" or "* ]]; then
      sed -E 's/,? or |, /\n/g' <<<"$clause" | sed -nE 's/:[A-Z]+$/:/; /^[a-z0-9:-]+$/p'
    fi
  done
}

_parlour() {
  local cur prev words cword split help line="" command=()
  _init_completion -s -n : || return
  local program=$1
  __expand_tilde_by_ref program

  if [[ ${program##*/} == parlour-cli ]]; then
    if ((cword == 1)); then
      help=$("$program" --help 2>/dev/null | sed -nE 's/^  ([a-z]+) .*/\1/p')
      mapfile -t COMPREPLY < <(compgen -W "$help --help --version" -- "$cur")
      return
    fi
    command=("${words[1]}")
  fi
  help=$("$program" "${command[@]}" --help 2>/dev/null | sed -zE 's/ *\n {4,}/ /g')

  # The second seat's help only points to the first's.
  [[ $prev != --player2 ]] || prev=--player1
  [[ $prev != --* ]] || line=$(grep -F -- "  $prev " <<<"$help")
  if [[ $line =~ ^\ \ [^\ ]+\ ([A-Z][^\ ]*)\ +(.*) ]]; then
    case ${BASH_REMATCH[1]} in
      FILE) _filedir ;;
      DIR) _filedir -d ;;
      *)
        mapfile -t COMPREPLY < <(compgen -W "$(_parlour_values "${BASH_REMATCH[2]}" | sort -u)" -- "$cur")
        [[ ${COMPREPLY[0]-} != *: ]] || compopt -o nospace 2>/dev/null
        __ltrim_colon_completions "$cur"
        ;;
    esac
  elif [[ $cur == -* ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$(sed -nE 's/^  (--[^ ]+).*/\1/p' <<<"$help")" -- "$cur")
  else
    _filedir
  fi
} && complete -F _parlour parlour parlour-cli
