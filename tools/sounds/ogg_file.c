#include "ogg_file.h"

#include "underfoot/base/file.h"

#include <vorbis/vorbisenc.h>

enum {
    BLOCK_SAMPLES = 4096
};

typedef struct Encoder {
    vorbis_info info;
    vorbis_dsp_state state;
    vorbis_block block;
    ogg_stream_state stream;
    ARRAY(unsigned char) bytes;
} Encoder;

static void append(Encoder *encoder, const unsigned char *bytes, long count)
{
    for (long i = 0; i < count; i++) {
        array_push(&encoder->bytes, bytes[i]);
    }
}

/* `next_page` gives only full pages, or else all that there is. */
static void take_pages(Encoder *encoder, int (*next_page)(ogg_stream_state *, ogg_page *))
{
    ogg_page page;
    while (next_page(&encoder->stream, &page) != 0) {
        append(encoder, page.header, page.header_len);
        append(encoder, page.body, page.body_len);
    }
}

static void write_headers(Encoder *encoder)
{
    vorbis_comment comment;
    vorbis_comment_init(&comment);
    ogg_packet headers[3];
    vorbis_analysis_headerout(&encoder->state, &comment, &headers[0], &headers[1], &headers[2]);
    for (int i = 0; i < COUNT_OF(headers); i++) {
        ogg_stream_packetin(&encoder->stream, &headers[i]);
    }
    take_pages(encoder, ogg_stream_flush);
    vorbis_comment_clear(&comment);
}

/* A count of 0 ends the stream. */
static void write_samples(Encoder *encoder, const Track *track, int start, int count)
{
    float **buffer = vorbis_analysis_buffer(&encoder->state, BLOCK_SAMPLES);
    for (int side = 0; side < encoder->info.channels; side++) {
        for (int i = 0; i < count; i++) {
            buffer[side][i] = (float)track->sides[side][start + i];
        }
    }
    vorbis_analysis_wrote(&encoder->state, count);
    while (vorbis_analysis_blockout(&encoder->state, &encoder->block) == 1) {
        ogg_packet packet;
        vorbis_analysis(&encoder->block, &packet);
        ogg_stream_packetin(&encoder->stream, &packet);
        take_pages(encoder, ogg_stream_pageout);
    }
}

bool ogg_file_write(const char *path, const Track *track, int channels, float quality, Problems *problems)
{
    Encoder encoder = {0};
    vorbis_info_init(&encoder.info);
    if (vorbis_encode_init_vbr(&encoder.info, channels, RATE, quality) != 0) {
        problems_add(problems, path, 0, "the encoder does not offer that quality");
        return false;
    }
    vorbis_analysis_init(&encoder.state, &encoder.info);
    vorbis_block_init(&encoder.state, &encoder.block);
    ogg_stream_init(&encoder.stream, 1);
    write_headers(&encoder);
    for (int start = 0; start < track->length; start += BLOCK_SAMPLES) {
        write_samples(&encoder, track, start, int_min(BLOCK_SAMPLES, track->length - start));
    }
    write_samples(&encoder, track, 0, 0);
    const bool is_written = file_write(path, encoder.bytes.items, (size_t)encoder.bytes.count, problems);
    array_free(&encoder.bytes);
    ogg_stream_clear(&encoder.stream);
    vorbis_block_clear(&encoder.block);
    vorbis_dsp_clear(&encoder.state);
    vorbis_info_clear(&encoder.info);
    return is_written;
}
