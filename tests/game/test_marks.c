/* The promises of a marked attack, for every shipped attack against every size of hero. */
#include "stage.h"

enum {
    SIDE = 56,
    PLACES = 6,
};

static const char EXTRAS[] = "creatures:\n"
                             "  post: {glyph: c, health: 1000, ai: still}\n"
                             "  slab: {glyph: C, size: 3x2, health: 1000, ai: still}\n"
                             "items:\n"
                             "  size_0: {glyph: '!', use: {effect: {resize: tiny, turns: 999}}}\n"
                             "  size_1: {glyph: '!', use: {effect: {fortify: 1}}}\n"
                             "  size_2: {glyph: '!', use: {effect: {resize: 2x2, turns: 999}}}\n"
                             "  size_3: {glyph: '!', use: {effect: {resize: 3x3, turns: 999}}}\n";

typedef void Trial(const Cast *cast, const CreatureDef *attacker, const ItemDef *draught, Rng *rng,
                   int *count);

/* The body of a shipped creature, with one of its attacks doing 1 damage and nothing else. Answers to
 * a rider have a test of their own. */
static void try_every_attack(Trial *trial)
{
    static const char *const SIZES[] = {"size_0", "size_1", "size_2", "size_3"};
    Cast cast = cast_load(EXTRAS);
    for (int i = 0; i < content_count(cast.shipped, SECTION_CREATURES); i++) {
        const CreatureDef *shipped = content_at(cast.shipped, SECTION_CREATURES, i);
        FOR_EACH (const AttackDef, original, &shipped->attacks) {
            if (attack_answers_rider(original)) {
                continue;
            }
            const AttackDef attack = {.kind = original->kind,
                                      .verb = "",
                                      .range = original->range,
                                      .radius = original->radius,
                                      .windup = 1,
                                      .effect = {&(EffectStep){.kind = STEP_DAMAGE, .amount = 1}, 1}};
            const CreatureDef attacker = {.label = shipped->label,
                                          .size = shipped->size,
                                          .health = 1000,
                                          .sight = shipped->sight,
                                          .ai = AI_CHASE,
                                          .attacks = {&attack, 1}};
            int count = 0;
            for (int round = 0; round < PLACES * COUNT_OF(SIZES); round++) {
                Rng rng = rng_stream((uint64_t)i, "marks", round);
                trial(&cast, &attacker, cast_item(&cast, SIZES[round % COUNT_OF(SIZES)]), &rng, &count);
            }
            assert_true(count >= PLACES);
        }
    }
    cast_free(&cast);
}

static Layout face_off(const Cast *cast, const CreatureDef *attacker, Rng *rng)
{
    Layout layout = layout_room(cast, SIDE, SIDE, (Point){SIDE / 2, SIDE / 2});
    layout_spawn(&layout, attacker, random_cell(rng, (Rect){SIDE / 2 - 10, SIDE / 2 - 10, 18, 18}));
    return layout;
}

static bool wait_for_marks(Game *game, const ItemDef *draught)
{
    play_checked(game, (Command){.kind = COMMAND_USE, .item = draught});
    for (int i = 0; i < 20 && game_reveal(game)->marks.count == 0; i++) {
        play_checked(game, (Command){.kind = COMMAND_WAIT});
    }
    return game_reveal(game)->marks.count == 1;
}

/* Tries every walk of up to `turns` steps that heads one way and then another. */
static bool find_escape(const View *all, Point at, int turns, Direction *step)
{
    const Body *hero = &all->hero.body;
    for (int plan = 0; plan < ALL_DIRECTIONS * ALL_DIRECTIONS * turns; plan++) {
        Body moved = {.at = at, .size = hero->size};
        *step = (Direction)(plan % ALL_DIRECTIONS);
        for (int i = 0; i < turns; i++) {
            const bool has_turned = i > plan / (ALL_DIRECTIONS * ALL_DIRECTIONS);
            moved.at = point_step(moved.at,
                                  has_turned ? (Direction)(plan / ALL_DIRECTIONS % ALL_DIRECTIONS) : *step);
            if (body_distance(&moved, &all->creatures.items[0].body) == 0) {
                break;
            }
            if (!area_touches(&all->marks.items[0].cells, moved.size.shape, moved.at)) {
                return true;
            }
        }
    }
    return false;
}

static void dodge(const Cast *cast, const CreatureDef *attacker, const ItemDef *draught, Rng *rng, int *count)
{
    Layout layout = face_off(cast, attacker, rng);
    Game *game = stage_game(cast, &layout, (const ItemDef *[]){draught, NULL});
    if (wait_for_marks(game, draught)) {
        const int health = game_view(game)->hero.health;
        for (int turns = game_reveal(game)->marks.items[0].turns; turns > 0; turns--) {
            const View *all = game_reveal(game);
            Command command = {.kind = COMMAND_WAIT};
            if (area_touches(&all->marks.items[0].cells, all->hero.body.size.shape, all->hero.body.at)) {
                command.kind = COMMAND_MOVE;
                assert_true(find_escape(all, all->hero.body.at, turns, &command.direction));
            }
            assert_true(play_checked(game, command));
        }
        assert_int_equal(game_reveal(game)->marks.count, 0);
        assert_int_equal(game_view(game)->hero.health, health);
        ++*count;
    }
    game_free(game);
    layout_free(&layout);
}

static bool is_marked(const Area *marks, const CreatureView *creature)
{
    return area_touches(marks, creature->body.size.shape, creature->body.at);
}

static void stand(const Cast *cast, const CreatureDef *attacker, const ItemDef *draught, Rng *rng, int *count)
{
    Layout layout = face_off(cast, attacker, rng);
    for (int i = 0; i < 12; i++) {
        const CreatureDef *bystander = cast_creature(cast, i % 3 == 0 ? "slab" : "post");
        layout_spawn(&layout, bystander, random_cell(rng, (Rect){SIDE / 2 - 8, SIDE / 2 - 8, 16, 16}));
    }
    Game *game = stage_game(cast, &layout, (const ItemDef *[]){draught, NULL});
    if (wait_for_marks(game, draught)) {
        const View *all = game_reveal(game);
        const MarkView mark = all->marks.items[0];
        const int health = all->hero.health;
        int expected[16] = {0};
        for (int i = 0; i < all->creatures.count; i++) {
            expected[i] = 1000 - is_marked(&mark.cells, &all->creatures.items[i]);
        }
        assert_int_equal(expected[0], 1000);
        for (int turn = 0; turn < mark.turns; turn++) {
            assert_int_equal(game_view(game)->hero.health, health);
            play_checked(game, (Command){.kind = COMMAND_WAIT});
        }
        all = game_reveal(game);
        assert_int_equal(all->hero.health, health - 1);
        for (int i = 0; i < all->creatures.count; i++) {
            assert_int_equal(all->creatures.items[i].health, expected[i]);
        }
        ++*count;
    }
    game_free(game);
    layout_free(&layout);
}

TEST(there_is_always_time_to_walk_out_on_open_floor)
{
    try_every_attack(dodge);
}

TEST(it_hits_exactly_those_in_the_marks_once_each_and_on_time)
{
    try_every_attack(stand);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_always_time_to_walk_out_on_open_floor),
        cmocka_unit_test(it_hits_exactly_those_in_the_marks_once_each_and_on_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
