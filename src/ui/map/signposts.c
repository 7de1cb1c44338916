/* The sign at each stair: the great beast below, and the prize. */
#include "map/layers.h"

enum {
    BOARD_PERCENT = 84, /* of a cell's height */
    BOARD_COLOR = 0x2a2018,
    WOOD_COLOR = 0xb08850,
};

/* It stands over the cell to the north, unless that would hide something. */
static bool has_headroom(const View *view, Point cell)
{
    const Point north = point_step(cell, NORTH);
    bool is_clear = view_body_at(view, north) == NULL;
    FOR_EACH (const ItemView, item, &view->items) {
        is_clear &= !point_equal(item->at, north);
    }
    return is_clear;
}

static void draw_signpost(const Scene *scene, const Stair *stair)
{
    const Frame *frame = scene->frame;
    const Rect cell = camera_cell_rect(&scene->camera, stair->at);
    const int side = cell.height * BOARD_PERCENT / 100 / (has_headroom(scene->view, stair->at) ? 1 : 2);
    const int edge = int_max(1, side / 16);
    const int prize = stair->to.prize != NULL ? side * 3 / 5 : 0;
    Rect board = {cell.x + (cell.width - side - prize) / 2, cell.y - side, side + prize, side};
    board.y += has_headroom(scene->view, stair->at) ? -edge : side;
    const Color wood = frame->high_contrast ? frame_color(frame, INK_TEXT) : WOOD_COLOR;
    for (int x = cell.x; x < cell.x + cell.width; x += int_max(1, cell.width - edge)) {
        draw_fill(frame->canvas, (Rect){x, cell.y - edge, edge, cell.height / 3}, wood, FULL);
    }
    draw_box(frame->canvas, board, side / 6, BOARD_COLOR, FULL);
    draw_frame(frame->canvas, board, side / 6, edge, wood, FULL);
    board = rect_grow(board, -edge);
    frame_icon(frame, scene->tiles, cut_left(&board, board.height), &stair->to.beast->label);
    if (stair->to.prize != NULL) {
        frame_icon(frame, scene->tiles, board, &stair->to.prize->label);
    }
}

void scene_draw_signposts(const Scene *scene)
{
    FOR_EACH (const Stair, stair, &scene->view->stairs) {
        if (stair->to.beast != NULL && rect_contains(rect_grow(scene->cells, 1), stair->at)) {
            draw_signpost(scene, stair);
        }
    }
}
