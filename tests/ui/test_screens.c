/* The cards, the endings and the bestiary's pages, by keys and by mouse. */
#include "rig.h"

#include "shell/tiles.h"

static void resize(Rig *rig, int width, int height)
{
    canvas_free(&rig->canvas);
    rig->canvas = canvas_new(width, height);
}

static void click(Rig *rig, Point at)
{
    rig_send(rig, (Input){.kind = INPUT_CLICK, .at = at});
}

static void know_every_creature(Rig *rig)
{
    screen_open(rig->ui, SCREEN_BESTIARY);
    rig->ui->records.bestiary.count = 0;
    for (int i = 0; i < content_count(rig->content, SECTION_CREATURES); i++) {
        const Acquaintance known = {.def = content_at(rig->content, SECTION_CREATURES, i)};
        array_push(&rig->ui->records.bestiary, known);
    }
}

TEST(the_titles_scene_follows_its_first_frame_unasked_and_is_then_still)
{
    Rig *rig = rig_open("screens");
    ui_draw(rig->ui, &rig->canvas);
    const uint64_t first = rig_frame_hash(rig);
    assert_true(ui_is_moving(rig->ui));
    rig_draw(rig);
    assert_int_not_equal(rig_frame_hash(rig), first);
    assert_false(ui_is_moving(rig->ui));
    rig_close(rig);
}

TEST(a_launch_into_a_run_gains_its_scenery_unasked)
{
    Rig *rig = rig_open("screens");
    ui_start_run(rig->ui, 1);
    ui_draw(rig->ui, &rig->canvas);
    const uint64_t first = rig_frame_hash(rig);
    assert_true(rig->ui->owes_frame);
    ui_draw(rig->ui, &rig->canvas);
    assert_int_not_equal(rig_frame_hash(rig), first);
    assert_false(rig->ui->owes_frame);
    rig_close(rig);
}

TEST(the_arrows_and_the_mouse_choose_among_relics)
{
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        Rig *rig = rig_open("screens");
        rig_stage(rig, "#####\n#@G.#\n#####\n", 10, NULL);
        rig_tap(rig, KEY_RIGHT);
        const ItemDef *last = rig_view(rig)->offer.items[2];
        if (by_mouse) {
            click(rig, (Point){rig->canvas.width * 4 / 5, rig->canvas.height / 2});
        } else {
            rig_tap(rig, KEY_LEFT);
            rig_tap(rig, KEY_ENTER);
        }
        assert_int_equal(rig_view(rig)->pack.count, 1);
        assert_ptr_equal(rig_view(rig)->pack.items[0].def, last);
        rig_close(rig);
    }
}

TEST(one_click_chooses_a_heros_card_and_a_second_begins)
{
    Rig *rig = rig_open("screens");
    rig->settings.all_heroes = true;
    const Point last_card = {rig->canvas.width * 7 / 8, rig->canvas.height / 2};
    rig_tap(rig, '2');
    click(rig, last_card);
    assert_null(rig->ui->run.game);
    click(rig, last_card);
    assert_ptr_equal(rig_view(rig)->hero.def, content_hero(rig->content, 3));
    rig_close(rig);
}

TEST(an_ending_pictures_the_killer_and_can_look_back_at_the_map)
{
    static const char *const MAPS[] = {"#####\n#g@g#\n#####\n", "#####\n#o@o#\n#####\n"};
    uint64_t scenes[COUNT_OF(MAPS)] = {0};
    Rig *rig = rig_open("screens");
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        rig_stage(rig, MAPS[i], 1, NULL);
        for (int turn = 0; turn < 5 && !rig_shows(rig, "Game over"); turn++) {
            run_play(&rig->ui->run, (Command){.kind = COMMAND_WAIT});
            rig_draw(rig);
        }
        FOR_EACH_CELL (at, ((Rect){100, 300, 200, 100})) {
            scenes[i] += *canvas_at(&rig->canvas, at.x, at.y);
        }
    }
    assert_int_not_equal(scenes[0], scenes[1]);
    rig_tap(rig, '8');
    assert_true(rig_shows(rig, "The last moment"));
    rig_tap(rig, KEY_ENTER);
    assert_true(rig_shows(rig, "Game over"));
    rig_close(rig);
}

TEST(a_creatures_leaves_turn_by_key_and_by_tab)
{
    Rig *rig = rig_open("screens");
    screen_open(rig->ui, SCREEN_BESTIARY);
    const Acquaintance mammoth = {.def = content_find(rig->content, SECTION_CREATURES, "mammoth")};
    array_push(&rig->ui->records.bestiary, mammoth);
    rig_draw(rig);
    const uint64_t first = rig_frame_hash(rig);
    rig_tap(rig, KEY_RIGHT);
    const uint64_t second = rig_frame_hash(rig);
    assert_int_not_equal(first, second);
    rig_tap(rig, KEY_LEFT);
    assert_int_equal(rig_frame_hash(rig), first);
    rig_press(rig, (Choice){screen_turn_to, 1});
    assert_int_equal(rig_frame_hash(rig), second);
    rig_close(rig);
}

static void assert_buttons_are_on_the_frame(Rig *rig)
{
    rig_draw(rig);
    FOR_EACH (const Hotspot, hotspot, &rig->ui->hotspots) {
        const Rect shown = rect_intersection(hotspot->area, canvas_bounds(&rig->canvas));
        assert_memory_equal(&shown, &hotspot->area, sizeof shown);
    }
}

TEST(every_page_fits_the_smallest_window_in_every_set)
{
    static const char *const SETS[] = {"illustrated", "square", "terminal"};
    static const ScreenId PAGES[] = {SCREEN_TITLE, SCREEN_NEW_RUN, SCREEN_ENDING, SCREEN_PAUSE,
                                     SCREEN_PACK,  SCREEN_HELP,    SCREEN_OPTIONS};
    Rig *rig = rig_open("screens");
    resize(rig, 640, 480);
    rig_stage(rig, "#####\n#@.G#\n#####\n", 10, "bomb");
    for (int set = 0; set < COUNT_OF(SETS); set++) {
        Problems problems = {0};
        assert_true(tiles_use(rig->ui, words(ASSETS_DIR "/tilesets/%s", SETS[set]).text, &problems));
        for (int i = 0; i < COUNT_OF(PAGES); i++) {
            screen_open(rig->ui, (int)PAGES[i]);
            assert_buttons_are_on_the_frame(rig);
            screen_close(rig->ui, 0);
        }
        know_every_creature(rig);
        for (int row = set; row < rig->ui->records.bestiary.count; row += COUNT_OF(SETS)) {
            screen_top(rig->ui)->place.row = row;
            assert_buttons_are_on_the_frame(rig);
        }
        screen_close(rig->ui, 0);
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_titles_scene_follows_its_first_frame_unasked_and_is_then_still),
        cmocka_unit_test(a_launch_into_a_run_gains_its_scenery_unasked),
        cmocka_unit_test(the_arrows_and_the_mouse_choose_among_relics),
        cmocka_unit_test(one_click_chooses_a_heros_card_and_a_second_begins),
        cmocka_unit_test(an_ending_pictures_the_killer_and_can_look_back_at_the_map),
        cmocka_unit_test(a_creatures_leaves_turn_by_key_and_by_tab),
        cmocka_unit_test(every_page_fits_the_smallest_window_in_every_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
