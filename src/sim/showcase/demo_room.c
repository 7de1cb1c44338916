#include "showcase/demo_room.h"

enum {
    MARGIN = 4, /* of floor round the bodies: room for limbs, and for stepping out of a mark */
    GAP = 4,    /* between the hero and the foe, which is within most creatures' sight */
};

static const char SPARRING_PARTNER[] = "ogre";
static const char *const SUPPLIES[] = {"healing_draught", "healing_draught", "bomb"};

typedef struct Cast {
    const CreatureDef *hero;
    const CreatureDef *foe;       /* NULL only if the content has no sparring partner */
    const CreatureDef *companion; /* an ally or a prop, or NULL */
    const ItemDef *item;          /* or NULL */
} Cast;

typedef struct RoomPlan {
    Rect bounds;
    Point hero;
    Rect foe;
    Rect companion;
} RoomPlan;

static Cast cast_for(const Content *content, Kind kind, const CreatureDef *hero)
{
    Cast cast = {hero, content_find(content, SECTION_CREATURES, SPARRING_PARTNER), NULL, kind.item};
    const CreatureDef *creature = kind.creature;
    if (creature == NULL) {
        return cast;
    }
    if (content_is_hero(content, creature)) {
        cast.hero = creature;
    } else if (creature->is_prop || creature->side == SIDE_HERO) {
        cast.companion = creature;
    } else {
        cast.foe = creature;
    }
    return cast;
}

static Rect box_of(const CreatureDef *creature)
{
    return creature != NULL ? (Rect){0, 0, creature->size.shape.width, creature->size.shape.height}
                            : (Rect){0};
}

/* West to east along the middle: the hero, any companion, and the foe. */
static RoomPlan plan_for(const Cast *cast)
{
    RoomPlan plan = {.foe = box_of(cast->foe), .companion = box_of(cast->companion)};
    const int height = int_max(plan.foe.height, plan.companion.height) + 2 * (MARGIN + 1);
    plan.hero = (Point){MARGIN, height / 2};
    plan.companion.x = plan.hero.x + 1;
    plan.companion.y = plan.hero.y - plan.companion.height / 2;
    plan.foe.x = plan.companion.x + plan.companion.width + GAP;
    plan.foe.y = plan.hero.y - plan.foe.height / 2;
    plan.bounds = (Rect){0, 0, plan.foe.x + plan.foe.width + MARGIN + 1, height};
    return plan;
}

static bool is_pool_of(const CreatureDef *creature, Rect pool, Point cell)
{
    return creature != NULL && creature->moves == GAIT_SWIM && rect_contains(pool, cell);
}

static char symbol_at(const Content *content, const Cast *cast, const RoomPlan *plan, Point cell)
{
    if (point_equal(cell, plan->hero)) {
        return '@';
    }
    if (!rect_contains(rect_grow(plan->bounds, -1), cell)) {
        return content->wall->symbol;
    }
    const bool is_wet = is_pool_of(cast->foe, rect_grow(plan->foe, 2), cell) ||
                        is_pool_of(cast->companion, plan->companion, cell);
    return (is_wet ? content->water : content->floor)->symbol;
}

static void write_map(TextBuffer *text, const Content *content, const Cast *cast, const RoomPlan *plan)
{
    text_add(text, "map: |");
    FOR_EACH_CELL (cell, plan->bounds) {
        text_add(text, "%s%c", cell.x == 0 ? "\n  " : "", symbol_at(content, cast, plan, cell));
    }
}

static void write_spawn(TextBuffer *text, const CreatureDef *creature, int x, int y)
{
    if (creature != NULL) {
        text_add(text, "  - {kind: \"%s\", at: [%d, %d], great_beast: %s}\n", creature->label.id, x, y,
                 creature->rage.every > 0 ? "true" : "false");
    }
}

static void write_spawns(TextBuffer *text, const Content *content, const Cast *cast, const RoomPlan *plan)
{
    const int south = plan->bounds.height - 3;
    text_add(text, "\nspawn:\n");
    write_spawn(text, cast->foe, plan->foe.x, plan->foe.y);
    write_spawn(text, cast->companion, plan->companion.x, plan->companion.y);
    write_spawn(text, content_find(content, SECTION_PROPS, "pillar"), MARGIN + 2, 2);
    write_spawn(text, content_find(content, SECTION_PROPS, "powder_keg"), MARGIN + 2, south);
    write_spawn(text, content_find(content, SECTION_PROPS, "boulder"), MARGIN - 1, south - 1);
}

static void write_player(TextBuffer *text, const Content *content, const Cast *cast)
{
    text_add(text, "player:\n  hero: \"%s\"\n  pack:\n", cast->hero->label.id);
    if (cast->item != NULL) {
        text_add(text, "    - \"%s\"\n", cast->item->label.id);
    }
    for (int i = 0; i < COUNT_OF(SUPPLIES); i++) {
        if (content_find(content, SECTION_ITEMS, SUPPLIES[i]) != NULL) {
            text_add(text, "    - %s\n", SUPPLIES[i]);
        }
    }
}

void demo_room_write(TextBuffer *text, const Content *content, Kind kind, const CreatureDef *hero)
{
    const Cast cast = cast_for(content, kind, hero);
    const RoomPlan plan = plan_for(&cast);
    write_map(text, content, &cast, &plan);
    write_spawns(text, content, &cast, &plan);
    write_player(text, content, &cast);
}
