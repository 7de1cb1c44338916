#include "underfoot/base/hash.h"

#include <string.h>

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const unsigned char *byte = bytes;
    uint64_t word = 0;
    for (size_t i = 0; i < size; i++) {
        word = word << 8 | byte[i];
        if (i % sizeof word == sizeof word - 1) {
            hash = hash_u64(hash, word);
        }
    }
    return hash_u64(hash_u64(hash, word), size);
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text));
}
