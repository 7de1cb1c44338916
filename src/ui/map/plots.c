#include "map/plots.h"

#include "subjects.h"

#include "underfoot/base/hash.h"
#include "underfoot/gfx/noise.h"

enum {
    UNKNOWN = 0x80, /* beside a terrain's index */
    DUST = 0xc0bcc4,
};

_Static_assert((int)TERRAIN_MAX_KINDS < UNKNOWN, "an index must leave room for the flag");

static const Rect AROUND = {-1, -1, 3, 3};

static int index_in(const Plots *plots, Point cell)
{
    return (cell.y - plots->bounds.y) * plots->bounds.width + cell.x - plots->bounds.x;
}

static bool is_open(const TerrainDef *terrain)
{
    return terrain_joinery(terrain) != JOINERY_WALL;
}

/* What a bridge spans: the nearest water or chasm in a straight line along other bridges. */
static const TerrainDef *under_bridge(const TerrainMap *map, Point cell)
{
    const TerrainDef *bridge = terrain_at(map, cell);
    for (Direction side = NORTH; side <= WEST; side++) {
        Point beyond = cell;
        while (terrain_at(map, beyond) == bridge) {
            beyond = point_step(beyond, side);
        }
        if (terrain_joinery(terrain_at(map, beyond)) == JOINERY_POOL) {
            return terrain_at(map, beyond);
        }
    }
    return bridge->yields.into != NULL ? bridge->yields.into : bridge->breaks_into;
}

static const TerrainDef *shaping(const TerrainMap *map, Point cell)
{
    const TerrainDef *terrain = terrain_at(map, cell);
    return terrain_joinery(terrain) == JOINERY_BRIDGE ? under_bridge(map, cell) : terrain;
}

/* Open ground runs on into the unknown beside it, to fade there. The rest of the unknown is rock. */
static int shown_at(const TerrainMap *map, Point cell)
{
    if (terrain_is_known(map, cell)) {
        return shaping(map, cell)->index;
    }
    for (Direction side = NORTH; side <= WEST; side++) {
        const Point beside = point_step(cell, side);
        if (terrain_is_known(map, beside) && is_open(terrain_at(map, beside))) {
            const TerrainDef *terrain = shaping(map, beside);
            return UNKNOWN |
                   (terrain_joinery(terrain) == JOINERY_POOL ? terrain : map->content->floor)->index;
        }
    }
    return UNKNOWN | map->content->wall->index;
}

static Source texture_source(const Scene *scene, const char *name)
{
    return tileset_source(scene->tiles, &(Subject){.sprite = name, .look = scenery_name(scene->view->floor)});
}

/* A set's own picture of a terrain wins over a texture that it only borrows. */
static Source source_for(const Scene *scene, const TerrainDef *terrain)
{
    const Content *content = scene->view->terrain->content;
    Subject middle = subject_of_terrain(is_open(terrain) ? terrain : content->wall, scene->view->floor);
    middle.sides = terrain_joinery(terrain) == JOINERY_NONE ? 0 : SIDES_ALL;
    const Source source = texture_source(scene, is_open(terrain) ? surface_name(terrain).text
                                                                 : TEXTURE_RULES[TEXTURE_ROCK].name);
    return source >= tileset_source(scene->tiles, &middle) ? source : SOURCE_NONE;
}

/* Scars are drawn heading east. */
static Decal decal_of(const Scar *scar)
{
    const uint64_t variant =
        noise_hash(hash_int(scar->color, (int)scar->kind * ALL_DIRECTIONS + (int)scar->heading), scar->at);
    /* The splinters of a bright prop would look like embers. */
    const Color tint = scar->kind == SCAR_DEBRIS ? color_mix(scar->color, DUST, FULL * 2 / 3) : scar->color;
    return (Decal){scar_sprite(scar->kind), scar_bounds(scar), variant, tint,
                   int_wrap((int)scar->heading - EAST, STRAIGHT_DIRECTIONS)};
}

static void lay_scars(Plots *plots, const Scars *scars)
{
    FOR_EACH (const Scar, scar, scars) {
        const Decal decal = decal_of(scar);
        const Rect covered = rect_intersection(decal.cells, plots->bounds);
        array_push(&plots->decals, decal);
        FOR_EACH_CELL (cell, covered) {
            uint64_t *mark = &plots->marks[index_in(plots, cell)];
            *mark = hash_u64(*mark, decal.variant);
        }
    }
}

Plots plots_make(const Scene *scene)
{
    const View *view = scene->view;
    const Camera *camera = &scene->camera;
    const Scenery scenery = {scenery_name(view->floor), hash_int(view->seed, view->depth),
                             view->floor->scenery.rough, scene->frame->high_contrast,
                             view->floor->scenery.growth};
    const Extent span = {camera->area.width / camera->cell.width + 2,
                         camera->area.height / camera->cell.height + 2};
    Plots plots = {scene,
                   .landscape = scene->is_hurried ? NULL : tileset_landscape(scene->tiles, &scenery, span)};
    if (plots.landscape == NULL) {
        return plots;
    }
    const Content *content = view->terrain->content;
    for (int i = 0; i < content_count(content, SECTION_TERRAIN); i++) {
        const TerrainDef *terrain = content_at(content, SECTION_TERRAIN, i);
        plots.textures[terrain->index] = source_for(scene, terrain);
    }
    plots.bounds = rect_grow(scene->cells, 2);
    plots.shown = NEW(uint8_t, rect_area(plots.bounds));
    plots.marks = NEW(uint64_t, rect_area(plots.bounds));
    FOR_EACH_CELL (cell, plots.bounds) {
        plots.shown[index_in(&plots, cell)] = (uint8_t)shown_at(view->terrain, cell);
    }
    if (scene->scars != NULL) {
        lay_scars(&plots, scene->scars);
    }
    return plots;
}

