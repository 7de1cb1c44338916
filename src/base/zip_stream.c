#include "zip_stream.h"

typedef struct Stream {
    PHYSFS_Io io;
    Bytes bytes;
    size_t place;
    bool owns_bytes;
} Stream;

static PHYSFS_sint64 stream_read(PHYSFS_Io *io, void *buffer, PHYSFS_uint64 wanted)
{
    Stream *stream = io->opaque;
    const size_t left = stream->bytes.size - stream->place;
    const size_t size = wanted < left ? (size_t)wanted : left;
    memcpy(buffer, stream->bytes.data + stream->place, size);
    stream->place += size;
    return (PHYSFS_sint64)size;
}

static int stream_seek(PHYSFS_Io *io, PHYSFS_uint64 place)
{
    Stream *stream = io->opaque;
    const bool is_within = place <= stream->bytes.size;
    stream->place = is_within ? (size_t)place : stream->place;
    return is_within;
}

static PHYSFS_sint64 stream_tell(PHYSFS_Io *io)
{
    return (PHYSFS_sint64)((const Stream *)io->opaque)->place;
}

static PHYSFS_sint64 stream_length(PHYSFS_Io *io)
{
    return (PHYSFS_sint64)((const Stream *)io->opaque)->bytes.size;
}

static PHYSFS_Io *stream_duplicate(PHYSFS_Io *io)
{
    PHYSFS_Io *copy = zip_stream_create(((const Stream *)io->opaque)->bytes);
    ((Stream *)copy->opaque)->owns_bytes = false;
    return copy;
}

static void stream_destroy(PHYSFS_Io *io)
{
    Stream *stream = io->opaque;
    if (stream->owns_bytes) {
        free(stream->bytes.data);
    }
    free(stream);
}

PHYSFS_Io *zip_stream_create(Bytes bytes)
{
    Stream *stream = NEW(Stream, 1);
    *stream = (Stream){.io = {.opaque = stream,
                              .read = stream_read,
                              .seek = stream_seek,
                              .tell = stream_tell,
                              .length = stream_length,
                              .duplicate = stream_duplicate,
                              .destroy = stream_destroy},
                       .bytes = bytes,
                       .owns_bytes = true};
    return &stream->io;
}
