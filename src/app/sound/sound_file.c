#include "sound/sound_file.h"

#include "underfoot/base/file.h"

#include <SDL.h>

/* Decoding takes memory by a sound's length in time, which the file's size does not limit. Music is
 * streamed, so its length does not matter. */
enum {
    LARGEST_FILE_MIB = 4,
    LARGEST_MUSIC_MIB = 64,
    LOWEST_RATE = 4000,
    HIGHEST_RATE = 384000,
    MOST_CHANNELS = 8,
    MOST_SECONDS = 100,
    /* Of a WAV file, before its samples. */
    MOST_CHUNKS = 1000,
};

typedef struct Header {
    uint64_t rate;
    uint64_t channels;
    uint64_t frames;
} Header;

static bool read_at(SDL_RWops *file, int64_t offset, unsigned char *bytes, size_t size)
{
    return SDL_RWseek(file, offset, RW_SEEK_SET) == offset && SDL_RWread(file, bytes, 1, size) == size;
}

static uint64_t little_endian(const unsigned char *bytes, int size)
{
    return size > 0 ? bytes[0] | little_endian(bytes + 1, size - 1) << 8 : 0;
}

/* Each returns what is wrong with the file, or NULL. */
static const char *read_wave(SDL_RWops *file, Header *header)
{
    unsigned char chunk[8];
    unsigned char format[16] = {0};
    int64_t offset = 12;
    for (int i = 0; i < MOST_CHUNKS && read_at(file, offset, chunk, sizeof chunk); i++) {
        offset += (int64_t)sizeof chunk;
        /* A recorder that was streaming leaves the size too large. */
        const int64_t size = SDL_min((int64_t)little_endian(chunk + 4, 4), SDL_RWsize(file) - offset);
        const uint64_t frame_bits = little_endian(format + 2, 2) * little_endian(format + 14, 2);
        if (memcmp(chunk, "fmt ", 4) == 0) {
            read_at(file, offset, format, sizeof format);
        } else if (memcmp(chunk, "data", 4) == 0 && frame_bits > 0) {
            *header = (Header){little_endian(format + 4, 4), little_endian(format + 2, 2),
                               8 * (uint64_t)size / frame_bits};
            return NULL;
        }
        offset += size + size % 2;
    }
    return "this WAV file is damaged: it has no samples in a known format";
}

static const char *read_ogg(SDL_RWops *file, Header *header)
{
    enum {
        PAGE_BYTES = 27,
        LAST_PAGE = 4,
    };
    unsigned char codec[16];
    if (!read_at(file, PAGE_BYTES + 1, codec, sizeof codec) || memcmp(codec, "\1vorbis", 7) != 0) {
        return "this OGG file does not hold Vorbis; export it again as Ogg Vorbis";
    }
    *header = (Header){.rate = little_endian(codec + 12, 4), .channels = codec[11]};
    const int64_t size = SDL_RWsize(file);
    unsigned char page[PAGE_BYTES];
    unsigned char lengths[UINT8_MAX];
    bool has_ended = false;
    int64_t offset = 0;
    while (read_at(file, offset, page, sizeof page) && memcmp(page, "OggS", 4) == 0 &&
           read_at(file, offset + PAGE_BYTES, lengths, page[26])) {
        offset += PAGE_BYTES + page[26];
        for (int i = 0; i < page[26]; i++) {
            offset += lengths[i];
        }
        /* Several streams may follow one another, and each one's last page has its length. */
        has_ended = (page[5] & LAST_PAGE) != 0 && offset <= size;
        header->frames += has_ended ? SDL_min(little_endian(page + 6, 8), UINT32_MAX) : 0;
    }
    return has_ended ? NULL : "this OGG file is damaged or cut short";
}

static const char *read_header(SDL_RWops *file, Header *header)
{
    unsigned char start[12] = {0};
    read_at(file, 0, start, sizeof start);
    if (memcmp(start, "OggS", 4) == 0) {
        return read_ogg(file, header);
    }
    if (memcmp(start, "RIFF", 4) == 0 && memcmp(start + 8, "WAVE", 4) == 0) {
        return read_wave(file, header);
    }
    return SDL_RWsize(file) == 0 ? "it is empty" : "this is no WAV file, nor an OGG file";
}

static bool check_open(const char *path, SDL_RWops *file, bool is_streamed, Problems *problems)
{
    const int most_mib = is_streamed ? LARGEST_MUSIC_MIB : LARGEST_FILE_MIB;
    if (SDL_RWsize(file) > (int64_t)most_mib << 20) {
        problems_add(problems, path, 0, "it is larger than the limit of %d MiB", most_mib);
        return false;
    }
    Header header = {0};
    const char *fault = read_header(file, &header);
    if (fault != NULL || header.frames == 0) {
        problems_add(problems, path, 0, "%s", fault != NULL ? fault : "it has no samples");
    } else if (header.rate < LOWEST_RATE || header.rate > HIGHEST_RATE) {
        problems_add(problems, path, 0, "its sample rate is %u Hz, and must be from %d to %d",
                     (unsigned)header.rate, LOWEST_RATE, HIGHEST_RATE);
    } else if (header.channels > MOST_CHANNELS) {
        problems_add(problems, path, 0, "it has more than the limit of %d channels", MOST_CHANNELS);
    } else if (!is_streamed && header.frames > header.rate * MOST_SECONDS) {
        problems_add(problems, path, 0, "it lasts longer than the limit of %d seconds", MOST_SECONDS);
    } else {
        return true;
    }
    return false;
}

static int close_and_free(SDL_RWops *stream)
{
    free(stream->hidden.mem.base);
    SDL_FreeRW(stream);
    return 0;
}

/* SDL cannot see into a zip, so such a file is read whole. */
static SDL_RWops *open_in_memory(const char *path)
{
    Bytes bytes;
    SDL_RWops *stream =
        file_read(path, LARGEST_MUSIC_MIB, &bytes, NULL) ? SDL_RWFromMem(bytes.data, (int)bytes.size) : NULL;
    if (stream == NULL) {
        free(bytes.data);
        return NULL;
    }
    stream->close = close_and_free;
    return stream;
}

SDL_RWops *sound_file_open(const char *path)
{
    SDL_RWops *stream = SDL_RWFromFile(path, "rb");
    return stream != NULL ? stream : open_in_memory(path);
}

bool sound_file_check(const char *path, SoundChannel channel, Problems *problems)
{
    SDL_RWops *file = sound_file_open(path);
    if (file == NULL) {
        problems_add(problems, path, 0, "it cannot be read");
        return false;
    }
    const bool is_playable = check_open(path, file, channel == CHANNEL_MUSIC, problems);
    SDL_RWclose(file);
    return is_playable;
}