void plots_free(Plots *plots)
{
    array_free(&plots->decals);
    free(plots->marks);
    free(plots->shown);
}

static Relief relief_of(const TerrainDef *terrain)
{
    if (terrain->ground == GROUND_CHASM) {
        return RELIEF_PIT;
    }
    if (terrain->ground == GROUND_WATER) {
        return RELIEF_POOL;
    }
    if (terrain->slippery) {
        return RELIEF_GLAZE;
    }
    const bool is_thorny = terrain->burns > 0 && terrain->kindles_into != NULL;
    return terrain->hides || terrain->ignites || is_thorny ? RELIEF_DRIFT : RELIEF_FILM;
}

/* Surfaces are kept in the order of their ids, so that neighbouring cells overlap them alike. */
static void add_surface(Plot *plot, const TerrainDef *terrain, Around cell)
{
    const char *id = terrain->label.id;
    int place = 0;
    while (place < plot->surface_count && strcmp(plot->surfaces[place].id, id) < 0) {
        place++;
    }
    Surface *surface = &plot->surfaces[place];
    if (surface->id != id) {
        memmove(surface + 1, surface, (size_t)(plot->surface_count++ - place) * sizeof *surface);
        *surface = (Surface){id, .relief = relief_of(terrain)};
    }
    surface->cells |= cell;
}

static Plot plot_at(const Plots *plots, Point cell)
{
    const Scene *scene = plots->scene;
    const Content *content = scene->view->terrain->content;
    const bool has_rock = plots->textures[content->wall->index] != SOURCE_NONE;
    const TerrainDef *own = terrain_at(scene->view->terrain, cell);
    Plot plot = {cell, .is_plain = own == content->floor || own == content->wall, .decals = &plots->decals};
    FOR_EACH_CELL (offset, AROUND) {
        const int shown = plots->shown[index_in(plots, point_add(cell, offset))];
        const TerrainDef *terrain = content->terrain_by_index[shown & ~UNKNOWN];
        plot.unknown |= has_rock && (shown & UNKNOWN) != 0 ? around_bit(offset) : 0;
        plot.walls |= has_rock && !is_open(terrain) ? around_bit(offset) : 0;
        if (is_open(terrain) && terrain != content->floor && plots->textures[terrain->index] != SOURCE_NONE) {
            add_surface(&plot, terrain, around_bit(offset));
        }
    }
    const Subject floor = subject_of_cell(content->floor, scene->view->floor, cell);
    plot.floor = plots_replace(plots, content->floor, &floor) ? NULL : tileset_tile(scene->tiles, &floor);
    return plot;
}

const Tile *plots_tile(const Plots *plots, Point cell)
{
    const TerrainMap *map = plots->scene->view->terrain;
    if (plots->landscape == NULL ||
        (!terrain_is_known(map, cell) && plots->textures[map->content->wall->index] == SOURCE_NONE)) {
        return NULL;
    }
    if (!rect_contains(rect_grow(plots->bounds, -1), cell)) {
        return landscape_rock(plots->landscape, cell);
    }
    uint64_t print = plots->marks[index_in(plots, cell)] + (uint64_t)terrain_at(map, cell)->index;
    int shared = UNKNOWN;
    FOR_EACH_CELL (offset, AROUND) {
        const uint8_t shown = plots->shown[index_in(plots, point_add(cell, offset))];
        print = print * UINT64_C(0x9e3779b97f4a7c15) + shown;
        shared &= shown;
    }
    if (shared == UNKNOWN) {
        return landscape_rock(plots->landscape, cell);
    }
    const Tile *tile = landscape_find(plots->landscape, cell, print);
    if (tile != NULL) {
        return tile;
    }
    const Plot plot = plot_at(plots, cell);
    return plot.walls == AROUND_ALL ? landscape_rock(plots->landscape, cell)
                                    : landscape_compose(plots->landscape, &plot, print);
}

static bool is_all_rock(const void *map, Rect cells)
{
    const Rect within = rect_intersection(cells, terrain_bounds(map));
    FOR_EACH_CELL (cell, within) {
        if (terrain_is_known(map, cell) && is_open(terrain_at(map, cell))) {
            return false;
        }
    }
    return true;
}

void plots_add_inlays(const Plots *plots, Point cell, Stack *stack)
{
    landscape_add_inlays(plots->landscape, cell, (Bedrock){is_all_rock, plots->scene->view->terrain}, stack);
}

bool plots_replace(const Plots *plots, const TerrainDef *terrain, const Subject *piece)
{
    Tileset *tiles = plots->scene->tiles;
    const Content *content = plots->scene->view->terrain->content;
    const Source texture = plots->textures[terrain->index];
    if (texture == SOURCE_NONE || texture < tileset_source(tiles, piece)) {
        return false;
    }
    /* Flames stand on their embers, and a torch hangs on its wall. */
    return terrain == content->floor || terrain == content->wall ||
           terrain_joinery(terrain) == JOINERY_POOL ||
           (is_open(terrain) && tileset_tile(tiles, piece)->is_opaque);
}
