/* The things that want pictures: all of them as a list, and one of them large. */
#ifndef UNDERFOOT_UI_WIDGETS_CAST_LIST_H
#define UNDERFOOT_UI_WIDGETS_CAST_LIST_H

#include "cast.h"
#include "words.h"

typedef struct CastList {
    const Cast *cast;
    Tileset *tiles;
    int selected;
    int *scrolled;   /* by how many pixels */
    int *followed;   /* the member that was last brought into view */
    Handler *select; /* is run with the index of one that is clicked */
} CastList;

/* Ticks those that the set has its own picture for. */
void cast_list_draw(const CastList *list, const Frame *frame, Rect area);

/* Over the cells of its footprint, as large as fits. */
void cast_member_draw(const CastMember *member, const Frame *frame, Tileset *tiles, Rect area);

/* "2×2", or empty for one cell. */
Words cast_member_size(const CastMember *member);

#endif
