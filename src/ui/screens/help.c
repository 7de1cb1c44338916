/* How to play, in pages. The screen's value is the page. */
#include "screens/screens.h"

#include "bindings.h"
#include "shell/state.h"

typedef struct Tip {
    const char *heading;
    const char *text;
} Tip;

static const Tip RULES[] = {
    {"No dice", "Step into a creature to strike it. A pointed number is a blow that is coming; labels say "
                "what follows if you wait."},
    {"Forecast",
     "Point at a move, or aim an item, to see all that it leads to. Look before you leap does the "
     "same for the keys."},
    {"Marks",
     "A marked attack stripes the cells that it will hit, friend or foe. The number is the moves that "
     "you have left."},
    {"Openings", "A missed swing or charge leaves the attacker stunned, taking double damage. A missed throw "
                 "seldom does."},
    {"Size", "A body goes only where all of it fits, and never cuts a corner. The large wade and stride over "
             "gaps; the tiny slip through cracks."},
    {"Giants are tools", "Bait one into crushing a pack, breaking a wall or bringing down a bridge."},
    {"No resting", "Health never comes back by itself. A floor's great beast guards a relic."},
};

static const Tip POINTING[] = {
    {"Diagonals",
     "The numpad; Home, End, Page Up and Page Down; or Left and Right with Shift (up) or Ctrl (down)."},
    {"Items", "1 to 9 use the pack. To aim, move the cursor or press Tab, then Enter or the number again."},
    {"Point", "See a card for anything, the route there, and what a step, a blow or an item would do."},
    {"Click", "Travel or attack. Click yourself to wait, and the log to read it all."},
    {"Wheel, right click", "Zoom; and go back, or open the menu."},
    {"Seeds", "Ctrl+C copies the run's seed, and Ctrl+V pastes one into a menu."},
    {"Tile sets", "Drop a glyph sheet, a font or a folder of sprites on the window to play with it."},
};

static void draw_tips(const Frame *frame, Rect area, const Tip *tips, int count)
{
    const int height = area.height / count;
    for (int i = 0; i < count; i++) {
        Rect row = cut_top(&area, height);
        Rect heading = cut_left(&row, px(frame, 160));
        frame_paragraph(frame, frame_pen(frame, TYPE_BOLD, INK_TEXT), &heading, tips[i].heading);
        frame_paragraph(frame, frame_pen(frame, TYPE_BODY, INK_DIM), &row, tips[i].text);
    }
}

static void draw_rules(Ui *ui, const Frame *frame, Rect area)
{
    (void)ui;
    draw_tips(frame, area, RULES, COUNT_OF(RULES));
}

static void draw_giants(Ui *ui, const Frame *frame, Rect area)
{
    const Settings *settings = ui->setup.settings;
    const KeyName key = binding_name(settings, ACTION_MANEUVER);
    const Words climbing = words("Beside a giant that is stunned, toppled or asleep, press %s twice. %s and "
                                 "a direction also shoves a small creature.",
                                 key.text, key.text);
    const Words riding =
        words("Steps cross its body, or leave it. %s twice stabs, for double. Dodge its marks: a shake "
              "spares the " SIGN_HANDHOLD " handholds.",
              key.text);
    const Words goading =
        words("From its " SIGN_HEAD " head, %s and a direction makes it attack that way.", key.text);
    const Words skills = words("%s and %s cost nerve ◆, which comes back when you dodge a marked attack.",
                               binding_name(settings, ACTION_FIRST_SKILL).text,
                               binding_name(settings, ACTION_SECOND_SKILL).text);
    const Tip tips[] = {
        {"Parts",
         "Each number on a giant is a part's health, in brackets while another hides it. Strike a " SIGN_HIGH
         " high one from on top, or once the giant has toppled."},
        {"Climb", climbing.text},
        {"Ride", riding.text},
        {"Goad", goading.text},
        {"Props", "Step into one to shove it. Point at it first, to see what it does and where."},
        {"Grudges", "A giant turns on whatever hurts it. A jagged arrow shows whom it is after."},
        {"Skills", skills.text},
    };
    draw_tips(frame, area, tips, COUNT_OF(tips));
}

static void draw_pointing(Ui *ui, const Frame *frame, Rect area)
{
    (void)ui;
    draw_tips(frame, area, POINTING, COUNT_OF(POINTING));
}

static void draw_keys(Ui *ui, const Frame *frame, Rect area)
{
    const int rows = (ACTION_COUNT + 2) / 3;
    const int width = area.width / ((ACTION_COUNT + rows - 1) / rows);
    for (int action = 0; action < ACTION_COUNT; action++) {
        Rect cell = {area.x + action / rows * width, area.y + action % rows * area.height / rows, width,
                     area.height / rows};
        frame_keycap(frame, &cell, binding_name(ui->setup.settings, (Action)action).text);
        frame_text(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), cell, action_label((Action)action));
    }
}

static const struct {
    const char *title;
    void (*draw)(Ui *ui, const Frame *frame, Rect area);
} PAGES[] = {{"How to play", draw_rules},
             {"Giants and the room", draw_giants},
             {"Keys", draw_keys},
             {"More keys, and the mouse", draw_pointing}};

static void turn_page(Ui *ui, int step)
{
    screen_top(ui)->value = (screen_top(ui)->value + step + COUNT_OF(PAGES)) % COUNT_OF(PAGES);
}

static void fill(Ui *ui, Menu *menu)
{
    const int page = screen_top(ui)->value;
    *menu = (Menu){words("%s", PAGES[page].title), .draw_body = PAGES[page].draw, .body_height = 320,
                   .width = 740};
    const Words lead = page <= 1 ? words_goal(ui->setup.content)
                                 : words("The arrows and the numpad also move you. Esc opens the menu.");
    text_print(menu->text, sizeof menu->text, "%s", lead.text);
    Row *row = menu_add(menu, words("Next: %s", PAGES[(page + 1) % COUNT_OF(PAGES)].title).text,
                        (Choice){turn_page, 1});
    row->value = words("%d of %d", page + 1, COUNT_OF(PAGES));
    row->adjusts = true;
    menu_add_back(menu);
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    return screen_toggle(ui, input, action == ACTION_HELP);
}

const Screen HELP_SCREEN = {"Help", .fill_menu = fill, .take_input = take_input};
