#include "plain_blackjack.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct hand {
    int cards[24];
    int count;
    int stake;
} hand;

typedef struct table {
    const plain_game *game;
    plain_shoe *shoe;
    hand dealer, hands[4];
    int hand_count;
} table;

/* ---- Reading charts ---- */

static int points_of(const char *text) {
    return *text == 'A' ? PLAIN_ACE : *text == 'T' ? 10 : (int)strtol(text, NULL, 10);
}

static plain_kind kind_of(const char *line) {
    return (plain_kind)strcspn("hspi", (char[]){*line, 0});
}

static const char *after(const char *text, char mark) {
    return strchr(text, mark) + 1;
}

void plain_start(plain_game *game, const ct_blackjack_rules *rules, const char *chart) {
    *game = (plain_game){.rules = *rules};
    for (int count = 0; count <= 2 * PLAIN_MAX_COUNT; count++)
        game->bets[count] = 1;
    for (const char *line = after(chart, '\n'); *line; line = after(line, '\n')) {
        const char *cell = line;
        for (int up = 2; up <= PLAIN_ACE; up++) {
            cell = after(cell, ',');
            memcpy(game->chart[kind_of(line)][points_of(line + 1)][up], cell, strcspn(cell, ",\n"));
        }
    }
}

void plain_read_indices(plain_game *game, const char *indices) {
    for (const char *line = after(indices, '\n'); *line; line = after(line, '\n')) {
        const char *up = after(line, ','), *index = after(up, ',');
        game->indices[game->index_count++] = (plain_index){
            .kind = kind_of(line),
            .hand = points_of(line + 1),
            .up = points_of(up),
            .below = *index == '<',
            .tenths = (int)lround(10 * strtod(index + strspn(index, "<>="), NULL)),
            .play = *after(index, ','),
        };
    }
}

/* ---- The shoe ---- */

static void see(const plain_game *game, plain_shoe *shoe, int card) {
    shoe->seen++;
    shoe->running_halves += game->half_tags[card];
}

static void shuffle_all(const plain_game *game, plain_shoe *shoe) {
    shoe->size = 52 * (int)game->rules.decks;
    for (int i = 0; i < shoe->size; i++) {
        int rank = i % 13 + 2;
        shoe->cards[i] = rank == 14 ? PLAIN_ACE : rank > 10 ? 10 : rank;
    }
    shoe->shuffle(shoe->context, shoe->cards, shoe->size, true);
    shoe->dealt = shoe->seen = shoe->running_halves = 0;
    shoe->used_discards = false;
}

static void shuffle_discards(const plain_game *game, plain_shoe *shoe) {
    for (int i = 0; i < shoe->round_start; i++) {
        shoe->seen--;
        shoe->running_halves -= game->half_tags[shoe->cards[i]];
    }
    shoe->shuffle(shoe->context, shoe->cards, shoe->round_start, false);
    shoe->dealt = 0;
    shoe->used_discards = true;
}

static int deal_face_down(table *at, hand *to) {
    if (at->shoe->dealt == at->shoe->size)
        shuffle_discards(at->game, at->shoe);
    return to->cards[to->count++] = at->shoe->cards[at->shoe->dealt++];
}

static void deal(table *at, hand *to) {
    see(at->game, at->shoe, deal_face_down(at, to));
}

/* Times `scale`, then rounded down. */
static int true_count(const plain_game *game, const plain_shoe *shoe, int scale) {
    if (!game->counting)
        return 0;
    int per_deck = 12 * game->half_tags[10];
    for (int card = 2; card <= PLAIN_ACE; card++)
        per_deck += 4 * game->half_tags[card];
    double surplus = scale * (52.0 * shoe->running_halves - per_deck * shoe->seen);
    return (int)floor(surplus / (2 * fmax(1, shoe->size - shoe->seen)));
}

/* ---- Hands ---- */

static int total_of(const hand *cards, bool *soft) {
    int total = 0, aces = 0;
    for (int i = 0; i < cards->count; i++) {
        total += cards->cards[i];
        aces += cards->cards[i] == PLAIN_ACE;
    }
    for (; total > 21 && aces > 0; aces--)
        total -= 10;
    if (soft)
        *soft = aces > 0;
    return total;
}

static bool is_21_in_two(const hand *cards) {
    return cards->count == 2 && total_of(cards, NULL) == 21;
}

/* ---- Decisions ---- */

typedef struct wish {
    bool surrender, double_down;
    char otherwise;
} wish;

static bool applies(const table *at, const plain_index *index) {
    return (true_count(at->game, at->shoe, 10) < index->tenths) == index->below;
}

static void follow_index(wish *want, char play, bool made) {
    if (play == 'R') {
        want->surrender = made;
    } else if (play == 'D') {
        want->double_down = made;
    } else if (made) {
        want->double_down = false;
        want->otherwise = play;
    } else if (want->otherwise == play) {
        want->otherwise = play == 'S' ? 'H' : play == 'P' ? 'N' : play;
    }
}

static wish look_up(const table *at, plain_kind kind, int row) {
    const plain_game *game = at->game;
    int up = at->dealer.cards[0];
    const char *cell = game->chart[kind][row][up];
    wish want = {*cell == 'R', *cell == 'D', cell[1] ? (char)(cell[1] - 'a' + 'A') : *cell};
    for (int made = 0; made <= 1; made++)
        for (const plain_index *index = game->indices; index < game->indices + game->index_count;
             index++)
            if (index->kind == kind && index->hand == row && index->up == up &&
                applies(at, index) == made)
                follow_index(&want, index->play, made);
    return want;
}

