/* Fire spreads a cell a turn through whatever kindles, and sets off the props and melts the
 * icy parts beside it. */
#include "systems/systems.h"

#include "rules/damage.h"
#include "rules/facts.h"
#include "rules/parts.h"
#include "rules/status.h"
#include "rules/terrain.h"

static void list_cells(const BitGrid *plane, Points *cells)
{
    for (int word = 0; plane->words != NULL && word < plane->stride * plane->height; word++) {
        for (uint64_t rest = plane->words[word]; rest != 0; rest &= rest - 1) {
            array_push(cells,
                       (Point){word % plane->stride * 64 + __builtin_ctzll(rest), word / plane->stride});
        }
    }
}

/* The body loses as much as the part had when new. */
static void melt(Game *game, Entity body, Point cell, const TerrainDef *fire)
{
    const PartDef *part = part_at(game, body, cell);
    if (wound_part(game, body, part, part->health)) {
        emit(game, body, NO_ENTITY, (Fact){.kind = FACT_MAIMED, .part = part, .to = cell});
        hurt(game, body, (Hit){.amount = part->health, .at = cell, .harm = HARM_BURN, .thing = &fire->label});
    }
}

static void spread_from(Game *game, Point flame, const TerrainDef *fire)
{
    FOR_EACH_CELL (cell, rect_around(flame, 1)) {
        const Entity occupant = occupant_at(game, cell);
        if (!point_equal(cell, flame) && !terrain_allows_blow(terrain_of(game), flame, cell)) {
            continue;
        }
        if (occupant != NO_ENTITY && has_trait(game, occupant, TRAIT_FLAMMABLE)) {
            hurt(game, occupant, (Hit){.amount = 1, .at = cell, .harm = HARM_BURN, .thing = &fire->label});
        }
        if (is_icy_at(game, occupant, cell) && !has_status(game, occupant, STATUS_WRATHFUL)) {
            melt(game, occupant, cell, fire);
        }
        if (ground_at(game, cell)->kindles_into != NULL) {
            const Area area = area_of_cell(cell);
            raise_ground(game, &area, ground_at(game, cell)->kindles_into, KINDLED_TURNS);
        }
    }
}

void system_spread_fire(Game *game)
{
    const Content *content = game->content;
    Points flames = {0};
    for (int i = 1; i <= content_count(content, SECTION_TERRAIN); i++) {
        if (content->terrain_by_index[i]->ignites) {
            list_cells(&terrain_of(game)->planes[i], &flames);
        }
    }
    FOR_EACH (const Point, flame, &flames) {
        spread_from(game, *flame, ground_at(game, *flame));
    }
    array_free(&flames);
    ecs_flush(game->world);
}
