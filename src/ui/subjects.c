#include "subjects.h"

#include "underfoot/gfx/noise.h"

static bool is_bridge(const TerrainDef *terrain)
{
    return terrain->ground == GROUND_FLOOR && terrain_can_drop(terrain);
}

Joinery terrain_joinery(const TerrainDef *terrain)
{
    if (is_bridge(terrain)) {
        return JOINERY_BRIDGE;
    }
    if (terrain->track && terrain->ground == GROUND_FLOOR) {
        return JOINERY_TRACK;
    }
    if (terrain->ground == GROUND_WATER || terrain->ground == GROUND_CHASM) {
        return JOINERY_POOL;
    }
    const bool stands_on_floor = terrain->ground == GROUND_DOOR || terrain->stands_alone;
    return terrain_is_solid(terrain) && !stands_on_floor ? JOINERY_WALL : JOINERY_NONE;
}

/* How many ends of the bridge, that way and back, are over a gap. */
static int count_gaps(const TerrainMap *map, Point cell, Direction direction)
{
    int gaps = 0;
    for (int end = 0; end < 2; end++, direction = direction_opposite(direction)) {
        Point beyond = cell;
        while (is_bridge(terrain_at(map, beyond))) {
            beyond = point_step(beyond, direction);
        }
        const Ground ground = terrain_at(map, beyond)->ground;
        gaps += ground == GROUND_WATER || ground == GROUND_CHASM;
    }
    return gaps;
}

/* Unknown cells join everything, so that no edge hints at what lies in them. */
static bool joins(const TerrainMap *map, const TerrainDef *own, Point other)
{
    const TerrainDef *neighbour = terrain_at(map, other);
    if (terrain_is_solid(own)) {
        return terrain_is_solid(neighbour);
    }
    return !terrain_is_known(map, other) || neighbour->ground == own->ground || is_bridge(neighbour);
}

Sides terrain_sides(const TerrainMap *map, Point cell)
{
    const TerrainDef *own = terrain_at(map, cell);
    const Joinery joinery = terrain_joinery(own);
    if (joinery == JOINERY_BRIDGE) {
        return count_gaps(map, cell, EAST) > count_gaps(map, cell, NORTH) ? SIDES_NORTH_SOUTH
                                                                          : SIDES_EAST_WEST;
    }
    if (joinery == JOINERY_TRACK) {
        const bool runs_north = terrain_at(map, point_step(cell, NORTH)) == own ||
                                terrain_at(map, point_step(cell, SOUTH)) == own;
        return runs_north ? SIDES_NORTH_SOUTH : SIDES_EAST_WEST;
    }
    Sides sides = 0;
    for (Direction side = NORTH; side <= WEST && joinery != JOINERY_NONE; side++) {
        sides |= joins(map, own, point_step(cell, side)) ? 1U << side : 0;
    }
    return sides;
}

SurfaceName surface_name(const TerrainDef *terrain)
{
    SurfaceName name;
    text_print(name.text, sizeof name.text, "%s" SURFACE_ENDING, terrain->label.id);
    return name;
}

TallName tall_name(const CreatureDef *prop)
{
    TallName name;
    text_print(name.text, sizeof name.text, "%s-tall", prop->label.id);
    return name;
}

TallName tall_hurt_name(const CreatureDef *prop)
{
    TallName name;
    text_print(name.text, sizeof name.text, "%s-tall-hurt", prop->label.id);
    return name;
}

Subject subject_of_tall(const TallName *name)
{
    return (Subject){.sprite = name->text, .shape = shape_rectangle(1, 2)};
}

IconName icon_name(const Label *label)
{
    IconName name;
    text_print(name.text, sizeof name.text, "%s-icon", label->id);
    return name;
}

IconName pool_name(const Label *label)
{
    IconName name;
    text_print(name.text, sizeof name.text, "%s-pool", label->id);
    return name;
}

bool subject_is_preferred(Tileset *tiles, const Subject *special, const Subject *plain)
{
    const Source source = tileset_source(tiles, special);
    return source != SOURCE_NONE && source >= tileset_source(tiles, plain);
}

const char *scar_sprite(ScarKind kind)
{
    static const char *const SPRITES[SCAR_KINDS] = {
        [SCAR_BLOOD] = "scar-blood", [SCAR_POOL] = "scar-pool",     [SCAR_SCORCH] = "scar-scorch",
        [SCAR_ASH] = "scar-ash",     [SCAR_CRATER] = "scar-crater", [SCAR_SKID] = "scar-skid",
        [SCAR_PRINT] = "scar-print", [SCAR_DEBRIS] = "scar-debris", [SCAR_TIMBER] = "scar-timber"};
    return SPRITES[kind];
}

LimbName limb_name(const CreatureDef *creature)
{
    LimbName name;
    text_print(name.text, sizeof name.text, "%s-limb", creature->label.id);
    return name;
}

Subject subject_of(const Label *label)
{
    return (Subject){.sprite = label->id, .glyph = (unsigned char)label->glyph};
}

Subject subject_of_terrain(const TerrainDef *terrain, const FloorDef *floor)
{
    Subject subject = subject_of(&terrain->label);
    subject.look = floor->look;
    return subject;
}

Subject subject_of_cell(const TerrainDef *terrain, const FloorDef *floor, Point cell)
{
    Subject subject = subject_of_terrain(terrain, floor);
    subject.variant = noise_hash(0, cell);
    return subject;
}

Subject subject_of_creature(const CreatureDef *creature)
{
    Subject subject = subject_of(&creature->label);
    subject.shape = creature->size.shape;
    subject.faces_west = creature->faces == FACING_WEST;
    return subject;
}

OverlayName overlay_name(const VariantDef *variant)
{
    OverlayName name;
    text_print(name.text, sizeof name.text, "%s-overlay", variant->label.id);
    return name;
}

OverlayName stake_name(const VariantDef *variant)
{
    OverlayName name;
    text_print(name.text, sizeof name.text, "%s-stake", variant->label.id);
    return name;
}

Subject subject_of_overlay(const VariantDef *variant, const OverlayName *name)
{
    return (Subject){.sprite = name->text, .glyph = (unsigned char)variant->label.glyph};
}

Subject subject_of_carcass(void)
{
    return (Subject){.sprite = "carcass", .glyph = '%'};
}

Subject subject_of_break(void)
{
    return (Subject){.sprite = "broken", .glyph = 'x'};
}
