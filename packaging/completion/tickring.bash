# shellcheck shell=bash
# Completion for bash. The program itself says what may come next.

_tickring() {
  local cur prev words cword split answer
  _init_completion -s -n : || return
  local before=("${words[@]:1:cword-1}")
  # The word was --flag=value.
  if [[ $split == true ]]; then before+=("$prev"); fi
  mapfile -t answer < <("${1/#\~/$HOME}" __complete "${before[@]}" "$cur" 2>/dev/null)
  case ${answer[0]-} in
    FILE) _filedir ;;
    DIR) _filedir -d ;;
    *) COMPREPLY=("${answer[@]%%$'\t'*}") ;;
  esac
}

complete -F _tickring tickring
