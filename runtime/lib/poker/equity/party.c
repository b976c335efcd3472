/* Drawing by rejection: every party draws by its own weights, and a clash spoils the whole draw. */
#include <stdlib.h>
#include <string.h>

#include "poker/equity/dealer.h"

static ct_status make_room(ct_party *party, size_t room) {
    size_t each = sizeof(uint64_t) + sizeof(double) + sizeof(ct_alias) + 2 * party->size;
    party->masks = malloc(room * each);
    if (!party->masks)
        return CT_ERR_MEMORY;
    party->weights = (double *)(party->masks + room);
    party->aliases = (ct_alias *)(party->weights + room);
    party->cards = (uint8_t *)(party->aliases + room);
    return CT_OK;
}

ct_status ct_party_extend(const ct_party *base, const ct_spot *spot, unsigned player,
                          ct_party *party) {
    const ct_seat *seat = &spot->seats[player];
    size_t base_count = base->size ? base->count : 1;
    *party = (ct_party){.size = base->size + 1};
    memcpy(party->players, base->players, base->size);
    party->players[base->size] = (uint8_t)player;
    ct_status status = make_room(party, base_count * seat->count);
    uint8_t *cards = party->cards;
    for (size_t i = 0; i < base_count && status == CT_OK; i++) {
        uint64_t used = base->size ? base->masks[i] : 0;
        double weight = base->size ? base->weights[i] : CT_UNIT_WEIGHT;
        for (const ct_combo *hand = seat->combos; hand < seat->combos + seat->count; hand++) {
            if (hand->mask & used)
                continue;
            party->masks[party->count] = used | hand->mask;
            party->weights[party->count++] = weight * hand->weight;
            for (size_t card = 0; card < 2 * base->size; card++)
                *cards++ = base->cards[2 * i * base->size + card];
            *cards++ = hand->cards[0];
            *cards++ = hand->cards[1];
        }
    }
    return status;
}

/* The first slot from `slot` on that has at least, or that has less than, its share. */
static size_t next_slot(const ct_party *party, size_t slot, double share, bool heavy) {
    while (slot < party->count && (party->weights[slot] >= share) != heavy)
        slot++;
    return slot;
}

/* Tops up each light slot from a heavy one. A heavy slot that has given too much is then light, and
 * is topped up from the next. */
static void pair_slots(ct_party *party, double share) {
    size_t light = next_slot(party, 0, share, false), heavy = next_slot(party, 0, share, true);
    double load = heavy < party->count ? party->weights[heavy] : 0;
    while (heavy < party->count && (load < share || light < party->count)) {
        if (load >= share) {
            party->aliases[light] =
                (ct_alias){(uint64_t)(party->weights[light] / share * 0x1p63) << 1, heavy};
            load = (load - share) + party->weights[light];
            light = next_slot(party, light + 1, share, false);
            continue;
        }
        size_t next = next_slot(party, heavy + 1, share, true);
        if (next < party->count) {
            party->aliases[heavy] = (ct_alias){(uint64_t)(load / share * 0x1p63) << 1, next};
            load = (party->weights[next] - share) + load;
        }
        heavy = next;
    }
}

bool ct_party_make_aliases(ct_party *party) {
    double total = 0;
    bool equal = true;
    for (size_t i = 0; i < party->count; i++) {
        total += party->weights[i];
        equal &= party->weights[i] == party->weights[0];
        party->aliases[i] = (ct_alias){0, i};
    }
    if (total < CT_LEAST_WEIGHT)
        return false;
    if (equal)
        party->aliases = NULL;
    else
        pair_slots(party, total / (double)party->count);
    return true;
}

/* Adds one party's holding to each of the picks, and keeps those where it fits. */
CT_INLINE size_t extend_picks(ct_party party, size_t place, ct_random *random, ct_picks *picks,
                              size_t count, bool weighted) {
    ct_picks *kept = picks;
    for (const ct_picks *pick = picks; pick < picks + count; pick++) {
        /* The top of the product picks the slot, and the bottom decides on its alias. */
        __uint128_t product = (__uint128_t)ct_random_next(random) * party.count;
        size_t slot = (size_t)(product >> 64);
        if (weighted) {
            ct_alias entry = party.aliases[slot];
            slot ^= (slot ^ entry.alias) & -(size_t)((uint64_t)product >= entry.threshold);
        }
        uint64_t used = pick->used;
        *kept = *pick;
        kept->used = used | party.masks[slot];
        kept->holdings[place] = (uint16_t)slot;
        kept += !(used & party.masks[slot]);
    }
    return (size_t)(kept - picks);
}

size_t ct_deal_independently(const ct_dealer *dealer, ct_random *random, ct_picks *picks,
                             size_t tries) {
    ct_random local = *random; /* stays in registers */
    memset(picks, 0, tries * sizeof *picks);
    for (size_t place = 0; place < dealer->count; place++) {
        const ct_party *party = &dealer->parties[place];
        tries = party->aliases ? extend_picks(*party, place, &local, picks, tries, true)
                               : extend_picks(*party, place, &local, picks, tries, false);
    }
    *random = local;
    return tries;
}
