/* How to play, in pages. */
#include "screens/screens.h"

#include "bindings.h"
#include "shell/state.h"
#include "widgets/typeset.h"

enum {
    TIP_COLUMNS = 2,
    PICTURE_SIDE = 58,
    TAB_HEIGHT = 28,
    GAP = 10,
};

typedef struct Tip {
    const char *sprite; /* of its picture, which content that lacks it goes without */
    const char *heading;
    const char *text;
} Tip;

static const Tip RULES[] = {
    {"sword", "No dice",
     "Step into a creature to strike it. A pointed number is a blow that is coming; labels say "
     "what follows if you wait."},
    {"spyglass", "Forecast",
     "Point at a move, or aim an item, to see all that it leads to. Look before you leap does the "
     "same for the keys."},
    {"hourglass", "Marks",
     "A marked attack stripes the cells that it will hit, friend or foe. The number is the moves that "
     "you have left."},
    {"duelist_ring", "Openings",
     "A missed swing or charge leaves the attacker stunned, taking double damage. A missed throw "
     "seldom does."},
    {"growth_draught", "Size",
     "A body goes only where all of it fits, and never cuts a corner. The large wade and stride over "
     "gaps; the tiny slip through cracks."},
    {"ogre", "Giants are tools", "Bait one into crushing a pack, breaking a wall or bringing down a bridge."},
    {"healing_draught", "No resting",
     "Health never comes back by itself. A floor's great beast guards a relic."},
};

static const Tip POINTING[] = {
    {"iron_boots", "Diagonals",
     "The numpad; Home, End, Page Up and Page Down; or Left and Right with Shift (up) or Ctrl (down)."},
    {"bomb", "Items",
     "1 to 9 use the pack. To aim, move the cursor or press Tab, then Enter or the number again."},
    {"spyglass", "Point",
     "See a card for anything, the route there, and what a step, a blow or an item would do."},
    {"javelin", "Click", "Travel or attack. Click yourself to wait, and the log to read it all."},
    {"map_scroll", "Wheel, right click", "Zoom; and go back, or open the menu."},
    {"wall_seed", "Seeds", "Ctrl+C copies the run's seed, and Ctrl+V pastes one into a menu."},
    {"hero", "Tile sets", "Drop a glyph sheet, a font or a folder of sprites on the window to play with it."},
};

static const Label *find_picture(const Content *content, const char *id)
{
    const Label *label = NULL;
    for (Section section = SECTION_CREATURES; section <= SECTION_SKILLS && label == NULL; section++) {
        label = content_find(content, section, id);
    }
    return label;
}

static void draw_tips(Ui *ui, const Frame *frame, Rect area, const Tip *tips, int count)
{
    const int rows = (count + TIP_COLUMNS - 1) / TIP_COLUMNS;
    const int gap = px(frame, GAP);
    const Extent cell = {(area.width + gap) / TIP_COLUMNS, (area.height + gap) / rows};
    for (int i = 0; i < count; i++) {
        Rect tip = {area.x + i / rows * cell.width, area.y + i % rows * cell.height, cell.width - gap,
                    cell.height - gap / 2};
        Rect slot = cut_left(&tip, int_min(px(frame, PICTURE_SIDE), tip.height));
        const Label *picture = find_picture(ui->setup.content, tips[i].sprite);
        slot.height = slot.width;
        if (picture != NULL) {
            frame_slot(frame, slot, INK_LINE, false);
            frame_icon(frame, ui->tiles.set, rect_grow(slot, -px(frame, 4)), picture);
        }
        cut_left(&tip, gap);
        frame_text(frame, frame_pen(frame, TYPE_BOLD, INK_GOLD), cut_top(&tip, px(frame, 19)),
                   tips[i].heading);
        frame_page(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), &tip, tips[i].text);
    }
}

static void draw_rules(Ui *ui, const Frame *frame, Rect area)
{
    draw_tips(ui, frame, area, RULES, COUNT_OF(RULES));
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
        {"mammoth", "Parts",
         "Each number on a giant is a part's health, in brackets while another hides it. Strike a " SIGN_HIGH
         " high one from on top, or once the giant has toppled."},
        {"hook", "Climb", climbing.text},
        {"leap", "Ride", riding.text},
        {"taunt", "Goad", goading.text},
        {"powder_keg", "Props",
         "Step into one to shove it. Point at it first, to see what it does and where."},
        {"cyclops", "Grudges", "A giant turns on whatever hurts it. A jagged arrow shows whom it is after."},
        {"dive", "Skills", skills.text},
    };
    draw_tips(ui, frame, area, tips, COUNT_OF(tips));
}

static void draw_pointing(Ui *ui, const Frame *frame, Rect area)
{
    draw_tips(ui, frame, area, POINTING, COUNT_OF(POINTING));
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
    MenuPainter *draw;
} PAGES[] = {{"The rules", draw_rules},
             {"Giants and the room", draw_giants},
             {"Keys", draw_keys},
             {"More keys, and the mouse", draw_pointing}};

static int shown_page(const Ui *ui)
{
    return tab_shown(screen_top(ui)->page, COUNT_OF(PAGES));
}

static void draw_body(Ui *ui, const Frame *frame, Rect area)
{
    const char *names[COUNT_OF(PAGES)];
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        names[i] = PAGES[i].title;
    }
    typeset_tabs(frame, cut_top(&area, px(frame, TAB_HEIGHT)),
                 &(Tabs){names, COUNT_OF(PAGES), shown_page(ui), screen_turn_to});
    cut_top(&area, px(frame, GAP + 4));
    PAGES[shown_page(ui)].draw(ui, frame, area);
}

static void fill(Ui *ui, Menu *menu)
{
    const int page = shown_page(ui);
    *menu = (Menu){words("How to play"), .draw_body = draw_body, .body_height = 410, .width = 940,
                   .has_bar = true};
    const Words lead = page <= 1 ? words_goal(ui->setup.content)
                                 : words("The arrows and the numpad also move you. Esc opens the menu.");
    text_print(menu->text, sizeof menu->text, "%s", lead.text);
    row_show_key(menu_add(menu, "Next page", (Choice){screen_turn_to, page + 1}), "▶");
    menu_add_back(menu);
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    return screen_take_page_turn(ui, input, action) || screen_toggle(ui, input, action == ACTION_HELP);
}

const Screen HELP_SCREEN = {"Help", .fill_menu = fill, .take_input = take_input};
