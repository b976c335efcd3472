. tests/support/check.sh

nowin() {
    nowin_input=$1
    shift
    printf "$nowin_input" | cardtable nowin "$@"
}

check_equal "the contest's cases" "$(cardtable nowin tests/cases/nowin.in)" "$(cat tests/cases/nowin.out)"
check_equal "JOKER may be left out" "$(nowin 'Q649T\r\n\r\nt34k35' | tr '\n' ' ')" "Yes No "
check_equal "nothing after JOKER is read" "$(nowin 'Q649T\nJOKER\nrubbish\n')" Yes
for deck in '(Qs 6h 4d 9c Td)' '{Q♠️, 6♡; `4D` «9c» “10d”}' 'Q-6-4-9-T'; do
    check_equal "the deck $deck" "$(nowin "$deck" --explain)" "$(nowin Q649T --explain)"
    check_equal "--deal $deck" "$(cardtable blackjack --deal "$deck 8")" \
        "$(cardtable blackjack --deal Q649T8)"
done
check_error "a suit needs a rank" 1 "unknown card 'h'" nowin 'Qsh649T\n'
check_error "too few cards" 1 "<stdin>:2: too few cards in 'TT9T'" nowin 'Q649T\nTT9T\n'
check_error "nothing is a title" 1 ":1: unknown card 'D' in 'Decks'" nowin 'Decks\nQ649T\n'
check_equal "--keep-going" "$(nowin 'TT9T\nQ649T\n' --keep-going 2>/dev/null | tr '\n' ' ')" "error Yes "

check_equal "--explain" "$(nowin 'T34K35\n' --explain)" "No
  draw 0   player T4   = 14   dealer 3K35 = 21   dealer wins
  draw 1   player T43  = 17   dealer 3K5  = 18   dealer wins
  draw 2   player T435 = 22   dealer 3K   = 13   dealer wins: player busts"
check_equal "--explain as CSV" "$(nowin 'T9T9\n' --explain --format csv)" \
    "deck,answer,draws,player,player_total,dealer,dealer_total,winner
T9T9,Yes,0,TT,20,99,18,player
T9T9,Yes,1,TT,20,99,18,unknown"
check_contains "--explain as JSON" "$(nowin 'T9T9\n' --explain --format json)" \
    '"plays":[{"draws":0,"player":"TT","player_total":20,"dealer":"99","dealer_total":18,"winner":"player"},{'
check_equal "JSON" "$(nowin 'T34K35\n' --format json)" '{"deck":"T34K35","answer":"No","can_win":false}'

odds=$(cardtable nowin --shuffles 2e5 --decks 2 --seed 18446744073709551615 --format json)
check_contains "--shuffles" "$odds" '"shuffles":200000,'
check_contains "a large seed is a string" "$odds" '"decks":2,"seed":"18446744073709551615"}'
check_error "--decks alone" 2 "needs --shuffles" cardtable nowin --decks 2
check_error "--shuffles with a file" 2 "takes no file" cardtable nowin --shuffles 9 decks.txt
