/* All of the floor that the hero knows, at a glance. A click on it travels there. */
#include "screens/screens.h"

#include "frame_widgets.h"
#include "hud/zoom.h"
#include "phrases.h"
#include "play/journey.h"
#include "shell/state.h"

#include <limits.h>

static Color color_of(const View *view, Point cell)
{
    const TerrainDef *terrain = terrain_at(view->terrain, cell);
    const bool is_open = terrain->ground == GROUND_FLOOR && terrain->yields.into == NULL;
    const Content *content = view->terrain->content;
    const Color own = terrain->ground == GROUND_WALL ? content->wall->label.color : terrain->label.color;
    const Color color = is_open ? color_mix(0, content->floor->label.color, 110) : own;
    return color_mix(0, color, view_sees(view, cell) ? FULL : 165);
}

/* Never smaller than a line of text, however small the cells. */
static void draw_token(Ui *ui, const Frame *frame, Rect cells, const Label *label)
{
    const Rect rect = camera_rect(&ui->camera, cells);
    const int margin = int_max(0, px(frame, 22) - int_min(rect.width, rect.height)) / 2;
    frame_icon(frame, ui->tiles.set, rect_grow(rect, margin), label);
}

static void draw_ring(Ui *ui, const Frame *frame, Rect cells, Ink ink)
{
    const Point center = rect_center(camera_rect(&ui->camera, cells));
    const int radius = px(frame, 17);
    draw_frame(frame->canvas, rect_grow((Rect){center.x, center.y, 0, 0}, radius), radius, px(frame, 2),
               frame_color(frame, ink), FULL);
}

static void draw_tokens(Ui *ui, const Frame *frame, const View *view)
{
    Points goals = view_goals(view);
    FOR_EACH (const Point, cell, &goals) {
        draw_token(ui, frame, rect_around(*cell, 0), &terrain_at(view->terrain, *cell)->label);
        draw_ring(ui, frame, rect_around(*cell, 0), INK_GOLD);
    }
    array_free(&goals);
    FOR_EACH (const ItemView, item, &view->items) {
        draw_token(ui, frame, (Rect){item->at.x, item->at.y, 1, 1}, &item->def->label);
    }
    FOR_EACH (const CreatureView, prop, &view->props) {
        frame_icon(frame, ui->tiles.set, camera_cell_rect(&ui->camera, prop->body.at), &prop->def->label);
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        draw_token(ui, frame, shape_bounds(creature->body.size.shape, creature->body.at),
                   &creature->def->label);
    }
    draw_token(ui, frame, body_bounds(&view->hero.body), &view->hero.def->label);
    draw_ring(ui, frame, body_bounds(&view->hero.body), INK_TEXT);
}

/* A finger covers many cells, and means the nearest that can be walked on. */
static Point ground_near(const View *view, Point touched, int reach)
{
    Point nearest = touched;
    int least = INT_MAX;
    const Rect cells = rect_intersection(rect_around(touched, reach), terrain_bounds(view->terrain));
    FOR_EACH_CELL (cell, cells) {
        const int distance = point_distance_squared(cell, touched);
        if (distance < least && terrain_is_known(view->terrain, cell) &&
            terrain_at(view->terrain, cell)->ground == GROUND_FLOOR) {
            least = distance;
            nearest = cell;
        }
    }
    return nearest;
}

static void travel_to_pointer(Ui *ui, int unused)
{
    const Point cell = camera_cell_at(&ui->camera, ui->pointer);
    const int reach = FINGER_POINTS * ui->pixel_ratio / 200 / ui->camera.cell.width;
    screen_close(ui, unused);
    journey_to(&ui->run, ui->setup.settings->in_hand.device == DEVICE_TOUCH
                             ? ground_near(ui_view(ui), cell, reach)
                             : cell);
}

static void draw_map(Ui *ui, const Frame *frame, Rect area)
{
    const View *view = ui_view(ui);
    const Rect known = zoom_known_bounds(view);
    const int side = int_clamp(int_min(area.width / (known.width + 2), area.height / (known.height + 2)), 1,
                               px(frame, 18));
    ui->camera = camera_on(area, (Extent){side, side}, fine_center(known));
    frame_hotspot(frame, (Hotspot){area, .click = {travel_to_pointer, 0}});
    const Rect outer = canvas_narrow(frame->canvas, area);
    draw_box(frame->canvas, area, px(frame, 5), frame_color(frame, INK_VOID), FULL);
    FOR_EACH_CELL (cell, known) {
        if (terrain_is_known(view->terrain, cell)) {
            draw_fill(frame->canvas, camera_cell_rect(&ui->camera, cell), color_of(view, cell), FULL);
        }
    }
    draw_tokens(ui, frame, view);
    frame->canvas->clip = outer;
}

static const Phrase TO_TRAVEL = {"\nClick the map to travel.", "", "\nTap the map to travel."};

static void fill(Ui *ui, Menu *menu)
{
    *menu = (Menu){words_name(&ui_view(ui)->floor->label), .draw_body = draw_map, .body_height = 640,
                   .width = 1100, .has_bar = true};
    text_print(menu->text, sizeof menu->text,
               "White ring: you.  Gold ring: the way on.  Brown: doors and bridges.  Cream: cracks.  Yellow: "
               "plates.");
    text_append(menu->text, sizeof menu->text, "%s", phrase_words(ui->setup.settings, TO_TRAVEL).text);
    menu_add_back(menu);
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    return screen_toggle(ui, input, action == ACTION_MAP);
}

const Screen OVERVIEW_SCREEN = {"Map", .fill_menu = fill, .take_input = take_input};
