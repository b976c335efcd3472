#ifndef CLI_TABLE_SHOW_H
#define CLI_TABLE_SHOW_H

#include "options.h"

/* A NULL path is the built-in table. */
void table_write_info(ct_buffer *out, output_format format, const char *path,
                      const ct_table_info *info);
void table_write_checks(ct_buffer *out, output_format format, const char *path,
                        const ct_table_info *info, const ct_table_report *run);

#endif
