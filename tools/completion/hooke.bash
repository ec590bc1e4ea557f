# Completion of hooke's commands and options for bash. Anything else completes as a file name.
_hooke() {
    local word=${COMP_WORDS[COMP_CWORD]} words=''
    if [ "$COMP_CWORD" -eq 1 ]; then
        words=$("$1" complete 2>/dev/null)
    elif [[ $word == -* ]]; then
        words=$("$1" complete -- "${COMP_WORDS[1]}" 2>/dev/null)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _hooke hooke ./hooke
