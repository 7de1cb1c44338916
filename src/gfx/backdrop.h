/* Finds what lies behind a sheet's glyphs, and turns it into transparency. */
#ifndef UNDERFOOT_GFX_BACKDROP_H
#define UNDERFOOT_GFX_BACKDROP_H

#include "picture.h"

typedef enum BackdropKind {
    BACKDROP_AUTO,
    BACKDROP_ALPHA,
    BACKDROP_BLACK,
    BACKDROP_WHITE,
    BACKDROP_MAGENTA,
    BACKDROP_OTHER,
} BackdropKind;

/* What lies behind a sheet's glyphs. */
typedef struct Backdrop {
    BackdropKind kind;
    Pixel pixel;
} Backdrop;

enum {
    BACKDROP_GUESSES = 2
};

/* Of an opaque colour. */
Backdrop backdrop_of(Pixel pixel);

/* The likelier comes first: alpha if over a tenth of the pixels are translucent, or else the commonest
 * colour. The other is the commonest colour that is unlike it, for a sheet with more ink than background. */
void backdrop_guess(const Canvas *sheet, Backdrop guesses[BACKDROP_GUESSES]);

/* `is_noisy` widens the tolerance, for a JPEG. */
void backdrop_remove(Canvas *sheet, Backdrop backdrop, bool is_noisy);

/* Removal leaves colours that resemble the backdrop translucent. That suits ink; this makes art solid again.
 */
void backdrop_restore_art(Canvas *art, Backdrop backdrop);

#endif
