/* ---- Equity ----
 *
 * A deal gives each player a hand from their range and completes the board, with no card used twice
 * and no dead card. Its weight is the product of its hands' weights. Every figure below is a
 * weighted mean over deals, as a fraction. */

#define CT_EQUITY_MAX_PLAYERS 10

/* Results by combo have this many entries. Cards low < high are at high * (high - 1) / 2 + low. */
#define CT_EQUITY_COMBOS 1326

typedef enum ct_equity_method {
    /* Sampled if `samples` or `target_error` is set. Otherwise exact if that takes under about a
     * second of one core, going by a count of the work and never by a clock; else sampled. */
    CT_EQUITY_AUTOMATIC = 0,
    CT_EQUITY_EXACT = 1,
    CT_EQUITY_SAMPLED = 2
} ct_equity_method;

/* How one combo of a range does. All zero for a combo that was in no deal. */
typedef struct ct_combo_equity {
    double frequency; /* the chance that the player holds it, after card removal */
    double equity, win, tie;
} ct_combo_equity;

typedef struct ct_equity_query {
    size_t size;
    const ct_range *const *players; /* 2 to 10 ranges of the evaluator's game; one may repeat */
    size_t player_count;
    const uint8_t *board; /* 0, 3, 4 or 5 cards */
    size_t board_count;
    const uint8_t *dead;
    size_t dead_count;

    ct_equity_method method;
    /* Sampling stops after `samples` deals (at most 2^48), or once no player's standard error is
     * above `target_error`, whichever comes first. 0 sets no such limit; with neither, it stops
     * at 0.0001 or after about two seconds' work. Setting one with CT_EQUITY_EXACT is an error. */
    uint64_t samples;
    double target_error;
    uint64_t seed;

    unsigned threads;     /* at most this many, 0 for every CPU; the result does not depend on it */
    ct_progress progress; /* may be NULL; a short run never calls it */
    void *progress_context;

    /* For each player, NULL or room for CT_EQUITY_COMBOS results. Not for Omaha. */
    ct_combo_equity *by_combo[CT_EQUITY_MAX_PLAYERS];
} ct_equity_query;

/* Sampled runs under different seeds are independent, and merge: with N the sum of their `deals`,
 * an equity, win or tie is sum(deals * value) / N, and its standard error is
 * sqrt(sum((deals * standard_error)^2)) / N. */
typedef struct ct_equity_result {
    size_t size;
    ct_equity_method method; /* CT_EQUITY_EXACT or CT_EQUITY_SAMPLED */
    /* The deals sampled or, when exact, all the deals there are, whatever their weights. A count
     * above 2^53 is rounded. */
    double deals;
    double equity[CT_EQUITY_MAX_PLAYERS];         /* the share of the pot */
    double win[CT_EQUITY_MAX_PLAYERS];            /* the chance of taking it alone */
    double tie[CT_EQUITY_MAX_PLAYERS];            /* the chance of sharing it */
    double standard_error[CT_EQUITY_MAX_PLAYERS]; /* of the equity; 0 when exact */
} ct_equity_result;

/* Works out every player's equity. The same query gives the same bits on any kernel.
 *
 * CT_ERR_INVALID_HAND  a board or dead card is repeated or outside the deck
 * CT_ERR_IMPOSSIBLE    no deal fits; the error names the players and cards at fault
 * CT_ERR_ARGUMENT      a count or option is out of range, a range is of another game, or an exact
 *                      answer is demanded that would take years
 * CT_ERR_UNSUPPORTED   results by combo in Omaha
 * CT_ERR_CANCELLED     a sampled run still fills the result and `by_combo` with its estimate so far
 *
 * After any failure without an estimate, `deals` is 0. */
CT_API ct_status ct_equity(const ct_evaluator *evaluator, const ct_equity_query *query,
                           ct_equity_result *result, ct_error *error);
