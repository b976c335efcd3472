/* The files that `cardtable blackjack` reads. Both functions report their own errors, and return
 * the exit status. */
#ifndef CLI_BLACKJACK_FILES_H
#define CLI_BLACKJACK_FILES_H

#include <cardtable.h>

int set_from_file(ct_blackjack *game, ct_blackjack_setting setting, const char *path);

int merge_file(ct_blackjack_merger *merger, const char *path);

#endif
