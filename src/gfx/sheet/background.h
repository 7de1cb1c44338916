/* Finds what lies behind a sheet's glyphs, and turns it into transparency. */
#ifndef UNDERFOOT_GFX_SHEET_BACKGROUND_H
#define UNDERFOOT_GFX_SHEET_BACKGROUND_H

#include "draw/picture.h"

typedef enum BackgroundKind {
    BACKGROUND_AUTO,
    BACKGROUND_ALPHA,
    BACKGROUND_BLACK,
    BACKGROUND_WHITE,
    BACKGROUND_MAGENTA,
    BACKGROUND_OTHER,
} BackgroundKind;

/* What lies behind a sheet's glyphs. */
typedef struct Background {
    BackgroundKind kind;
    Pixel pixel;
} Background;

enum {
    BACKGROUND_GUESSES = 2
};

/* Of an opaque colour. */
Background background_of(Pixel pixel);

/* The likelier comes first: alpha if over a tenth of the pixels are translucent, or else the commonest
 * colour. The other is the commonest colour that is unlike it, for a sheet with more ink than background. */
void background_guess(const Canvas *sheet, Background guesses[BACKGROUND_GUESSES]);

/* For an atlas: alpha if any of it is translucent, or else a colour that is common enough to be no picture's.
 */
Background background_guess_key(const Canvas *atlas);

/* Clears that colour and leaves every other as it is, as suits art. */
void background_key(Canvas *atlas, Background background);

/* `is_noisy` widens the tolerance, for a JPEG. */
void background_remove(Canvas *sheet, Background background, bool is_noisy);

/* Removal leaves colours that resemble the background translucent. That suits ink; this makes art solid
 * again.
 */
void background_restore_art(Canvas *art, Background background);

#endif
