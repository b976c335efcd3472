/* The no-win problem: can a player who sees the deck win by drawing the right number of cards? */
#include "blackjack/rules/deck.h"
#include "blocks.h"
#include "sized.h"

/* The size of a block decides where a seeded run to an error stops, so it cannot change. */
enum { DEALT = 4, BATCHES_PER_BLOCK = 256 };

/* A deck, or a lane's shoe whose cards are drawn as they are needed. */
typedef struct order {
    const ct_known_deck *deck;
    ct_shoes *shoes;
    unsigned lane;
} order;

/* False past the end. No play comes near the end of a whole shoe. */
CT_INLINE bool add_card(order cards, unsigned position, ct_hand_total *hand) {
    if (cards.deck && position >= cards.deck->count)
        return false;
    if (!cards.deck)
        ct_shoes_reach(cards.shoes, (int)position);
    *hand = ct_total_add(*hand, cards.deck ? cards.deck->values[position]
                                           : cards.shoes->cards[position][cards.lane]);
    return true;
}

/* Adds the dealer's draws, which start at *position, and leaves that past the last of them. */
CT_INLINE ct_nowin_outcome stand(order cards, ct_hand_total player, ct_hand_total *dealer,
                                 unsigned *position) {
    for (; ct_dealer_draws(*dealer, false); ++*position)
        if (!add_card(cards, *position, dealer))
            return CT_NOWIN_DEALER_SHORT;
    return ct_busted(*dealer) || player.total >= dealer->total ? CT_NOWIN_WIN : CT_NOWIN_LOSS;
}

/* Tries each number of draws. With no answer to fill, it stops at the first win. */
CT_INLINE bool can_win(order cards, ct_nowin_answer *answer) {
    ct_hand_total player = {0}, dealt = {0};
    for (unsigned position = 0; position < DEALT; position++)
        add_card(cards, position, position % 2 ? &dealt : &player);
    bool won = false, more = true;
    for (unsigned draws = 0; more && (answer || !won); draws++) {
        unsigned position = DEALT + draws;
        ct_hand_total dealer = dealt;
        bool drew = draws == 0 || add_card(cards, position - 1, &player);
        more = drew && !ct_busted(player);
        ct_nowin_outcome outcome = more   ? stand(cards, player, &dealer, &position)
                                   : drew ? CT_NOWIN_LOSS
                                          : CT_NOWIN_PLAYER_SHORT;
        won |= outcome == CT_NOWIN_WIN;
        if (answer) {
            answer->plays[draws].outcome = outcome;
            answer->plays[draws].player_total = player.total;
            answer->plays[draws].dealer_total = dealer.total;
            answer->plays[draws].dealer_draws = position - DEALT - draws;
            answer->play_count = draws + 1;
        }
    }
    return won;
}

ct_status ct_nowin(const char *text, size_t length, ct_nowin_answer *answer, ct_error *error) {
    ct_known_deck deck;
    ct_status status = ct_known_deck_read(text, length, &deck, error);
    if (status != CT_OK)
        return status;
    if (deck.count < DEALT)
        return CT_FAIL(error, CT_ERR_SYNTAX, "too few cards in '%.*s': a deck needs at least 4",
                       (int)deck.count, deck.letters);
    ct_nowin_answer found = {0};
    memcpy(found.cards, deck.letters,
           deck.count < sizeof found.cards ? deck.count : sizeof found.cards - 1);
    found.can_win = can_win((order){.deck = &deck}, &found);
    if (!ct_sized_write(answer, &found, sizeof found))
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the answer has no size");
    for (unsigned draws = 0; draws < found.play_count && !found.can_win; draws++)
        if (found.plays[draws].outcome != CT_NOWIN_LOSS)
            return CT_FAIL(
                error, CT_ERR_IMPOSSIBLE,
                "too few cards in '%s': no play that fits wins, and the %s needs another",
                found.cards,
                found.plays[draws].outcome == CT_NOWIN_DEALER_SHORT ? "dealer" : "player");
    return CT_OK;
}

/* Each shuffle is tallied as a shoe of one round, whose net is 1 if it cannot be won. */
static void play_shuffles(const void *context, ct_shoes *shoes, uint64_t block, uint64_t limit,
                          ct_blackjack_tally *tally) {
    (void)context;
    uint64_t count =
        limit < BATCHES_PER_BLOCK * CT_SHOE_LANES ? limit : BATCHES_PER_BLOCK * CT_SHOE_LANES;
    uint64_t no_wins = 0;
    for (uint64_t shuffle = 0; shuffle < count; shuffle++) {
        unsigned lane = shuffle % CT_SHOE_LANES;
        if (lane == 0)
            ct_shoes_start(shoes, block * BATCHES_PER_BLOCK + shuffle / CT_SHOE_LANES);
        no_wins += !can_win((order){.shoes = shoes, .lane = lane}, NULL);
    }
    tally->total = (ct_shoe_sums){count, count, count, no_wins, no_wins, no_wins};
}

ct_status ct_nowin_simulate(unsigned decks, const ct_blackjack_run *run, ct_nowin_odds *odds,
                            ct_error *error) {
    if (decks < 1 || decks > CT_MAX_DECKS)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the number of decks must be from 1 to 8");
    if (odds->size <= sizeof odds->size)
        return CT_FAIL(error, CT_ERR_ARGUMENT, "the odds have no size");
    ct_blackjack_tally tally;
    ct_simulation simulation = {.play = play_shuffles, .decks = decks, .scale = 1};
    ct_status status = ct_run_blocks(&simulation, run, &tally, error);
    if (status == CT_OK || status == CT_ERR_CANCELLED) {
        ct_nowin_odds found = {
            .shuffles = (uint64_t)tally.total.rounds,
            .no_wins = (uint64_t)tally.total.net,
            .no_win = (double)tally.total.net / (double)tally.total.rounds,
            .standard_error = tally.total.shoes > 1 ? ct_shoe_sums_error(&tally.total) : 0,
        };
        ct_sized_write(odds, &found, sizeof found);
    }
    return status;
}
