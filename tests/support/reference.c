/* Five cards get a score by direct comparison of their sorted ranks. A hand's rank is then the
 * place of its score among all distinct scores, of which one hand of each is scored at start-up. */
#include "reference.h"

#include <stdlib.h>

#include "check.h"

enum { GAMES = CT_BADUGI, PATTERNS = 13 * 13 * 13 * 13 * 13, MAX_RANKS = 7462 };

typedef struct scored {
    int64_t score;
    int pattern, suited;
    ct_category category;
} scored;

static struct {
    uint16_t ranks[PATTERNS][2]; /* by descending ranks in base 13, and whether suited */
    ct_category categories[MAX_RANKS + 1];
} games[GAMES];

/* The game whose ranks of five cards this one has. */
static ct_game order_of(ct_game game) {
    bool is_holdems = game == CT_OMAHA || (game >= CT_OMAHA8 && game <= CT_STUD8);
    return is_holdems ? CT_HOLDEM : game;
}

static int lowest_rank(ct_game game) {
    return game == CT_SHORTDECK || game == CT_SHORTDECK_TRIPS ? 4 : 0;
}

static int strength(ct_game game, ct_category category) {
    if (lowest_rank(game) && (category == CT_FLUSH || category == CT_FULL_HOUSE))
        return CT_FLUSH + CT_FULL_HOUSE - (int)category;
    if (game == CT_SHORTDECK_TRIPS && (category == CT_STRAIGHT || category == CT_THREE_OF_A_KIND))
        return CT_STRAIGHT + CT_THREE_OF_A_KIND - (int)category;
    return (int)category;
}

static scored score_hand(ct_game game, const int descending[5], int pattern, int suited) {
    static const ct_category BY_MATCHES[] = {CT_HIGH_CARD,       CT_PAIR,       CT_TWO_PAIR,
                                             CT_THREE_OF_A_KIND, CT_FULL_HOUSE, CT_NO_CATEGORY,
                                             CT_FOUR_OF_A_KIND};
    /* Ranks of the largest group weigh most. Within a weight, sets of ranks compare as bit sets. */
    int64_t singles = 0, pairs = 0, larger = 0;
    int matches = 0;
    for (int i = 0; i < 5; i++) {
        int alike = 0;
        for (int j = 0; j < 5; j++)
            alike += descending[j] == descending[i];
        matches += alike - 1;
        *(alike == 1   ? &singles
          : alike == 2 ? &pairs
                       : &larger) |=
            INT64_C(1) << (game == CT_RAZZ ? (descending[i] + 1) % 13 : descending[i]);
    }
    ct_category category = BY_MATCHES[matches / 2];

    int64_t low_straight = INT64_C(15) << lowest_rank(game);
    bool lowball = game == CT_RAZZ || game == CT_DEUCE_TO_SEVEN;
    if (!lowball && singles == (low_straight | INT64_C(1) << 12))
        singles = low_straight;
    if (game != CT_RAZZ && matches == 0 &&
        (singles == low_straight || singles == INT64_C(31) << descending[4]))
        category = suited ? CT_STRAIGHT_FLUSH : CT_STRAIGHT;
    else if (suited)
        category = CT_FLUSH;
    int64_t score =
        (((int64_t)strength(game, category) << 13 | larger) << 13 | pairs) << 13 | singles;
    if (lowball && category == CT_HIGH_CARD) {
        int top = 12;
        while (!(singles >> top & 1))
            top--;
        category = CT_FIVE_LOW + top - (game == CT_RAZZ ? 4 : 3);
    }
    return (scored){lowball ? -score : score, pattern, suited, category};
}

static int best_first(const void *left, const void *right) {
    int64_t a = ((const scored *)left)->score, b = ((const scored *)right)->score;
    return (a < b) - (a > b);
}

static void rank_every_class(ct_game game) {
    static scored all[MAX_RANKS];
    size_t count = 0;
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
        int ranks[5], sorted = 1, distinct = 1;
        for (int i = 4, rest = pattern; i >= 0; i--, rest /= 13)
            ranks[i] = rest % 13;
        for (int i = 0; i < 4; i++) {
            sorted &= ranks[i] >= ranks[i + 1];
            distinct &= ranks[i] != ranks[i + 1];
        }
        if (sorted && ranks[0] != ranks[4] && ranks[4] >= lowest_rank(game))
            for (int suited = 0; suited <= (distinct && game != CT_RAZZ); suited++)
                all[count++] = score_hand(game, ranks, pattern, suited);
    }
    qsort(all, count, sizeof *all, best_first);
    for (size_t i = 0; i < count; i++) {
        games[game].ranks[all[i].pattern][all[i].suited] = (uint16_t)(i + 1);
        if (game == CT_RAZZ)
            games[game].ranks[all[i].pattern][1] = (uint16_t)(i + 1);
        games[game].categories[i + 1] =
            i == 0 && all[i].category == CT_STRAIGHT_FLUSH ? CT_ROYAL_FLUSH : all[i].category;
    }
}

__attribute__((constructor)) static void rank_every_game(void) {
    for (int game = 0; game < GAMES; game++)
        if (order_of((ct_game)game) == (ct_game)game)
            rank_every_class((ct_game)game);
}

