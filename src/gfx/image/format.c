#include "image/format.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum {
    HEAD_SIZE = 1 << 18
};

/* What an image's header claims, and whether the file reaches the end that its format has. */
typedef struct ImageHeader {
    uint32_t width;
    uint32_t height;
    bool is_whole;
} ImageHeader;

/* Zero past the end. */
static unsigned byte_at(Bytes bytes, size_t at)
{
    return at < bytes.size ? bytes.data[at] : 0;
}

static unsigned big16(Bytes bytes, size_t at)
{
    return byte_at(bytes, at) << 8 | byte_at(bytes, at + 1);
}

static unsigned little16(Bytes bytes, size_t at)
{
    return byte_at(bytes, at) | byte_at(bytes, at + 1) << 8;
}

static uint32_t big32(Bytes bytes, size_t at)
{
    return big16(bytes, at) << 16 | big16(bytes, at + 2);
}

static int32_t little32(Bytes bytes, size_t at)
{
    return (int32_t)(little16(bytes, at) | little16(bytes, at + 2) << 16);
}

static bool holds(Bytes bytes, size_t at, const char *mark, size_t length)
{
    return at + length <= bytes.size && memcmp(bytes.data + at, mark, length) == 0;
}

/* A saved web page may hold an <svg> too, so it must be the first element. */
static bool is_svg(Bytes bytes)
{
    const char *tag = strchr((const char *)bytes.data, '<');
    while (tag != NULL && !isalpha((unsigned char)tag[1])) {
        const char *end = strncmp(tag, "<!--", 4) == 0 ? strstr(tag, "-->") : tag;
        tag = end == NULL ? NULL : strchr(end + 1, '<');
    }
    return tag != NULL && strncmp(tag, "<svg", 4) == 0;
}

Format format_of(Bytes bytes)
{
    static const struct {
        const char *mark;
        size_t length;
        Format format;
    } MARKS[] = {
        {"\x89PNG", 4, FORMAT_PNG}, {"BM", 2, FORMAT_BMP},        {"\xff\xd8\xff", 3, FORMAT_JPEG},
        {"GIF8", 4, FORMAT_GIF},    {"\0\1\0\0", 4, FORMAT_FONT}, {"OTTO", 4, FORMAT_FONT},
        {"true", 4, FORMAT_FONT},   {"ttcf", 4, FORMAT_FONT},
    };
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        if (holds(bytes, 0, MARKS[i].mark, MARKS[i].length)) {
            return MARKS[i].format;
        }
    }
    return is_svg(bytes) ? FORMAT_SVG : FORMAT_UNKNOWN;
}

/* A chunk is a length, a name, its data and a checksum. */
static ImageHeader png_header(Bytes bytes)
{
    size_t at = 8;
    while (at < bytes.size && !holds(bytes, at + 4, "IEND", 4)) {
        at += (size_t)big32(bytes, at) + 12;
    }
    return (ImageHeader){big32(bytes, 16), big32(bytes, 20), at + 12 <= bytes.size};
}

static ImageHeader bmp_header(Bytes bytes)
{
    const bool is_whole = bytes.size >= 26 && (uint32_t)little32(bytes, 2) <= bytes.size;
    const bool has_oldest_header = little32(bytes, 14) == 12;
    if (has_oldest_header) {
        return (ImageHeader){little16(bytes, 18), little16(bytes, 20), is_whole};
    }
    return (ImageHeader){(uint32_t)llabs(little32(bytes, 18)), (uint32_t)llabs(little32(bytes, 22)),
                         is_whole};
}

/* A marker is 0xff and a code. Most start a segment with a length; compressed data lies between them. */
static ImageHeader jpeg_header(Bytes bytes)
{
    ImageHeader header = {0};
    for (size_t at = 2; at < bytes.size && !header.is_whole;) {
        const unsigned code = byte_at(bytes, at) == 0xff ? byte_at(bytes, at + 1) : 0;
        const bool starts_frame = code >> 4 == 0xc && code != 0xc4 && code != 0xc8 && code != 0xcc;
        const bool has_length = code >= 0xc0 && code != 0xff && (code < 0xd0 || code > 0xd9);
        if (starts_frame && header.width == 0) {
            header = (ImageHeader){big16(bytes, at + 7), big16(bytes, at + 5), false};
        }
        header.is_whole = code == 0xd9;
        at += has_length ? big16(bytes, at + 2) + 2 : 1;
    }
    return header;
}

