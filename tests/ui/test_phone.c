/* Every screen on a phone, either way up. */
#include "rig.h"

#include "hud/actions.h"
#include "phrases.h"
#include "shell/runs.h"
#include "shell/trials.h"

#include <string.h>

static const struct {
    Extent points;
    int ratio;
} PHONES[] = {{{390, 844}, 300}, {{844, 390}, 200}, {{360, 640}, 200}, {{667, 375}, 200}};

static const char FIGHT[] = "..........\n"
                            ".k@O......\n"
                            "..g.......\n"
                            "..........\n";

static bool acts(const Hotspot *hotspot)
{
    return hotspot->click.run != NULL && rect_area(hotspot->area) > 0;
}

/* Those of the screens beneath are hidden by one that covers the frame. */
static int first_live_hotspot(const Rig *rig)
{
    int first = 0;
    for (int i = 0; i < rig->ui->hotspots.count; i++) {
        first =
            rect_area(rig->ui->hotspots.items[i].area) == rect_area(canvas_bounds(&rig->canvas)) ? i : first;
    }
    return first;
}

static void check_targets(Rig *rig)
{
    rig_draw(rig);
    const Hotspots *all = &rig->ui->hotspots;
    const int least = FINGER_POINTS * rig->ui->pixel_ratio / 100;
    int count = 0;
    for (int i = first_live_hotspot(rig); i < all->count; i++) {
        Rect area = rect_intersection(all->items[i].area, canvas_bounds(&rig->canvas));
        bool is_clear = area.width >= least && area.height >= least;
        for (int later = i + 1; later < all->count; later++) {
            is_clear &= !acts(&all->items[later]) || !rects_meet(area, all->items[later].area);
        }
        if (acts(&all->items[i]) && !is_clear) {
            fail_msg("%s, %d wide: the target of %dx%d at %d, %d is small or covered",
                     ui_caption(rig->ui).text, rig->canvas.width, area.width, area.height, area.x, area.y);
        }
        count += acts(&all->items[i]);
    }
    assert_true(count > 0);
}

static void check_screen(Rig *rig, ScreenId id)
{
    screen_open(rig->ui, (int)id);
    check_targets(rig);
    screen_top(rig->ui)->place.rows_scrolled = screen_top(rig->ui)->place.part_scrolled = 10000;
    check_targets(rig);
    screen_close(rig->ui, 0);
}

static bool needs_a_moment_of_its_own(ScreenId id)
{
    return id == SCREEN_TRIAL_PAUSE || id == SCREEN_VERDICT || id == SCREEN_RELICS || id == SCREEN_FORK ||
           id == SCREEN_CONFIRM || id == SCREEN_REPLAY;
}

static void check_screens(Rig *rig)
{
    Ui *ui = rig->ui;
    rig_stage(rig, FIGHT, 10, "bomb");
    ui->maneuvers = maneuvers_list(rig->game);
    for (ScreenId id = 0; id < SCREEN_COUNT; id++) {
        ui->aimed = hud_skill(rig_view(rig), ACTION_FIRST_SKILL);
        ui->abridged = view_body_at(rig_view(rig), (Point){3, 1})->id;
        if (!needs_a_moment_of_its_own(id)) {
            check_screen(rig, id);
        }
    }
    rig_stage(rig, "@G\n", 10, NULL);
    for (int blows = 0; blows < 9 && screen_top(ui)->id != SCREEN_RELICS; blows++) {
        run_step(&ui->run, EAST);
        rig_draw(rig);
    }
    check_screen(rig, SCREEN_RELICS);
    check_screen(rig, SCREEN_FORK);
    check_screen(rig, SCREEN_CONFIRM);
    trials_start(ui, 0);
    check_targets(rig);
    check_screen(rig, SCREEN_TRIAL_PAUSE);
    check_screen(rig, SCREEN_VERDICT);
    rig_replay(rig, "walk.yaml", "map: '@..'\nsteps: [move e]\n");
    check_targets(rig);
}

TEST(a_finger_can_hit_every_target_of_every_screen)
{
    Rig *rig = rig_open("phone");
    rig_list_mods(rig);
    rig_drop_atlas(rig);
    rig->settings.in_hand.device = DEVICE_TOUCH;
    for (int i = 0; i < COUNT_OF(PHONES); i++) {
        rig_resize(rig, PHONES[i].points, PHONES[i].ratio);
        rig->canvas.clip = (Rect){0};
        check_screens(rig);
    }
    rig_close(rig);
}

static void assert_names_no_key(const char *text, InputDevice device)
{
    static const char *const WORDS[] = {"Enter",  "Esc",    "Tab",     "lick", "mouse",
                                        "arrows", "numpad", "oint at", " keys"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (strstr(text, WORDS[i]) != NULL || (device == DEVICE_TOUCH && strstr(text, "ress ") != NULL)) {
            fail_msg("device %d is told: %s", device, text);
        }
    }
}

TEST(no_hint_or_prompt_names_a_key_to_one_who_has_none)
{
    Rig *rig = rig_open("phone");
    screen_open(rig->ui, SCREEN_TRIALS);
    for (InputDevice device = DEVICE_PAD; device <= DEVICE_TOUCH; device++) {
        rig->settings.in_hand.device = device;
        for (Hint hint = 0; hint < HINT_COUNT; hint++) {
            assert_names_no_key(hint_words(&rig->settings, hint).text, device);
        }
        FOR_EACH (const ListedTrial, entry, &rig->ui->trials.entries) {
            FOR_EACH (const Prompt, prompt, &trial_challenge(entry->trial)->prompts) {
                assert_names_no_key(phrase_words(&rig->settings, prompt->phrase).text, device);
            }
        }
    }
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finger_can_hit_every_target_of_every_screen),
        cmocka_unit_test(no_hint_or_prompt_names_a_key_to_one_who_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
