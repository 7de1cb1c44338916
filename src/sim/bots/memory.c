#include "bots/memory.h"

#include <string.h>

enum {
    PATIENCE_WITH_A_FOE = 60
};

void memory_free(FloorMemory *floor)
{
    array_free(&floor->foes);
    array_free(&floor->route);
    array_free(&floor->prizes_tried);
    array_free(&floor->shunned);
    free(floor->stays);
    bitgrid_free(&floor->fits);
    bitgrid_free(&floor->vacant);
    bitgrid_free(&floor->paths);
    dijkstra_free(floor->pull);
}

static void arrive(FloorMemory *floor, const View *view)
{
    const int width = view->terrain->width;
    const int height = view->terrain->height;
    memory_free(floor);
    *floor = (FloorMemory){.depth = view->depth,
                           .arrived_at = view->turn,
                           .stays = NEW(int, width *height),
                           .fits = bitgrid_create(width, height),
                           .vacant = bitgrid_create(width, height),
                           .paths = bitgrid_create(width, height),
                           .pull = dijkstra_create(width, height)};
}

static Acquaintance *find_acquaintance(const FloorMemory *floor, int id)
{
    FOR_EACH (Acquaintance, known, &floor->foes) {
        if (known->id == id) {
            return known;
        }
    }
    return NULL;
}

void forget_stays(FloorMemory *floor)
{
    memset(floor->stays, 0, (size_t)(floor->fits.width * floor->fits.height) * sizeof *floor->stays);
}

bool is_minion(const View *view, const CreatureView *foe)
{
    FOR_EACH (const CreatureView, other, &view->creatures) {
        if (other->def->spell.effect.summon == foe->def && other->def != foe->def) {
            return true;
        }
    }
    return false;
}

static void watch(FloorMemory *floor, const View *view, const CreatureView *foe)
{
    Acquaintance *known = find_acquaintance(floor, foe->id);
    if (known == NULL) {
        array_push(&floor->foes, (Acquaintance){foe->id, foe->health, 0});
    } else if (foe->health < known->least_health && !is_minion(view, foe)) {
        *known = (Acquaintance){foe->id, foe->health, 0};
        forget_stays(floor);
    } else {
        known->fruitless_turns++;
    }
    if (foe->is_great_beast) {
        floor->seeks_beast = known == NULL || known->fruitless_turns < PATIENCE_WITH_A_FOE;
        floor->beast_at = foe->body.at;
    }
}

static int *stays_at(const FloorMemory *floor, Point cell)
{
    return &floor->stays[cell.y * floor->fits.width + cell.x];
}

void memory_update(Bot *bot, const View *view)
{
    FloorMemory *floor = &bot->floor;
    const bool is_same_turn = floor->depth != 0 && view->turn == bot->view.turn;
    bot->refusals = is_same_turn && view->offer.count == bot->view.offer.count ? bot->refusals + 1 : 0;
    floor->is_bloodied = view->hero.health < bot->view.hero.health;
    bot->view = *view;
    bot->view.creatures.count = int_min(view->creatures.count, MOST_FOES);
    bot->view.marks.count = bot->style->dodges ? view->marks.count : 0;
    if (view->depth != floor->depth) {
        arrive(floor, view);
    }
    FOR_EACH (const CreatureView, foe, &bot->view.creatures) {
        watch(floor, view, foe);
    }
    floor->seeks_beast &= view->offer.count == 0;
    floor->idle_turns = view->creatures.count > 0 ? floor->idle_turns + 1 : int_max(0, floor->idle_turns - 1);
    ++*stays_at(floor, view->hero.body.at);
}

int stays_here(const Bot *bot)
{
    return *stays_at(&bot->floor, bot->view.hero.body.at);
}

bool is_given_up(const Bot *bot, const CreatureView *foe)
{
    return find_acquaintance(&bot->floor, foe->id)->fruitless_turns >= PATIENCE_WITH_A_FOE;
}
