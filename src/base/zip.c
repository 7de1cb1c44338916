#include "underfoot/base/zip.h"

#include "zip_index.h"
#include "zip_paths.h"

#include "underfoot/base/text.h"
#include "underfoot/base/yaml.h"

#include <zlib.h>

struct Zip {
    char *root;
    char *mount; /* NULL until it is mounted */
};

bool file_is_zip(const char *path)
{
    char start[2] = "";
    FILE *file = platform_inspect(path).kind == PATH_IS_FILE ? fopen(path, "rb") : NULL;
    const bool is_zip =
        file != NULL && fread(start, sizeof start, 1, file) == 1 && memcmp(start, "PK", 2) == 0;
    if (file != NULL) {
        fclose(file);
    }
    return is_zip;
}

static bool is_intact(const Zip *zip, const ZipEntry *entry, Problems *problems)
{
    char *path = path_join(zip->root, entry->name);
    Bytes bytes = {0};
    const bool is_whole = zip_read(path, (size_t)entry->size, &bytes, NULL) && bytes.data != NULL &&
                          crc32_z(0, bytes.data, bytes.size) == entry->checksum;
    if (!is_whole) {
        problems_add(problems, path, 0, "it is damaged; get the zip again");
    }
    free(bytes.data);
    free(path);
    return is_whole;
}

/* PhysicsFS tests no checksum. A picture or a sound has its own, but altered text may still read. */
static bool is_text_intact(const Zip *zip, const ZipIndex *index, Problems *problems)
{
    FOR_EACH (const ZipEntry, entry, index) {
        if (path_is_yaml(entry->name) && entry->size <= (uint64_t)YAML_MAX_MIB << 20 &&
            !is_intact(zip, entry, problems)) {
            return false;
        }
    }
    return true;
}

Zip *zip_open(const char *path, Problems *problems)
{
    Zip *zip = NEW(Zip, 1);
    zip->root = path_join(path, "");
    const uint64_t stamp = platform_inspect(path).stamp;
    Bytes bytes;
    ZipIndex index = {0};
    if (file_read(path, ZIP_MAX_MIB, &bytes, problems) && zip_index_read(path, bytes, &index, problems)) {
        zip_index_append(&index, &bytes);
        zip->mount = zip_mount(path, stamp, bytes, problems);
    } else {
        free(bytes.data);
    }
    if (zip->mount == NULL || !is_text_intact(zip, &index, problems)) {
        zip_close(zip);
        zip = NULL;
    }
    zip_index_free(&index);
    return zip;
}

const char *zip_root(const Zip *zip)
{
    return zip->root;
}

void zip_close(Zip *zip)
{
    if (zip == NULL) {
        return;
    }
    if (zip->mount != NULL) {
        zip_unmount(zip->mount);
    }
    free(zip->root);
    free(zip);
}
