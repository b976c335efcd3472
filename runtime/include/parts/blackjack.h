/* ---- Blackjack ----
 *
 * docs/blackjack.md gives the text formats and the formulas. Text that is passed in needs no
 * terminator. A deck is rank letters in any case, such as "Q649T"; "10", suits and separators are
 * allowed, and any rank may come any number of times. A function that writes text works like
 * snprintf: it returns the whole length, and stores what fits with a terminator. */

/* How long to simulate. The same seed gives the same result at any thread count, on any kernel. */
typedef struct ct_blackjack_run {
    size_t size;
    uint64_t seed;
    uint64_t rounds;       /* stop at exactly this many rounds or shuffles, up to 10^15, */
    double standard_error; /* or once the error is this small; 0 leaves either one out */
    unsigned threads;      /* 0: every usable CPU */
    ct_progress progress;  /* may be NULL */
    void *progress_context;
} ct_blackjack_run;

/* ---- Blackjack: the no-win problem ----
 *
 * Cards 1 and 3 go to the player, who sees the whole deck and draws any number of cards. The dealer
 * stands on every 17, and a tie goes to the player. */

typedef enum ct_nowin_outcome {
    CT_NOWIN_WIN = 0,
    CT_NOWIN_LOSS = 1,
    CT_NOWIN_PLAYER_SHORT = 2, /* the deck lacks the player's last draw */
    CT_NOWIN_DEALER_SHORT = 3  /* the deck ends before the dealer reaches 17 */
} ct_nowin_outcome;

typedef struct ct_nowin_answer {
    size_t size;
    int can_win;
    char cards[64];      /* the top of the deck in capital letters, terminated */
    unsigned play_count; /* plays[n] draws n cards; the last one busts or runs short */
    struct {
        ct_nowin_outcome outcome;
        unsigned player_total;
        unsigned dealer_total;
        unsigned dealer_draws; /* these follow the player's draws in the deck */
    } plays[24];
} ct_nowin_answer;

/* CT_ERR_SYNTAX for text that is not four or more cards. CT_ERR_IMPOSSIBLE if no play that fits in
 * the deck wins and some play runs short; the answer is still filled then. */
CT_API ct_status ct_nowin(const char *deck, size_t length, ct_nowin_answer *answer,
                          ct_error *error);

typedef struct ct_nowin_odds {
    size_t size;
    uint64_t shuffles;
    uint64_t no_wins;
    double no_win; /* the share of the shuffles */
    double standard_error;
} ct_nowin_odds;

/* How often a shuffled shoe of 1 to 8 decks cannot be won. CT_ERR_CANCELLED still fills `odds`. */
CT_API ct_status ct_nowin_simulate(unsigned decks, const ct_blackjack_run *run, ct_nowin_odds *odds,
                                   ct_error *error);

/* ---- Blackjack: the casino game ---- */

typedef enum ct_blackjack_double {
    CT_DOUBLE_ANY = 0,
    CT_DOUBLE_9_TO_11 = 1, /* hard totals only */
    CT_DOUBLE_10_TO_11 = 2
} ct_blackjack_double;

/* Start from ct_blackjack_rules_of(NULL, &rules). Each int is a flag that is off by default. */
typedef struct ct_blackjack_rules {
    size_t size;
    unsigned decks;     /* 1 to 8; default 6 */
    unsigned max_hands; /* 1 to 4; default 4 */
    ct_blackjack_double double_on;
    int h17;       /* the dealer hits soft 17 */
    int no_das;    /* no doubling after a split */
    int surrender; /* late; refused together with no_hole_card */
    int resplit_aces;
    int hit_split_aces;
    int no_hole_card;      /* a dealer natural takes doubled and split bets */
    unsigned payout_win;   /* a natural pays payout_win to payout_stake, */
    unsigned payout_stake; /* each 1 to 100; default 3 to 2 */
    double penetration;    /* the share dealt, 0 to 1; 0 shuffles every round; default 0.75 */
} ct_blackjack_rules;

/* Rules and a way of playing. Safe to share between threads while none calls ct_blackjack_set. */
typedef struct ct_blackjack ct_blackjack;

/* A game of basic strategy at a flat bet of 1. NULL rules are the defaults. */
CT_API ct_status ct_blackjack_open(const ct_blackjack_rules *rules, ct_blackjack **game,
                                   ct_error *error);

/* Takes NULL too. */
CT_API void ct_blackjack_close(ct_blackjack *game);

/* The game's rules, or with a NULL game the defaults. */
CT_API ct_status ct_blackjack_rules_of(const ct_blackjack *game, ct_blackjack_rules *rules);

/* A ramp or indices without a count use Hi-Lo. */
typedef enum ct_blackjack_setting {
    CT_BLACKJACK_STRATEGY = 0, /* a chart as CSV, or "basic" */
    CT_BLACKJACK_COUNT = 1,    /* a system's name such as "hi-lo", or ten tags from 2 to ace */
    CT_BLACKJACK_RAMP = 2,     /* COUNT:BET pairs such as "-1:0,0:1,2:4"; a bet of 0 sits out */
    CT_BLACKJACK_INDICES = 3   /* index plays as CSV, or "hi-lo" for the built-in set */
} ct_blackjack_setting;

