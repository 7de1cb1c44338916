#include "underfoot/base/utf16.h"

#include "underfoot/base/text.h"

enum {
    BYTE_ORDER_MARK = 0xfeff,
    HIGH_SURROGATES = 0xd800,
    LOW_SURROGATES = 0xdc00,
    SURROGATE_BITS = 10,
    FIRST_PAIRED = 0x10000,
};

/* Zero past the end. */
static uint32_t unit_at(const Bytes *bytes, size_t at)
{
    const bool is_big_endian = bytes->data[0] == BYTE_ORDER_MARK >> 8;
    return at + 1 < bytes->size
               ? (uint32_t)bytes->data[at + !is_big_endian] << 8 | bytes->data[at + is_big_endian]
               : 0;
}

static bool is_among(uint32_t unit, uint32_t surrogates)
{
    return unit >> SURROGATE_BITS == surrogates >> SURROGATE_BITS;
}

void utf16_to_utf8(Bytes *bytes)
{
    if (unit_at(bytes, 0) != BYTE_ORDER_MARK) {
        return;
    }
    TextBuffer text = {0};
    for (size_t at = 0; at < bytes->size; at += 2) {
        uint32_t character = unit_at(bytes, at);
        if (is_among(character, HIGH_SURROGATES) && is_among(unit_at(bytes, at + 2), LOW_SURROGATES)) {
            at += 2;
            character = FIRST_PAIRED + ((character - HIGH_SURROGATES) << SURROGATE_BITS) +
                        unit_at(bytes, at) - LOW_SURROGATES;
        }
        text_add_character(&text, character);
    }
    free(bytes->data);
    *bytes = (Bytes){(unsigned char *)text.text, (size_t)text.length};
}
