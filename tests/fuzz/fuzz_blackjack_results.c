/* Any text is refused with a message, or gives a result whose JSON reads back the same. */
#include <cardtable.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(int condition) {
    if (!condition)
        abort();
}

/* Closes the result. Free the text. */
static char *json_of(ct_blackjack_result *result) {
    size_t room = ct_blackjack_to_json(result, 100, NULL, 0) + 1;
    char *text = malloc(room);
    require(text && ct_blackjack_to_json(result, 100, text, room) + 1 == room);
    ct_blackjack_result_close(result);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ct_blackjack_result *result;
    ct_error error = {""};
    size_t line;
    if (ct_blackjack_from_json((const char *)data, size, &result, &line, &error) != CT_OK) {
        require(!result && error.message[0] && line <= size);
        return 0;
    }
    char *text = json_of(result);
    require(ct_blackjack_from_json(text, strlen(text), &result, NULL, NULL) == CT_OK);
    char *again = json_of(result);
    require(strcmp(text, again) == 0);
    free(text);
    free(again);
    return 0;
}
