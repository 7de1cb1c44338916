#include "map/signposts.h"

#include "frame_widgets.h"
#include "map/layers.h"
#include "map/strokes.h"
#include "words.h"

enum {
    PADDING = 5,
    TAIL = 9,
    /* A picture is as tall as a cell, within these bounds. */
    LEAST_PICTURE = 26,
    MOST_PICTURE = 48,
    RINGS = 4,
    /* For each pixel of a board, as in clutter_cost. */
    COST_OF_A_RING = 7,
    COST_OF_FLOOR = 3,
    COST_OF_FEATURE = 24,
    BOARD_COLOR = 0x33241a,
    WOOD_COLOR = 0xd0a860,
};

static Pen heading_pen(const Frame *frame)
{
    return frame_pen(frame, TYPE_SMALL_BOLD, INK_GOLD);
}

static Words heading_of(const Stair *stair)
{
    return words("▼ %s", words_name(&stair->to.floor->label).text);
}

static Extent board_size(const Frame *frame, const Camera *camera, const Stair *stair)
{
    const Pen pen = heading_pen(frame);
    const int picture = int_clamp(camera->cell.height, px(frame, LEAST_PICTURE), px(frame, MOST_PICTURE));
    const int padding = px(frame, PADDING);
    return (Extent){int_max(pen_width(&pen, heading_of(stair).text), 2 * picture) + 4 * padding,
                    pen_line_height(&pen) + picture + 2 * padding};
}

/* Rock is free to stand on. Water, fire and doors are not to be hidden. */
static int64_t cost_of_ground(const TerrainMap *map, const Camera *camera, Rect board)
{
    const Point first = camera_cell_at(camera, (Point){board.x, board.y});
    const Point last = camera_cell_at(camera, (Point){board.x + board.width, board.y + board.height});
    const Rect cells = rect_union(rect_around(first, 0), rect_around(last, 0));
    int64_t cost = 0;
    FOR_EACH_CELL (cell, cells) {
        const TerrainDef *terrain = terrain_at(map, cell);
        if (terrain_is_known(map, cell) && terrain->ground != GROUND_WALL) {
            cost += (int64_t)rect_area(rect_intersection(camera_cell_rect(camera, cell), board)) *
                    (terrain == map->content->floor ? COST_OF_FLOOR : COST_OF_FEATURE);
        }
    }
    return cost;
}

Rect signpost_tail_span(Rect board, Rect cell)
{
    const Point tip = rect_nearest(cell, rect_center(board));
    return rect_union(rect_around(tip, 0), rect_around(rect_nearest(board, tip), 0));
}

/* Empty if there is no room. Its tail keeps off `other`, the board that was placed before it. */
static Rect find_place(const Frame *frame, const View *view, const Camera *camera, const Clutter *clutter,
                       const Stair *stair, Rect other)
{
    const Rect cell = camera_cell_rect(camera, stair->at);
    const Extent size = board_size(frame, camera, stair);
    const int area = size.width * size.height;
    const Rect window = frame_is_handheld(frame) ? camera->clear : camera->area;
    Rect best = {0};
    int64_t least = INT64_MAX;
    for (int i = 0; i < RINGS * PLACES_AROUND; i++) {
        const int64_t straying = (int64_t)area * i * COST_OF_A_RING / PLACES_AROUND;
        if (straying >= least) {
            break;
        }
        const int gap = px(frame, TAIL) + i / PLACES_AROUND * camera->cell.height;
        const Rect board = place_around(rect_grow(cell, gap), size, i);
        const bool is_in_window = rect_area(rect_intersection(board, window)) == area;
        const bool crosses = rect_area(rect_intersection(signpost_tail_span(board, cell), other)) > 0;
        if (is_in_window && !crosses && clutter_spares_loot(clutter, board)) {
            const int64_t cost =
                straying + clutter_cost(clutter, board) + cost_of_ground(view->terrain, camera, board);
            best = cost < least ? board : best;
            least = cost < least ? cost : least;
        }
    }
    return best;
}

static bool sees_a_great_beast(const View *view)
{
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        if (creature->is_great_beast) {
            return true;
        }
    }
    return false;
}

Signposts signposts_place(const Frame *frame, const View *view, const Camera *camera, Clutter *clutter)
{
    Signposts signposts = {0};
    Rect board = {0};
    /* In a fight they would jump out of something's way every turn. */
    const int count = sees_a_great_beast(view) ? 0 : view->stairs.count;
    for (int i = 0; i < count; i++) {
        const Stair *stair = &view->stairs.items[i];
        const Rect cell = camera_cell_rect(camera, stair->at);
        if (stair->to.beast != NULL && rects_meet(cell, camera->area)) {
            board = find_place(frame, view, camera, clutter, stair, board);
            array_push(clutter, (Sight){board, SIGHT_LOOT});
            signposts.boards[i] = (Rect){board.x - cell.x, board.y - cell.y, board.width, board.height};
        }
    }
    return signposts;
}

static void draw_tail(const Frame *frame, Rect board, Rect cell, Color color)
{
    const Point tip = rect_nearest(cell, rect_center(board));
    const Point root = rect_nearest(rect_grow(board, -px(frame, TAIL)), tip);
    const Point corners[3] = {stroke_along(root, tip, stroke_length(root, tip) + px(frame, 3), 0),
                              stroke_along(root, tip, 0, px(frame, TAIL)),
                              stroke_along(root, tip, 0, -px(frame, TAIL))};
    draw_triangle(frame->canvas, corners, color, FULL);
}

static void draw_signpost(const Scene *scene, const Stair *stair, Rect board)
{
    const Frame *frame = scene->frame;
    const Rect cell = camera_cell_rect(&scene->camera, stair->at);
    const Color wood = frame->high_contrast ? frame_color(frame, INK_TEXT) : WOOD_COLOR;
    const int radius = px(frame, PADDING);
    board.x += cell.x;
    board.y += cell.y;
    draw_box(frame->canvas, rect_grow(board, px(frame, 1)), radius, frame_color(frame, INK_VOID), FULL);
    draw_tail(frame, board, cell, wood);
    draw_box(frame->canvas, board, radius, frame->high_contrast ? frame_color(frame, INK_VOID) : BOARD_COLOR,
             FULL);
    draw_frame(frame->canvas, board, radius, px(frame, 2), wood, FULL);
    Rect inside = rect_grow(board, -px(frame, PADDING));
    const Pen pen = heading_pen(frame);
    frame_text_centered(frame, pen, cut_top(&inside, pen_line_height(&pen)), heading_of(stair).text);
    if (stair->to.prize != NULL) {
        const Rect half = cut_right(&inside, inside.width / 2);
        frame_icon(frame, scene->tiles, rect_grow(half, -half.height / 8), &stair->to.prize->label);
        const Rect between = {half.x - half.width / 2, half.y, half.width, half.height};
        frame_text_centered(frame, pen, between, "+");
    }
    frame_icon(frame, scene->tiles, inside, &stair->to.beast->label);
}

void scene_draw_signposts(const Scene *scene)
{
    const Stairs *stairs = &scene->view->stairs;
    for (int i = 0; i < stairs->count; i++) {
        const Rect board = scene->guides.signposts.boards[i];
        if (board.width > 0 && stairs->items[i].to.beast != NULL) {
            draw_signpost(scene, &stairs->items[i], board);
        }
    }
}