/* Replaces one setting from at most 1 MiB of text. A failure leaves the game as it was, and sets
 * *error_line, unless that is NULL, to the line at fault or to 0. */
CT_API ct_status ct_blackjack_set(ct_blackjack *game, ct_blackjack_setting setting,
                                  const char *text, size_t length, size_t *error_line,
                                  ct_error *error);

/* Writes a setting in full, in a form that ct_blackjack_set reads; nothing if it is not in use. */
CT_API size_t ct_blackjack_get(const ct_blackjack *game, ct_blackjack_setting setting, char *text,
                               size_t capacity);

/* "basic" or "hi-lo", say, if the setting equals a built-in one; otherwise NULL. */
CT_API const char *ct_blackjack_setting_name(const ct_blackjack *game,
                                             ct_blackjack_setting setting);

/* One thing that happens in a round. The strings last until the callback returns. */
typedef struct ct_blackjack_step {
    size_t size;
    /* "deal", "insure", "decline insurance", "hit", "stand", "double", "split", "surrender",
     * "reveal" (the hole card) or "draw"; at the end each hand's "win", "push" or "lose", and
     * "win insurance" or "lose insurance". */
    const char *action;
    unsigned hand;     /* the player's hands count from 1 in order of play; 0 is the dealer */
    const char *cards; /* the hand's face-up cards: with a new card, but before a decision */
    unsigned total;
    int soft;
    int by_index; /* the count changed this decision */
    double net;   /* what a closing step wins */
} ct_blackjack_step;

/* Plays one round off the top of a fresh shoe whose order is known: player, up card, player, hole
 * card, draws. `on_step` may be NULL, and is not called on failure. *net is what the player wins.
 * CT_ERR_IMPOSSIBLE if the round needs more cards. */
CT_API ct_status ct_blackjack_deal(const ct_blackjack *game, const char *deck, size_t length,
                                   void (*on_step)(void *context, const ct_blackjack_step *step),
                                   void *context, double *net, ct_error *error);

/* ---- Blackjack: results ---- */

/* The exact tallies of one or more runs, with their seeds and a copy of their game. */
typedef struct ct_blackjack_result ct_blackjack_result;

/* CT_ERR_CANCELLED still gives a result, of the rounds played so far. After any other failure
 * *result is NULL. */
CT_API ct_status ct_blackjack_simulate(const ct_blackjack *game, const ct_blackjack_run *run,
                                       ct_blackjack_result **result, ct_error *error);

/* Takes NULL too. */
CT_API void ct_blackjack_result_close(ct_blackjack_result *result);

/* Both last until the result is changed or closed. The seeds are in rising order. */
CT_API const ct_blackjack *ct_blackjack_result_game(const ct_blackjack_result *result);
CT_API const uint64_t *ct_blackjack_result_seeds(const ct_blackjack_result *result, size_t *count);

/* Money is in the ramp's units. A figure that does not exist is NaN. */
typedef struct ct_blackjack_summary {
    size_t size;
    uint64_t rounds; /* wins + pushes + losses + sat_out */
    uint64_t wins, pushes, losses, sat_out;
    uint64_t shoes;
    double ev; /* per round, as are the next three */
    double standard_error;
    double sd;
    double average_bet;
    double edge; /* ev / average_bet */
    double win_per_100;
    double n0, score;    /* only when ev > 0 */
    double risk_of_ruin; /* only when bankroll > 0 */
} ct_blackjack_summary;

CT_API ct_status ct_blackjack_summarize(const ct_blackjack_result *result, double bankroll,
                                        ct_blackjack_summary *summary);

/* The two ends also hold every count beyond them. */
#define CT_BLACKJACK_MAX_TRUE_COUNT 30

/* The rounds that began at one true count. Without a count, every round is at 0. */
typedef struct ct_blackjack_count_row {
    size_t size;
    uint64_t rounds;
    double frequency;
    double bet;
    double edge, sd; /* for a bet of 1, also where the player sat out; NaN without rounds */
} ct_blackjack_count_row;

CT_API ct_status ct_blackjack_at_count(const ct_blackjack_result *result, int true_count,
                                       ct_blackjack_count_row *row);

/* Adds `other` to `result`, exactly and in any order. A repeated seed, or different rules or
 * settings, give CT_ERR_ARGUMENT. A failure leaves `result` as it was. */
CT_API ct_status ct_blackjack_merge(ct_blackjack_result *result, const ct_blackjack_result *other,
                                    ct_error *error);

/* Writes one JSON object on one line, with no newline. A bankroll of 0 is none. */
CT_API size_t ct_blackjack_to_json(const ct_blackjack_result *result, double bankroll, char *text,
                                   size_t capacity);

/* Reads and merges such objects, bare or in an array. `error_line` is as in ct_blackjack_set. */
CT_API ct_status ct_blackjack_from_json(const char *text, size_t length,
                                        ct_blackjack_result **result, size_t *error_line,
                                        ct_error *error);
