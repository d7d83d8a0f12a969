#compdef tickring
# Completion for zsh. The program itself says what may come next.

local -a before=("${(@Q)words[2,CURRENT-1]}") answer
# The word was --flag=value.
if compset -P 1 '--*='; then before+=("${IPREFIX%=}"); fi
answer=(${(f)"$(${~words[1]} __complete "${before[@]}" "$PREFIX" 2>/dev/null)"})
case $answer[1] in
  FILE) _files ;;
  DIR) _files -/ ;;
  *)
    answer=("${(@)answer/$'\t'/:}")
    _describe tickring answer
    ;;
esac
