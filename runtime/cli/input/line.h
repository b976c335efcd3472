/* The parts of a line that carry no meaning, and lines that are no text. */
#ifndef CLI_LINE_H
#define CLI_LINE_H

#include "report.h"

/* True for nothing but spaces, delimiters, bars and quotes. */
bool line_is_empty(ct_span line);

/* What a spreadsheet writes for a formula that failed, such as #N/A. It starts no comment. */
bool starts_with_formula_error(ct_span text);

/* True when a # comes before all else. */
bool line_is_comment(ct_span line);

/* True when a # and a digit come before all else, as in the id "#1042". */
bool line_starts_with_id(ct_span line);

/* The row in a line: without its comment, empty cells at either end or the quotes of a lone cell.
 * Its length is 0 when there is none. */
ct_span line_content(ct_span line);

/* The delimiter that a spreadsheet's "sep=;" line names, or 0 for any other line. */
char line_declared_delimiter(ct_span line);

/* False, with the reason, for what is not UTF-8. */
bool line_check_encoding(ct_span line, ct_error *error);

/* False, with the reason, if these first bytes of a file are those of Parquet, xlsx or the like. */
bool line_check_format(ct_span start, ct_error *error);

/* True for a line that shows its whole file to be UTF-16 or no text at all. */
bool line_is_binary(ct_span line);

#endif
