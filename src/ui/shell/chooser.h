/* Choosing a set's pictures, one thing after another. Each choice is saved as it is made.
 * A zeroed Chooser has no pack open. */
#ifndef UNDERFOOT_UI_SHELL_CHOOSER_H
#define UNDERFOOT_UI_SHELL_CHOOSER_H

#include "cast.h"
#include "widgets/page_view.h"

typedef enum Marking {
    MARKING_PICTURE,
    MARKING_FIRST_CORNER,
    MARKING_SECOND_CORNER,
    MARKING_DRAG, /* the mouse went down on the anchor, for the member before this one */
} Marking;

typedef struct Chooser {
    PicturePack *pack;
    Cast cast;
    int member; /* whose picture is being chosen */
    int latest; /* the member that was last given one, or else -1 */

    /* Of the list of members. */
    Rect list_area;
    int scrolled;
    int followed;

    PageView view;
    Point cursor; /* in the page's pixels, as is the anchor */
    Point anchor;
    Marking marking;
    Problems problems; /* for the screens to report */
} Chooser;

/* Starts at the first member that has no picture. */
bool chooser_open(Chooser *chooser, const char *folder, const char *shipped, const Content *content);
void chooser_free(Chooser *chooser);

/* Gives members the loose pictures that have their names. Returns how many. */
int chooser_match_names(Chooser *chooser);

const CastMember *chooser_member(const Chooser *chooser);
bool chooser_has_picture(const Chooser *chooser, const CastMember *member);
int chooser_count_left(const Chooser *chooser);

/* Members and pages go round. */
void chooser_select(Chooser *chooser, int member);
void chooser_turn_page(Chooser *chooser, int step);

/* Lists the members in the next order, and starts again at the first that has no picture. */
void chooser_reorder(Chooser *chooser, int step);

/* By so many cells, and brings it into view. */
void chooser_move_cursor(Chooser *chooser, Point step);

/* What the cursor would choose just now. */
Rect chooser_aim(const Chooser *chooser);

/* Takes the picture at the cursor, or a corner of a block, and moves on to the next member that has none.
 * Does nothing on a blank. */
void chooser_confirm(Chooser *chooser);

/* The same for the mouse, which may then be dragged to make a block of what it took. */
void chooser_press(Chooser *chooser);
void chooser_drag(Chooser *chooser);

/* Turns round the member's picture, or if it has none, the one that was last given. */
void chooser_mirror(Chooser *chooser);

void chooser_use_default(Chooser *chooser);

#endif
