/* Within a picture, the ink of one line of pixels mostly carries on into the next. Between two pictures it
 * does so only by chance, which leaves a seam. */
#include "sheet/shelves.h"

#include "draw/pixel.h"

enum {
    ALIKE = 6,
    SEAM = 300,      /* the most grip that a seam has */
    MOST_SHELF = 96, /* on either side of the pixel */
    LEAST_SIDE = 7,
    USUAL_SIDE = 32, /* a picture is no wider than this, or than its shelf is high */
    LEAST_SEAMS = 4, /* on a shelf */
};

typedef enum Axis {
    ACROSS,
    DOWN,
} Axis;

/* How two neighbouring lines of pixels meet. */
typedef struct Joint {
    int before, after; /* pixels of ink in each */
    int joined;        /* places where both have ink */
    int alike;         /* and it is of one colour */
} Joint;

typedef struct Stretch {
    int start, length;
} Stretch;

/* Between the line at `place` along the axis, and the one before it. */
static Joint joint_at(const Canvas *area, Axis axis, int place)
{
    Joint joint = {0};
    for (int i = 0; i < (axis == ACROSS ? area->height : area->width); i++) {
        const Pixel after = axis == ACROSS ? *canvas_at(area, place, i) : *canvas_at(area, i, place);
        const Pixel before = axis == ACROSS ? *canvas_at(area, place - 1, i) : *canvas_at(area, i, place - 1);
        const bool is_joined = before != PIXEL_CLEAR && after != PIXEL_CLEAR;
        joint.before += before != PIXEL_CLEAR;
        joint.after += after != PIXEL_CLEAR;
        joint.joined += is_joined;
        joint.alike += is_joined && pixels_are_near(before, after, ALIKE);
    }
    return joint;
}

/* In thousandths of the places where either line has ink. */
static int share_of(Joint joint, int places)
{
    return places * 1000 / (joint.before + joint.after - joint.joined + 1);
}

/* From 0, where no ink meets, to 2000. */
static int grip_of(Joint joint)
{
    return share_of(joint, joint.joined + joint.alike);
}

/* Solid tiles meet all along their edges, where only their colours tell them apart. */
static bool is_shelf_edge(const Canvas *atlas, int y)
{
    if (y < 2 || y > atlas->height - 2) {
        return y <= 0 || y >= atlas->height;
    }
    const Joint above = joint_at(atlas, DOWN, y - 1);
    const Joint joint = joint_at(atlas, DOWN, y);
    const Joint below = joint_at(atlas, DOWN, y + 1);
    const int grip = grip_of(joint);
    return (grip <= SEAM && grip <= int_min(grip_of(above), grip_of(below))) ||
           share_of(joint, joint.alike * 2) <
               int_min(share_of(above, above.alike), share_of(below, below.alike));
}

/* Empty if an edge is out of reach. */
static Stretch find_shelf(const Canvas *atlas, int y)
{
    int top = y;
    int bottom = y + 1;
    while (y - top < MOST_SHELF && !is_shelf_edge(atlas, top)) {
        top--;
    }
    while (bottom - y < MOST_SHELF && !is_shelf_edge(atlas, bottom)) {
        bottom++;
    }
    return int_max(y - top, bottom - y) < MOST_SHELF ? (Stretch){top, bottom - top} : (Stretch){0};
}

/* Whether a good share of its pictures abut, where others have a gap after them. */
static bool is_tight(const Canvas *shelf)
{
    int seams = 0;
    int gaps = 0;
    for (int x = 1; x < shelf->width; x++) {
        const Joint joint = joint_at(shelf, ACROSS, x);
        seams += joint.before > 0 && joint.after > 0 && grip_of(joint) <= SEAM;
        gaps += joint.before > 0 && joint.after == 0;
    }
    return seams >= LEAST_SEAMS && seams * 2 > gaps;
}

/* Cuts the area into pieces of at most `longest`, at the lines with the least grip in all, and returns the
 * piece that has the place. */
static Stretch find_piece(const Canvas *area, Axis axis, int longest, int place)
{
    const int length = axis == ACROSS ? area->width : area->height;
    struct Cut {
        int cost; /* of the best way to cut up to here */
        int previous;
    } *cuts = NEW(struct Cut, length + 1);
    for (int end = 1; end <= length; end++) {
        int best = int_max(0, end - longest);
        for (int start = best; start <= end - LEAST_SIDE; start++) {
            const bool is_sliver = best > 0 && best < LEAST_SIDE;
            best = is_sliver || (start >= LEAST_SIDE && cuts[start].cost < cuts[best].cost) ? start : best;
        }
        const Joint joint = end < length ? joint_at(area, axis, end) : (Joint){0};
        cuts[end] = (struct Cut){cuts[best].cost + (joint.after > 0 ? grip_of(joint) - SEAM : 0), best};
    }
    int end = length;
    while (cuts[end].previous > place) {
        end = cuts[end].previous;
    }
    const Stretch piece = {cuts[end].previous, end - cuts[end].previous};
    free(cuts);
    return piece;
}

Rect shelves_find_slot(const Canvas *atlas, Point at, Rect joined)
{
    const Stretch rows = find_shelf(atlas, at.y);
    if (rows.length < LEAST_SIDE) {
        return (Rect){0};
    }
    const Canvas shelf = canvas_part(atlas, (Rect){0, rows.start, atlas->width, rows.length});
    const bool sprawls = int_max(joined.width, joined.height) > MOST_SHELF;
    if (!sprawls && !is_tight(&shelf)) {
        return (Rect){0};
    }
    const Stretch columns = find_piece(&shelf, ACROSS, int_max(USUAL_SIDE, rows.length), at.x);

    /* Low pictures are stacked. */
    const Canvas stack = canvas_part(&shelf, (Rect){columns.start, 0, columns.length, rows.length});
    const Stretch own = find_piece(&stack, DOWN, rows.length, at.y - rows.start);
    return (Rect){columns.start, rows.start + own.start, columns.length, own.length};
}
