/* For the targets that run whole commands. */
#include "base/utf8.h"
#include "command.h"
#include "fuzz.h"

static inline void check_clean(const ct_buffer *text) {
    require(ct_utf8_text_length(text->bytes, text->size) == text->size);
    for (size_t at = 0; at < text->size; at++)
        require((uint8_t)text->bytes[at] >= ' ' || text->bytes[at] == '\n');
}

/* These targets are linked so that a command too gets the evaluator that is kept. */
ct_status __wrap_ct_evaluator_open(ct_game game, const char *path, ct_evaluator **evaluator);
void __wrap_ct_evaluator_close(ct_evaluator *evaluator);

ct_status __wrap_ct_evaluator_open(ct_game game, const char *path, ct_evaluator **evaluator) {
    require(!path);
    *evaluator = kept_evaluator(game);
    return CT_OK;
}

void __wrap_ct_evaluator_close(ct_evaluator *evaluator) {
    (void)evaluator;
}
