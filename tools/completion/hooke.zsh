#compdef hooke
# Completion of hooke's commands and options for zsh. Anything else completes as a file name.
if ((CURRENT == 2)); then
    compadd -- ${(f)"$($words[1] complete 2>/dev/null)"}
elif [[ $PREFIX == -* ]]; then
    compadd -- ${(f)"$($words[1] complete -- $words[2] 2>/dev/null)"}
else
    _files
fi
