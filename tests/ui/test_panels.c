/* The panels, labels and cards that lie over the map. */
#include "rig.h"

#include "hud/actions.h"
#include "underfoot/game/inspect.h"

static const Extent WINDOWS[] = {{640, 480}, {1280, 760}, {700, 1000}, {1920, 1080}};

static void resize(Rig *rig, Extent size)
{
    canvas_free(&rig->canvas);
    rig->canvas = canvas_new(size.width, size.height);
    rig_draw(rig);
}

static bool has_button(const Rig *rig, Choice choice)
{
    FOR_EACH (const Hotspot, hotspot, &rig->ui->hotspots) {
        if (hotspot->click.run == choice.run && hotspot->click.value == choice.value) {
            return rect_area(rect_intersection(hotspot->area, canvas_bounds(&rig->canvas))) ==
                   rect_area(hotspot->area);
        }
    }
    return false;
}

static Choice approach(const Rig *rig, int index)
{
    return (Choice){hud_approach, rig_view(rig)->creatures.items[index].id};
}

/* Every label, card and panel is filled with one of two colours, which no picture has exactly. */
static void assert_uncovered(const Rig *rig, const Body *body)
{
    const Frame frame = {0};
    const Cells cells = body_cells(body);
    FOR_EACH (const Point, cell, &cells) {
        const Rect whole = camera_cell_rect(&rig->ui->camera, *cell);
        const Rect middle =
            rect_intersection(rect_grow(whole, -whole.width / 5), canvas_bounds(&rig->canvas));
        int covered = 0;
        FOR_EACH_CELL (at, middle) {
            const Color color = *canvas_at(&rig->canvas, at.x, at.y) & 0xffffffU;
            covered += color == frame_color(&frame, INK_PANEL) || color == frame_color(&frame, INK_RAISED);
        }
        assert_in_range(covered, 0, rect_area(whole) / 100);
    }
}

static void assert_all_show(const Rig *rig)
{
    const View *view = rig_view(rig);
    assert_uncovered(rig, &view->hero.body);
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        assert_uncovered(rig, &creature->body);
    }
}

TEST(nothing_covers_a_creature_in_a_crowd_in_any_window)
{
    Rig *rig = rig_open("panels");
    Rng rng = rng_stream(1, "crowds", 0);
    rig->settings.hints_seen = 0;
    for (int room = 0; room < 2 * COUNT_OF(WINDOWS); room++) {
        rig->settings.zoom = 5 + room / COUNT_OF(WINDOWS) * 2;
        resize(rig, WINDOWS[room % COUNT_OF(WINDOWS)]);
        rig_stage_crowd(rig, &rng, (Extent){17, 17}, "BOtGgggggoooookkIIS");
        for (int turn = 0; turn < 4 && rig_view(rig)->offer.count == 0; turn++) {
            assert_all_show(rig);
            for (int look = 0; look < 2; look++) {
                rig_tap(rig, KEY_TAB);
                assert_all_show(rig);
            }
            rig_tap(rig, KEY_ESCAPE);
            rig_tap(rig, '.');
        }
    }
    rig_close(rig);
}

TEST(a_creature_off_the_screen_has_a_pointer_that_leads_to_it)
{
    Rig *rig = rig_open("panels");
    rig->settings.zoom = ZOOM_MAX;
    rig_stage(rig, "g\n.\n.\n.\n.\n.\n.\n@\n.\ng\n", 10, NULL);
    assert_false(rects_meet(camera_cell_rect(&rig->ui->camera, (Point){0, 0}), rig->ui->camera.area));
    assert_false(has_button(rig, approach(rig, 0)));
    rig_press(rig, approach(rig, 1));
    assert_true(rig_view(rig)->hero.body.at.y < 7);
    rig_close(rig);
}

TEST(what_is_in_sight_is_listed_where_there_is_room_or_while_looking)
{
    Rig *rig = rig_open("panels");
    rig_stage(rig, "@..g\n", 10, NULL);
    assert_false(has_button(rig, approach(rig, 0)));
    rig_tap(rig, KEY_TAB);
    assert_true(has_button(rig, approach(rig, 0)));
    rig_tap(rig, KEY_ESCAPE);
    resize(rig, (Extent){1280, 760});
    assert_true(has_button(rig, approach(rig, 0)));
    rig_close(rig);
}

TEST(below_the_first_floor_the_list_of_keys_opens_under_the_mouse)
{
    Rig *rig = rig_open("panels");
    const Choice explore = {hud_act, ACTION_EXPLORE};
    rig_stage(rig, "@>\n", 10, NULL);
    assert_true(has_button(rig, explore));
    rig_click(rig, (Point){1, 0});
    assert_int_equal(rig_view(rig)->depth, 2);
    assert_false(has_button(rig, explore));
    Point help = {0};
    FOR_EACH (const Hotspot, hotspot, &rig->ui->hotspots) {
        help = hotspot->click.run == hud_act && hotspot->click.value == ACTION_HELP
                   ? rect_center(hotspot->area)
                   : help;
    }
    rig_send(rig, (Input){.kind = INPUT_POINT, .at = help});
    assert_true(has_button(rig, explore));
    rig_close(rig);
}

