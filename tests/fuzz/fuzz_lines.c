/* The line reader, whole: any bytes, gzip among them, give the same result on the quick path and on
 * the general one, and messages that are clean text. The first byte picks the command. */
#include "commands.h"

static const struct {
    int (*run)(int argc, char **argv);
    const char *arguments;
} COMMANDS[] = {
    {command_rank, "rank --keep-going --threads 1 --fields rank,best_five --format json"},
    {command_showdown, "showdown --keep-going --threads 1 --format csv"},
    {command_nuts, "nuts --keep-going --threads 1 --game shortdeck"},
    {command_showdown, "showdown --threads 1 --game shortdeck"},
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    size_t choice = data[0] % (sizeof COMMANDS / sizeof *COMMANDS);
    /* Under a first row, no line is a title, whose note would quote the added space. */
    ct_buffer text = {0};
    ct_buffer_text(&text, "As Ks Qs | Js Ts | 9c 9d\n");
    ct_buffer_add(&text, data + 1, size - 1);
    ct_buffer irregular = with_irregular_lines(text.bytes, text.size);
    command_result results[] = {
        command_run(COMMANDS[choice].run, COMMANDS[choice].arguments, data + 1, size - 1),
        command_run(COMMANDS[choice].run, COMMANDS[choice].arguments, text.bytes, text.size),
        command_run(COMMANDS[choice].run, COMMANDS[choice].arguments, irregular.bytes,
                    irregular.size)};
    if (!command_results_agree(&results[1], &results[2]))
        abort();
    for (size_t i = 0; i < sizeof results / sizeof *results; i++) {
        check_clean(&results[i].errors);
        command_result_free(&results[i]);
    }
    ct_buffer_free(&text);
    ct_buffer_free(&irregular);
    return 0;
}
