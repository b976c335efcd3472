#include "commands/table/show.h"

#include <inttypes.h>

#include "base/json.h"
#include "output/style.h"

static uint64_t loaded_bytes(const ct_table_info *info) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < info->section_count; i++)
        bytes += info->sections[i].loaded_bytes;
    return bytes;
}

/* Pads to `width`. Names come from the file, so they may hold anything. */
static void show_name(ct_buffer *out, const char *name, int width) {
    size_t start = out->size;
    ct_buffer_printable(out, name, strlen(name));
    int used = (int)(out->size - start);
    ct_buffer_printf(out, "%*s", used < width ? width - used : 0, "");
}

static void show_summary(ct_buffer *out, const char *path, const ct_table_info *info) {
    show_label(out, "Table");
    show_name(out, info->name, 0);
    ct_buffer_char(out, '\n');
    show_label(out, "File");
    show_name(out, path ? path : "built in", 0);
    ct_buffer_char(out, '\n');
    show_label(out, "Format");
    ct_buffer_printf(out, "version %" PRIu32 ", %" PRIu32 " section%s, checksums sound\n",
                     info->format_version, info->section_count,
                     info->section_count == 1 ? "" : "s");
    show_label(out, "Size");
    ct_buffer_printf(out, "%s bytes, %s loaded\n", with_commas(info->file_bytes).text,
                     with_commas((double)loaded_bytes(info)).text);
    if (info->shares[0]) {
        show_label(out, "Shares");
        show_name(out, info->shares, 0);
        ct_buffer_text(out, "'s table, for the high hands\n");
    }
}

static void open_json_summary(ct_buffer *out, const char *path, const ct_table_info *info) {
    ct_buffer_char(out, '{');
    ct_json_text(out, "name", info->name);
    if (path)
        ct_json_text(out, "file", path);
    ct_json_integer(out, "format_version", info->format_version);
    ct_json_integer(out, "file_bytes", info->file_bytes);
    ct_json_integer(out, "loaded_bytes", loaded_bytes(info));
    if (info->shares[0])
        ct_json_text(out, "shares", info->shares);
}

static void write_section(ct_buffer *out, output_format format, const ct_table_info *info,
                          size_t i) {
    const char *name = info->sections[i].name;
    uint32_t stored = info->sections[i].stored_bytes, loaded = info->sections[i].loaded_bytes;
    uint32_t checksum = info->sections[i].checksum;
    if (format == FORMAT_JSON) {
        ct_json_open(out, NULL, '{');
        ct_json_text(out, "name", name);
        ct_json_integer(out, "stored_bytes", stored);
        ct_json_integer(out, "loaded_bytes", loaded);
        ct_json_integer(out, "checksum", checksum);
        ct_buffer_char(out, '}');
    } else if (format == FORMAT_CSV) {
        ct_buffer_csv(out, info->name, strlen(info->name));
        ct_buffer_char(out, ',');
        ct_buffer_csv(out, name, strlen(name));
        ct_buffer_printf(out, ",%" PRIu32 ",%" PRIu32 ",%" PRIu32 "\n", stored, loaded, checksum);
    } else {
        show_name(out, name, 24);
        ct_buffer_printf(out, "%11s%11s  %08" PRIx32 "\n", with_commas(stored).text,
                         with_commas(loaded).text, checksum);
    }
}

void table_write_info(ct_buffer *out, output_format format, const char *path,
                      const ct_table_info *info) {
    if (format == FORMAT_JSON) {
        open_json_summary(out, path, info);
        ct_json_open(out, "sections", '[');
    } else if (format == FORMAT_CSV) {
        ct_buffer_text(out, "table,section,stored_bytes,loaded_bytes,checksum\n");
    } else {
        show_summary(out, path, info);
        ct_buffer_printf(out, "\n%s%-24s%11s%11s  CRC-32%s\n", styled(STYLE_DIM), "Section",
                         "Stored", "Loaded", styled(STYLE_RESET));
    }
    for (size_t i = 0; i < info->section_count; i++)
        write_section(out, format, info, i);
    if (format == FORMAT_JSON)
        ct_buffer_text(out, "]}\n");
}

static void show_check(ct_buffer *out, const ct_table_check *check) {
    ct_buffer_printf(out, "  %-28s%12s  ", check->name, with_commas((double)check->found).text);
    if (check->ok)
        show_styled(out, STYLE_GREEN, "ok");
    else
        show_styled(out, STYLE_BOLD STYLE_RED, "WRONG");
    if (check->tolerance || !check->ok)
        ct_buffer_printf(out, ", expected %s", with_commas((double)check->expected).text);
    if (check->tolerance)
        ct_buffer_printf(out, " within %s", with_commas((double)check->tolerance).text);
    ct_buffer_char(out, '\n');
}

static void show_checks(ct_buffer *out, const ct_table_report *run) {
    if (!run->kernels[0]) {
        ct_buffer_text(out,
                       "\nThe file is intact. It ranks no hands, so there are none to check.\n");
        return;
    }
    show_label(out, "Kernels");
    for (size_t i = 0; run->kernels[i]; i++)
        ct_buffer_printf(out, "%s%s", run->kernels[i], run->kernels[i + 1] ? ", " : "\n");
    for (const ct_table_check *check = run->checks; check < run->checks + run->check_count;
         check++) {
        if (check == run->checks || strcmp(check->group, check[-1].group) != 0)
            ct_buffer_printf(out, "\n%s%s%s\n", styled(STYLE_BOLD), check->group,
                             styled(STYLE_RESET));
        show_check(out, check);
    }
    if (run->failed_count == 0)
        ct_buffer_printf(out, "\n%sAll %zu checks passed.%s\n", styled(STYLE_GREEN),
                         run->check_count, styled(STYLE_RESET));
}

static void write_json_checks(ct_buffer *out, const ct_table_report *run) {
    ct_json_flag(out, "ok", run->failed_count == 0);
    ct_json_open(out, "kernels", '[');
    for (size_t i = 0; run->kernels[i]; i++)
        ct_json_text(out, NULL, run->kernels[i]);
    ct_buffer_char(out, ']');
    ct_json_open(out, "checks", '[');
    for (const ct_table_check *check = run->checks; check < run->checks + run->check_count;
         check++) {
        ct_json_open(out, NULL, '{');
        ct_json_text(out, "group", check->group);
        ct_json_text(out, "name", check->name);
        ct_json_integer(out, "found", check->found);
        ct_json_integer(out, "expected", check->expected);
        ct_json_integer(out, "tolerance", check->tolerance);
        ct_json_flag(out, "ok", check->ok);
        ct_buffer_char(out, '}');
    }
    ct_buffer_text(out, "]}\n");
}

void table_write_checks(ct_buffer *out, output_format format, const char *path,
                        const ct_table_info *info, const ct_table_report *run) {
    if (format == FORMAT_JSON) {
        open_json_summary(out, path, info);
        write_json_checks(out, run);
    } else if (format == FORMAT_CSV) {
        ct_buffer_text(out, "group,name,found,expected,tolerance,ok\n");
        for (const ct_table_check *check = run->checks; check < run->checks + run->check_count;
             check++)
            ct_buffer_printf(out, "%s,%s,%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%s\n", check->group,
                             check->name, check->found, check->expected, check->tolerance,
                             check->ok ? "true" : "false");
    } else {
        show_summary(out, path, info);
        show_checks(out, run);
    }
}
