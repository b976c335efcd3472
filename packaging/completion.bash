# Bash completion for cardtable. Commands, options and their values come from the program's help.

_cardtable_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_cardtable_offer_files() {
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -- "$1")
}

_cardtable() {
    local program=${1/#\~/$HOME} command=${COMP_WORDS[1]} help value
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    COMPREPLY=()

    if ((COMP_CWORD == 1)) || [[ $command == help ]]; then
        help=$("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
        _cardtable_offer "$help help --help --version" "$word"
        return
    fi
    help=$("$program" "$command" --help 2>/dev/null) || return

    # Bash splits --game=omaha into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    if [[ $previous =~ ^--[a-z0-9-]+$ ]]; then
        value=$(sed -n "s/^  $previous \([^ ][^ ]*\).*/\1/p" <<<"$help")
    fi

    if [[ $value == GAME ]]; then
        help=${help#*  --game GAME}
        value=$(tr -d , <<<"${help%%  --*}" | tr -s ' \n' ' ' | sed 's/(default)//; s/ or / /')
        _cardtable_offer "$value" "$word"
    elif [[ $value == *'|'* ]]; then
        _cardtable_offer "${value//|/ }" "$word"
    elif [[ $value == *FILE* ]]; then
        _cardtable_offer_files "$word"
    elif [[ $value ]]; then
        return
    elif [[ $word == -* ]]; then
        _cardtable_offer "$(sed -n 's/^  \(--[a-z0-9-]*\).*/\1/p' <<<"$help")" "$word"
    elif [[ $command == table && $previous == table ]]; then
        _cardtable_offer "$(sed -n '1,/^$/s/.*cardtable table \([a-z]*\).*/\1/p' <<<"$help")" "$word"
    elif [[ ${help%%$'\n\n'*} =~ \[FILE|FILE\.\.\. ]]; then
        _cardtable_offer_files "$word"
    fi
}

complete -F _cardtable cardtable
