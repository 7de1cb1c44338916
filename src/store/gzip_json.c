#include "gzip_json.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    GZIP_WINDOW_BITS = MAX_WBITS + 16,
    DEFAULT_MEMORY_LEVEL = 8,
    MAX_BYTES = STORED_MAX_MIB << 20,
};

cJSON *gzip_json_create(StoredFormat format)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "format", format.name);
    json_add_int(root, "version", format.version);
    return root;
}

static void *allocate(void *opaque, uInt count, uInt size)
{
    (void)opaque;
    return mem_resize(NULL, count, size);
}

Bytes gzip_json_pack(const void *text, size_t size)
{
    z_stream stream = {.next_in = text, .avail_in = (uInt)size, .zalloc = allocate};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW_BITS, DEFAULT_MEMORY_LEVEL,
                 Z_DEFAULT_STRATEGY);
    gz_header checked_header = {.hcrc = 1};
    deflateSetHeader(&stream, &checked_header);
    stream.avail_out = (uInt)deflateBound(&stream, (uLong)size);
    Bytes bytes = {.data = NEW(unsigned char, stream.avail_out + 1)};
    stream.next_out = bytes.data;
    deflate(&stream, Z_FINISH);
    bytes.size = stream.total_out;
    deflateEnd(&stream);
    return bytes;
}

/* Each value costs far more memory than its text, so they are counted first. */
static bool has_few_enough_values(const char *text)
{
    int values = 0;
    for (; *text != '\0'; text++) {
        values += *text == ',' || *text == '[' || *text == '{';
    }
    return values <= STORED_MAX_VALUES;
}

bool gzip_json_encode(const char *path, cJSON *root, Bytes *bytes, Problems *problems)
{
    char *text = cJSON_PrintUnformatted(root);
    const bool fits = text != NULL && strlen(text) <= MAX_BYTES && has_few_enough_values(text);
    *bytes = fits ? gzip_json_pack(text, strlen(text)) : (Bytes){0};
    if (!fits) {
        problems_add(problems, path, 0, "it would be larger than the limit of %d MiB", STORED_MAX_MIB);
    }
    cJSON_free(text);
    cJSON_Delete(root);
    return fits;
}

/* A gzip file ends with its unpacked size, which zlib checks. */
static uInt claimed_size(Bytes bytes)
{
    uInt size = 0;
    for (size_t i = 1; i <= sizeof(uint32_t) && i <= bytes.size; i++) {
        size = size << 8 | bytes.data[bytes.size - i];
    }
    return size;
}

/* NULL unless the bytes are exactly one whole gzip file of JSON. */
static cJSON *unpack(Bytes bytes)
{
    const uInt size = claimed_size(bytes);
    if (size > MAX_BYTES) {
        return NULL;
    }
    unsigned char *text = NEW(unsigned char, size + 1);
    z_stream stream = {.next_in = bytes.data,
                       .avail_in = (uInt)bytes.size,
                       .next_out = text,
                       .avail_out = size,
                       .zalloc = allocate};
    inflateInit2(&stream, GZIP_WINDOW_BITS);
    const bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_in == 0;
    inflateEnd(&stream);
    cJSON *root = is_whole && has_few_enough_values((const char *)text)
                      ? cJSON_ParseWithOpts((const char *)text, NULL, true)
                      : NULL;
    free(text);
    return root;
}

LoadResult gzip_json_damaged(const char *path, const char *why, Problems *problems)
{
    problems_add(problems, path, 0, "the file is damaged: %s", why);
    return LOAD_DAMAGED;
}

LoadResult gzip_json_result(const JsonReader *reader, const char *path, Problems *problems)
{
    if (reader->wrong == NULL) {
        return LOAD_OK;
    }
    char why[128];
    text_print(why, sizeof why, "'%.60s' is missing or wrong", reader->wrong);
    return gzip_json_damaged(path, why, problems);
}

static LoadResult judge(const char *path, const cJSON *root, StoredFormat format, Problems *problems)
{
    if (root == NULL) {
        return gzip_json_damaged(path, "it is cut short, altered, or not the game's", problems);
    }
    JsonReader reader = {0};
    const int version = json_get_int(&reader, root, "version", 1);
    if (strcmp(json_get_text(&reader, root, "format"), format.name) != 0 || reader.wrong != NULL) {
        problems_add(problems, path, 0, "the file is not an %s", format.name);
        return LOAD_DAMAGED;
    }
    if (version > format.version) {
        problems_add(problems, path, 0,
                     "it is from a newer version of the game (format %d; this one reads up to %d)", version,
                     format.version);
        return LOAD_REFUSED;
    }
    return LOAD_OK;
}

LoadResult gzip_json_decode(const char *path, Bytes bytes, StoredFormat format, cJSON **root,
                            Problems *problems)
{
    *root = unpack(bytes);
    const LoadResult result = judge(path, *root, format, problems);
    if (result != LOAD_OK) {
        cJSON_Delete(*root);
        *root = NULL;
    }
    return result;
}

LoadResult gzip_json_read(const char *path, Bytes *bytes, Problems *problems)
{
    if (file_read(path, STORED_MAX_MIB, bytes, problems)) {
        return LOAD_OK;
    }
    return file_exists(path) ? LOAD_REFUSED : LOAD_DAMAGED;
}
