/* Every effect, from items, marked attacks and spells, on every kind of body, on random maps. */
#include "stage.h"

#include <string.h>

enum {
    MAPS_PER_PAIR = 2,
    TURNS = 30,
    MELEES = 100,
};

static const char *const EFFECTS[] = {
    "damage: 3",
    "damage: 500",
    "heal: 2, fortify: 1",
    "stun: 2",
    "hold: 2, haste: 3",
    "knockback: 9",
    "resize: tiny, turns: 3",
    "resize: 3x3, turns: 4",
    "resize: 8x2, turns: 2",
    "grow: 1, turns: 3",
    "grow: -2, turns: 3",
    "pull: true",
    "swap: true",
    "breaks: true",
    "raise: raised_wall, turns: 3",
    "raise: chasm, turns: 3",
    "raise: water, turns: 3",
    "breaks: true, raise: fire, turns: 3",
    "blink: true",
    "reveal: true",
    "summon: body_2_0",
    "summon: body_7_0",
    "damage: 2, knockback: 3, swap: true, pull: true, grow: 1, turns: 2, breaks: true, blink: true",
};

static const char *const BODIES[] = {
    "size: tiny",
    "speed: fast, merges_into: body_2_0",
    "size: 2x2, crush: 2, carcass: 3, bursts: {into: body_0_0, count: 2}",
    "size: 3x2, moves: fly, carcass: 3, armor: {blocks: 1, weak_cell: [1, 0]}",
    "size: 5x5, crush: 9, traits: [smashes, guards], phase: {becomes: body_11_0, at_health: 10}",
    "shape: ['.#.', '###', '.#.'], traits: [wary, opens_doors], retreats: 1",
    "shape: ['###', '#.#', '#.#'], crush: 1",
    "limbs: {kind: chain, length: 9, splits: true}, traits: [smashes, opens_doors]",
    "limbs: {kind: vines, length: 20, damage: 1}",
    "size: 2x2, moves: swim, limbs: {kind: tentacles, count: 5, length: 4, damage: 1}",
    "size: 2x2, crush: 1, carcass: 2, limbs: {kind: tentacles, count: 8, length: 6, damage: 1}",
    "size: 5x5, crush: 9, carcass: 2",
};

static const char *const ATTACKS[] = {"stomp", "sweep", "throw", "breath", "shot", "charge"};
static const char *const AIMS[] = {"aim: creature, range: 12", "aim: cell, range: 9, radius: 2",
                                   "aim: line, range: 9", "radius: 3", "aim: self"};

/* Each body alone, each body wielding each effect, and each effect as an item with each kind of aim. */
static Cast load_everything(void)
{
    char *yaml = NULL;
    size_t size = 0;
    FILE *text = open_memstream(&yaml, &size);
    fputs("creatures:\n", text);
    for (int body = 0; body < COUNT_OF(BODIES); body++) {
        fprintf(text, "  body_%d_0: {glyph: B, health: 20, damage: 1, ai: chase, %s}\n", body, BODIES[body]);
        const int attacks = COUNT_OF(ATTACKS) - (strstr(BODIES[body], "limbs") != NULL);
        for (int effect = 0; effect < COUNT_OF(EFFECTS); effect++) {
            fprintf(text,
                    "  caster_%d_%d: {glyph: C, health: 20, %s, attacks: [{kind: %s, range: 5, cooldown: 2, "
                    "effect: {%s}}],"
                    " spell: {on: %s, every: 7, effect: {%s}}}\n",
                    body, effect, BODIES[body], ATTACKS[(body + effect) % attacks], EFFECTS[effect],
                    body % 2 == 0 ? "self" : "ally", EFFECTS[effect]);
        }
    }
    fprintf(text, "items:\n");
    for (int effect = 0; effect < COUNT_OF(EFFECTS); effect++) {
        for (int aim = 0; aim < COUNT_OF(AIMS); aim++) {
            fprintf(text, "  tool_%d_%d: {glyph: '!', uses: 99, use: {%s, effect: {%s}}}\n", effect, aim,
                    AIMS[aim], EFFECTS[effect]);
        }
    }
    fclose(text);
    const Cast cast = cast_load(yaml);
    free(yaml);
    return cast;
}

static const void *find_numbered(const Cast *cast, Section section, const char *stem, int first, int second)
{
    char id[ID_MAX_BYTES];
    text_print(id, sizeof id, "%s_%d_%d", stem, first, second);
    return content_find(cast->content, section, id);
}

static Layout random_layout(const Cast *cast, Rng *rng)
{
    const Content *content = cast->content;
    Layout layout = layout_room(cast, 24, 18, random_cell(rng, (Rect){6, 5, 12, 8}));
    layout_scatter(&layout, rng, content->water, 3, 7);
    for (int i = 0; i < content_count(content, SECTION_TERRAIN); i++) {
        const TerrainDef *terrain = content_at(content, SECTION_TERRAIN, i);
        if (terrain->ground != GROUND_STAIRS) {
            layout_scatter(&layout, rng, terrain, rng_below(rng, 3), terrain == content->chasm ? 4 : 2);
        }
    }
    return layout;
}

