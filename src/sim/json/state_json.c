#include "json/state_json.h"

#include "text/picture.h"
#include "json/fact_json.h"

static const char *const STATE_NAMES[] = {
    [STATE_AWAITING_INPUT] = "awaiting_input",
    [STATE_PLAYER_TURN] = "player_turn",
    [STATE_MONSTER_TURN] = "monster_turn",
    [STATE_GAME_OVER] = "game_over",
    [STATE_VICTORY] = "victory",
};

static const char *const INTENT_NAMES[] = {
    [INTENT_NONE] = "none",
    [INTENT_ASLEEP] = "asleep",
    [INTENT_WANDERING] = "wandering",
    [INTENT_HUNTING] = "hunting",
    [INTENT_FOLLOWING] = "following",
    [INTENT_GUARDING] = "guarding",
    [INTENT_RETREATING] = "retreating",
    [INTENT_WINDING_UP] = "winding_up",
    [INTENT_STUNNED] = "stunned",
};

static void add_body(cJSON *object, const CreatureView *creature)
{
    const Rect bounds = body_bounds(&creature->body);

    cJSON_AddItemToObjectCS(object, "at", json_point((Point){bounds.x, bounds.y}));
    cJSON_AddItemToObjectCS(object, "cells", json_cells(body_cells(&creature->body)));
    cJSON_AddItemToObjectCS(object, "health", json_number(creature->health));
    cJSON_AddItemToObjectCS(object, "max_health", json_number(creature->max_health));
    cJSON_AddItemToObjectCS(object, "tiny", cJSON_CreateBool(creature->body.size.tiny));
    cJSON *statuses = cJSON_AddArrayToObject(object, "statuses");
    FOR_EACH (const StatusTimer, timer, &creature->statuses) {
        cJSON_AddItemToArray(statuses, cJSON_CreateStringReference(timer->def->label.id));
    }
}

static cJSON *json_parts(const CreatureView *creature)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; creature->wounds != NULL && i < creature->def->parts.count; i++) {
        const PartDef *part = &creature->def->parts.items[i];
        cJSON *object = cJSON_CreateObject();
        cJSON_AddItemToObjectCS(object, "name", cJSON_CreateStringReference(part->label.id));
        cJSON_AddItemToObjectCS(object, "cells", json_cells(view_part_cells(creature, part)));
        cJSON_AddItemToObjectCS(object, "health", json_number(view_part_health(creature, part)));
        cJSON_AddItemToArray(list, object);
    }
    return list;
}

static void add_id(cJSON *object, const char *key, const void *definition)
{
    const Label *label = definition;
    cJSON_AddItemToObjectCS(object, key, label != NULL ? cJSON_CreateString(label->id) : cJSON_CreateNull());
}

static cJSON *json_creatures(const CreatureView *creatures, int count)
{
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddItemToObjectCS(object, "id", json_number(creatures[i].id));
        cJSON_AddItemToObjectCS(object, "kind", cJSON_CreateStringReference(creatures[i].def->label.id));
        add_body(object, &creatures[i]);
        cJSON_AddItemToObjectCS(object, "intent",
                                cJSON_CreateStringReference(INTENT_NAMES[creatures[i].intent]));
        cJSON_AddItemToObjectCS(object, "seen", cJSON_CreateBool(creatures[i].is_seen));
        cJSON_AddItemToObjectCS(object, "great_beast",
                                cJSON_CreateBool(creatures[i].is_great_beast || creatures[i].is_guardian));
        cJSON_AddItemToObjectCS(object, "facing",
                                cJSON_CreateStringReference(creatures[i].facing == WEST ? "w" : "e"));
        cJSON_AddItemToObjectCS(object, "parts", json_parts(&creatures[i]));
        add_id(object, "variant", creatures[i].def->variant);
        cJSON_AddItemToObjectCS(object, "ally", cJSON_CreateBool(creatures[i].is_ally));
        cJSON_AddItemToArray(list, object);
    }
    return list;
}

static cJSON *json_rows(const View *all, CellSymbol *symbol)
{
    cJSON *rows = cJSON_CreateArray();
    char row[GRID_MAX_SIDE + 1] = {0};
    for (int y = 0; y < all->terrain->height; y++) {
        for (int x = 0; x < all->terrain->width; x++) {
            row[x] = symbol(all, (Point){x, y});
        }
        cJSON_AddItemToArray(rows, cJSON_CreateString(row));
    }
    return rows;
}

/* The builders share one signature, and most need only one of its arguments. */
#define STATE_KEY(name) \
    static cJSON *name(__attribute__((unused)) Game *game, __attribute__((unused)) const View *all)

STATE_KEY(build_state)
{
    return cJSON_CreateString(STATE_NAMES[all->state]);
}

STATE_KEY(build_seed)
{
    return json_seed(all->seed);
}

STATE_KEY(build_floor)
{
    return json_number(all->depth);
}

STATE_KEY(build_wrath)
{
    return json_number(all->wrath);
}

STATE_KEY(build_turn)
{
    return json_number(all->turn);
}

STATE_KEY(build_hash)
{
    return json_hash(game_hash(game));
}

STATE_KEY(build_player)
{
    cJSON *player = cJSON_CreateObject();
    add_body(player, &all->hero);
    cJSON_AddStringToObject(player, "hero", all->hero.def->label.id);
    cJSON_AddItemToObjectCS(player, "nerve", json_number(all->nerve));
    cJSON_AddItemToObjectCS(player, "riding", all->mount != 0 ? json_number(all->mount) : cJSON_CreateNull());
    cJSON *pack = cJSON_AddArrayToObject(player, "pack");
    FOR_EACH (const PackView, entry, &all->pack) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "kind", entry->def->label.id);
        cJSON_AddItemToObjectCS(item, "uses", json_number(entry->uses));
        cJSON_AddBoolToObject(item, "worn", entry->is_worn);
        cJSON_AddItemToArray(pack, item);
    }
    return player;
}

