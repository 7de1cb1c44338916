#include "widgets/story_view.h"

#include "words.h"

enum {
    STOP_HEIGHT = 22,
    HUNT_HEIGHT = 56,
    LEAST_HUNT_HEIGHT = 30,
    NODE_RADIUS = 10,
    GAP = 8,
};

/* One line of the route. */
typedef struct Stop {
    int depth;
    const Visit *visit; /* NULL for a floor that was not reached, or a further hunt on one */
    const Hunt *hunt;
} Stop;

typedef ARRAY(Stop) Stops;

static Stops list_stops(const Story *story)
{
    Stops stops = {0};
    FOR_EACH (const Visit, visit, &story->route) {
        const int first = stops.count;
        FOR_EACH (const Hunt, hunt, &story->hunts) {
            if (hunt->depth == visit->depth) {
                const Stop stop = {visit->depth, stops.count == first ? visit : NULL, hunt};
                array_push(&stops, stop);
            }
        }
        if (stops.count == first) {
            array_push(&stops, (Stop){visit->depth, visit, NULL});
        }
    }
    return stops;
}

/* Draws it at the left of `area`, and cuts that much off. */
static void draw_node(const Frame *frame, Rect *area, const Stop *stop, bool is_last)
{
    const int radius = px(frame, NODE_RADIUS);
    const Rect column = cut_left(area, 2 * radius);
    const Point center = {column.x + radius, column.y + px(frame, STOP_HEIGHT) / 2};
    const bool is_reached = stop->visit != NULL || stop->hunt != NULL;
    const Color color = frame_color(frame, is_reached ? INK_GOLD : INK_LINE);
    cut_left(area, px(frame, GAP));
    if (!is_last) {
        draw_fill(frame->canvas, (Rect){center.x - px(frame, 1), center.y, 2 * px(frame, 1), column.height},
                  color, FULL / 2);
    }
    if (stop->visit != NULL || !is_reached) {
        draw_disc(frame->canvas, center, radius, color, FULL);
        if (!is_reached) {
            draw_disc(frame->canvas, center, radius - px(frame, 1), frame_color(frame, INK_PANEL), FULL);
        }
        frame_text_centered(frame, frame_pen(frame, TYPE_SMALL_BOLD, is_reached ? INK_VOID : INK_DIM),
                            (Rect){column.x, center.y - radius, column.width, 2 * radius},
                            words("%d", stop->depth).text);
    }
}

static void draw_visit(const Frame *frame, Rect area, const Visit *visit)
{
    const Pen name = frame_pen(frame, TYPE_BOLD, INK_TEXT);
    frame_text(frame, name, area, visit->floor.text);
    cut_left(&area, pen_width(&name, visit->floor.text) + px(frame, GAP));
    if (visit->turn > 0 && area.width > px(frame, 60)) {
        frame_text(frame, frame_pen(frame, TYPE_SMALL, INK_DIM), area,
                   words("%sturn %d", visit->is_by_fall ? "by a fall, " : "", visit->turn).text);
    }
}

static void draw_stop(const Frame *frame, Tileset *tiles, Rect area, const Stop *stop, const Content *content)
{
    const Hunt *hunt = stop->hunt;
    const Label *beast = hunt != NULL ? content_find(content, SECTION_CREATURES, hunt->kind) : NULL;
    if (beast != NULL) {
        frame_icon(frame, tiles, rect_grow(cut_right(&area, area.height), -px(frame, 2)), beast);
    }
    if (stop->visit != NULL) {
        draw_visit(frame,
                   cut_top(&area, int_min(px(frame, STOP_HEIGHT), area.height * (hunt != NULL ? 1 : 2) / 2)),
                   stop->visit);
    }
    if (hunt != NULL) {
        char *tale =
            text_format("%s: %s", words_name(&(Label){.name = hunt->name.text}).text, hunt_words(hunt).text);
        frame_page(frame, frame_pen(frame, TYPE_SMALL, hunt->finish != FINISH_NONE ? INK_GOOD : INK_DANGER),
                   &area, tale);
        free(tale);
    }
}

