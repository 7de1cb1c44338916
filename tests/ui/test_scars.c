/* What each kind of fight leaves on the ground. */
#include "rig.h"

static int count_scars(const Rig *rig, ScarKind kind)
{
    int count = 0;
    FOR_EACH (const Scar, scar, &rig->ui->run.scars) {
        count += scar->kind == kind;
    }
    return count;
}

static bool has_scar(const Rig *rig, ScarKind kind, Point cell)
{
    bool has = false;
    FOR_EACH (const Scar, scar, &rig->ui->run.scars) {
        has |= scar->kind == kind && rect_contains(scar_bounds(scar), cell);
    }
    return has;
}

static void shove_east(Rig *rig)
{
    run_play(&rig->ui->run, view_maneuver(rig_view(rig), EAST));
    rig_draw(rig);
}

static void wait_for(Rig *rig, ScarKind kind)
{
    for (int turn = 0; turn < 12 && count_scars(rig, kind) == 0; turn++) {
        run_play(&rig->ui->run, (Command){.kind = COMMAND_WAIT});
        rig_draw(rig);
    }
}

TEST(a_death_leaves_blood_which_the_next_floor_lacks)
{
    Rig *rig = rig_open("scars");
    rig_stage(rig, "#####\n#@g>#\n#####\n", 100, NULL);
    rig_tap(rig, KEY_RIGHT);
    assert_true(has_scar(rig, SCAR_BLOOD, (Point){2, 1}));
    rig_tap(rig, KEY_RIGHT);
    rig_tap(rig, KEY_RIGHT);
    assert_int_equal(rig_view(rig)->depth, 2);
    assert_int_equal(rig->ui->run.scars.count, 0);
    rig_close(rig);
}

TEST(a_keg_scorches_and_a_pillar_lies_where_it_fell)
{
    Rig *rig = rig_open("scars");
    rig_stage(rig, "#########\n#.......#\n#@k.....#\n#.......#\n#########\n", 100, NULL);
    shove_east(rig);
    wait_for(rig, SCAR_SCORCH);
    assert_true(has_scar(rig, SCAR_SCORCH, (Point){4, 2}));
    rig_stage(rig, "#########\n#.......#\n#@I.....#\n#.......#\n#########\n", 100, NULL);
    shove_east(rig);
    for (int x = 2; x <= 6; x++) {
        assert_true(has_scar(rig, SCAR_DEBRIS, (Point){x, 2}));
    }
    assert_int_equal(rig->ui->run.scars.count, 5);
    rig_close(rig);
}

TEST(a_dead_tree_leaves_timber_where_it_fell)
{
    Rig *rig = rig_open("scars");
    rig_stage(rig, "##########\n#........#\n#........#\n#@/......#\n#........#\n##########\n", 100, NULL);
    shove_east(rig);
    assert_int_equal(rig->ui->run.scars.count, 0);
    shove_east(rig);
    for (int x = 2; x <= 7; x++) {
        assert_true(has_scar(rig, SCAR_TIMBER, (Point){x, 3}));
        assert_false(has_scar(rig, SCAR_DEBRIS, (Point){x, 3}));
    }
    rig_close(rig);
}

TEST(a_stomp_leaves_a_crater_and_a_charge_skids_and_prints)
{
    static const char MAP[] =
        "############\n#..........#\n#.@.....y..#\n#..........#\n#..........#\n############\n";
    static const struct {
        const char *attack;
        ScarKind scar;
    } CASES[] = {{"stomp", SCAR_CRATER}, {"charge, range: 8", SCAR_SKID}, {"charge, range: 8", SCAR_PRINT}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Rig *rig = rig_open("scars");
        rig_extend(rig, words("creatures: {extra: {glyph: Y, size: 2x2, health: 9, ai: chase, attacks: "
                              "[{kind: %s, effect: {damage: 1}}]}}",
                              CASES[i].attack)
                            .text);
        rig_stage(rig, MAP, 100, NULL);
        wait_for(rig, CASES[i].scar);
        assert_true(count_scars(rig, CASES[i].scar) > 0);
        rig_close(rig);
    }
}

TEST(the_oldest_of_a_kind_gives_way_and_none_is_doubled)
{
    Scars scars = {0};
    scars_add(&scars, (Scar){SCAR_SCORCH, {0, 0}, 3, 0, EAST});
    for (int x = 0; x <= 2 * SCARS_OF_A_KIND; x++) {
        scars_add(&scars, (Scar){SCAR_BLOOD, {x / 2, 0}, 1, 0, EAST});
    }
    assert_int_equal(scars.count, 1 + SCARS_OF_A_KIND);
    assert_int_equal(scars.items[0].kind, SCAR_SCORCH);
    assert_int_equal(scars.items[1].at.x, 1);
    array_free(&scars);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_death_leaves_blood_which_the_next_floor_lacks),
        cmocka_unit_test(a_keg_scorches_and_a_pillar_lies_where_it_fell),
        cmocka_unit_test(a_dead_tree_leaves_timber_where_it_fell),
        cmocka_unit_test(a_stomp_leaves_a_crater_and_a_charge_skids_and_prints),
        cmocka_unit_test(the_oldest_of_a_kind_gives_way_and_none_is_doubled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
