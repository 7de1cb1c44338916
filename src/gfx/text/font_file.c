#include "text/font_file.h"

#include "underfoot/base/memory.h"

#include <stdbool.h>
#include <string.h>

enum {
    BLOCK_SIZE = 2048,
    BLOCKS_KEPT = 12,
    /* A font starts with a list of its tables. */
    TABLE_COUNT_AT = 4,
    TABLES_AT = 12,
    TABLE_RECORD_SIZE = 16,
    TAG_SIZE = 4,
};

typedef struct Block {
    Sint64 start;
    size_t size; /* 0 until it is read */
    Uint8 bytes[BLOCK_SIZE];
} Block;

typedef struct FontFile {
    SDL_RWops *file;
    Sint64 size;
    Sint64 place;
    Block blocks[BLOCKS_KEPT];
} FontFile;

static FontFile *file_of(const SDL_RWops *stream)
{
    return stream->hidden.unknown.data1;
}

static Sint64 SDLCALL get_size(SDL_RWops *stream)
{
    return file_of(stream)->size;
}

static Sint64 SDLCALL seek(SDL_RWops *stream, Sint64 offset, int whence)
{
    FontFile *font = file_of(stream);
    const Sint64 origins[] = {[RW_SEEK_SET] = 0, [RW_SEEK_CUR] = font->place, [RW_SEEK_END] = font->size};
    font->place = SDL_max(0, origins[whence] + offset);
    return font->place;
}

/* Letters are set one by one, so kerning and ligatures go unused, but HarfBuzz would load them all the same.
 */
static void hide_shaping_tables(Block *first)
{
    const size_t count = (size_t)first->bytes[TABLE_COUNT_AT] << 8 | first->bytes[TABLE_COUNT_AT + 1];
    const size_t end = SDL_min(TABLES_AT + count * TABLE_RECORD_SIZE, first->size);
    for (size_t at = TABLES_AT; at + TAG_SIZE <= end; at += TABLE_RECORD_SIZE) {
        Uint8 *tag = first->bytes + at;
        if (memcmp(tag, "GPOS", TAG_SIZE) == 0 || memcmp(tag, "GSUB", TAG_SIZE) == 0) {
            tag[TAG_SIZE - 1] = '_';
        }
    }
}

static const Block *block_at_place(FontFile *font)
{
    const Sint64 number = font->place / BLOCK_SIZE;
    Block *block = &font->blocks[number % BLOCKS_KEPT];
    if (block->size == 0 || block->start != number * BLOCK_SIZE) {
        block->start = number * BLOCK_SIZE;
        const bool is_found = SDL_RWseek(font->file, block->start, RW_SEEK_SET) >= 0;
        block->size = is_found ? SDL_RWread(font->file, block->bytes, 1, BLOCK_SIZE) : 0;
        if (number == 0) {
            hide_shaping_tables(block);
        }
    }
    return block;
}

static size_t SDLCALL read_items(SDL_RWops *stream, void *out, size_t item_size, size_t count)
{
    FontFile *font = file_of(stream);
    const size_t wanted = item_size * count;
    size_t done = 0;
    while (done < wanted) {
        const Block *block = block_at_place(font);
        const size_t within = (size_t)(font->place - block->start);
        if (within >= block->size) {
            return done / item_size;
        }
        const size_t taken = SDL_min(wanted - done, block->size - within);
        memcpy((Uint8 *)out + done, block->bytes + within, taken);
        done += taken;
        font->place += (Sint64)taken;
    }
    return count;
}

static int SDLCALL close_stream(SDL_RWops *stream)
{
    const int result = SDL_RWclose(file_of(stream)->file);
    free(file_of(stream));
    SDL_FreeRW(stream);
    return result;
}

SDL_RWops *font_file_open(const char *path)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (file == NULL) {
        return NULL;
    }
    SDL_RWops *stream = SDL_AllocRW();
    if (stream == NULL) {
        SDL_RWclose(file);
        return NULL;
    }
    FontFile *font = NEW(FontFile, 1);
    font->file = file;
    font->size = SDL_RWsize(file);
    *stream = (SDL_RWops){.size = get_size,
                          .seek = seek,
                          .read = read_items,
                          .close = close_stream,
                          .hidden.unknown.data1 = font};
    return stream;
}
