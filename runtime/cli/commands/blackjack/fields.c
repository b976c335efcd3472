/* A result as CSV or JSON. */
#include "views.h"

/* The columns are some of a result's fields. A merge has no seed. */
#define CSV_COLUMNS                                                                              \
    "rounds|ev|standard_error|sd|wins|pushes|losses|sat_out|shoes|average_bet|edge|win_per_100|" \
    "n0|score|risk_of_ruin|seed"
#define CSV_MONEY_COLUMNS                                                     \
    "|n0_error|score_error|risk_of_ruin_error|trip_rounds|trip_risk_of_ruin|" \
    "trip_risk_of_ruin_error|ramp"

typedef struct csv_cell {
    ct_span column;
    ct_buffer *out;
    int depth;
} csv_cell;

static void add_cell(void *context, const ct_blackjack_field *field) {
    csv_cell *cell = context;
    cell->depth += field->kind == CT_FIELD_OBJECT || field->kind == CT_FIELD_LIST;
    cell->depth -= field->kind == CT_FIELD_OBJECT_END || field->kind == CT_FIELD_LIST_END;
    if (cell->depth || !field->key || !ct_span_equals(cell->column, field->key))
        return;
    if (field->kind == CT_FIELD_INTEGER)
        ct_buffer_integer(cell->out, field->low);
    else if (field->kind == CT_FIELD_REAL)
        ct_buffer_real(cell->out, field->real);
    else if (field->kind == CT_FIELD_TEXT)
        ct_buffer_csv(cell->out, field->text, strlen(field->text));
}

static void add_csv(ct_buffer *out, const ct_blackjack_result *result, const money_request *money) {
    const char *columns =
        money->trip || money->spread ? CSV_COLUMNS CSV_MONEY_COLUMNS : CSV_COLUMNS;
    for (const char *letter = columns; *letter; letter++)
        ct_buffer_char(out, *letter == '|' ? ',' : *letter);
    csv_cell cell = {.out = out};
    for (char separator = '\n'; ct_next_choice(&columns, &cell.column); separator = ',') {
        ct_buffer_char(out, separator);
        ct_blackjack_fields(result, money->bankroll, add_cell, &cell);
    }
}

void print_fields(const ct_blackjack_result *result, const money_request *money,
                  output_format format) {
    ct_buffer out = {0};
    if (format == FORMAT_CSV) {
        add_csv(&out, result, money);
    } else {
        size_t room = ct_blackjack_to_json(result, money->bankroll, NULL, 0) + 1;
        out.size =
            ct_blackjack_to_json(result, money->bankroll, ct_buffer_reserve(&out, room), room);
    }
    ct_buffer_char(&out, '\n');
    output_write(&out);
    ct_buffer_free(&out);
}
