#include "text/chart.h"

#include <string.h>

enum {
    MOST_PLACES = 6 /* that a line of the legend lists */
};

static const char SPARE_SYMBOLS[] = "123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

typedef struct ChartKey {
    const Label *label;
    char symbol;
    int count;
    char places[200];
} ChartKey;

typedef struct Chart {
    const View *view;
    Rect bounds;
    char *cells;
    ARRAY(ChartKey) keys;
    bool is_taken[128];
} Chart;

static char take_symbol(Chart *chart, char wanted)
{
    for (const char *spare = SPARE_SYMBOLS; chart->is_taken[(int)wanted] && *spare != '\0'; spare++) {
        wanted = *spare;
    }
    chart->is_taken[(int)wanted] = true;
    return wanted;
}

static ChartKey *key_for(Chart *chart, const Label *label, char wanted)
{
    FOR_EACH (ChartKey, key, &chart->keys) {
        if (key->label == label) {
            return key;
        }
    }
    array_push(&chart->keys, (ChartKey){.label = label, .symbol = take_symbol(chart, wanted)});
    return &chart->keys.items[chart->keys.count - 1];
}

static char *cell_of(const Chart *chart, Point cell)
{
    return &chart->cells[cell.y * chart->bounds.width + cell.x];
}

static bool is_buried(const Chart *chart, Point at)
{
    FOR_EACH_CELL (cell, ((Rect){at.x - 1, at.y - 1, 3, 3})) {
        if (rect_contains(chart->bounds, cell) &&
            terrain_at(chart->view->terrain, cell)->ground != GROUND_WALL) {
            return false;
        }
    }
    return true;
}

static void draw_terrain(Chart *chart)
{
    FOR_EACH_CELL (cell, chart->bounds) {
        const TerrainDef *terrain = terrain_at(chart->view->terrain, cell);
        *cell_of(chart, cell) =
            (char)(is_buried(chart, cell) ? ' ' : key_for(chart, &terrain->label, terrain->symbol)->symbol);
    }
}

/* Returns its symbol. */
static char list_thing(Chart *chart, const Label *label, Point at, const char *note)
{
    ChartKey *key = key_for(chart, label, label->glyph);
    if (key->count++ < MOST_PLACES) {
        text_append(key->places, sizeof key->places, " [%d, %d]%s", at.x, at.y, note);
    }
    return key->symbol;
}

static void draw_body(Chart *chart, const CreatureView *body)
{
    const char *note = body->is_great_beast ? " great beast" : body->intent == INTENT_ASLEEP ? " asleep" : "";
    const char symbol = list_thing(chart, &body->def->label, body->body.at, note);
    const Cells cells = body_cells(&body->body);
    FOR_EACH (const Point, cell, &cells) {
        *cell_of(chart, *cell) = symbol;
    }
}

static void draw_things(Chart *chart)
{
    FOR_EACH (const ItemView, item, &chart->view->items) {
        *cell_of(chart, item->at) = list_thing(chart, &item->def->label, item->at, "");
    }
    FOR_EACH (const CreatureView, prop, &chart->view->props) {
        draw_body(chart, prop);
    }
    FOR_EACH (const CreatureView, creature, &chart->view->creatures) {
        draw_body(chart, creature);
    }
    draw_body(chart, &chart->view->hero);
}

static void print_ruler(TextBuffer *text, int width)
{
    text_add(text, "    0");
    for (int x = 10; x < width; x += 10) {
        text_add(text, "%*d", x == 10 || x == 100 ? 11 : 10, x);
    }
    text_add(text, "\n");
}

static void print_rows(TextBuffer *text, const Chart *chart)
{
    for (int y = 0; y < chart->bounds.height; y++) {
        const char *row = cell_of(chart, (Point){0, y});
        int length = chart->bounds.width;
        while (length > 0 && row[length - 1] == ' ') {
            length--;
        }
        if (length > 0) {
            text_add(text, "%3d %.*s\n", y, length, row);
        }
    }
}

/* From the top layer down, so that creatures come first. */
static void print_legend(TextBuffer *text, const Chart *chart)
{
    for (int i = chart->keys.count - 1; i >= 0; i--) {
        const ChartKey *key = &chart->keys.items[i];
        text_add(text, "\n  %c %-*s%s", key->symbol, key->count > 0 ? 20 : 0, key->label->id, key->places);
        if (key->count > MOST_PLACES) {
            text_add(text, " and %d more", key->count - MOST_PLACES);
        }
    }
    text_add(text, "\n");
}

char *chart_draw(const View *view)
{
    Chart chart = {.view = view, .bounds = terrain_bounds(view->terrain), .is_taken[' '] = true};
    chart.cells = NEW(char, chart.bounds.width *chart.bounds.height);
    draw_terrain(&chart);
    draw_things(&chart);
    TextBuffer text = {0};
    text_add(&text, "%s: floor %d, seed %llu\n\n", view->floor->label.name, view->depth,
             (unsigned long long)view->seed);
    print_ruler(&text, chart.bounds.width);
    print_rows(&text, &chart);
    print_legend(&text, &chart);
    array_free(&chart.keys);
    free(chart.cells);
    return text.text;
}
