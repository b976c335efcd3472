/* Any bytes, in each notation and under the options that read more than cards, end in success or in
 * a clean message. The first byte picks the command. */
#include "commands.h"

#define EVERY_ROW " --keep-going --threads 1"

static const struct {
    int (*run)(int argc, char **argv);
    const char *arguments;
} COMMANDS[] = {
    {command_rank, "rank --cards suit-first --fields made,draws" EVERY_ROW},
    {command_rank, "rank --cards numbers --game badugi --fields description" EVERY_ROW},
    {command_rank, "rank --cards uci --columns 1-10 --strict" EVERY_ROW},
    {command_rank, "rank --binary 7 --game stud8" EVERY_ROW},
    {command_showdown, "showdown --game omaha8 --stakes 5,9,9 --format json" EVERY_ROW},
    {command_showdown, "showdown --columns board,a,b --stakes-columns x,y" EVERY_ROW},
    {command_showdown, "showdown --game razz --columns |1|2 --stakes-columns 3" EVERY_ROW},
    {command_nuts, "nuts --game omaha8 --strict" EVERY_ROW},
    {command_range, "range @- --board Ks7h2h --format json"},
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    size_t choice = data[0] % (sizeof COMMANDS / sizeof *COMMANDS);
    command_result result =
        command_run(COMMANDS[choice].run, COMMANDS[choice].arguments, data + 1, size - 1);
    require(result.status == 0 || result.status == 1);
    check_clean(&result.errors);
    command_result_free(&result);
    return 0;
}
