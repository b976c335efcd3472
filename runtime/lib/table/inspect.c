#include <stdlib.h>

#include "sized.h"
#include "table/file.h"

_Static_assert(CT_TABLE_MAX_SECTIONS >= CT_FILE_MAX_SECTIONS, "ct_table_info holds every section");

static ct_status try_inflating(const ct_table_file *file, const ct_file_section *section) {
    void *data = malloc(section->loaded_bytes);
    if (!data)
        return CT_ERR_MEMORY;
    ct_status status = ct_table_section_read(file, section->name, data, section->loaded_bytes);
    free(data);
    return status;
}

ct_status ct_table_inspect(ct_game game, const char *table_path, ct_table_info *info) {
    ct_table_file file;
    ct_status status = ct_table_file_open(ct_game_name(game), table_path, &file);
    if (status != CT_OK)
        return status;

    ct_table_info found = {.format_version = file.header.version,
                           .file_bytes = file.header.file_bytes,
                           .section_count = file.header.section_count};
    memcpy(found.name, file.header.name, sizeof found.name);
    for (size_t i = 0; i < found.section_count && status == CT_OK; i++) {
        const ct_file_section *section = &file.sections[i];
        memcpy(found.sections[i].name, section->name, sizeof section->name);
        found.sections[i].stored_bytes = section->stored_bytes;
        found.sections[i].loaded_bytes = section->loaded_bytes;
        found.sections[i].checksum = section->checksum;
        status = try_inflating(&file, section);
    }
    size_t name_size = ct_table_section_size(&file, CT_SECTION_SHARES);
    if (status == CT_OK && name_size > 0 && name_size < sizeof found.shares)
        status = ct_table_section_read(&file, CT_SECTION_SHARES, found.shares, name_size);
    ct_table_file_close(&file);
    if (status == CT_OK && !ct_sized_write(info, &found, sizeof found))
        return CT_ERR_ARGUMENT;
    return status;
}
