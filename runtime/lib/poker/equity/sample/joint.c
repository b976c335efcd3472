#include "poker/equity/sample/joint.h"

#include <stdlib.h>
#include <string.h>

static ct_status make_room(ct_joint_range *joint, size_t room) {
    size_t each = sizeof(uint64_t) + sizeof(double) + sizeof(ct_alias) + 2 * joint->size;
    joint->masks = malloc(room * each);
    if (!joint->masks)
        return CT_ERR_MEMORY;
    joint->weights = (double *)(joint->masks + room);
    joint->aliases = (ct_alias *)(joint->weights + room);
    joint->cards = (uint8_t *)(joint->aliases + room);
    return CT_OK;
}

ct_status ct_joint_extend(const ct_joint_range *base, const ct_spot *spot, unsigned player,
                          ct_joint_range *joint) {
    const ct_equity_seat *seat = &spot->seats[player];
    size_t base_count = base->size ? base->count : 1;
    *joint = (ct_joint_range){.size = base->size + 1};
    memcpy(joint->players, base->players, base->size);
    joint->players[base->size] = (uint8_t)player;
    ct_status status = make_room(joint, base_count * seat->count);
    uint8_t *cards = joint->cards;
    for (size_t i = 0; i < base_count && status == CT_OK; i++) {
        uint64_t used = base->size ? base->masks[i] : 0;
        double weight = base->size ? base->weights[i] : CT_UNIT_WEIGHT;
        for (const ct_combo *hand = seat->combos; hand < seat->combos + seat->count; hand++) {
            if (hand->mask & used)
                continue;
            joint->masks[joint->count] = used | hand->mask;
            joint->weights[joint->count++] = weight * hand->weight;
            for (size_t card = 0; card < 2 * base->size; card++)
                *cards++ = base->cards[2 * i * base->size + card];
            *cards++ = hand->cards[0];
            *cards++ = hand->cards[1];
        }
    }
    return status;
}

/* The first slot from `slot` on that has at least, or that has less than, its share. */
static size_t next_slot(const ct_joint_range *joint, size_t slot, double share, bool heavy) {
    while (slot < joint->count && (joint->weights[slot] >= share) != heavy)
        slot++;
    return slot;
}

/* Tops up each light slot from a heavy one. A heavy slot that has given too much is then light, and
 * is topped up from the next. */
static void pair_slots(ct_joint_range *joint, double share) {
    size_t light = next_slot(joint, 0, share, false), heavy = next_slot(joint, 0, share, true);
    double load = heavy < joint->count ? joint->weights[heavy] : 0;
    while (heavy < joint->count && (load < share || light < joint->count)) {
        if (load >= share) {
            joint->aliases[light] =
                (ct_alias){(uint64_t)(joint->weights[light] / share * 0x1p63) << 1, heavy};
            load = (load - share) + joint->weights[light];
            light = next_slot(joint, light + 1, share, false);
            continue;
        }
        size_t next = next_slot(joint, heavy + 1, share, true);
        if (next < joint->count) {
            joint->aliases[heavy] = (ct_alias){(uint64_t)(load / share * 0x1p63) << 1, next};
            load = (joint->weights[next] - share) + load;
        }
        heavy = next;
    }
}

bool ct_joint_make_aliases(ct_joint_range *joint) {
    double total = 0;
    bool equal = true;
    for (size_t i = 0; i < joint->count; i++) {
        total += joint->weights[i];
        equal &= joint->weights[i] == joint->weights[0];
        joint->aliases[i] = (ct_alias){0, i};
    }
    if (total < CT_LEAST_WEIGHT)
        return false;
    if (equal)
        joint->aliases = NULL;
    else
        pair_slots(joint, total / (double)joint->count);
    return true;
}

/* The top of the product picks the slot, and the bottom decides on its alias. */
CT_INLINE size_t draw_holding(ct_joint_range joint, ct_random *random, bool weighted) {
    __uint128_t product = (__uint128_t)ct_random_next(random) * joint.count;
    size_t slot = (size_t)(product >> 64);
    if (weighted) {
        ct_alias entry = joint.aliases[slot];
        slot ^= (slot ^ entry.alias) & -(size_t)((uint64_t)product >= entry.threshold);
    }
    return slot;
}

void ct_joint_draw(const ct_joint_range *range, ct_random *random, uint16_t *holdings,
                   size_t count) {
    const ct_joint_range joint = *range;
    ct_random local = *random; /* stays in registers */
    if (joint.aliases) {
        for (size_t i = 0; i < count; i++)
            holdings[i] = (uint16_t)draw_holding(joint, &local, true);
    } else {
        /* The bottom of a product is still random enough to pick a second slot. */
        for (size_t i = 0; i < count; i += 2) {
            __uint128_t first = (__uint128_t)ct_random_next(&local) * joint.count;
            holdings[i] = (uint16_t)(first >> 64);
            holdings[i + 1] = (uint16_t)((__uint128_t)(uint64_t)first * joint.count >> 64);
        }
    }
    *random = local;
}

/* Adds one joint range's holding to each of the picks, and keeps those where it fits. */
CT_INLINE size_t extend_picks(ct_joint_range joint, size_t place, ct_random *random,
                              ct_picks *picks, size_t count, bool weighted) {
    ct_picks *kept = picks;
    for (const ct_picks *pick = picks; pick < picks + count; pick++) {
        size_t slot = draw_holding(joint, random, weighted);
        uint64_t used = pick->used;
        *kept = *pick;
        kept->used = used | joint.masks[slot];
        kept->holdings[place] = (uint16_t)slot;
        kept += !(used & joint.masks[slot]);
    }
    return (size_t)(kept - picks);
}

size_t ct_draw_by_rejection(const ct_joint_range *ranges, size_t count, ct_random *random,
                            ct_picks *picks, size_t tries) {
    ct_random local = *random; /* stays in registers */
    memset(picks, 0, tries * sizeof *picks);
    for (size_t place = 0; place < count; place++) {
        const ct_joint_range *joint = &ranges[place];
        tries = joint->aliases ? extend_picks(*joint, place, &local, picks, tries, true)
                               : extend_picks(*joint, place, &local, picks, tries, false);
    }
    *random = local;
    return tries;
}