static char decide(const table *at, const hand *player) {
    const ct_blackjack_rules *rules = &at->game->rules;
    bool soft, two = player->count == 2, split = at->hand_count > 1;
    int total = total_of(player, &soft);
    bool pair = two && player->cards[0] == player->cards[1];
    bool split_ace = split && player->cards[0] == PLAIN_ACE;
    bool may_draw = !split_ace || rules->hit_split_aces;
    bool may_split = at->hand_count < (int)rules->max_hands && (!split_ace || rules->resplit_aces);
    bool may_double = two && may_draw && !(split && rules->no_das);
    if (rules->double_on != CT_DOUBLE_ANY)
        may_double &=
            total == 10 || total == 11 || (total == 9 && rules->double_on == CT_DOUBLE_9_TO_11);

    wish want = pair ? look_up(at, PLAIN_PAIR, player->cards[0]) : (wish){.otherwise = 'N'};
    if (want.otherwise == 'N' || (want.otherwise == 'P' && !may_split)) {
        wish by_total = look_up(at, soft ? PLAIN_SOFT : PLAIN_HARD, total);
        want = (wish){want.surrender || by_total.surrender,
                      want.double_down || by_total.double_down, by_total.otherwise};
    }
    if (want.surrender && rules->surrender && two && !split)
        return 'R';
    if (want.double_down && may_double)
        return 'D';
    return want.otherwise == 'H' && !may_draw ? 'S' : want.otherwise;
}

static bool insures(const table *at) {
    for (int i = 0; i < at->game->index_count; i++)
        if (at->game->indices[i].kind == PLAIN_INSURANCE && at->dealer.cards[0] == PLAIN_ACE)
            return applies(at, &at->game->indices[i]);
    return false;
}

/* ---- A round ---- */

/* False if the player surrenders. */
static bool play_hand(table *at, hand *player) {
    while (total_of(player, NULL) <= 21) {
        char play = player->count < 2 ? 'H' : decide(at, player);
        if (play == 'S' || play == 'R')
            return play == 'S';
        if (play == 'P') {
            player->count = 1;
            at->hands[at->hand_count++] = *player;
        }
        deal(at, player);
        if (play == 'D') {
            player->stake = 2;
            break;
        }
    }
    return true;
}

static void play_dealer(table *at) {
    for (;;) {
        bool soft;
        int total = total_of(&at->dealer, &soft);
        if (total > 17 || (total == 17 && !(soft && at->game->rules.h17)))
            return;
        deal(at, &at->dealer);
    }
}

static double play_hands(table *at) {
    bool any_stands = false;
    for (int i = 0; i < at->hand_count; i++) {
        if (!play_hand(at, &at->hands[i]))
            return -0.5;
        any_stands |= total_of(&at->hands[i], NULL) <= 21;
    }
    if (any_stands)
        play_dealer(at);
    int dealer = total_of(&at->dealer, NULL), net = 0;
    for (const hand *player = at->hands; player < at->hands + at->hand_count; player++) {
        int total = total_of(player, NULL);
        if (total > 21 || is_21_in_two(&at->dealer) || (dealer <= 21 && dealer > total))
            net -= player->stake;
        else if (dealer > 21 || total > dealer)
            net += player->stake;
    }
    return net;
}

static double play_round(table *at) {
    const ct_blackjack_rules *rules = &at->game->rules;
    deal(at, &at->hands[0]);
    deal(at, &at->dealer);
    deal(at, &at->hands[0]);
    int hole = rules->no_hole_card ? 0 : deal_face_down(at, &at->dealer);
    bool insured = insures(at);
    double net = -1;
    if (is_21_in_two(&at->hands[0])) {
        if (at->dealer.count == 1 && at->dealer.cards[0] >= 10)
            deal(at, &at->dealer);
        net = is_21_in_two(&at->dealer) ? 0 : (double)rules->payout_win / rules->payout_stake;
    } else if (!is_21_in_two(&at->dealer)) {
        net = play_hands(at);
    }
    if (insured && at->dealer.count == 1)
        deal(at, &at->dealer);
    if (insured)
        net += is_21_in_two(&at->dealer) ? 1 : -0.5;
    if (hole)
        see(at->game, at->shoe, hole);
    return net;
}

plain_round plain_play(const plain_game *game, plain_shoe *shoe) {
    plain_round round = {0};
    round.fresh_shoe =
        shoe->used_discards || shoe->dealt >= lround(game->rules.penetration * shoe->size);
    if (round.fresh_shoe)
        shuffle_all(game, shoe);
    shoe->round_start = shoe->dealt;
    int count = true_count(game, shoe, 1);
    round.true_count = count < -PLAIN_MAX_COUNT  ? -PLAIN_MAX_COUNT
                       : count > PLAIN_MAX_COUNT ? PLAIN_MAX_COUNT
                                                 : count;
    round.bet = game->bets[PLAIN_MAX_COUNT + round.true_count];
    table at;
    at.game = game;
    at.shoe = shoe;
    at.dealer.count = at.hands[0].count = 0;
    at.hand_count = at.hands[0].stake = 1;
    round.net = play_round(&at);
    return round;
}
