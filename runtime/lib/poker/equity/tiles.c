#include "poker/equity/tiles.h"

#include <string.h>

enum { NO_TILE = 0xFFFF };

static ct_group *new_group(ct_tiling *tiling, const ct_lookup *lookup, const uint8_t *cards) {
    ct_group *group = memset(&tiling->groups[tiling->group_count++], 0, sizeof *group);
    group->key = lookup->cards[cards[0]][0] + lookup->cards[cards[1]][0];
    group->high = cards[0] / CT_SUITS;
    group->low = cards[1] / CT_SUITS;
    return group;
}

void ct_tiling_start(ct_tiling *tiling, const ct_lookup *lookup, const ct_tier tiers[2]) {
    ct_group *by_ranks[CT_RANKS][CT_RANKS] = {{NULL}};
    tiling->group_count = 0;
    for (size_t side = 0; side < 2; side++) {
        ct_tier tier = tiers[side];
        for (size_t i = 0; i < tier.seat->count; i++) {
            const uint8_t *cards = tier.seat->combos[i].cards;
            double weight = tier.unweighted ? 1 : tier.seat->combos[i].weight;
            if (weight <= tier.floor || weight > tier.ceiling)
                continue;
            ct_group **group = &by_ranks[cards[0] / CT_SUITS][cards[1] / CT_SUITS];
            if (!*group)
                *group = new_group(tiling, lookup, cards);
            unsigned lane = CT_SUITS * (cards[0] % CT_SUITS) + cards[1] % CT_SUITS;
            (*group)->lanes |= (ct_lanes)(1 << lane);
            (*group)->weights[lane][side] = tier.ceiling == 1 ? weight : weight / tier.ceiling;
        }
    }
    for (ct_group *group = tiling->groups; group < tiling->groups + tiling->group_count; group++)
        ct_margins_add(&group->whole, group, group->lanes, 1);
    memset(tiling->occurs, 0, sizeof tiling->occurs);
}

/* Tiles as they are cut, each linked to the one before it of the same rank. */
typedef struct pile {
    ct_tile tiles[CT_MAX_TILES];
    uint16_t links[CT_MAX_TILES];
    size_t count;
    uint64_t words[CT_RANK_WORDS / 64]; /* a bit for each word of `occurs` that is in use */
} pile;

CT_INLINE void add_tile(ct_tiling *tiling, pile *cut, ct_tile tile) {
    unsigned word = tile.rank / 64;
    uint64_t bit = UINT64_C(1) << tile.rank % 64;
    cut->links[cut->count] = tiling->occurs[word] & bit ? tiling->heads[tile.rank] : NO_TILE;
    tiling->heads[tile.rank] = (uint16_t)cut->count;
    tiling->occurs[word] |= bit;
    cut->words[word / 64] |= UINT64_C(1) << word % 64;
    cut->tiles[cut->count++] = tile;
}

/* Takes the tiles from strongest to weakest, and leaves `occurs` empty again. */
static void sort_tiles(ct_tiling *tiling, const pile *cut) {
    ct_tile *place = tiling->tiles + cut->count;
    *place = (ct_tile){0};
    for (unsigned half = 0; half < CT_RANK_WORDS / 64; half++) {
        for (uint64_t words = cut->words[half]; words; words &= words - 1) {
            unsigned word = 64 * half + (unsigned)__builtin_ctzll(words);
            for (uint64_t ranks = tiling->occurs[word]; ranks; ranks &= ranks - 1) {
                unsigned tile = tiling->heads[64 * word + (unsigned)__builtin_ctzll(ranks)];
                for (; tile != NO_TILE; tile = cut->links[tile])
                    *--place = cut->tiles[tile];
            }
            tiling->occurs[word] = 0;
        }
    }
}

/* The suit that a board has most of, and for each of a combo's cards, the lanes where it is of
 * that suit. Lanes that cannot make a flush are left out. */
typedef struct flush_draw {
    unsigned ranks;
    ct_lanes both, high, low, neither;
} flush_draw;

static flush_draw find_flush_draw(ct_sum board) {
    for (unsigned suit = 0; suit < CT_SUITS; suit++) {
        unsigned count = (board[0] - CT_EMPTY_SUM[0]) >> (CT_SUIT_COUNTS_AT + 4 * suit) & 15;
        if (count < 3)
            continue;
        ct_lanes high = (ct_lanes)(0x000F << CT_SUITS * suit), low = (ct_lanes)(0x1111 << suit);
        return (flush_draw){ct_suit_ranks(board[1], suit), high & low, count > 3 ? high & ~low : 0,
                            count > 3 ? low & ~high : 0, count > 4 ? ~(high | low) : 0};
    }
    return (flush_draw){0};
}

void ct_tiling_cut(ct_tiling *tiling, const ct_lookup *lookup, ct_sum board) {
    ct_blockers blockers = {{0}, {0}};
    for (uint64_t cards = board[1]; cards; cards &= cards - 1)
        ct_block_card(&blockers, ct_first_card(cards));
    flush_draw draw = find_flush_draw(board);
    ct_lanes flushes = draw.both | draw.high | draw.low | draw.neither;

    pile cut;
    cut.count = 0;
    memset(cut.words, 0, sizeof cut.words);
    for (size_t index = 0; index < tiling->group_count; index++) {
        const ct_group *group = &tiling->groups[index];
        ct_lanes lanes = ct_open_lanes(&blockers, group, group->lanes);
        if (lanes & ~flushes)
            add_tile(tiling, &cut,
                     (ct_tile){ct_hash_rank(lookup->by_count[7], board[0] + group->key),
                               lanes & ~flushes, (uint8_t)index, false});
        if (!(lanes & flushes))
            continue;
        unsigned high = 1U << group->high, low = 1U << group->low;
        const struct {
            ct_lanes lanes;
            unsigned ranks;
        } kinds[] = {
            {draw.both, high | low}, {draw.high, high}, {draw.low, low}, {draw.neither, 0}};
#pragma GCC unroll 4
        for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
            if (lanes & kinds[i].lanes)
                add_tile(tiling, &cut,
                         (ct_tile){lookup->flushes[draw.ranks | kinds[i].ranks],
                                   lanes & kinds[i].lanes, (uint8_t)index, true});
    }
    sort_tiles(tiling, &cut);
}

void ct_tiling_level(ct_tiling *tiling) {
    for (size_t index = 0; index < tiling->group_count; index++)
        tiling->tiles[index] = (ct_tile){1, tiling->groups[index].lanes, (uint8_t)index, false};
    tiling->tiles[tiling->group_count] = (ct_tile){0};
}
