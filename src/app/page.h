/* What the *_web.c files ask of the page around them. tools/packaging/web/library.js supplies it. */
#ifndef UNDERFOOT_APP_PAGE_H
#define UNDERFOOT_APP_PAGE_H

#include <stdbool.h>
#include <stdint.h>

/* What the page calls, each with the context that page_run was given. */
typedef void PageCall(void *context);
typedef void PageTextCall(void *context, const char *text);

/* From now on it calls `frame` when that is due, `redraw` when the picture is lost, `leave` when it may be
 * closed with no further frame, `drop` for each path of a drop and then with NULL, `edit` when a file
 * has changed, and `warn` when storage fails too late for the write to have failed. */
void page_run(void *context, PageCall *frame, PageCall *redraw, PageCall *leave, PageTextCall *drop,
              PageCall *edit, PageTextCall *warn);

/* Makes a frame due within that time. Of several requests, the soonest stands. */
void page_wake(int milliseconds);

/* Until then a browser allows no sound. */
bool page_has_had_input(void);

/* Of the canvas, in the screen's own pixels. Never 0. */
int page_width(void);
int page_height(void);

/* How many of those make 100 of CSS. */
int page_pixel_ratio(void);

/* Only the rows from `top` to before `bottom` have changed. */
void page_show(const uint32_t *rgba, int width, int height, int top, int bottom);

/* It counts as full from the request on, until the browser says otherwise. */
void page_set_full_screen(bool is_full);
bool page_is_full_screen(void);

bool page_copy(const char *text);

/* What was last pasted. The caller frees it. */
char *page_pasted(void);

void page_download(const char *path);

/* The files that the player picks arrive as a drop. */
void page_pick_files(void);

#endif
