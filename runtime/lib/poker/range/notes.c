#include "poker/range/notes.h"

#include <stdarg.h>
#include <stdio.h>

void ct_add_note(ct_range_notes *notes, ct_note_kind kind, const ct_scanner *text,
                 const char *format, ...) {
    if (ct_has_note(notes, kind))
        return;
    char reason[sizeof(ct_error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    ct_scanner quoted = *text;
    quoted.error = &notes->texts[notes->count++];
    ct_scan_fail(&quoted, CT_OK, reason);
    notes->kinds |= 1U << kind;
}
