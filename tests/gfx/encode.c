#include "encode.h"

#include "draw/pixel.h"
#include "support/test.h"
#include "underfoot/base/file.h"

#include <SDL_image.h>

typedef ARRAY(unsigned char) Buffer;

static void put(Buffer *buffer, const void *bytes, int count)
{
    for (int i = 0; i < count; i++) {
        array_push(buffer, ((const unsigned char *)bytes)[i]);
    }
}

static void put_big(Buffer *buffer, uint32_t value, int bytes)
{
    while (bytes-- > 0) {
        array_push(buffer, (unsigned char)(value >> 8 * bytes));
    }
}

static void put_little16(Buffer *buffer, int value)
{
    put_big(buffer, SDL_Swap16((Uint16)value), 2);
}

static void put_greys(Buffer *buffer, int count)
{
    for (int i = 0; i < count; i++) {
        put_big(buffer, (uint32_t)(i * FULL / (count - 1)) * 0x010101U, 3);
    }
}

static void save(const char *path, Buffer *buffer)
{
    FILE *file = fopen(path, "wb");
    assert_int_equal(fwrite(buffer->items, 1, (size_t)buffer->count, file), buffer->count);
    fclose(file);
    array_free(buffer);
}

/* Empties `data`. */
static void put_chunk(Buffer *file, const char *name, Buffer *data)
{
    put_big(file, (uint32_t)data->count, 4);
    put(file, name, 4);
    put(file, data->items, data->count);
    put_big(file, SDL_crc32(0, file->items + file->count - data->count - 4, (size_t)data->count + 4), 4);
    array_free(data);
}

static void put_sample(Buffer *row, int index, int value, int depth)
{
    if (depth >= 8) {
        put_big(row, (uint32_t)value * 0x101U, depth / 8);
        return;
    }
    const int used = index * depth % 8;
    if (used == 0) {
        array_push(row, 0);
    }
    row->items[row->count - 1] |= (unsigned char)(value >> (8 - depth) << (8 - depth - used));
}

static Buffer png_row(const Canvas *ink, int y, PngColor color, int depth)
{
    static const int SAMPLES[] = {
        [PNG_GREY] = 1, [PNG_RGB] = 3, [PNG_PALETTE] = 1, [PNG_GREY_ALPHA] = 2, [PNG_RGBA] = 4};
    const int samples = SAMPLES[color];
    Buffer row = {0};
    put_big(&row, 0, 1);
    for (int i = 0; i < ink->width * samples; i++) {
        const bool is_white = color >= PNG_GREY_ALPHA && i % samples != samples - 1;
        put_sample(&row, i, is_white ? FULL : pixel_get(*canvas_at(ink, i / samples, y), ALPHA), depth);
    }
    return row;
}

/* A zlib stream of one uncompressed block a row. */
static Buffer png_data(const Canvas *ink, PngColor color, int depth)
{
    Buffer data = {0};
    uint32_t sum = 1;
    uint32_t sum_of_sums = 0;
    put_big(&data, 0x7801, 2);
    for (int y = 0; y < ink->height; y++) {
        Buffer row = png_row(ink, y, color, depth);
        put_big(&data, y == ink->height - 1, 1);
        put_little16(&data, row.count);
        put_little16(&data, ~row.count);
        put(&data, row.items, row.count);
        FOR_EACH (const unsigned char, byte, &row) {
            sum = (sum + *byte) % 65521;
            sum_of_sums = (sum_of_sums + sum) % 65521;
        }
        array_free(&row);
    }
    put_big(&data, sum_of_sums << 16 | sum, 4);
    return data;
}

void encode_png(const char *path, const Canvas *ink, PngColor color, int depth, bool has_key)
{
    Buffer file = {0};
    Buffer chunk = {0};
    put(&file, "\x89PNG\r\n\x1a\n", 8);
    put_big(&chunk, (uint32_t)ink->width, 4);
    put_big(&chunk, (uint32_t)ink->height, 4);
    put(&chunk, (unsigned char[5]){(unsigned char)depth, (unsigned char)color}, 5);
    put_chunk(&file, "IHDR", &chunk);
    if (color == PNG_PALETTE) {
        put_greys(&chunk, 1 << depth);
        put_chunk(&file, "PLTE", &chunk);
    }
    if (has_key) {
        static const int KEY_BYTES[] = {[PNG_GREY] = 2, [PNG_RGB] = 6, [PNG_PALETTE] = 1};
        put(&chunk, (unsigned char[6]){0}, KEY_BYTES[color]);
        put_chunk(&file, "tRNS", &chunk);
    }
    chunk = png_data(ink, color, depth);
    put_chunk(&file, "IDAT", &chunk);
    put_chunk(&file, "IEND", &chunk);
    save(path, &file);
}

/* With 128 colours a code is one byte, as long as the table is cleared before it grows. */
void encode_gif(const char *path, const Canvas *ink)
{
    Buffer file = {0};
    put(&file, "GIF89a", 6);
    put_little16(&file, ink->width);
    put_little16(&file, ink->height);
    put(&file, "\xf6\0\0", 3);
    put_greys(&file, 128);
    put(&file, "!\xf9\4\0\0\0\0\0,\0\0\0\0", 13);
    put_little16(&file, ink->width);
    put_little16(&file, ink->height);
    put(&file, "\0\7", 2);
    FOR_EACH_PIXEL (pixel, ink) {
        put(&file, (unsigned char[]){2, 0x80, (unsigned char)(pixel_get(*pixel, ALPHA) / 2)}, 3);
    }
    put(&file, "\1\x81\0;", 4);
    save(path, &file);
}

static SDL_Surface *on_black(const Canvas *ink, uint32_t format)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, ink->width, ink->height, 0, format);
    FOR_EACH_CELL (at, ink->clip) {
        const Uint8 grey = (Uint8)pixel_get(*canvas_at(ink, at.x, at.y), ALPHA);
        SDL_FillRect(surface, &(SDL_Rect){at.x, at.y, 1, 1},
                     SDL_MapRGBA(surface->format, grey, grey, grey, 0));
    }
    return surface;
}

void encode_jpeg(const char *path, const Canvas *ink)
{
    SDL_Surface *surface = on_black(ink, SDL_PIXELFORMAT_RGB24);
    assert_int_equal(IMG_SaveJPG(surface, path, 85), 0);
    SDL_FreeSurface(surface);
}

void encode_bmp(const char *path, const Canvas *ink, uint32_t format)
{
    SDL_Surface *surface = on_black(ink, format);
    assert_int_equal(SDL_SaveBMP(surface, path), 0);
    SDL_FreeSurface(surface);
}
