/* SDL tells what Shift or AltGr makes of a key only through text input. While that is on, an input method
 * takes the letters for itself and macOS offers accents for a held key. So it is on only for the keys that
 * need it. */
#ifndef UNDERFOOT_APP_TYPING_H
#define UNDERFOOT_APP_TYPING_H

/* Before SDL's video starts. */
void typing_prepare(void);

/* Once the window is open. It lasts until SDL_Quit. */
void typing_start(void);

/* When the window gains the focus. */
void typing_stop(void);

/* Whenever all waiting events have been taken. */
void typing_rest(void);

#endif
