#ifndef BENCH_SUITES_H
#define BENCH_SUITES_H

void suite_rank(void), suite_sweep(void), suite_nuts(void), suite_omaha(void), suite_low(void),
    suite_files(void), suite_equity(void), suite_ranges(void), suite_solver(void),
    suite_blackjack(void);
void suite_exact(void);
void suite_draws(void);

#endif
