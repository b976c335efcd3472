#include "commands/commands.h"
#include "input/deals.h"

#define OFFERED_FIELDS \
    "input, best_five, category, rank, description, low, best_low, low_description"

enum { FIVE_CARDS_LENGTH = sizeof "As 5* 4* 3h 2s" - 1 };

static bool write_nuts(const deal_job *job, ct_nuts *nuts, input_row *row) {
    if (job->fields.count == 0) {
        record_begin(row);
        record_field(row, "nuts");
        ct_buffer_text(row->out, nuts->text);
        if (job->is_split) {
            record_field(row, "low");
            ct_buffer_printf(row->out, "%s LOW", nuts->low == CT_NO_LOW ? "NO" : nuts->low_cards);
        }
        record_end(row);
        return true;
    }
    nuts->text[FIVE_CARDS_LENGTH] = '\0';
    ranked_deal deal = ranked_without_cards(&nuts->rank);
    deal.best_five = nuts->text;
    deal.lows = &nuts->low;
    deal.best_low = nuts->low_cards;
    return fields_write(&job->fields, job->evaluator, &deal, row);
}

static size_t write_deals(const deal_job *job, const deal_batch *batch, size_t first, size_t count,
                          input_row *row) {
    size_t board_size = batch->layout.sizes[0], known = batch->layout.sizes[1];
    for (size_t i = first; i < first + count; i++) {
        ct_nuts nuts = {.size = sizeof nuts};
        ct_status status = ct_nuts_find(job->evaluator, batch->boards + i * board_size, board_size,
                                        batch->holes + i * known, known, &nuts);
        if (status != CT_OK)
            fail(&row->error, "%s", ct_status_message(status));
        if (status != CT_OK || !write_nuts(job, &nuts, row))
            return i - first;
    }
    return count;
}

int command_nuts(int argc, char **argv) {
    const char *fields = NULL;
    const option options[] = {{"fields", "LIST",
                               "what to write, from: " OFFERED_FIELDS
                               " (default for CSV and JSON: best_five,category,rank)",
                               .text = &fields},
                              {0}};
    const command_syntax syntax = {
        .usage = "nuts [OPTION...] [FILE...]",
        .about = "Names the best hand that an opponent could hold. A line is five board cards and\n"
                 "your two, or BOARD | KNOWN CARDS with a board of 3 to 5 and any cards that the\n"
                 "opponent cannot have. A card whose suit can vary has * for a suit.\n"
                 "Where the pot is split, the best low follows.\n"
                 "A file may start with the count of its deals.\n"
                 "With no FILE, or with -, it reads standard input. Files may be gzip.",
        .options = options,
        .shared = TAKES_GAME | TAKES_TABLE | TAKES_CARDS | TAKES_ROWS,
        .examples = "echo '9c As 3h 8d 2s Jh Ah' | cardtable nuts\n"
                    "echo 'Qh Jh 2c | Ah Kh' | cardtable nuts --format json"};
    arguments given = options_parse(&syntax, argc, argv);
    deal_job job = {.form = CT_DEAL_NUTS, .write = write_deals};
    const char *usual = ct_game_shape_of(given.game)->pots > 1
                            ? "best_five,category,rank,best_low,low"
                            : "best_five,category,rank";
    if (fields || given.format != FORMAT_TEXT)
        job.fields = fields_parse(fields ? fields : usual, OFFERED_FIELDS, false);
    if (!deals_open(&job, &given))
        return STATUS_FAILED;
    return deals_run(&job, (row_job){.label = "Nuts", .counted = true, .max_groups = 2}, &given);
}
