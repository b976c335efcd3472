/* Defines ct_omaha_rank_runs. The includer must include omaha_run.h, and define:
 *   TARGET, STEP                the attributes of an entry point, and of an inlined step
 *   BLOCK, group                the hands in a vector, and a type for their boards or holes
 *   transpose, broadcast        which fill a group's `cards`, from packed hands or from one
 *   inspect                     which sorts and checks a group, and counts its suits
 *   store_rows, store_columns   which fill in the run
 *   invalid_hands, flush_hands  which give a bit for each hand */

enum { RUN = CT_OMAHA_RUN };

/* The hands of a run that the lookup alone does not settle. */
typedef struct exceptions {
    uint64_t invalid[RUN / 64], flushes[RUN / 64];
} exceptions;

STEP void prepare(const ct_omaha *omaha, ct_hands deals, ct_omaha_run *run, exceptions *odd) {
    group boards, holes;
    for (size_t at = 0; at < deals.count; at += BLOCK) {
        if (at == 0 || deals.board_stride) {
            if (deals.board_stride)
                transpose(deals.boards + at * deals.board_size, deals.board_size, boards.cards);
            else
                broadcast(deals.boards, deals.board_size, boards.cards);
            inspect(&boards, deals.board_size, 3);
            store_rows(omaha, &boards, deals.board_size, run->rows + at);
        }
        transpose(deals.holes + at * deals.hole_size, deals.hole_size, holes.cards);
        inspect(&holes, deals.hole_size, 2);
        store_columns(omaha, &holes, deals.hole_size, run, at);
        uint32_t invalid = invalid_hands(&boards, &holes, deals);
        odd->invalid[at / 64] |= (uint64_t)invalid << at % 64;
        odd->flushes[at / 64] |= (uint64_t)(flush_hands(&boards, &holes) & ~invalid) << at % 64;
    }
}

STEP bool mend(const ct_kernel_tables *tables, ct_hands deals, const exceptions *odd,
               uint16_t *ranks) {
    const ct_lookup *lookup = &tables->lookup;
    bool valid = true;
    for (size_t word = 0; word < RUN / 64; word++) {
        for (uint64_t left = odd->flushes[word]; left; left &= left - 1) {
            size_t hand = 64 * word + (size_t)__builtin_ctzll(left);
            ct_sum board = ct_sum_add(lookup, CT_OMAHA_BOARD_SUM,
                                      deals.boards + hand * deals.board_stride, deals.board_size);
            ct_sum hole = ct_sum_add(lookup, CT_OMAHA_HOLE_SUM,
                                     deals.holes + hand * deals.hole_size, deals.hole_size);
            ranks[hand] = (uint16_t)ct_better_rank(ranks[hand],
                                                   ct_omaha_sums_flush(tables->omaha, board, hole));
        }
        for (uint64_t left = odd->invalid[word]; left; left &= left - 1) {
            ranks[64 * word + (size_t)__builtin_ctzll(left)] = CT_RANK_INVALID;
            valid = false;
        }
    }
    return valid;
}

STEP bool rank_run(const ct_kernel_tables *tables, ct_hands deals, ct_omaha_look_up *find_best,
                   uint16_t *ranks) {
    ct_omaha_run run;
    run.count = deals.count;
    run.hole_size = deals.hole_size;
    exceptions odd = {{0}, {0}};
    prepare(tables->omaha, deals, &run, &odd);
    find_best(tables->omaha, &run, ranks);
    return mend(tables, deals, &odd, ranks);
}

/* Apart from its caller, so that a short batch does not pay for this stack frame. */
TARGET __attribute__((noinline)) static bool rank_any_run(const ct_kernel_tables *tables,
                                                          const ct_hands *deals,
                                                          ct_omaha_look_up *find_best,
                                                          uint16_t *ranks) {
    return CT_OMAHA_BY_SIZES(rank_run, tables, *deals, find_best, ranks);
}

bool ct_omaha_rank_runs(const ct_kernel_tables *tables, const ct_hands *hands,
                        ct_omaha_look_up *on_one_board, uint16_t *ranks) {
    if (hands->count < BLOCK)
        return ct_omaha_portable.rank_hands(tables, hands, ranks);
    ct_omaha_look_up *find_best = hands->board_stride ? ct_omaha_look_up_rows : on_one_board;
    ct_hands left = *hands;
    bool valid = true;
    while (left.count >= BLOCK) {
        ct_hands run = left;
        run.count = left.count < RUN ? left.count - left.count % BLOCK : RUN;
        valid &= rank_any_run(tables, &run, find_best, ranks);
        left.boards += run.count * run.board_stride;
        left.holes += run.count * run.hole_size;
        left.count -= run.count;
        ranks += run.count;
    }
    return ct_omaha_portable.rank_hands(tables, &left, ranks) && valid;
}
