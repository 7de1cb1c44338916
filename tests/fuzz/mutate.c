/* Changing bytes mostly breaks the syntax, so half of all mutations change a whole number or word instead. */
#include "underfoot/base/rng.h"
#include "underfoot/base/text.h"

#include <ctype.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

enum {
    LONGEST_TOKEN = 48
};

typedef struct Token {
    size_t start;
    size_t end;
} Token;

static bool is_of_kind(uint8_t byte, bool is_number)
{
    return is_number ? isdigit(byte) || byte == '-' : isalpha(byte) || byte == '_';
}

/* The next one after a random place; empty if there is none. */
static Token draw_token(const uint8_t *data, size_t size, bool is_number, Rng *rng)
{
    Token token = {.start = (size_t)rng_below(rng, (int)size)};
    while (token.start < size && !is_of_kind(data[token.start], is_number)) {
        token.start++;
    }
    token.end = token.start;
    while (token.end < size && is_of_kind(data[token.end], is_number)) {
        token.end++;
    }
    while (token.start > 0 && is_of_kind(data[token.start - 1], is_number)) {
        token.start--;
    }
    return token;
}

static int draw_number(Rng *rng)
{
    static const int EDGES[] = {-1, 47, 48, 49, 64, 100, 1000, 1023, 1000000, 1 << 25, -(1 << 25), INT32_MAX};
    return rng_percent(rng, 80) ? rng_below(rng, 14) : EDGES[rng_below(rng, COUNT_OF(EDGES))];
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    Rng rng = rng_stream(seed, "mutation", 0);
    if (size == 0 || size + LONGEST_TOKEN > room || rng_percent(&rng, 50)) {
        return LLVMFuzzerMutate(data, size, room);
    }
    const bool is_number = rng_percent(&rng, 60);
    char text[LONGEST_TOKEN];
    if (is_number) {
        text_print(text, sizeof text, "%d", draw_number(&rng));
    } else {
        const Token other = draw_token(data, size, false, &rng);
        const size_t length = other.end - other.start < sizeof text ? other.end - other.start : 0;
        memcpy(text, data + other.start, length);
        text[length] = '\0';
    }
    const Token old = draw_token(data, size, is_number, &rng);
    const size_t length = strnlen(text, sizeof text);
    memmove(data + old.start + length, data + old.end, size - old.end);
    memcpy(data + old.start, text, length);
    return size - (old.end - old.start) + length;
}
