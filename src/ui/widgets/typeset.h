/* The headings, rules, tabs and centred text that the screens share. */
#ifndef UNDERFOOT_UI_WIDGETS_TYPESET_H
#define UNDERFOOT_UI_WIDGETS_TYPESET_H

#include "frame.h"

enum {
    /* In points. */
    RULE_HEIGHT = 14,
    CAPTION_HEIGHT = 26,
};

/* As frame_page, but each line is centred. */
void typeset_centered(const Frame *frame, Pen pen, Rect *area, const char *text);

/* Each draws at the top of `area`, and cuts that much off. A rule has a jewel and fades at both ends; a
 * caption is a few words and then a line. */
void typeset_rule(const Frame *frame, Rect *area, Ink ink);
void typeset_caption(const Frame *frame, Rect *area, const char *text);

typedef struct Tabs {
    const char *const *names;
    int count;
    int shown;
    Handler *turn_to; /* is run with the index of one that is clicked */
} Tabs;

/* They share the width of the area. */
void typeset_tabs(const Frame *frame, Rect area, const Tabs *tabs);

/* The tab for a page of any number: they go round. */
static inline int tab_shown(int page, int count)
{
    return (page % count + count) % count;
}

/* The part of `area` that is at most that wide, in its middle. */
Rect rect_narrowed(Rect area, int width);

#endif
