#include "widgets/story_view.h"

#include "frame_widgets.h"
#include "words.h"

enum {
    STOP_HEIGHT = 22,
    ROOMY_STOP_HEIGHT = 30,
    HUNT_HEIGHT = 54,
    LEAST_HUNT_HEIGHT = 38,
    MOST_EASE = 4, /* steps from the least heights to the others */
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

static bool is_reached(const Stop *stop)
{
    return stop->visit != NULL || stop->hunt != NULL;
}

static Stops list_stops(const Story *story, const Content *content)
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
    const int deepest = stops.count > 0 ? stops.items[stops.count - 1].depth : 0;
    for (int depth = deepest; depth < content->depths; depth++) {
        array_push(&stops, (Stop){.depth = depth + 1});
    }
    return stops;
}

/* Draws it at the left of `area`, and cuts that much off. */
static void draw_node(const Frame *frame, Rect *area, const Stop *stop, bool is_last)
{
    const int radius = px(frame, NODE_RADIUS);
    const Rect column = cut_left(area, 2 * radius);
    const Point center = {column.x + radius, column.y + px(frame, STOP_HEIGHT) / 2};
    const Color color = frame_color(frame, is_reached(stop) ? INK_GOLD : INK_LINE);
    cut_left(area, px(frame, GAP));
    if (!is_last) {
        draw_fill(frame->canvas, (Rect){center.x - px(frame, 1), center.y, 2 * px(frame, 1), column.height},
                  color, FULL / 2);
    }
    if (stop->visit != NULL || !is_reached(stop)) {
        draw_disc(frame->canvas, center, radius, color, FULL);
        if (!is_reached(stop)) {
            draw_disc(frame->canvas, center, radius - px(frame, 1), frame_color(frame, INK_PANEL), FULL);
        }
        frame_text_centered(frame, frame_pen(frame, TYPE_SMALL_BOLD, is_reached(stop) ? INK_VOID : INK_DIM),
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

static void draw_hunt(const Frame *frame, Rect area, const Hunt *hunt)
{
    const Words name = words_name(&(Label){.name = hunt->name.text});
    char *tale = text_format("%s: %s", name.text, hunt_words(hunt).text);
    frame_page(frame, frame_pen(frame, TYPE_SMALL, hunt->finish != FINISH_NONE ? INK_GOOD : INK_DANGER),
               &area, tale);
    free(tale);
}

static void draw_stop(const Frame *frame, Tileset *tiles, Rect area, const Stop *stop, const Content *content)
{
    const Hunt *hunt = stop->hunt;
    const Label *beast = hunt != NULL ? content_find(content, SECTION_CREATURES, hunt->kind) : NULL;
    if (beast != NULL) {
        frame_icon(frame, tiles, rect_grow(cut_right(&area, area.height), -px(frame, 2)), beast);
    }
    if (stop->visit != NULL) {
        draw_visit(frame, cut_top(&area, px(frame, STOP_HEIGHT - 1)), stop->visit);
    }
    if (hunt != NULL) {
        draw_hunt(frame, area, hunt);
    } else if (stop->visit == NULL) {
        const bool is_goal = content_ends_at(content, stop->depth);
        frame_text(frame, frame_pen(frame, TYPE_SMALL, INK_DIM), cut_top(&area, px(frame, STOP_HEIGHT)),
                   is_goal ? words_name(&content->amulet->label).text : "Not reached");
    }
}

static int stop_height(const Frame *frame, const Stop *stop, int ease)
{
    const int least = stop->hunt != NULL ? LEAST_HUNT_HEIGHT : STOP_HEIGHT;
    const int most = stop->hunt != NULL ? HUNT_HEIGHT : ROOMY_STOP_HEIGHT;
    return px(frame, least + (most - least) * ease / MOST_EASE);
}

static int stops_height(const Frame *frame, const Stops *stops, int first, int ease)
{
    int height = 0;
    for (int i = first; i < stops->count; i++) {
        height += stop_height(frame, &stops->items[i], ease);
    }
    return height;
}

/* Where there is too little room the lines close up; then the floors ahead are left out, and last the first
 * floors. Returns the first stop to show. */
static int fit_stops(const Frame *frame, Stops *stops, int room, int *ease)
{
    int first = 0;
    for (*ease = MOST_EASE; first < stops->count && stops_height(frame, stops, first, *ease) > room;) {
        if (*ease > 0) {
            --*ease;
        } else if (!is_reached(&stops->items[stops->count - 1])) {
            stops->count--;
        } else {
            first++;
        }
    }
    return first;
}

int story_route_height(const Frame *frame, const Story *story, const Content *content)
{
    Stops stops = list_stops(story, content);
    const int height = stops_height(frame, &stops, 0, MOST_EASE - 1);
    array_free(&stops);
    return height + (story_untold_turns(story) > 0 ? px(frame, STOP_HEIGHT) : 0);
}

void story_draw_route(const Frame *frame, Tileset *tiles, Rect area, const Story *story,
                      const Content *content)
{
    if (story_untold_turns(story) > 0) {
        frame_text(frame, frame_pen(frame, TYPE_SMALL, INK_DIM), cut_top(&area, px(frame, STOP_HEIGHT)),
                   words("Not recorded before turn %d.", story_untold_turns(story)).text);
    }
    Stops stops = list_stops(story, content);
    int ease = 0;
    for (int i = fit_stops(frame, &stops, area.height, &ease); i < stops.count; i++) {
        Rect row = cut_top(&area, stop_height(frame, &stops.items[i], ease));
        draw_node(frame, &row, &stops.items[i], i == stops.count - 1);
        draw_stop(frame, tiles, row, &stops.items[i], content);
    }
    array_free(&stops);
}

void story_draw_build(const Frame *frame, Tileset *tiles, Rect area, const View *view)
{
    const int side = int_min(area.height * 2 / 3, area.width / int_max(1, view->pack.count));
    Rect names = cut_bottom(&area, area.height - side);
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
    frame_page(frame, frame_pen(frame, TYPE_SMALL, INK_DIM), &names,
               pointed != NULL ? words_pack_item(pointed).text : build.text);
    free(build.text);
}