static void stage_with_every_item(Rig *rig)
{
    ARRAY(const ItemDef *) items = {0};
    for (int i = 0; i < content_count(rig->content, SECTION_ITEMS); i++) {
        const ItemDef *item = content_at(rig->content, SECTION_ITEMS, i);
        if (item->role != ROLE_AMULET && item->nerve == 0) {
            array_push(&items, item);
        }
    }
    Layout layout = {.terrain = terrain_map_create(rig->content, 1, 1)};
    terrain_set(&layout.terrain, layout.start, rig->content->floor);
    const Stage stage = {
        .layout = &layout, .seed = 1, .health = 9999, .sight = 8, .pack = {items.items, items.count}};
    int misfit = 0;
    rig->game = game_stage(rig->content, &stage, &misfit);
    ui_join_run(rig->ui, rig->game);
    layout_free(&layout);
    array_free(&items);
}

TEST(with_a_full_pack_every_button_is_in_the_window)
{
    static const Action ACTIONS[] = {ACTION_EXPLORE, ACTION_WAIT,     ACTION_STAIRS,
                                     ACTION_LOOK,    ACTION_HELP,     ACTION_MAP,
                                     ACTION_PACK,    ACTION_MANEUVER, ACTION_SECOND_SKILL};
    Rig *rig = rig_open("panels");
    rig->settings.scale = SCALE_MAX;
    stage_with_every_item(rig);
    for (int window = 0; window < COUNT_OF(WINDOWS); window++) {
        resize(rig, WINDOWS[window]);
        for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
            assert_true(has_button(rig, (Choice){hud_act, (int)ACTIONS[i]}));
        }
        for (int digit = 1; digit <= PACK_KEYS; digit++) {
            assert_true(
                has_button(rig, (Choice){hud_use, slots_index(&rig->ui->run.slots, rig_view(rig), digit)}));
        }
    }
    rig_close(rig);
}

TEST(a_used_up_items_key_is_not_given_to_another)
{
    Rig *rig = rig_open("panels");
    rig_stage(rig, "@..!\n", 10, "vigor_draught");
    rig_tap(rig, '1');
    rig_click(rig, (Point){3, 0});
    assert_int_equal(rig_view(rig)->pack.count, 1);
    assert_int_equal(slots_index(&rig->ui->run.slots, rig_view(rig), 1), -1);
    assert_int_equal(slots_index(&rig->ui->run.slots, rig_view(rig), 2), 0);
    rig_close(rig);
}

TEST(healing_takes_a_key_from_a_full_pack_and_keeps_it_when_used_up)
{
    static const char *const TOOLS[PACK_KEYS] = {"bomb",       "javelin",     "bow",
                                                 "bolas",      "fire_pot",    "gust_horn",
                                                 "quake_drum", "blink_stone", "flash_powder"};
    Rig *rig = rig_open("panels");
    rig_stage(rig, "@\n", 10, NULL);
    View view = *rig_view(rig);
    PackView pack[PACK_KEYS + 1] = {0};
    for (int i = 0; i <= PACK_KEYS; i++) {
        pack[i].def = content_find(rig->content, SECTION_ITEMS, i < PACK_KEYS ? TOOLS[i] : "healing_draught");
    }
    view.pack.items = pack;
    view.pack.count = COUNT_OF(pack);
    Slots slots = {0};
    slots_update(&slots, &view);
    assert_int_equal(slots_index(&slots, &view, PACK_KEYS), PACK_KEYS);

    view.pack.count--;
    slots_update(&slots, &view);
    slots_update(&slots, &view);
    assert_int_equal(slots_digit(&slots, pack[PACK_KEYS].def), PACK_KEYS);
    rig_close(rig);
}

TEST(with_look_first_an_item_from_the_packs_menu_is_shown_before_it_is_used)
{
    Rig *rig = rig_open("panels");
    rig->settings.look_first = true;
    rig_stage(rig, "@...\n", 10, "vigor_draught");
    rig_tap(rig, 'i');
    rig_tap(rig, KEY_ENTER);
    assert_true(rig_shows(rig, "turn 0"));
    assert_int_equal(rig_prospect(rig)->command.kind, COMMAND_USE);
    rig_tap(rig, KEY_ENTER);
    assert_true(rig_shows(rig, "turn 1"));
    rig_close(rig);
}

TEST(a_hint_goes_with_what_it_told_of)
{
    Rig *rig = rig_open("panels");
    rig->settings.hints_seen &= ~(1U << HINT_FIGHTING);
    rig_stage(rig, "@g\n", 10, NULL);
    assert_int_equal(rig->ui->run.hint.hint, HINT_FIGHTING);
    rig_tap(rig, KEY_RIGHT);
    assert_int_equal(rig_view(rig)->creatures.count, 0);
    assert_int_equal(rig->ui->run.hint.hint, HINT_COUNT);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_covers_a_creature_in_a_crowd_in_any_window),
        cmocka_unit_test(a_creature_off_the_screen_has_a_pointer_that_leads_to_it),
        cmocka_unit_test(what_is_in_sight_is_listed_where_there_is_room_or_while_looking),
        cmocka_unit_test(below_the_first_floor_the_list_of_keys_opens_under_the_mouse),
        cmocka_unit_test(with_a_full_pack_every_button_is_in_the_window),
        cmocka_unit_test(a_used_up_items_key_is_not_given_to_another),
        cmocka_unit_test(healing_takes_a_key_from_a_full_pack_and_keeps_it_when_used_up),
        cmocka_unit_test(with_look_first_an_item_from_the_packs_menu_is_shown_before_it_is_used),
        cmocka_unit_test(a_hint_goes_with_what_it_told_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
