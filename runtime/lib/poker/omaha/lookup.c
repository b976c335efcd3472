/* Inflates and checks Omaha's sections, and works out what picks their rows and columns. */
#include "poker/omaha/lookup.h"

#include <stdlib.h>

#include "poker/sections.h"

static ct_status load_section(const ct_table_file *file, const char *name, void *entries,
                              size_t size) {
    ct_status status = ct_table_section_read(file, name, entries, size);
    if (status == CT_OK && !ct_are_ranks(entries, size / sizeof(uint16_t), CT_OMAHA_NO_HAND))
        return CT_ERR_TABLE_CORRUPT;
    return status;
}

static void number_ranks(ct_omaha *omaha) {
    for (unsigned card = 0; card < CT_CARDS; card++)
        omaha->ranks[card] = (uint8_t)(card / CT_SUITS);
    for (unsigned rank = 0; rank < CT_RANKS; rank++) {
        for (unsigned low = 0; low <= rank; low++)
            omaha->plain_columns[low][rank] = omaha->plain_columns[rank][low] =
                (uint8_t)ct_omaha_plain_column(low, rank);
        for (unsigned place = 0; place < CT_OMAHA_MAX_BOARD; place++) {
            unsigned step = ct_omaha_plain_step(rank, place);
            omaha->plain_steps[place][0][rank] = (uint8_t)step;
            omaha->plain_steps[place][1][rank] = (uint8_t)(step >> 8);
        }
    }
}

/* Rows of one size are in the order of their sets, read as numbers. */
static void number_flush_rows(ct_omaha *omaha) {
    unsigned seen[CT_RANKS + 1] = {0};
    for (unsigned ranks = 0; ranks < CT_RANK_SETS; ranks++) {
        size_t size = (size_t)__builtin_popcount(ranks);
        if (size >= CT_OMAHA_MIN_BOARD && size <= CT_OMAHA_MAX_BOARD)
            omaha->flush_rows[ranks] = (uint16_t)(ct_omaha_first_flush_row(size) + seen[size]++);
    }
}

/* Fills in the patterns that follow `pattern`, a board of `size` cards that is the pattern `before`
 * plus its highest rank. A lower rank is added to `before` instead, and the highest after it. */
static void link_pattern(ct_omaha *omaha, unsigned pattern, unsigned size, unsigned before,
                         unsigned highest) {
    unsigned of_this_size = ct_binomial(CT_RANKS + size - 1, size);
    unsigned with_highest = of_this_size + ct_omaha_plain_step(highest, size);
    for (unsigned rank = 0; rank < highest; rank++)
        omaha->next_pattern[pattern][rank] =
            (uint16_t)(omaha->next_pattern[before][rank] + with_highest);
    for (unsigned rank = highest; rank < CT_RANKS; rank++)
        omaha->next_pattern[pattern][rank] =
            (uint16_t)(pattern + of_this_size + ct_omaha_plain_step(rank, size));
    for (unsigned rank = highest; rank < CT_RANKS && size + 1 < CT_OMAHA_MAX_BOARD; rank++)
        link_pattern(omaha, omaha->next_pattern[pattern][rank], size + 1, pattern, rank);
}

ct_status ct_omaha_load(const ct_table_file *file, ct_omaha **loaded) {
    ct_omaha *omaha = *loaded = calloc(1, sizeof *omaha);
    if (!omaha)
        return CT_ERR_MEMORY;
    number_ranks(omaha);
    number_flush_rows(omaha);
    link_pattern(omaha, 0, 0, 0, 0);
    ct_status status =
        load_section(file, CT_SECTION_OMAHA_PLAIN, omaha->plain, sizeof omaha->plain);
    if (status != CT_OK)
        return status;
    return load_section(file, CT_SECTION_OMAHA_FLUSH, omaha->flush, sizeof omaha->flush);
}
