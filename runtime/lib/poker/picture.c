/* Ranges and equities as SVG: a grid of starting hands, or of the cards that can come next. */
#include <math.h>
#include <stdio.h>

#include "base/svg.h"
#include "poker/range/range.h"
#include "sized.h"

enum { RANGE_COLOUR = 0x4FC49A };

/* The colours of next cards span at least this change in equity, so that noise stays pale. */
static const double LEAST_SPAN = 0.02;

static int ranks_in(ct_game game) {
    return CT_RANKS - ct_game_lowest_card(game) / CT_SUITS;
}

/* Rows and columns count down from the ace. */
static char rank_letter(int place) {
    return ct_card_name((uint8_t)(CT_CARDS - 1 - CT_SUITS * place))[0];
}

/* ---- Starting hands ---- */

typedef struct class_totals {
    double weight, pot_share;
} class_totals;

/* Suited hands are above the diagonal. */
static class_totals *class_of(class_totals classes[CT_RANKS][CT_RANKS], unsigned high,
                              unsigned low) {
    unsigned first = CT_RANKS - 1 - high / CT_SUITS, second = CT_RANKS - 1 - low / CT_SUITS;
    return high % CT_SUITS == low % CT_SUITS ? &classes[first][second] : &classes[second][first];
}

static void name_classes(ct_svg_grid *grid, ct_game game) {
    grid->rows = grid->columns = ranks_in(game);
    grid->cell_width = 40;
    grid->cell_height = 36;
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++)
            snprintf(grid->cells[row][column].label, sizeof grid->cells[row][column].label,
                     "%c%c%s", rank_letter(row < column ? row : column),
                     rank_letter(row < column ? column : row),
                     row == column  ? ""
                     : row < column ? "s"
                                    : "o");
}

/* Only none and all of something show as 0% and 100%. */
static void write_percent(char text[8], double share) {
    double percent = round(100 * share);
    bool is_nearly = fabs(percent - 100 * share) > 1e-7 && (percent == 0 || percent == 100);
    snprintf(text, 8, "%s%.0f%%",
             !is_nearly     ? ""
             : percent == 0 ? "<"
                            : ">",
             is_nearly ? fmin(fmax(percent, 1), 99) : percent);
}

static void fill_range(const void *context, size_t index, ct_svg_grid *grid) {
    (void)index;
    const ct_range *range = context;
    class_totals classes[CT_RANKS][CT_RANKS] = {0};
    for (const ct_combo *combo = range->combos; combo < range->combos + range->count; combo++)
        class_of(classes, combo->cards[0], combo->cards[1])->weight += combo->weight;
    name_classes(grid, range->game);
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++) {
            ct_svg_cell *cell = &grid->cells[row][column];
            int combos = row == column ? 6 : row < column ? 4 : 12;
            cell->colour = RANGE_COLOUR;
            cell->filled = classes[row][column].weight / combos;
            if (cell->filled > 0 && cell->filled < 1)
                write_percent(cell->figure, cell->filled);
        }
    int cards = CT_SUITS * grid->rows, every_combo = cards * (cards - 1) / 2;
    snprintf(grid->caption, sizeof grid->caption, "%zu combo%s of weight %.6g: %.1f%% of hands",
             range->count, range->count == 1 ? "" : "s", range->weight,
             100 * range->weight / every_combo);
}

size_t ct_range_svg(const ct_range *range, const char *name, char *text, size_t capacity) {
    if (capacity > 0)
        *text = '\0';
    if (range->cards_per_combo != 2)
        return 0;
    const ct_svg_picture picture = {name ? name : "Range", "", 1, 1, fill_range, range};
    return ct_svg_write(&picture, text, capacity);
}

/* ---- Equity ---- */

typedef struct equity_picture {
    ct_game game;
    ct_equity_query query;
    ct_equity_result result;
    const char *const *names;
    size_t grid_count;
    struct {
        size_t seat;
        bool by_card;
    } grids[2 * CT_EQUITY_MAX_PLAYERS];
} equity_picture;

static void show_equity(ct_svg_cell *cell, double equity, double middle, double span) {
    cell->filled = 1;
    cell->colour = ct_svg_diverging((equity - middle) / span);
    write_percent(cell->figure, equity);
}

/* The legend runs from the lowest equity that the colours tell apart to the highest. */
static void add_scale(ct_svg_grid *grid, double middle, double span) {
    size_t count = 0;
    for (int step = -2; step <= 2; step++) {
        double equity = middle + span * step / 2;
        if (equity < -1e-9 || equity > 1 + 1e-9)
            continue;
        ct_svg_key *key = &grid->keys[count++];
        key->colour = ct_svg_diverging(step / 2.0);
        snprintf(key->text, sizeof key->text, "%.0f%%", fabs(100 * equity));
    }
}

static void fill_by_hand(ct_svg_grid *grid, ct_game game, const ct_combo_equity *by_combo) {
    class_totals classes[CT_RANKS][CT_RANKS] = {0};
    for (unsigned high = 1; high < CT_CARDS; high++)
        for (unsigned low = 0; low < high; low++) {
            const ct_combo_equity *combo = &by_combo[ct_combo_index(high, low)];
            class_of(classes, high, low)->weight += combo->frequency;
            class_of(classes, high, low)->pot_share += combo->frequency * combo->equity;
        }
    name_classes(grid, game);
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++) {
            const class_totals *hands = &classes[row][column];
            if (hands->weight > 0)
                show_equity(&grid->cells[row][column], hands->pot_share / hands->weight, 0.5, 0.5);
        }
    add_scale(grid, 0.5, 0.5);
}