static size_t gif_skip_palette(size_t at, unsigned flags)
{
    return (flags & 0x80U) == 0 ? at : at + (6U << (flags & 7U));
}

static size_t gif_skip_blocks(Bytes bytes, size_t at)
{
    while (byte_at(bytes, at) != 0) {
        at += byte_at(bytes, at) + 1;
    }
    return at + 1;
}

/* Only the first frame is used. Extensions, each starting with '!', may come before it. */
static ImageHeader gif_header(Bytes bytes)
{
    size_t at = gif_skip_palette(13, byte_at(bytes, 10));
    while (byte_at(bytes, at) == '!') {
        at = gif_skip_blocks(bytes, at + 2);
    }
    const size_t end = gif_skip_blocks(bytes, gif_skip_palette(at + 10, byte_at(bytes, at + 9)) + 1);
    return (ImageHeader){little16(bytes, at + 5), little16(bytes, at + 7),
                         byte_at(bytes, at) == ',' && end <= bytes.size};
}

/* It is rasterised at whatever size is asked for, so its own only gives it a shape. */
static ImageHeader svg_header(Bytes bytes)
{
    const char *root = strstr((const char *)bytes.data, "<svg");
    const char *root_end = strchr(root, '>');
    if (root_end == NULL) {
        return (ImageHeader){0};
    }
    const char *view_box = strstr(root, "viewBox");
    const char *height = strstr(root, "height");
    const bool has_size = (view_box != NULL && view_box < root_end) || (height != NULL && height < root_end);
    return (ImageHeader){has_size, has_size, root_end[-1] == '/' || strstr(root_end, "</svg") != NULL};
}

static ImageHeader header_of(Bytes bytes)
{
    static ImageHeader (*const BY_FORMAT[FORMAT_FONT + 1])(Bytes) = {
        [FORMAT_PNG] = png_header, [FORMAT_BMP] = bmp_header, [FORMAT_JPEG] = jpeg_header,
        [FORMAT_GIF] = gif_header, [FORMAT_SVG] = svg_header,
    };
    const Format format = format_of(bytes);
    return BY_FORMAT[format] == NULL ? (ImageHeader){0} : BY_FORMAT[format](bytes);
}

Extent format_size(Bytes bytes)
{
    const ImageHeader header = header_of(bytes);
    return (Extent){(int)header.width, (int)header.height};
}

static bool is_too_large(ImageHeader header)
{
    return header.width > IMAGE_MAX_SIDE || header.height > IMAGE_MAX_SIDE;
}

bool format_read(const char *path, Bytes *bytes, Problems *problems)
{
    FILE *file = fopen(path, "rb");
    *bytes = (Bytes){.data = mem_resize(NULL, HEAD_SIZE + 1, 1)};
    bool is_all = false;
    if (file != NULL) {
        bytes->size = fread(bytes->data, 1, HEAD_SIZE, file);
        is_all = feof(file) != 0;
        fclose(file);
    }
    bytes->data[bytes->size] = 0;
    const Format format = format_of(*bytes);
    if (is_all ||
        (bytes->size == HEAD_SIZE && (format == FORMAT_UNKNOWN || is_too_large(header_of(*bytes))))) {
        return true;
    }
    free(bytes->data);
    return file_read(path, format == FORMAT_SVG ? SVG_MAX_MIB : IMAGE_MAX_MIB, bytes, problems);
}

bool format_check(const char *path, Bytes bytes, Problems *problems)
{
    const Format format = format_of(bytes);
    const ImageHeader header = header_of(bytes);
    if (bytes.size == 0) {
        problems_add(problems, path, 0, "the file is empty");
    } else if (format == FORMAT_UNKNOWN || format == FORMAT_FONT) {
        problems_add(problems, path, 0, "it is not a PNG, BMP, JPEG, GIF or SVG image");
    } else if (is_too_large(header)) {
        problems_add(problems, path, 0,
                     "the image is %" PRIu32 "x%" PRIu32 ", and the limit is %d pixels a side", header.width,
                     header.height, IMAGE_MAX_SIDE);
    } else if (!header.is_whole) {
        problems_add(problems, path, 0, "the image is cut short: it is damaged, or still being written");
    } else if (header.width == 0 || header.height == 0) {
        problems_add(problems, path, 0, "the image states no width and height");
    } else {
        return true;
    }
    return false;
}
