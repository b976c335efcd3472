/* Any text is refused with a message, or gives a result whose JSON reads back the same, also
 * under its best ramp. */
#include "fuzz.h"

/* Closes the result. Free the text. */
static char *json_of(ct_blackjack_result *result) {
    size_t room = ct_blackjack_to_json(result, 100, NULL, 0) + 1;
    char *text = malloc(room);
    require(text && ct_blackjack_to_json(result, 100, text, room) + 1 == room);
    ct_blackjack_result_close(result);
    return text;
}

/* Closes the result. */
static void check_reads_back(ct_blackjack_result *result) {
    char *text = json_of(result);
    require(ct_blackjack_from_json(text, strlen(text), &result, NULL, NULL) == CT_OK);
    char *again = json_of(result);
    /* The best ramps come last, and are not read. */
    require(strncmp(text, again, strlen(again) - 1) == 0);
    free(text);
    free(again);
}

static void check_best_ramp(const char *text, size_t length) {
    ct_blackjack_merger *merger;
    ct_error error = {""};
    require(ct_blackjack_merger_open(true, &merger, NULL) == CT_OK);
    bool merged = succeeded(ct_blackjack_merger_read(merger, text, length, NULL, &error), &error);
    ct_blackjack_result *result = ct_blackjack_merger_finish(merger, NULL);
    require(merged == (result != NULL));
    if (result && succeeded(ct_blackjack_best_ramp(result, 12, length % 2, &error), &error))
        check_reads_back(result);
    else
        ct_blackjack_result_close(result);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ct_blackjack_result *result;
    ct_error error = {""};
    size_t line;
    if (succeeded(ct_blackjack_from_json((const char *)data, size, &result, &line, &error), &error))
        check_reads_back(result);
    else
        require(!result && line <= size);
    check_best_ramp((const char *)data, size);
    return 0;
}