/* A set of ranks is beaten by every larger set, and by each of its size that is a lower number. */
static uint16_t badugi_sets[1 << 13];

__attribute__((constructor)) static void rank_badugi_sets(void) {
    uint16_t next[] = {0, 1 + 715 + 286 + 78, 1 + 715 + 286, 1 + 715, 1};
    for (unsigned set = 1; set < 1 << 13; set++)
        if (__builtin_popcount(set) <= 4)
            badugi_sets[set] = next[__builtin_popcount(set)]++;
}

static uint16_t rank_badugi(const uint8_t *cards, size_t count, unsigned ranks, unsigned suits) {
    if (count == 0)
        return ranks ? badugi_sets[ranks] : CT_RANK_INVALID;
    unsigned rank = 1U << (*cards / 4 + 1) % 13, suit = 1U << *cards % 4;
    uint16_t without = rank_badugi(cards + 1, count - 1, ranks, suits);
    if (ranks & rank || suits & suit)
        return without;
    uint16_t with = rank_badugi(cards + 1, count - 1, ranks | rank, suits | suit);
    return with < without ? with : without;
}

static void sort_descending(const uint8_t *cards, size_t count, uint8_t *sorted) {
    for (size_t i = 0; i < count; i++) {
        size_t higher = 0;
        for (size_t j = 0; j < count; j++)
            higher += cards[j] > cards[i] || (cards[j] == cards[i] && j < i);
        sorted[higher] = cards[i];
    }
}

static uint16_t rank_descending(ct_game game, int a, int b, int c, int d, int e) {
    int pattern = (((a / 4 * 13 + b / 4) * 13 + c / 4) * 13 + d / 4) * 13 + e / 4;
    return games[order_of(game)].ranks[pattern][((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) % 4 == 0];
}

static uint16_t better(uint16_t a, uint16_t b) {
    return a < b ? a : b;
}

uint16_t reference_rank(ct_game game, const uint8_t *cards, size_t count) {
    if (game == CT_BADUGI)
        return rank_badugi(cards, count, 0, 0);
    uint8_t s[7] = {0};
    sort_descending(cards, count, s);
    uint16_t best = CT_RANK_INVALID;
    for (size_t e = 4; e < count; e++)
        for (size_t d = 3; d < e; d++)
            for (size_t c = 2; c < d; c++)
                for (size_t b = 1; b < c; b++)
                    for (size_t a = 0; a < b; a++)
                        best = better(best, rank_descending(game, s[a], s[b], s[c], s[d], s[e]));
    return best;
}

static uint16_t best_with_three_of(ct_game order, const uint8_t *board, size_t count, uint8_t x,
                                   uint8_t y) {
    uint16_t best = CT_RANK_INVALID;
    for (size_t c = 2; c < count; c++) {
        for (size_t b = 1; b < c; b++) {
            for (size_t a = 0; a < b; a++) {
                const uint8_t five[] = {x, y, board[a], board[b], board[c]};
                best = better(best, reference_rank(order, five, 5));
            }
        }
    }
    return best;
}

static uint16_t rank_in_order(ct_game order, ct_game game, const uint8_t *board, size_t board_count,
                              const uint8_t *hole, size_t hole_count) {
    if (game == CT_OMAHA || game == CT_OMAHA8) {
        uint16_t best = CT_RANK_INVALID;
        for (size_t y = 1; y < hole_count; y++)
            for (size_t x = 0; x < y; x++)
                best =
                    better(best, best_with_three_of(order, board, board_count, hole[x], hole[y]));
        return best;
    }
    uint8_t cards[7] = {0};
    for (size_t i = 0; i < board_count + hole_count; i++)
        cards[i] = i < board_count ? board[i] : hole[i - board_count];
    return reference_rank(order, cards, board_count + hole_count);
}

uint16_t reference_rank_deal(ct_game game, const uint8_t *board, size_t board_count,
                             const uint8_t *hole, size_t hole_count) {
    return rank_in_order(game, game, board, board_count, hole, hole_count);
}

uint16_t reference_low(ct_game game, const uint8_t *board, size_t board_count, const uint8_t *hole,
                       size_t hole_count) {
    uint16_t low = rank_in_order(CT_RAZZ, game, board, board_count, hole, hole_count);
    ct_category category = reference_category(CT_RAZZ, low);
    return category >= CT_FIVE_LOW && category <= CT_EIGHT_LOW ? low : CT_NO_LOW;
}

ct_category reference_category(ct_game game, uint16_t rank) {
    if (game == CT_BADUGI)
        return rank == 0 || rank > 1092
                   ? CT_NO_CATEGORY
                   : CT_FOUR_CARD - (rank > 715) - (rank > 715 + 286) - (rank > 715 + 286 + 78);
    return rank <= MAX_RANKS ? games[order_of(game)].categories[rank] : CT_NO_CATEGORY;
}

void reference_deal(ct_game game, uint8_t *cards, size_t count) {
    uint32_t lowest = 4 * (uint32_t)lowest_rank(game);
    uint64_t dealt = 0;
    for (size_t i = 0; i < count;) {
        uint32_t card = lowest + check_random_below(52 - lowest);
        if (!(dealt >> card & 1))
            cards[i++] = (uint8_t)card;
        dealt |= UINT64_C(1) << card;
    }
}
