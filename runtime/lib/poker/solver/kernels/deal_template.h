/* The includer must define:
 *   TARGET  the attribute that lets a function use its back end's instructions, or nothing
 *   LANES   the bytes in one of its vectors: 16, 32 or 64
 *   KERNEL  the name of the ct_deal_kernel
 *
 * A deal lives in one byte lane of many vectors, until its cards are written as a row. */
#include <string.h>

#include "poker/game/picks_template.h"
#include "poker/solver/deal.h"

/* A group is dealt in parts of one vector, and a row is written in chunks of one 64-bit word. */
enum { PARTS = CT_DEAL_GROUP / LANES, CHUNK = 8 };
enum { CHUNKS = (CT_CARDS + CHUNK - 1) / CHUNK };

/* Turns each row's dead cards into the picks that would deal them. */
STEP void pick_dead(const ct_deal_plan *plan, uint64_t first_row, size_t rows, bytes *picks) {
    const size_t stride = plan->dead_stride;
    for (size_t i = 0; i < plan->dead_count; i++) {
        const uint8_t *dead = plan->dead + first_row * stride + i;
        bytes pick = (bytes){0} + (int8_t)*dead;
        if (stride) {
            int8_t column[LANES] = {0};
            UNROLL for (size_t lane = 0; lane < rows; lane++) column[lane] =
                (int8_t)dead[lane * stride];
            memcpy(&pick, column, sizeof pick);
        }
        picks[i] = pick_of(pick - (int8_t)plan->lowest_card, picks, i);
    }
}

STEP bytes card_of(const bytes *picks, size_t dead_count, size_t index, unsigned lowest_card) {
    bytes past_card = picks[dead_count + index] + 1;
    UNROLL for (size_t earlier = index; earlier-- > 0;) past_card =
        put_back(past_card, picks[dead_count + earlier]);
    for (size_t earlier = dead_count; earlier-- > 0;)
        past_card = put_back(past_card, picks[earlier]);
    return past_card + (int8_t)(lowest_card - 1);
}

/* Transposes squares of 8 by 8 bytes: word w of vector v ends up with the cards of lane 8w + v. */
STEP void transpose_chunk(quads *chunk) {
    const uint64_t masks[] = {0x00FF00FF00FF00FFU, 0x0000FFFF0000FFFFU, 0x00000000FFFFFFFFU};
    UNROLL for (unsigned stage = 0; stage < 3; stage++) {
        unsigned apart = 1U << stage;
        UNROLL for (unsigned i = 0; i < CHUNK; i++) {
            if (i & apart)
                continue;
            quads swapped = (chunk[i] >> 8 * apart ^ chunk[i + apart]) & masks[stage];
            chunk[i] ^= swapped << 8 * apart;
            chunk[i + apart] ^= swapped;
        }
    }
}

/* Writes LANES rows in whole chunks, and so up to seven bytes past them. */
STEP void write_rows(const ct_deal_plan *plan, size_t size, const bytes *picks, uint8_t *rows) {
    uint64_t chunks[CHUNKS][CHUNK][QUADS];
    for (size_t first = 0; first < size; first += CHUNK) {
        quads chunk[CHUNK];
        UNROLL for (size_t i = 0; i < CHUNK; i++) chunk[i] =
            first + i < size ? (quads)card_of(picks, plan->dead_count, first + i, plan->lowest_card)
                             : (quads){0};
        transpose_chunk(chunk);
        UNROLL for (size_t i = 0; i < CHUNK; i++)
            memcpy(chunks[first / CHUNK][i], &chunk[i], LANES);
    }
    for (size_t word = 0; word < QUADS; word++) {
        UNROLL for (size_t i = 0; i < CHUNK; i++, rows += size) {
            for (size_t first = 0; first < size; first += CHUNK)
                memcpy(rows + first, &chunks[first / CHUNK][i][word], CHUNK);
        }
    }
}

/* With `is_short`, a row is one chunk at most, and the loops over chunks fold away. */
STEP void deal_block(ct_deal_plan plan, uint64_t block, bool is_short) {
    const size_t size = is_short && plan.size > CHUNK ? CHUNK : plan.size;
    const size_t first = block * CT_DEAL_BLOCK;
    const size_t end = plan.count - first < CT_DEAL_BLOCK ? plan.count : first + CT_DEAL_BLOCK;
    streams parts[PARTS];
    for (size_t part = 0; part < PARTS; part++)
        parts[part] = start_streams(plan.seed, block * CT_DEAL_STREAMS + part * QUADS);

    bytes picks[CT_CARDS], *drawn = picks + plan.dead_count;
    for (size_t row = first; row < end; row += LANES) {
        size_t rows = end - row < LANES ? end - row : LANES;
        if (row == first || plan.dead_stride)
            pick_dead(&plan, row, rows, picks);
        draw_picks(&parts[row / LANES % PARTS], plan.seed, row, plan.live_count, size, drawn);

        /* What lies past the block is another thread's, or not ours at all. */
        uint8_t spare[LANES * CT_CARDS + CHUNK], *out = plan.cards + row * size;
        bool has_room = (end - row) * size >= LANES * size + CHUNK;
        write_rows(&plan, size, picks, has_room ? out : spare);
        if (!has_room)
            memcpy(out, spare, rows * size);
    }
}

TARGET void KERNEL(const ct_deal_plan *plan, uint64_t block) {
    if (plan->size <= CHUNK)
        deal_block(*plan, block, true);
    else
        deal_block(*plan, block, false);
}
