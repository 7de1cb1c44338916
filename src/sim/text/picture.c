#include "text/picture.h"

typedef struct Picture {
    char *text;
    Rect window;
} Picture;

char terrain_symbol(const View *view, Point cell)
{
    const TerrainDef *terrain = terrain_at(view->terrain, cell);
    return (char)(terrain->ground == GROUND_WALL ? '#' : terrain->symbol);
}

static void put(Picture picture, Point cell, char symbol)
{
    const Rect window = picture.window;
    if (rect_contains(window, cell)) {
        picture.text[(cell.y - window.y) * (window.width + 1) + cell.x - window.x] = symbol;
    }
}

static void put_body(Picture picture, const Body *body, char symbol)
{
    const Cells cells = body_cells(body);
    FOR_EACH (const Point, cell, &cells) {
        put(picture, *cell, symbol);
    }
}

char *picture_draw(const View *view, Rect window)
{
    const Picture picture = {NEW(char, (window.width + 1) * window.height + 1), window};
    FOR_EACH_CELL (cell, window) {
        put(picture, cell, terrain_symbol(view, cell));
    }
    for (int row = 1; row <= window.height; row++) {
        picture.text[row * (window.width + 1) - 1] = '\n';
    }
    FOR_EACH (const ItemView, item, &view->items) {
        put(picture, item->at, item->def->label.glyph);
    }
    FOR_EACH (const MarkView, mark, &view->marks) {
        for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk);) {
            put(picture, walk.cell, '*');
        }
    }
    FOR_EACH (const CreatureView, prop, &view->props) {
        put_body(picture, &prop->body, prop->def->label.glyph);
    }
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        put_body(picture, &carcass->body, '%');
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        put_body(picture, &creature->body, creature->def->label.glyph);
    }
    put_body(picture, &view->hero.body, '@');
    return picture.text;
}