/* Returns the first of the stops that fit, and sets the height of one that has a hunt. */
static int fit_stops(const Frame *frame, const Stops *stops, int room, int *hunt_height)
{
    int first = stops->count;
    int hunts = 0;
    for (; first > 0; first--) {
        const bool has_hunt = stops->items[first - 1].hunt != NULL;
        const int height = px(frame, has_hunt ? LEAST_HUNT_HEIGHT : STOP_HEIGHT);
        if (height > room) {
            break;
        }
        room -= height;
        hunts += has_hunt;
    }
    *hunt_height = int_min(px(frame, HUNT_HEIGHT), px(frame, LEAST_HUNT_HEIGHT) + room / int_max(1, hunts));
    return first;
}

void story_draw_route(const Frame *frame, Tileset *tiles, Rect area, const Story *story,
                      const Content *content)
{
    if (story_untold_turns(story) > 0) {
        frame_text(frame, frame_pen(frame, TYPE_SMALL, INK_DIM), cut_top(&area, px(frame, STOP_HEIGHT)),
                   words("Not recorded before turn %d.", story_untold_turns(story)).text);
    }
    Stops stops = list_stops(story);
    const int floors = content_count(content, SECTION_FLOORS);
    const int plain = px(frame, STOP_HEIGHT);
    int hunt_height = 0;
    int depth = floors;
    for (int i = fit_stops(frame, &stops, area.height, &hunt_height); i < stops.count; i++) {
        Rect row = cut_top(&area, stops.items[i].hunt != NULL ? hunt_height : plain);
        depth = stops.items[i].depth;
        draw_node(frame, &row, &stops.items[i],
                  i == stops.count - 1 && (depth >= floors || area.height < plain));
        draw_stop(frame, tiles, row, &stops.items[i], content);
    }
    const int ahead = int_min(floors - depth, area.height / plain);
    for (int i = 1, height = int_min(2 * plain, area.height / int_max(1, ahead)); i <= ahead; i++) {
        Rect row = cut_top(&area, height);
        draw_node(frame, &row, &(Stop){.depth = depth + i}, i == ahead);
        frame_text(frame, frame_pen(frame, TYPE_SMALL, INK_DIM), cut_top(&row, plain),
                   depth + i == floors ? words_name(&content->amulet->label).text : "· · ·");
    }
    array_free(&stops);
}

void story_draw_build(const Frame *frame, Tileset *tiles, Rect area, const View *view)
{
    Rect names = cut_bottom(&area, area.height * 2 / 7);
    const int side = int_min(area.height, area.width / int_max(1, view->pack.count));
    const PackView *pointed = NULL;
    TextBuffer build = {0};
    text_add(&build, "%s", words_name(&view->hero.def->label).text);
    for (int pass = 0; pass < 2; pass++) {
        FOR_EACH (const PackView, item, &view->pack) {
            if (item->is_worn != (pass == 0)) {
                continue;
            }
            const Rect slot = {cut_left(&area, side).x, area.y, side - px(frame, 3), side - px(frame, 3)};
            pointed = rect_contains(slot, frame->pointer) ? item : pointed;
            frame_slot(frame, slot, item->is_worn ? INK_GOLD : INK_LINE, pointed == item);
            frame_icon(frame, tiles, rect_grow(slot, -px(frame, 2)), &item->def->label);
            text_add(&build, "%s%s", item->is_worn ? ", " : "", item->is_worn ? item->def->label.name : "");
        }
    }
    if (view->pack.count == 0) {
        frame_text(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), area, "Empty-handed.");
    }
    frame_text(frame, frame_pen(frame, TYPE_SMALL, INK_DIM), names,
               pointed != NULL ? words_pack_item(pointed).text : build.text);
    free(build.text);
}