static void spawn_somewhere(Layout *layout, Rng *rng, const CreatureDef *creature)
{
    for (int tries = 0; tries < 50; tries++) {
        const Point at = random_cell(rng, terrain_bounds(&layout->terrain));
        if (terrain_bears(&layout->terrain, creature_mover(creature, creature->size), creature->size.shape,
                          at) == FOOTING_FIRM) {
            layout_spawn(layout, creature, at);
            return;
        }
    }
}

/* Half the time an item, aimed at any cell of any body in sight. */
static Command random_command(const View *view, Rng *rng)
{
    if (view->pack.count == 0 || rng_percent(rng, 50)) {
        const CommandKind kind = rng_percent(rng, 5) ? COMMAND_REVERT : COMMAND_MOVE;
        return (Command){.kind = kind, .direction = (Direction)rng_below(rng, ALL_DIRECTIONS)};
    }
    Command use = {.kind = COMMAND_USE, .item = view->pack.items[rng_below(rng, view->pack.count)].def};
    use.target = random_cell(rng, rect_grow(body_bounds(&view->hero.body), 4));
    if (view->creatures.count > 0 && rng_percent(rng, 80)) {
        const Cells cells = body_cells(&view->creatures.items[rng_below(rng, view->creatures.count)].body);
        use.target = cells.items[rng_below(rng, cells.count)];
    }
    return use;
}

static int pack_uses(const View *view)
{
    int uses = 0;
    FOR_EACH (const PackView, entry, &view->pack) {
        uses += entry->uses;
    }
    return uses;
}

/* Returns how many items took effect. */
static int play_randomly(Game *game, Rng *rng, int turns)
{
    int used = 0;
    for (int i = 0; i < turns && game_state(game) == STATE_AWAITING_INPUT && game_view(game)->depth == 1;
         i++) {
        const Command command = random_command(game_view(game), rng);
        const uint64_t before = game_hash(game);
        const int uses = pack_uses(game_view(game));
        if (play_checked(game, command)) {
            used += command.kind == COMMAND_USE;
            continue;
        }
        /* A refusal changes nothing, keeps the item, and says why unless it is a plain bump. */
        assert_int_equal(game_hash(game), before);
        assert_int_equal(pack_uses(game_view(game)), uses);
        assert_int_equal(game_events(game)->count, 1);
        assert_true(game_events(game)->items[0].fact.refusal >=
                    (command.kind == COMMAND_MOVE ? REFUSAL_BUMP : REFUSAL_NO_EFFECT));
    }
    return used;
}

TEST(every_effect_on_every_body_keeps_the_invariants)
{
    Cast cast = load_everything();
    for (int effect = 0; effect < COUNT_OF(EFFECTS); effect++) {
        const ItemDef *pack[COUNT_OF(AIMS) + 1] = {0};
        for (int aim = 0; aim < COUNT_OF(AIMS); aim++) {
            pack[aim] = find_numbered(&cast, SECTION_ITEMS, "tool", effect, aim);
        }
        int used = 0;
        for (int round = 0; round < COUNT_OF(BODIES) * MAPS_PER_PAIR; round++) {
            const int body = round % COUNT_OF(BODIES);
            Rng rng = rng_stream((uint64_t)effect, "effects", round);
            Layout layout = random_layout(&cast, &rng);
            spawn_somewhere(&layout, &rng, find_numbered(&cast, SECTION_CREATURES, "body", body, 0));
            spawn_somewhere(&layout, &rng, find_numbered(&cast, SECTION_CREATURES, "body", body, 0));
            spawn_somewhere(&layout, &rng, find_numbered(&cast, SECTION_CREATURES, "caster", body, effect));
            Game *game = stage_game(&cast, &layout, pack);
            used += play_randomly(game, &rng, TURNS);
            game_free(game);
            layout_free(&layout);
        }
        assert_true(used >= COUNT_OF(BODIES));
    }
    cast_free(&cast);
}

TEST(a_melee_of_everything_keeps_the_invariants)
{
    Cast cast = load_everything();
    const Content *content = cast.content;
    for (int melee = 0; melee < MELEES; melee++) {
        Rng rng = rng_stream(1, "melee", melee);
        Layout layout = random_layout(&cast, &rng);
        for (int i = 0; i < 14; i++) {
            const Content *from = i % 2 == 0 ? content : cast.shipped;
            const int pick = rng_below(&rng, content_count(from, SECTION_CREATURES));
            spawn_somewhere(&layout, &rng, content_at(from, SECTION_CREATURES, pick));
        }
        const ItemDef *pack[13] = {0};
        for (int i = 0; i < COUNT_OF(pack) - 1; i++) {
            const ItemDef *item =
                content_at(content, SECTION_ITEMS, rng_below(&rng, content_count(content, SECTION_ITEMS)));
            pack[i] = item == content->amulet ? cast_item(&cast, "hammer") : item;
        }
        Game *game = stage_game(&cast, &layout, pack);
        play_randomly(game, &rng, 3 * TURNS);
        game_free(game);
        layout_free(&layout);
    }
    cast_free(&cast);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_on_every_body_keeps_the_invariants),
        cmocka_unit_test(a_melee_of_everything_keeps_the_invariants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
