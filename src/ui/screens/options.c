/* The settings that the player can change in the game. */
#include "screens/screens.h"

#include "bindings.h"
#include "shell/heroes.h"

enum {
    PERCENT_STEP = 10
};

static void switch_letters(Ui *ui, int unused)
{
    (void)unused;
    Settings *settings = ui_edit_settings(ui);
    binding_set_letters(settings, settings->letters == LETTERS_VI ? LETTERS_WASD : LETTERS_VI);
}

static void adjust_scale(Ui *ui, int step)
{
    Settings *settings = ui_edit_settings(ui);
    settings->scale = int_clamp(settings->scale + step * PERCENT_STEP, SCALE_MIN, SCALE_MAX);
}

static void turn_dial(int *percent, int step)
{
    *percent = int_clamp(*percent + step * PERCENT_STEP, 0, 100);
}

static void adjust_volume(Ui *ui, int step)
{
    turn_dial(&ui_edit_settings(ui)->volumes.whole, step);
    hearing_add(&ui->run.hearing, SOUND_PICK_UP);
}

static void adjust_effects(Ui *ui, int step)
{
    turn_dial(&ui_edit_settings(ui)->volumes.channels[CHANNEL_EFFECTS], step);
    hearing_add(&ui->run.hearing, SOUND_HIT);
}

static void adjust_ambience(Ui *ui, int step)
{
    turn_dial(&ui_edit_settings(ui)->volumes.channels[CHANNEL_AMBIENCE], step);
}

static void adjust_music(Ui *ui, int step)
{
    turn_dial(&ui_edit_settings(ui)->volumes.channels[CHANNEL_MUSIC], step);
}

static void flip(Ui *ui, int offset)
{
    bool *flag = (bool *)((char *)ui_edit_settings(ui) + offset);
    *flag = !*flag;
    heroes_settle(ui);
}

static void repeat_hints(Ui *ui, int unused)
{
    (void)unused;
    ui_edit_settings(ui)->hints_seen = 0;
    ui_notify(ui, INK_GOOD, "Each hint will appear once more.");
}

static Row *add_dial(Menu *menu, const char *label, int percent, Handler *adjust)
{
    Row *row = menu_add(menu, label, (Choice){adjust, 1});
    row->value = words("%d%%", percent);
    row->control = CONTROL_SLIDER;
    row->level = percent;
    return row;
}

static void add_switch(Menu *menu, const char *label, const Settings *settings, const bool *flag)
{
    const int offset = (int)((const char *)flag - (const char *)settings);
    Row *row = menu_add(menu, label, (Choice){flip, offset});
    row->value = words(*flag ? "on" : "off");
    row->control = CONTROL_SWITCH;
    row->level = *flag;
}

/* Of the row that was added last, if that is the selected one. */
static void explain(const Ui *ui, Menu *menu, const char *text)
{
    if (screen_top(ui)->place.row == menu->rows.count - 1) {
        text_print(menu->note, sizeof menu->note, "%s", text);
    }
}

static void add_controls(const Ui *ui, Menu *menu)
{
    const Settings *settings = ui->setup.settings;
    if (settings->in_hand.device == DEVICE_PAD) {
        menu_add(menu, "Change buttons", (Choice){screen_open, SCREEN_KEYS});
        explain(ui, menu, "Give any action another button.");
    } else if (settings->in_hand.device == DEVICE_KEYBOARD) {
        menu_add(menu, "Letter keys", (Choice){switch_letters, 0})->value = words(
            "%s%s", settings->letters == LETTERS_VI ? "vi: " : "", binding_step_names(settings).straight);
        explain(ui, menu, "The letters that move you. The arrows and the numpad always do.");
        menu_add(menu, "Change keys", (Choice){screen_open, SCREEN_KEYS});
        explain(ui, menu, "Give any action another key.");
        add_switch(menu, "Preview moves", settings, &settings->look_first);
        explain(ui, menu, "In a fight, a key shows what it would do, and acts when pressed again.");
    }
}

static void fill(Ui *ui, Menu *menu)
{
    const Settings *settings = ui->setup.settings;
    *menu = (Menu){words("Options"), .width = 540, .note_height = 20};
    menu_add(menu, "Tile set", (Choice){screen_open, SCREEN_TILESETS})->value =
        words("%s", path_name(ui->tiles.path));
    explain(ui, menu, "Pictures or glyphs, or a set of your own.");
    add_controls(ui, menu);
    add_dial(menu, "Interface scale", settings->scale, adjust_scale)->level =
        (settings->scale - SCALE_MIN) * 100 / (SCALE_MAX - SCALE_MIN);
    explain(ui, menu, "The size of words and panels. The map has its own zoom.");
    add_dial(menu, "Volume", settings->volumes.whole, adjust_volume);
    explain(ui, menu, "Of all sound.");
    add_dial(menu, "Effects volume", settings->volumes.channels[CHANNEL_EFFECTS], adjust_effects);
    explain(ui, menu, "Blows, steps and cries.");
    add_dial(menu, "Ambience volume", settings->volumes.channels[CHANNEL_AMBIENCE], adjust_ambience);
    explain(ui, menu, "The sound of each place.");
    add_dial(menu, "Music volume", settings->volumes.channels[CHANNEL_MUSIC], adjust_music);
    explain(ui, menu, "It rises when a great beast wakes.");
    add_switch(menu, "Full screen", settings, &settings->full_screen);
    explain(ui, menu, "Fills the display.");
    add_switch(menu, "High contrast", settings, &settings->high_contrast);
    explain(ui, menu, "Brighter words and edges, on black.");
    add_switch(menu, "Reduced motion", settings, &settings->reduced_motion);
    explain(ui, menu, "Turns movement and shaking down.");
    add_switch(menu, "Unlock every hero", settings, &settings->all_heroes);
    explain(ui, menu, "Each is otherwise unlocked by a deed, or by a win.");
    menu_add(menu, "Show the hints again", (Choice){repeat_hints, 0});
    explain(ui, menu, "Each hint is otherwise shown only once.");
    menu_add_back(menu);
}

const Screen OPTIONS_SCREEN = {"Options", .fill_menu = fill};
