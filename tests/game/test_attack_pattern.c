/* The diagrams of attacks show what a fight would. */
#include "stage.h"

#include "underfoot/game/attack_pattern.h"

static const char ATTACKERS[] = "creatures:\n"
                                "  stomper: {glyph: A, size: 2x2, health: 9, ai: chase,\n"
                                "    attacks: [{kind: stomp, range: 2, effect: {damage: 1}}]}\n"
                                "  sweeper: {glyph: A, size: 2x2, health: 9, ai: chase,\n"
                                "    attacks: [{kind: sweep, range: 2, effect: {damage: 1}}]}\n"
                                "  charger: {glyph: A, size: 2x2, health: 9, ai: chase,\n"
                                "    attacks: [{kind: charge, range: 5, effect: {damage: 1}}]}\n"
                                "  thrower: {glyph: A, size: 2x2, health: 9, ai: chase,\n"
                                "    attacks: [{kind: throw, range: 5, radius: 1, effect: {damage: 1}}]}\n"
                                "  breather: {glyph: A, size: 2x2, health: 9, ai: chase,\n"
                                "    attacks: [{kind: breath, range: 5, effect: {damage: 1}}]}\n"
                                "  shooter: {glyph: A, size: 2x2, health: 9, ai: chase,\n"
                                "    attacks: [{kind: shot, range: 5, effect: {damage: 1}}]}\n";

static int count_cells(const Area *area)
{
    int count = 0;
    for (AreaWalk walk = area_walk(area); area_next(&walk);) {
        count++;
    }
    return count;
}

TEST(a_pattern_is_what_the_creature_marks_in_a_fight)
{
    static const char *const IDS[] = {"stomper", "sweeper", "charger", "thrower", "breather", "shooter"};
    Cast cast = cast_load(ATTACKERS);
    for (int i = 0; i < COUNT_OF(IDS); i++) {
        const CreatureDef *creature = cast_creature(&cast, IDS[i]);
        const AttackPattern pattern = attack_pattern(cast.content, creature, &creature->attacks.items[0]);
        Layout layout = layout_room(&cast, 40, 40, pattern.target);
        layout_spawn(&layout, creature, pattern.at);
        Game *game = stage_game(&cast, &layout, NULL);
        play_checked(game, (Command){.kind = COMMAND_WAIT});
        const View *view = game_reveal(game);
        assert_int_equal(view->marks.count, 1);
        assert_int_equal(count_cells(&view->marks.items[0].cells), count_cells(&pattern.marks));
        for (AreaWalk walk = area_walk(&pattern.marks); area_next(&walk);) {
            assert_true(area_has(&view->marks.items[0].cells, walk.cell));
        }
        game_free(game);
        layout_free(&layout);
    }
    cast_free(&cast);
}

TEST(every_shipped_attack_has_a_pattern)
{
    Cast cast = cast_load(ATTACKERS);
    for (int i = 0; i < content_count(cast.shipped, SECTION_CREATURES); i++) {
        const CreatureDef *creature = content_at(cast.shipped, SECTION_CREATURES, i);
        FOR_EACH (const AttackDef, attack, &creature->attacks) {
            const AttackPattern pattern = attack_pattern(cast.shipped, creature, attack);
            if (count_cells(&pattern.marks) == 0) {
                fail_msg("the %s %s nothing", creature->label.name, attack->verb);
            }
        }
    }
    cast_free(&cast);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pattern_is_what_the_creature_marks_in_a_fight),
        cmocka_unit_test(every_shipped_attack_has_a_pattern),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
