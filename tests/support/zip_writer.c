#include "zip_writer.h"

#include "test.h"

#include <zlib.h>

typedef ARRAY(unsigned char) Output;

static void put(Output *out, uint64_t value, int bytes)
{
    for (int i = 0; i < bytes; i++) {
        array_push(out, (unsigned char)(value >> 8 * i));
    }
}

static void put_text(Output *out, const char *text)
{
    for (; *text != '\0'; text++) {
        array_push(out, (unsigned char)*text);
    }
}

/* What a file's header and its record share. */
static void put_details(Output *out, const Zipped *file)
{
    const size_t size = strlen(file->text);
    put(out, 20, 2);
    put(out, file->flags, 2);
    put(out, file->method, 2);
    put(out, 0x50210000, 4);
    put(out, file->checksum != 0 ? file->checksum : crc32_z(0, (const Bytef *)file->text, size), 4);
    put(out, size, 4);
    put(out, file->size != 0 ? file->size : size, 4);
    put(out, strlen(file->name), 2);
    put(out, 0, 2);
}

static void put_record(Output *list, const Zipped *file, int offset)
{
    put_text(list, "PK\1\2\24\3");
    put_details(list, file);
    put(list, 0, 8);
    put(list, file->mode, 2);
    put(list, (uint64_t)offset, 4);
    put_text(list, file->name);
}

char *write_zip(const char *folder, const char *name, const Zipped *files)
{
    Output out = {0};
    Output list = {0};
    uint64_t count = 0;
    for (; files[count].name != NULL; count++) {
        put_record(&list, &files[count], out.count);
        put_text(&out, "PK\3\4");
        put_details(&out, &files[count]);
        put_text(&out, files[count].name);
        put_text(&out, files[count].text);
    }
    const int start = out.count;
    FOR_EACH (const unsigned char, byte, &list) {
        array_push(&out, *byte);
    }
    put_text(&out, "PK\5\6");
    put(&out, count << 32 | count << 48, 8);
    put(&out, (uint64_t)list.count, 4);
    put(&out, (uint64_t)start, 6);
    char *path = path_join(folder, name);
    assert_true(folder_make(folder, NULL) && file_write(path, out.items, (size_t)out.count, NULL));
    array_free(&list);
    array_free(&out);
    return path;
}
