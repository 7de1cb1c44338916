/* UTF-8 text. Letter case is ignored in ASCII only. */
#ifndef UNDERFOOT_BASE_TEXT_H
#define UNDERFOOT_BASE_TEXT_H

#include "underfoot/base/macros.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* As printf, into a new string that the caller frees. */
char *text_format(const char *format, ...) PRINTF_LIKE(1);
char *text_vformat(const char *format, va_list arguments) __attribute__((format(printf, 1, 0)));

/* As snprintf, but text that is too long is cut between characters. */
void text_print(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3);
void text_vprint(char *buffer, size_t size, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

/* As text_print, after what the buffer holds already. */
void text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* Text of any length, built piece by piece. A zeroed one is ready to use. */
typedef struct TextBuffer {
    char *text; /* NULL until something is added; release with free() */
    int length;
    int capacity;
} TextBuffer;

void text_add(TextBuffer *buffer, const char *format, ...) PRINTF_LIKE(2);

void text_add_character(TextBuffer *buffer, uint32_t code_point);

/* Whether it is whole UTF-8, with no control character. */
bool text_is_printable(const char *text);

/* Makes text from anywhere safe to show on one line: each byte of a control character or of broken UTF-8
 * becomes '?', and a line break or a tab becomes a space. */
void text_make_printable(char *text);

/* Takes one character from the front of the text. Returns 0 for a control character or a broken one. */
uint32_t text_take_character(const char **text);

/* Both ignore letter case. */
bool text_same(const char *a, const char *b);
bool text_ends_with(const char *text, const char *ending);

/* Both take decimal digits and nothing else, but for a sign on an int. */
bool text_to_int(const char *text, int *value);
bool text_to_u64(const char *text, uint64_t *value);

/* Reads "3x2", in either letter case and with or without spaces. */
bool text_to_size(const char *text, int *width, int *height);

/* Finds what a mistyped word was meant to be: set `typed`, offer each valid word, then read `best`,
 * which stays NULL if none is close. */
typedef struct Suggestion {
    const char *typed;
    const char *best;
    int edits;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *word);

#endif
