# shellcheck shell=bash
# Completion for noughts and noughts-cli. The options and commands come from their --help.
_noughts() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices=
    local program=("$1")
    [[ $1 != *noughts-cli || $COMP_CWORD == 1 ]] || program+=("${COMP_WORDS[1]}")
    local levels="random beginner learner easy novice medium hard expert master champion best mcts"
    local games="ultimate majority gravity misere vanishing gomoku renju caro" files=()
    if [[ $previous =~ ^--?(x|o|as)$ ]]; then
        choices="human $levels remote"
    elif [[ $previous == --opening ]]; then
        choices="swap2 taraguchi10"
    elif [[ $previous == --rules ]]; then
        choices=$games
    elif [[ $previous == --proof ]]; then
        return
    elif [[ $previous == --hide ]]; then
        choices="numbers labels coordinates"
    elif [[ $previous == --theme ]]; then
        choices="quick fours long foul defence"
    elif [[ $previous == --*charset ]]; then
        choices="UTF-8 ISO-8859-1 ISO-8859-2 windows-1250 windows-1251 windows-1252 KOI8-R GB18030 Big5 Shift_JIS EUC-KR"
    elif [[ $word == -* ]]; then
        choices=$("${program[@]}" --help 2>/dev/null | grep -o -- '--[a-z][a-z-]*' | sort -u)
    elif [[ $previous == --player || (${program[1]-} == match && $previous != -*) ]]; then
        choices=$levels
    elif [[ ${program[1]-} == bench ]]; then
        choices="speed solver openings coach ladder child"
    elif [[ $1 == *noughts-cli && $COMP_CWORD == 1 ]]; then
        choices=$("$1" --help | sed -n 's/^  \([a-z]\+\)  .*/\1/p')
    elif [[ $COMP_CWORD == "${#program[@]}" && ${program[1]-} != history ]]; then
        choices=$games files=(-f)
        compopt -o filenames 2>/dev/null
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" "${files[@]}" -- "$word")
}
complete -o default -F _noughts noughts noughts-cli
