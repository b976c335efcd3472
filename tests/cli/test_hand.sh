# The counts come from trying every five-card subset of every holding and runout.
. tests/support/check.sh
. tests/support/json.sh

json=$(cardtable hand AhKh --board QhJh2c --format json)
check_contains "best five" "$json" '"best_five":"Ah Kh Qh Jh 2c"'
check_contains "opponents" "$json" '"opponents":{"holdings":1081,"beat":432,"tie":9,"lose":640}'
check_contains "the nuts" "$json" '"category":"three of a kind","cards":"Qh Q* Q* Jh 2c"'
boards=$(for name in 'royal flush' flush straight 'three of a kind' 'two pair' pair 'high card'; do
    echo "$json" | numbers "$name" | awk '{ print $1 * 1081 }'
done | xargs)
check_near "by the river" "$boards" "46 332 108 13 78 315 189" 1e-6

text=$(cardtable hand Ah Kh --board 'Qh Jh 2c')
check_contains "outs" "$text" "Cards that improve it (18 of 47, 38.30%)
  royal flush      Th
  flush            9h 8h 7h 6h 5h 4h 3h 2h
  straight         Ts Td Tc
  pair             As Ad Ac Ks Kd Kc"
check_contains "outs that pair the board" "$text" "pair             Qs Qd Qc Js Jd Jc 2s 2d"
check_equal "no colour in a pipe" "$(echo "$text" | tr -cd '\033')" ""

# notes NAME PART ARGUMENT...
notes() {
    name=$1 part=$2
    shift 2
    check_contains "$name" "$(cardtable hand "$@" --format json)" "$part"
}
notes "a board that plays" "The board plays" 2c3d --board AsKsQdJdTh
notes "which everyone ties" '"beat":0,"tie":990,"lose":0' 2c3d --board AsKsQdJdTh
notes "kickers" "The kickers, Kd 9s 7h, decide" AsKd --board Ah9s7h4c2d
notes "cards that do not count" "so 4c 2d cannot" AsKd --board Ah9s7h4c2d
notes "three pairs" "Of three pairs" As Ad 6c 6h Qs Qd 2c
notes "the wheel" "The ace plays low" As 2d 3c 4h 5s
notes "no straight round the corner" "turn the corner" Qs Kd Ac 2h 3s
check_equal "a kicker that plays is no board that plays" \
    "$(cardtable hand Ac3d --board KsKdQhQc9s | grep -c 'board plays')" 0

notes "Omaha's two cards" "Ah 9h 7h 4h 3h would be better (flush), but takes 1 hole card." \
    --game omaha AhKsQd2c --board 9h7h4h3h
notes "Omaha's opponents" '"holdings":148995,"beat":123255,"tie":2823,"lose":22917' \
    --game omaha AhKsQd2c --board 9h7h4h
notes "short deck's opponents" '"holdings":465,"beat":28,"tie":9,"lose":428' \
    --game shortdeck Ah6h --board 7h8h9c
notes "short deck's outs" '"outs":{"Kh":"flush","Qh":"flush","Jh":"flush","Th":"flush","9h":"straight flush"}' \
    --game shortdeck Ah6h --board 7h8h9c

json=$(cardtable hand AsAh --format json)
check_near "hole cards alone: equity" "$(echo "$json" | numbers equity)" 0.8520371330 1e-9
# Both other aces and any three cards: C(48, 3) of C(50, 5) boards; or quads on the board.
check_near "hole cards alone: quads" "$(echo "$json" | numbers 'four of a kind')" \
    "$(awk 'BEGIN { printf "%.15f", (17296 + 12 * 46) / 2118760 }')" 1e-12

check_contains "CSV" "$(cardtable hand AsKsQsJsTs --format csv)" "hand,rank,1
hand,category,royal flush"

check_error "a card on the board too" 1 "'Ah' is a repeated card" cardtable hand AhKh --board AhJh2c
check_error "a short board" 1 "3 to 5 cards, not 2" cardtable hand AhKh --board QhJh
check_error "three cards" 1 "not 3" cardtable hand AhKhQh
check_error "four hole cards in Hold'em" 1 "omaha" cardtable hand AhKhQd2s --board 9h7h4h
check_error "a low card in short deck" 1 "the board: '2c' is not in the short deck" cardtable hand --game shortdeck AhKh --board QhJh2c
check_error "an unknown card" 1 "'Kx'" cardtable hand Ah Kx
check_error "no cards" 2 "give some cards" cardtable hand
check_error "a line as rank takes it" 1 "the board in --board" cardtable hand 'QhJh2c | AhKh'
