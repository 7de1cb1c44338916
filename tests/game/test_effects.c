/* Every effect, from items, marked attacks and spells, on every kind of body, on random maps. */
#include "stage.h"

#include <string.h>

enum {
    MAPS_PER_PAIR = 3,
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
    "topple: 2",
    "lure: 3",
    "provoke: 3, baffle: true",
    "tame: true",
    "nerve: 1, gain: bomb",
    "on: mount, radius: 1, damage: 2",
    "place: powder_keg",
    "place: stalactite, quake: true",
    "raise: blaze, turns: 4",
    "raise: ice, turns: 6",
    "status: earthbound, turns: 3",
    "dive: true",
    "mount: true",
    "taunt: true",
    "shift: true, turns: 3",
    "hurl: 2",
    "damage: 2, knockback: 3, swap: true, pull: true, grow: 1, turns: 2, breaks: true, blink: true",
};

static const char *const BODIES[] = {
    "size: tiny",
    "speed: fast, merges_into: body_2_0",
    "size: 2x2, traits: [climbable], crush: 2, carcass: 3, bursts: {into: body_0_0, count: 2}",
    "size: 3x2, moves: fly, carcass: 3, armor: {blocks: 1, weak_cell: [1, 0]}",
    "size: 5x5, crush: 9, traits: [smashes, guards, climbable], phase: {becomes: body_11_0, at_health: 10}",
    "shape: ['.#.', '###', '.#.'], traits: [wary, opens_doors], retreats: 1",
    "shape: ['###', '#.#', '#.#'], crush: 1",
    "limbs: {kind: chain, length: 9, splits: true}, traits: [smashes, opens_doors, climbable]",
    "limbs: {kind: vines, length: 20, damage: 1}",
    "size: 2x2, moves: swim, limbs: {kind: tentacles, count: 5, length: 4, damage: 1}",
    "size: 2x2, crush: 1, carcass: 2, limbs: {kind: tentacles, count: 8, length: 6, damage: 1}",
    "size: 5x5, crush: 9, carcass: 2, traits: [climbable], parts: {top: {cells: [[2, 0]], health: 2}}",
    ("shape: ['###', '#..'], faces: west, moves: fly, crush: 1, carcass: 2, traits: [climbable, grudges], "
     "parts: {wing: {cells: [[1, 0]], health: 2, leaves: [grounded]}, "
     "head: {cells: [[0, 1]], health: 3, traits: [high, head], broken: {topple: 2}}}"),
    ("size: 2x2, traits: [climbable], merges_into: body_11_0, parts: {arms: {traits: [limbs], health: 3}}, "
     "limbs: {kind: tentacles, count: 3, length: 3}"),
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
    fputs("statuses: {earthbound: {makes: [grounded]}}\ncreatures:\n", text);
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
    fputs("items:\n  line: {glyph: '?', uses: 99, use: {aim: creature, range: 12, effect: {mount: true}}}\n",
          text);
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
    layout_scatter(&layout, rng, content->chasm, rng_percent(rng, 30) ? 6 : 0, 8);
    for (int i = 0; i < content_count(content, SECTION_TERRAIN); i++) {
        const TerrainDef *terrain = content_at(content, SECTION_TERRAIN, i);
        if (terrain->ground != GROUND_STAIRS) {
            layout_scatter(&layout, rng, terrain, rng_below(rng, 3), terrain == content->chasm ? 4 : 2);
        }
    }
    for (int i = 0; i < 8; i++) {
        const int pick = rng_below(rng, content_count(content, SECTION_PROPS));
        const CreatureDef *prop = i < 3 ? content_find(content, SECTION_PROPS, "powder_keg")
                                        : content_at(content, SECTION_PROPS, pick);
        layout_spawn(&layout, prop, random_cell(rng, rect_around(layout.start, 4)));
    }
    terrain_set(&layout.terrain, random_cell(rng, (Rect){1, 1, 4, 16}), content->stairs);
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
    static const CommandKind MANEUVERS[] = {COMMAND_CLIMB, COMMAND_SHOVE, COMMAND_STAB, COMMAND_GOAD,
                                            COMMAND_JUMP};
    if (rng_percent(rng, view->mount != 0 ? 40 : 10)) {
        const CommandKind kind = MANEUVERS[rng_below(rng, COUNT_OF(MANEUVERS))];
        return (Command){.kind = kind, .direction = (Direction)rng_below(rng, ALL_DIRECTIONS)};
    }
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

typedef struct Witnessed {
    int used; /* items that took effect */
    int facts[FACT_KIND_COUNT];
    int facts_of_mounts[FACT_KIND_COUNT];
} Witnessed;

/* While riding, a copy that has been saved and loaded must play the command alike. */
static bool play_witnessed(Game *game, Command command, Witnessed *witnessed)
{
    const int mount = game_view(game)->mount;
    Game *restored = mount != 0 ? stage_restore(game_view(game)->terrain->content, game) : NULL;
    const bool took_turn = play_checked(game, command);
    FOR_EACH (const Fact, fact, game_facts(game)) {
        witnessed->facts[fact->kind]++;
        witnessed->facts_of_mounts[fact->kind] += mount != 0 && fact->subject.id == mount;
    }
    if (restored != NULL) {
        game_play(restored, command);
        assert_int_equal(game_hash(restored), game_hash(game));
        game_free(restored);
    }
    return took_turn;
}

static void play_randomly(Game *game, Rng *rng, int turns, Witnessed *witnessed)
{
    for (int i = 0; i < turns && game_state(game) == STATE_AWAITING_INPUT && game_view(game)->depth == 1;
         i++) {
        const Command command = random_command(game_view(game), rng);
        const uint64_t before = game_hash(game);
        const int uses = pack_uses(game_view(game));
        if (play_witnessed(game, command, witnessed)) {
            witnessed->used += command.kind == COMMAND_USE;
            continue;
        }
        /* A refusal changes nothing, keeps the item, and says why unless it is a plain bump. */
        assert_int_equal(game_hash(game), before);
        assert_int_equal(pack_uses(game_view(game)), uses);
        assert_int_equal(game_events(game)->count, 1);
        assert_true(game_events(game)->items[0].fact.refusal >=
                    (command.kind == COMMAND_MOVE || command.kind == COMMAND_JUMP ? REFUSAL_BUMP
                                                                                  : REFUSAL_NO_EFFECT));
    }
}

TEST(every_effect_on_every_body_keeps_the_invariants)
{
    Cast cast = load_everything();
    Witnessed witnessed = {0};
    for (int effect = 0; effect < COUNT_OF(EFFECTS); effect++) {
        const ItemDef *pack[COUNT_OF(AIMS) + 2] = {[COUNT_OF(AIMS)] = cast_item(&cast, "line")};
        for (int aim = 0; aim < COUNT_OF(AIMS); aim++) {
            pack[aim] = find_numbered(&cast, SECTION_ITEMS, "tool", effect, aim);
        }
        witnessed.used = 0;
        for (int round = 0; round < COUNT_OF(BODIES) * repeats(MAPS_PER_PAIR); round++) {
            const int body = round % COUNT_OF(BODIES);
            Rng rng = rng_stream((uint64_t)effect, "effects", round);
            Layout layout = random_layout(&cast, &rng);
            spawn_somewhere(&layout, &rng, find_numbered(&cast, SECTION_CREATURES, "body", body, 0));
            spawn_somewhere(&layout, &rng, find_numbered(&cast, SECTION_CREATURES, "body", body, 0));
            spawn_somewhere(&layout, &rng, find_numbered(&cast, SECTION_CREATURES, "caster", body, effect));
            Game *game = stage_game(&cast, &layout, pack);
            play_randomly(game, &rng, TURNS, &witnessed);
            game_free(game);
            layout_free(&layout);
        }
        assert_true(witnessed.used >= COUNT_OF(BODIES));
    }
    const FactKind under_a_rider[] = {FACT_DIED,    FACT_SHRANK, FACT_GREW,   FACT_SEVERED,
                                      FACT_CHANGED, FACT_TURNED, FACT_MAIMED, FACT_SPOILED};
    for (int i = 0; i < COUNT_OF(under_a_rider); i++) {
        if (witnessed.facts_of_mounts[under_a_rider[i]] == 0) {
            fail_msg("no mount met with fact %d", (int)under_a_rider[i]);
        }
    }
    assert_true(witnessed.facts[FACT_GOADED] > 0 && witnessed.facts[FACT_TRIGGERED] > 0 &&
                witnessed.facts[FACT_ANGERED] > 0);
    cast_free(&cast);
}

TEST(a_melee_of_everything_keeps_the_invariants)
{
    Cast cast = load_everything();
    const Content *content = cast.content;
    for (int melee = 0; melee < MELEES * repeats(1); melee++) {
        Rng rng = rng_stream(1, "melee", melee);
        Layout layout = random_layout(&cast, &rng);
        for (int i = 0; i < 14; i++) {
            const Content *from = i % 2 == 0 ? content : cast.shipped;
            const int pick = rng_below(&rng, content_count(from, SECTION_CREATURES));
            spawn_somewhere(&layout, &rng, content_at(from, SECTION_CREATURES, pick));
        }
        const ItemDef *pack[13] = {cast_item(&cast, "line")};
        for (int i = 1; i < COUNT_OF(pack) - 1; i++) {
            const ItemDef *item =
                content_at(content, SECTION_ITEMS, rng_below(&rng, content_count(content, SECTION_ITEMS)));
            pack[i] = item == content->amulet ? cast_item(&cast, "hammer") : item;
        }
        Game *game = stage_game(&cast, &layout, pack);
        play_randomly(game, &rng, 3 * TURNS, &(Witnessed){0});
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