/* A card's colour is the change from the equity before it. */
static void fill_by_card(ct_svg_grid *grid, ct_game game, const ct_card_equity *by_card,
                         double before) {
    double span = LEAST_SPAN;
    for (unsigned card = 0; card < CT_CARDS; card++)
        if (by_card[card].frequency > 0)
            span = fmax(span, fabs(by_card[card].equity - before));
    grid->rows = CT_SUITS;
    grid->columns = ranks_in(game);
    grid->cell_width = 40;
    grid->cell_height = 36;
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++) {
            uint8_t card = (uint8_t)(CT_CARDS - 1 - CT_SUITS * column - row);
            ct_svg_cell *cell = &grid->cells[row][column];
            memcpy(cell->label, ct_card_name(card), 2);
            if (by_card[card].frequency > 0)
                show_equity(cell, by_card[card].equity, before, span);
        }
    add_scale(grid, before, span);
}

static void fill_equity(const void *context, size_t index, ct_svg_grid *grid) {
    const equity_picture *spot = context;
    size_t seat = spot->grids[index].seat;
    double equity = spot->result.equity[seat];
    const char *name = spot->names ? spot->names[seat] : NULL, *view = "hand";
    if (spot->grids[index].by_card) {
        fill_by_card(grid, spot->game, spot->query.by_card[seat], equity);
        view = spot->query.board_count == 3 ? "turn card" : "river card";
    } else {
        fill_by_hand(grid, spot->game, spot->query.by_combo[seat]);
    }
    snprintf(grid->title, sizeof grid->title, "Player %zu: %.2f%%, by %s", seat + 1, 100 * equity,
             view);
    snprintf(grid->caption, sizeof grid->caption, "%s%s", name ? "Holds " : "", name ? name : "");
}

static size_t combos_dealt(const ct_combo_equity *by_combo) {
    size_t count = 0;
    for (size_t combo = 0; by_combo && combo < CT_COMBOS; combo++)
        count += by_combo[combo].frequency > 0;
    return count;
}

static bool has_next_cards(const ct_card_equity *by_card) {
    for (size_t card = 0; by_card && card < CT_CARDS; card++)
        if (by_card[card].frequency > 0)
            return true;
    return false;
}

static void add_grid(equity_picture *spot, size_t seat, bool by_card) {
    spot->grids[spot->grid_count].seat = seat;
    spot->grids[spot->grid_count++].by_card = by_card;
}

/* A known hand gets a grid by hand only where there would be no picture otherwise. */
static void choose_grids(equity_picture *spot) {
    size_t seats = spot->query.player_count;
    for (size_t seat = 0; seat < seats; seat++)
        if (combos_dealt(spot->query.by_combo[seat]) > 1)
            add_grid(spot, seat, false);
    for (size_t seat = 0; seat < seats; seat++)
        if (has_next_cards(spot->query.by_card[seat]))
            add_grid(spot, seat, true);
    bool is_blank = spot->grid_count == 0;
    for (size_t seat = 0; is_blank && seat < seats; seat++)
        if (combos_dealt(spot->query.by_combo[seat]) > 0)
            add_grid(spot, seat, false);
}

static void add_cards(ct_buffer *out, const char *label, const uint8_t *cards, size_t count) {
    ct_buffer_text(out, count > 0 ? label : "");
    for (size_t i = 0; i < count; i++)
        ct_buffer_printf(out, " %s", ct_card_name(cards[i]));
}

static void write_method(ct_buffer out, const ct_equity_result *result) {
    char digits[48];
    snprintf(digits, sizeof digits, "%.0f", result->deals);
    ct_buffer_text(&out, result->method == CT_EQUITY_EXACT ? "Exact, over " : "Sampled, over ");
    for (const char *digit = digits; *digit; digit++)
        ct_buffer_printf(&out, "%s%c", digit > digits && strlen(digit) % 3 == 0 ? "," : "", *digit);
    ct_buffer_text(&out, result->deals == 1 ? " deal." : " deals.");
    ct_buffer_string(&out);
}

size_t ct_equity_svg(ct_game game, const ct_equity_query *query, const ct_equity_result *result,
                     const char *const *names, char *text, size_t capacity) {
    if (capacity > 0)
        *text = '\0';
    equity_picture spot = {.game = game, .names = names};
    if (!ct_game_name(game) || !ct_sized_read(&spot.query, sizeof spot.query, query) ||
        !ct_sized_read(&spot.result, sizeof spot.result, result) ||
        spot.query.player_count > CT_EQUITY_MAX_PLAYERS)
        return 0;
    choose_grids(&spot);
    if (spot.grid_count == 0)
        return 0;

    char heading_room[256], footnote[96];
    ct_buffer heading = ct_buffer_on(heading_room, sizeof heading_room);
    ct_buffer_text(&heading, spot.query.board_count ? "Equity" : "Equity before the flop");
    add_cards(&heading, " on", spot.query.board, spot.query.board_count);
    add_cards(&heading, ", without", spot.query.dead, spot.query.dead_count);
    write_method(ct_buffer_on(footnote, sizeof footnote), &spot.result);
    const ct_svg_picture picture = {
        ct_buffer_string(&heading), footnote, spot.grid_count, 2, fill_equity, &spot};
    return ct_svg_write(&picture, text, capacity);
}