STATE_KEY(build_creatures)
{
    return json_creatures(all->creatures.items, all->creatures.count);
}

STATE_KEY(build_carcasses)
{
    return json_creatures(all->carcasses.items, all->carcasses.count);
}

STATE_KEY(build_items)
{
    cJSON *items = cJSON_CreateArray();
    FOR_EACH (const ItemView, item, &all->items) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "kind", item->def->label.id);
        cJSON_AddItemToObjectCS(object, "at", json_point(item->at));
        cJSON_AddItemToArray(items, object);
    }
    return items;
}

STATE_KEY(build_props)
{
    cJSON *props = cJSON_CreateArray();
    FOR_EACH (const CreatureView, prop, &all->props) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddItemToObjectCS(object, "id", json_number(prop->id));
        cJSON_AddStringToObject(object, "kind", prop->def->label.id);
        cJSON_AddItemToObjectCS(object, "at", json_point(prop->body.at));
        cJSON_AddItemToArray(props, object);
    }
    return props;
}

STATE_KEY(build_floor_kind)
{
    return cJSON_CreateString(all->floor->label.id);
}

STATE_KEY(build_offer)
{
    cJSON *offer = cJSON_CreateArray();
    for (int i = 0; i < all->offer.count; i++) {
        cJSON_AddItemToArray(offer, cJSON_CreateString(all->offer.items[i]->label.id));
    }
    return offer;
}

STATE_KEY(build_marks)
{
    cJSON *marks = cJSON_CreateArray();
    FOR_EACH (const MarkView, mark, &all->marks) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddItemToObjectCS(object, "attacker", json_number(mark->attacker));
        cJSON_AddItemToObjectCS(object, "turns", json_number(mark->turns));
        cJSON *cells = cJSON_AddArrayToObject(object, "cells");
        for (AreaWalk walk = area_walk(&mark->cells); area_next(&walk);) {
            cJSON_AddItemToArray(cells, json_point(walk.cell));
        }
        cJSON_AddItemToArray(marks, object);
    }
    return marks;
}

STATE_KEY(build_facts)
{
    return json_facts(game_facts(game));
}

STATE_KEY(build_killer)
{
    return all->killer != NULL ? cJSON_CreateString(all->killer->id) : cJSON_CreateNull();
}

STATE_KEY(build_goal)
{
    return all->knows_goal ? json_point(all->goal) : cJSON_CreateNull();
}

STATE_KEY(build_stairs)
{
    cJSON *list = cJSON_CreateArray();
    FOR_EACH (const Stair, stair, &all->stairs) {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddItemToObjectCS(entry, "at", json_point(stair->at));
        add_id(entry, "floor_kind", stair->to.floor);
        add_id(entry, "great_beast", stair->to.beast);
        add_id(entry, "variant", stair->to.beast != NULL ? stair->to.beast->variant : NULL);
        add_id(entry, "prize", stair->to.prize);
        cJSON_AddItemToArray(list, entry);
    }
    return list;
}

STATE_KEY(build_map)
{
    return json_rows(all, terrain_symbol);
}

static char open_symbol(const View *view, Point cell)
{
    return terrain_footing(terrain_at(view->terrain, cell), PLAIN_HERO) == FOOTING_FIRM ? '1' : '0';
}

STATE_KEY(build_open)
{
    return json_rows(all, open_symbol);
}

static char sight_symbol(const View *view, Point cell)
{
    if (!terrain_is_known(view->terrain, cell)) {
        return '-';
    }
    return view_sees(view, cell) ? 'v' : 'r';
}

STATE_KEY(build_sight)
{
    return json_rows(game_view(game), sight_symbol);
}

STATE_KEY(build_picture)
{
    char *picture = picture_draw(all, terrain_bounds(all->terrain));
    cJSON *rows = cJSON_CreateArray();
    for (int y = 0; y < all->terrain->height; y++) {
        char *row = picture + y * (all->terrain->width + 1);
        row[all->terrain->width] = '\0';
        cJSON_AddItemToArray(rows, cJSON_CreateString(row));
    }
    free(picture);
    return rows;
}

STATE_KEY(build_seen)
{
    const View *view = game_view(game);
    return json_creatures(view->creatures.items, view->creatures.count);
}

const StateKey STATE_KEYS[] = {
    {"state", build_state, false},
    {"seed", build_seed, false},
    {"floor", build_floor, false},
    {"turn", build_turn, false},
    {"hash", build_hash, false},
    {"floor_kind", build_floor_kind, false},
    {"wrath", build_wrath, false},
    {"player", build_player, false},
    {"creatures", build_creatures, false},
    {"carcasses", build_carcasses, false},
    {"items", build_items, false},
    {"props", build_props, false},
    {"offer", build_offer, false},
    {"marks", build_marks, false},
    {"facts", build_facts, false},
    {"killer", build_killer, false},
    {"goal", build_goal, false},
    {"stairs", build_stairs, false},
    {"map", build_map, false},
    {"open", build_open, false},
    {"sight", build_sight, false},
    {"picture", build_picture, true},
    {"seen", build_seen, true},
    {0},
};

cJSON *state_to_json(Game *game)
{
    const View *all = game_reveal(game);
    cJSON *state = cJSON_CreateObject();
    for (const StateKey *key = STATE_KEYS; key->name != NULL; key++) {
        if (!key->on_request) {
            cJSON_AddItemToObjectCS(state, key->name, key->build(game, all));
        }
    }
    return state;
}

void state_print(Game *game)
{
    json_print_line(state_to_json(game));
}
