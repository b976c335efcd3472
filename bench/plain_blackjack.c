#include "plain_blackjack.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct hand {
    int cards[24];
    int count;
    int stake;
} hand;

typedef struct seat {
    hand hands[4];
    int hand_count;
    bool own, insured, natural;
    bool surrendered, was_offered_surrender;
} seat;

typedef struct table {
    const plain_game *game;
    plain_shoe *shoe;
    hand dealer;
    seat seats[7];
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

static void read_chart(plain_chart chart, const char *text) {
    for (const char *line = after(text, '\n'); *line; line = after(line, '\n')) {
        const char *cell = line;
        for (int up = 2; up <= PLAIN_ACE; up++) {
            cell = after(cell, ',');
            memcpy(chart[kind_of(line)][points_of(line + 1)][up], cell, strcspn(cell, ",\n"));
        }
    }
}

void plain_start(plain_game *game, const ct_blackjack_rules *rules, const char *chart,
                 const char *others_chart) {
    *game = (plain_game){.rules = *rules};
    for (int count = 0; count <= 2 * PLAIN_MAX_COUNT; count++)
        game->bets[count] = 1;
    read_chart(game->chart, chart);
    read_chart(game->others_chart, others_chart);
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

static void shuffle_new_cards(plain_shoe *shoe, int count, plain_pile pile) {
    for (int i = 0; i < count; i++) {
        int rank = i % 13 + 2;
        shoe->cards[i] = rank == 14 ? PLAIN_ACE : rank > 10 ? 10 : rank;
    }
    shoe->shuffle(shoe->context, shoe->cards, count, pile);
    shoe->pile_size = count;
    shoe->dealt = 0;
}

static void shuffle_all(const plain_game *game, plain_shoe *shoe) {
    shoe->size = 52 * (int)game->rules.decks;
    shuffle_new_cards(shoe, shoe->size, PLAIN_WHOLE_SHOE);
    shoe->dealt = (int)game->rules.burn;
    shoe->seen = shoe->running_halves = shoe->rounds = 0;
    shoe->used_discards = false;
}

static void shuffle_discards(const plain_game *game, plain_shoe *shoe) {
    for (int i = (int)game->rules.burn; i < shoe->round_start; i++) {
        shoe->seen--;
        shoe->running_halves -= game->half_tags[shoe->cards[i]];
    }
    shoe->shuffle(shoe->context, shoe->cards, shoe->round_start, PLAIN_DISCARDS);
    shoe->pile_size = shoe->round_start;
    shoe->dealt = 0;
    shoe->used_discards = true;
}

static int deal_face_down(table *at, hand *to) {
    plain_shoe *shoe = at->shoe;
    if (shoe->dealt == shoe->pile_size && !shoe->used_discards)
        shuffle_discards(at->game, shoe);
    if (shoe->dealt == shoe->pile_size)
        shuffle_new_cards(shoe, 52, PLAIN_NEW_DECK);
    shoe->round_cards++;
    return to->cards[to->count++] = shoe->cards[shoe->dealt++];
}

static void deal(table *at, hand *to) {
    see(at->game, at->shoe, deal_face_down(at, to));
}

/* Times `scale`, then rounded down. */
static int count_of(const plain_game *game, const plain_shoe *shoe, int scale) {
    if (!game->counting)
        return 0;
    const ct_blackjack_rules *rules = &game->rules;
    int per_deck = 12 * game->half_tags[10];
    for (int card = 2; card <= PLAIN_ACE; card++)
        per_deck += 4 * game->half_tags[card];
    double top, bottom = 2;
    if (rules->count_by == CT_COUNT_BY_RUNNING) {
        top = shoe->running_halves + (rules->start_count.given
                                          ? 2 * rules->start_count.count
                                          : per_deck - per_deck * (int)rules->decks);
    } else {
        double unseen = shoe->size - shoe->seen, step = 52 * rules->deck_step;
        if (step > 0)
            unseen = step * fmax(1, round(unseen / step));
        top = 52.0 * shoe->running_halves - per_deck * (shoe->size - unseen);
        bottom = 2 * fmax(1, unseen);
    }
    if (rules->rounding == CT_ROUNDING_FLOOR)
        return (int)floor(scale * top / bottom);
    return scale * (int)(rules->rounding == CT_ROUNDING_NEAREST ? round(top / bottom)
                                                                : trunc(top / bottom));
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
    return (count_of(at->game, at->shoe, 10) < index->tenths) == index->below;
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

static wish look_up(const table *at, const seat *who, plain_kind kind, int row) {
    const plain_game *game = at->game;
    int up = at->dealer.cards[0];
    const char *cell = (who->own ? game->chart : game->others_chart)[kind][row][up];
    wish want = {*cell == 'R', *cell == 'D', cell[1] ? (char)(cell[1] - 'a' + 'A') : *cell};
    for (int made = 0; made <= 1 && who->own; made++)
        for (const plain_index *index = game->indices; index < game->indices + game->index_count;
             index++)
            if (index->kind == kind && index->hand == row && index->up == up &&
                applies(at, index) == made)
                follow_index(&want, index->play, made);
    return want;
}

static bool is_early(const table *at) {
    ct_blackjack_early_surrender rule = at->game->rules.early_surrender;
    return rule == CT_EARLY_SURRENDER_ALL ||
           (rule == CT_EARLY_SURRENDER_TEN && at->dealer.cards[0] != PLAIN_ACE);
}

static char decide(const table *at, const seat *who, const hand *player) {
    const ct_blackjack_rules *rules = &at->game->rules;
    bool soft, two = player->count == 2, split = who->hand_count > 1;
    int total = total_of(player, &soft);
    bool pair = two && player->cards[0] == player->cards[1];
    bool split_ace = split && player->cards[0] == PLAIN_ACE;
    bool may_draw = !split_ace || rules->hit_split_aces;
    bool may_split = who->hand_count < (int)rules->max_hands && (!split_ace || rules->resplit_aces);
    bool may_double = two && may_draw && !(split && rules->no_das);
    if (rules->double_on != CT_DOUBLE_ANY)
        may_double &=
            total == 10 || total == 11 || (total == 9 && rules->double_on == CT_DOUBLE_9_TO_11);

    wish want = pair ? look_up(at, who, PLAIN_PAIR, player->cards[0]) : (wish){.otherwise = 'N'};
    if (want.otherwise == 'N' || (want.otherwise == 'P' && !may_split)) {
        wish by_total = look_up(at, who, soft ? PLAIN_SOFT : PLAIN_HARD, total);
        want = (wish){want.surrender || by_total.surrender,
                      want.double_down || by_total.double_down, by_total.otherwise};
    }
    bool offered = rules->surrender || (is_early(at) && !who->was_offered_surrender);
    if (want.surrender && offered && two && !split)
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

static void play_hand(table *at, seat *who, hand *player) {
    while (total_of(player, NULL) <= 21) {
        char play = player->count < 2 ? 'H' : decide(at, who, player);
        who->surrendered = play == 'R';
        if (play == 'S' || play == 'R')
            return;
        if (play == 'P') {
            player->count = 1;
            who->hands[who->hand_count++] = *player;
        }
        deal(at, player);
        if (play == 'D') {
            player->stake = 2;
            return;
        }
    }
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

static bool stands(const seat *who) {
    bool any = false;
    for (int i = 0; i < who->hand_count; i++)
        any |= total_of(&who->hands[i], NULL) <= 21;
    return any && !who->natural && !who->surrendered;
}

static double net_of(const table *at, const seat *who, bool dealer_natural) {
    const ct_blackjack_rules *rules = &at->game->rules;
    double net = !who->insured ? 0 : dealer_natural ? 1 : -0.5;
    if (who->natural)
        return net + (dealer_natural ? 0 : (double)rules->payout_win / rules->payout_stake);
    if (who->surrendered)
        return net - (dealer_natural && !is_early(at) ? 1 : 0.5);
    if (dealer_natural && rules->original_bets_only)
        return net - 1;
    int dealer = total_of(&at->dealer, NULL);
    for (const hand *player = who->hands; player < who->hands + who->hand_count; player++) {
        int total = total_of(player, NULL);
        if (total > 21 || dealer_natural || (dealer <= 21 && dealer > total))
            net -= player->stake;
        else if (dealer > 21 || total > dealer)
            net += player->stake;
    }
    return net;
}

/* The dealer draws only while some result depends on it. Insurance alone always does. */
static void finish_dealer(table *at, const seat *end) {
    bool total_matters = false, natural_matters = false;
    for (const seat *who = at->seats; who < end; who++)
        total_matters |= stands(who);
    if (total_matters) {
        play_dealer(at);
    } else if (at->dealer.count == 1 && at->dealer.cards[0] >= 10) {
        for (const seat *who = at->seats; who < end; who++)
            natural_matters |= who->insured || net_of(at, who, true) != net_of(at, who, false);
        if (natural_matters)
            deal(at, &at->dealer);
    }
}

static double play_round(table *at) {
    const ct_blackjack_rules *rules = &at->game->rules;
    seat *end = at->seats + rules->seats;
    for (seat *who = at->seats; who < end; who++) {
        who->own = who >= end - rules->hands;
        who->surrendered = who->was_offered_surrender = false;
        who->hands[0].count = 0;
        who->hand_count = who->hands[0].stake = 1;
        deal(at, &who->hands[0]);
    }
    deal(at, &at->dealer);
    for (seat *who = at->seats; who < end; who++)
        deal(at, &who->hands[0]);
    int hole = rules->no_hole_card ? 0 : deal_face_down(at, &at->dealer);
    for (seat *who = at->seats; who < end; who++) {
        who->natural = is_21_in_two(&who->hands[0]);
        who->insured = who->own && insures(at);
        if (hole && at->dealer.cards[0] >= 10 && !who->natural && is_early(at)) {
            who->surrendered = decide(at, who, &who->hands[0]) == 'R';
            who->was_offered_surrender = true;
        }
    }
    for (seat *who = at->seats; who < end && !is_21_in_two(&at->dealer); who++)
        for (int i = 0; i < who->hand_count && !who->natural && !who->surrendered; i++)
            play_hand(at, who, &who->hands[i]);
    finish_dealer(at, end);
    if (hole)
        see(at->game, at->shoe, hole);
    double net = 0;
    for (const seat *who = end - rules->hands; who < end; who++)
        net += net_of(at, who, is_21_in_two(&at->dealer));
    return net;
}

static bool is_finished(const plain_game *game, const plain_shoe *shoe) {
    const ct_blackjack_rules *rules = &game->rules;
    if (shoe->used_discards || shoe->dealt == shoe->size)
        return true;
    if (rules->leave_below.given && count_of(game, shoe, 1) < rules->leave_below.count)
        return true;
    if (rules->rounds_per_shoe)
        return shoe->rounds == (int)rules->rounds_per_shoe;
    return shoe->dealt >= lround(rules->penetration * shoe->size);
}

plain_round plain_play(const plain_game *game, plain_shoe *shoe) {
    plain_round round = {.fresh_shoe = is_finished(game, shoe)};
    if (round.fresh_shoe)
        shuffle_all(game, shoe);
    shoe->rounds++;
    shoe->round_start = shoe->dealt;
    shoe->round_cards = 0;
    int count = count_of(game, shoe, 1);
    int limit = game->rules.count_by == CT_COUNT_BY_RUNNING ? PLAIN_MAX_COUNT : 30;
    round.count = count < -limit ? -limit : count > limit ? limit : count;
    round.bet = game->bets[PLAIN_MAX_COUNT + round.count];
    table at;
    at.game = game;
    at.shoe = shoe;
    at.dealer.count = 0;
    round.net = play_round(&at);
    return round;
}
