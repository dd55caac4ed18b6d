# Completes heddle's commands and flags from its own help, so that the two cannot drift apart.
_heddle() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} commands choices='' command=()
    commands=$("$1" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    ((COMP_CWORD > 1)) && [[ $'\n'$commands$'\n' == *$'\n'"${COMP_WORDS[1]}"$'\n'* ]] && command=("${COMP_WORDS[1]}")
    if [[ $previous == --target || $previous == -t ]]; then
        choices=$("$1" --help | grep -e --target | grep -oE '(gfx|sm_)[0-9a-f]+' | sort -u)
    elif [[ $previous == --device ]]; then
        choices='cpu hip cuda'
    elif [[ $word == -* ]]; then
        choices=$("$1" "${command[@]}" --help | grep -oE '^  -[^ ]*' | grep -oE -- '--[a-z-]+')
    elif ((COMP_CWORD == 1)); then
        choices=$commands
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _heddle heddle
