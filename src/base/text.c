#include "underfoot/base/text.h"

#include "underfoot/base/array.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    LONGEST_SUGGESTION = 64,
    SHORT_TEXT_SIZE = 256, /* what fits is formatted only once */
};

char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    return text;
}

char *text_vformat(const char *format, va_list arguments)
{
    char first_try[SHORT_TEXT_SIZE] = "";
    va_list tried;
    va_copy(tried, arguments);
    const size_t size = (size_t)int_max(0, vsnprintf(first_try, sizeof first_try, format, tried)) + 1;
    va_end(tried);
    char *text = NEW(char, size);
    if (size <= sizeof first_try) {
        memcpy(text, first_try, size - 1);
    } else {
        vsnprintf(text, size, format, arguments);
    }
    return text;
}

void text_print(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprint(buffer, size, format, arguments);
    va_end(arguments);
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0U) == 0x80U;
}

void text_vprint(char *buffer, size_t size, const char *format, va_list arguments)
{
    char *whole = text_vformat(format, arguments);
    size_t length = strnlen(whole, size - 1);
    while (length > 0 && continues_character(whole[length])) {
        length--;
    }
    memcpy(buffer, whole, length);
    buffer[length] = '\0';
    free(whole);
}

void text_append(char *buffer, size_t size, const char *format, ...)
{
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    text_vprint(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

void text_add(TextBuffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *more = text_vformat(format, arguments);
    va_end(arguments);
    const int added = (int)strlen(more);
    if (buffer->length + added >= buffer->capacity) {
        buffer->text = array_grow(buffer->text, &buffer->capacity, buffer->length + added + 1, 1);
    }
    memcpy(buffer->text + buffer->length, more, (size_t)added + 1);
    buffer->length += added;
    free(more);
}

/* The bytes in the character that starts here, or 0 if it is broken or a control character. */
static int printable_length(const char *text)
{
    const unsigned char lead = (unsigned char)text[0];
    if (lead < 0x80) {
        return iscntrl(lead) ? 0 : 1;
    }
    if (lead < 0xc2 || lead > 0xf4 || (lead == 0xc2 && (unsigned char)text[1] < 0xa0)) {
        return 0;
    }
    const int length = 2 + (lead >= 0xe0) + (lead >= 0xf0);
    for (int i = 1; i < length; i++) {
        if (!continues_character(text[i])) {
            return 0;
        }
    }
    return length;
}

uint32_t text_take_character(const char **text)
{
    const int length = printable_length(*text);
    const unsigned char lead = (unsigned char)*(*text)++;
    uint32_t code_point = lead & (length == 1 ? 0x7fU : 0x7fU >> length);
    for (int taken = 1; lead >= 0xc0 && (length == 0 || taken < length) && continues_character(**text);
         taken++) {
        code_point = code_point << 6 | ((unsigned char)*(*text)++ & 0x3fU);
    }
    return length == 0 ? 0 : code_point;
}

void text_add_character(TextBuffer *buffer, uint32_t code_point)
{
    static const unsigned LEADS[] = {0x00, 0xc0, 0xe0, 0xf0};
    const int tail = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    text_add(buffer, "%c", (int)(LEADS[tail] | code_point >> 6 * tail));
    for (int i = tail - 1; i >= 0; i--) {
        text_add(buffer, "%c", (int)(0x80U | (code_point >> 6 * i & 0x3fU)));
    }
}

bool text_is_printable(const char *text)
{
    while (*text != '\0' && printable_length(text) > 0) {
        text += printable_length(text);
    }
    return *text == '\0';
}

void text_make_printable(char *text)
{
    while (*text != '\0') {
        const int length = printable_length(text);
        if (length == 0) {
            *text = (char)(*text == '\n' || *text == '\t' ? ' ' : '?');
        }
        text += int_max(1, length);
    }
}

bool text_same(const char *a, const char *b)
{
    /* Most that differ do so at once, and in more than the bit that tells a letter's case. */
    return ((a[0] ^ b[0]) & ~('a' ^ 'A')) == 0 && strcasecmp(a, b) == 0;
}

bool text_ends_with(const char *text, const char *ending)
{
    return strlen(text) >= strlen(ending) && text_same(text + strlen(text) - strlen(ending), ending);
}

bool text_to_u64(const char *text, uint64_t *value)
{
    char *end = NULL;
    errno = 0;
    const unsigned long long number = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end != '\0' || errno != 0) {
        return false;
    }
    *value = number;
    return true;
}

bool text_to_int(const char *text, int *value)
{
    const bool negative = text[0] == '-';
    uint64_t magnitude = 0;
    if (!text_to_u64(text + (negative || text[0] == '+'), &magnitude) || magnitude > INT_MAX) {
        return false;
    }
    *value = negative ? -(int)magnitude : (int)magnitude;
    return true;
}

bool text_to_size(const char *text, int *width, int *height)
{
    char across[10];
    char down[10];
    char extra = '\0';
    return sscanf(text, " %9[0-9] %*1[xX] %9[0-9] %c", across, down, &extra) == 2 &&
           text_to_int(across, width) && text_to_int(down, height);
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Levenshtein's distance, with two swapped neighbours counting as one edit. It keeps three rows. */
static int count_edits(const char *a, const char *b)
{
    int rows[3][LONGEST_SUGGESTION + 1] = {0};
    const int height = (int)strlen(a);
    const int width = (int)strlen(b);
    for (int i = 0; i <= height; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        for (int j = 0; j <= width; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            row[j] =
                int_min(above[j - 1] + !same_letter(a[i - 1], b[j - 1]), int_min(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = int_min(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return rows[height % 3][width];
}

void suggestion_offer(Suggestion *suggestion, const char *word)
{
    if (strlen(word) > LONGEST_SUGGESTION || strlen(suggestion->typed) > LONGEST_SUGGESTION) {
        return;
    }
    const int edits = count_edits(suggestion->typed, word);
    const bool close = edits <= int_max(2, (int)strlen(word) / 3) && edits < (int)strlen(word);
    if (close && (suggestion->best == NULL || edits < suggestion->edits)) {
        suggestion->best = word;
        suggestion->edits = edits;
    }
}
