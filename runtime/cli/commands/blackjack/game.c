/* The rules and the play in words, which open every report for a person. */
#include <stdio.h>

#include "output/style.h"
#include "views.h"

void print_line(const char *label, const char *format, ...) {
    printf("%s%-20s%s", styled(STYLE_BOLD), label, styled(STYLE_RESET));
    va_list values;
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
    putchar('\n');
}

ct_blackjack_rules rules_of(const ct_blackjack *game) {
    ct_blackjack_rules rules = {.size = sizeof rules};
    ct_blackjack_rules_of(game, &rules);
    return rules;
}

static const char *surrender_name(const ct_blackjack_rules *rules) {
    if (rules->early_surrender == CT_EARLY_SURRENDER_ALL)
        return "early surrender";
    if (rules->early_surrender == CT_EARLY_SURRENDER_TEN)
        return rules->surrender ? "early surrender, but late against an ace"
                                : "early surrender, but none against an ace";
    if (rules->surrender && rules->no_hole_card)
        return "late surrender, which a natural overrides";
    return rules->surrender ? "late surrender" : "no surrender";
}

void print_rules(const ct_blackjack *game, const char *cards) {
    static const char *const DOUBLES[] = {"any two cards", "9 to 11", "10 or 11"};
    ct_blackjack_rules rules = rules_of(game);
    const char *plural = rules.decks == 1 ? "" : "s";
    if (cards)
        print_line("Rules", "%s, naturals pay %u:%u", cards, rules.payout_win, rules.payout_stake);
    else if (rules.rounds_per_shoe)
        print_line("Rules", "%u deck%s, %u round%s a shuffle, naturals pay %u:%u", rules.decks,
                   plural, rules.rounds_per_shoe, rules.rounds_per_shoe == 1 ? "" : "s",
                   rules.payout_win, rules.payout_stake);
    else if (rules.penetration > 0)
        print_line("Rules", "%u deck%s, %.4g%% dealt, naturals pay %u:%u", rules.decks, plural,
                   100 * rules.penetration, rules.payout_win, rules.payout_stake);
    else
        print_line("Rules", "%u deck%s, shuffled every round, naturals pay %u:%u", rules.decks,
                   plural, rules.payout_win, rules.payout_stake);
    print_line("", "dealer %s soft 17 and %s; %s", rules.h17 ? "hits" : "stands on",
               rules.no_hole_card ? "has no hole card" : "peeks", surrender_name(&rules));
    if (rules.original_bets_only)
        print_line("", "a dealer natural takes original bets only");
    print_line("", "double on %s, %s after a split", DOUBLES[rules.double_on],
               rules.no_das ? "not" : "also");
    if (rules.max_hands == 1)
        print_line("", "no splitting");
    else
        print_line("", "split to %u hands; aces %s and %s", rules.max_hands,
                   rules.resplit_aces ? "resplit" : "split once",
                   rules.hit_split_aces ? "may draw" : "get one card each");
}

const char *chart_name(const ct_blackjack *game) {
    const char *name = ct_blackjack_setting_name(game, CT_BLACKJACK_STRATEGY);
    if (!name)
        return "your chart";
    return strcmp(name, "best") == 0 ? "the best chart for this game"
                                     : "basic, the 4-to-8-deck chart";
}

static const char *count_kind(const ct_blackjack_rules *rules) {
    return rules->count_by == CT_COUNT_BY_RUNNING ? "running" : "true";
}

static void print_table(const ct_blackjack_rules *rules) {
    if (rules->seats > 1 && rules->hands == 1)
        print_line("Table", "%u seats; yours is the last", rules->seats);
    else if (rules->seats > 1)
        print_line("Table", "%u seats; yours are the last %u", rules->seats, rules->hands);
    if (rules->burn)
        print_line("Burn", "%u card%s, unseen", rules->burn, rules->burn == 1 ? "" : "s");
}

static void print_count(const ct_blackjack *game, const char *system) {
    static const char *const ROUNDINGS[] = {"rounded down", "truncated", "rounded to the nearest"};
    ct_blackjack_rules rules = rules_of(game);
    char detail[48] = "";
    if (rules.start_count.given)
        snprintf(detail, sizeof detail, ", starting at %d", rules.start_count.count);
    else if (rules.deck_step > 0)
        snprintf(detail, sizeof detail, ", decks estimated to %g", rules.deck_step);
    print_line("Count", "%s; %s count %s%s", system, count_kind(&rules), ROUNDINGS[rules.rounding],
               detail);
    if (rules.leave_below.given)
        print_line("", "you leave for a fresh shoe below %d", rules.leave_below.count);
}

void print_play(const ct_blackjack *game) {
    ct_blackjack_rules rules = rules_of(game);
    print_table(&rules);
    print_line("Strategy", "%s", chart_name(game));
    ct_buffer tags = setting_text(game, CT_BLACKJACK_COUNT);
    ct_buffer ramp = setting_text(game, CT_BLACKJACK_RAMP);
    const char *system = ct_blackjack_setting_name(game, CT_BLACKJACK_COUNT);
    if (tags.size)
        print_count(game, system ? system : tags.bytes);
    if (ct_blackjack_setting_name(game, CT_BLACKJACK_INDICES))
        print_line("Index plays", "the built-in Hi-Lo set, with insurance");
    else if (ct_blackjack_get(game, CT_BLACKJACK_INDICES, NULL, 0))
        print_line("Index plays", "your set");
    const char *each = rules.hands > 1 ? " on each hand" : "";
    if (ramp.size)
        print_line("Bet", "%s (%s count:bet%s)", ramp.bytes, count_kind(&rules), each);
    else
        print_line("Bet", "flat%s", each);
    ct_buffer_free(&tags);
    ct_buffer_free(&ramp);
}
