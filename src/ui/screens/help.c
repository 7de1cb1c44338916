/* How to play, in pages. */
#include "screens/screens.h"

#include "bindings.h"
#include "frame_widgets.h"
#include "phrases.h"
#include "shell/state.h"
#include "widgets/typeset.h"

enum {
    TIP_WIDTH = 340,
    PICTURE_SIDE = 58,
    TAB_HEIGHT = 28,
    GAP = 10,
};

typedef struct Tip {
    const char *sprite; /* of its picture, which content that lacks it goes without */
    const char *heading;
    Phrase text;
} Tip;

static const Tip RULES[] = {
    {"sword",
     "No dice",
     {.keys = "Step into a creature to strike it. A pointed number is a blow that is coming; labels say "
              "what follows if you wait."}},
    {"spyglass",
     "Forecast",
     {"Point at a move, or aim an item, to see all that it leads to. The option Preview moves does the "
      "same for the keys.",
      "Pick a direction, or aim an item, to see all that it leads to before you confirm it.",
      "Tap a cell, or aim an item, to see all that it leads to. A second tap does it."}},
    {"hourglass",
     "Marks",
     {.keys =
          "A marked attack stripes the cells that it will hit, friend or foe. The number is the moves that "
          "you have left."}},
    {"duelist_ring",
     "Openings",
     {.keys = "A missed swing or charge leaves the attacker stunned, taking double damage. A missed throw "
              "seldom does."}},
    {"growth_draught",
     "Size",
     {.keys =
          "A body goes only where all of it fits, and never cuts a corner. The large wade and stride over "
          "gaps; the tiny slip through cracks."}},
    {"ogre",
     "Giants are tools",
     {.keys = "Bait one into crushing a pack, breaking a wall or bringing down a bridge."}},
    {"healing_draught",
     "No resting",
     {.keys = "Health never comes back by itself. A floor's great beast guards a relic."}},
};

static const Tip POINTING[] = {
    {"iron_boots",
     "Diagonals",
     {.keys =
          "The numpad; Home, End, Page Up and Page Down; or Left and Right with Shift (up) or Ctrl (down)."}},
    {"bomb",
     "Items",
     {.keys = "1 to 9 use the pack. To aim, move the cursor or press Tab, then Enter or the number again."}},
    {"spyglass",
     "Point",
     {.keys = "See a card for anything, the route there, and what a step, a blow or an item would do."}},
    {"javelin", "Click", {.keys = "Travel or attack. Click yourself to wait, and the log to read it all."}},
    {"map_scroll", "Wheel, right click", {.keys = "Zoom; and go back, or open the menu."}},
    {"wall_seed", "Seeds", {.keys = "Ctrl+C copies the run's seed, and Ctrl+V pastes one into a menu."}},
    {"hero",
     "Tile sets",
     {.keys = "Drop a glyph sheet, a font or a folder of sprites on the window to play with it."}},
};

static const Tip GIANTS[] = {
    {"mammoth",
     "Parts",
     {.keys = "Pips on a giant are the health of the part there, which breaks at none. Strike a " SIGN_HIGH
              " high one from on top, or once the giant has toppled."}},
    {"hook",
     "Climb",
     {"Beside a giant that is stunned, toppled or asleep, press {maneuver} twice. {maneuver} and a direction "
      "also shoves a small creature.",
      .touch = "Beside a giant that is stunned, toppled or asleep, tap Climb twice. The same button shoves a "
               "small creature."}},
    {"leap",
     "Ride",
     {"Steps cross its body, or leave it. {maneuver} twice stabs, for double. Dodge its marks: a shake "
      "spares the " SIGN_HANDHOLD " handholds.",
      .touch =
          "Steps cross its body, or leave it. Tap Ride twice to stab, for double. Dodge its marks: a shake "
          "spares the " SIGN_HANDHOLD " handholds."}},
    {"taunt",
     "Goad",
     {"From its " SIGN_HEAD " head, {maneuver} and a direction makes it attack that way.",
      .touch =
          "From its " SIGN_HEAD " head, tap Ride, and then an arrow twice, to make it attack that way."}},
    {"powder_keg",
     "Props",
     {"Step into one to shove it. Point at it first, to see what it does and where.",
      .pad = "Step into one to shove it. The forecast shows what it will do, and where."}},
    {"cyclops",
     "Grudges",
     {.keys = "A giant turns on whatever hurts it. A jagged arrow shows whom it is after."}},
    {"dive",
     "Skills",
     {"{first_skill} and {second_skill} cost nerve ◆, which comes back when you dodge a marked attack.",
      .touch = "They cost nerve ◆, which comes back when you dodge a marked attack."}},
};

static const Tip STEERING[] = {
    {"iron_boots",
     "Moving",
     {.keys = "The left stick or the d-pad picks a direction, and {confirm} takes it. Hold {confirm} to walk "
              "while no foe is near."}},
    {"sword",
     "Again",
     {.keys = "The direction stays picked, so {confirm} strikes again. {back} puts it away."}},
    {"bomb",
     "Items and skills",
     {.keys = "{pack} opens the pack. To aim, move the cursor or press {look}, then {confirm}."}},
    {"spyglass",
     "Looking",
     {.keys = "{look} shows a card for each thing in sight, and {confirm} travels there."}},
    {"map_scroll", "Right stick", {.keys = "Up and down zoom, or scroll a list."}},
    {"hero",
     "The rest",
     {.keys = "With nothing picked, {back} lists every action. Options can change the buttons."}},
};

static const Tip TOUCHING[] = {
    {"spyglass",
     "Tap",
     {.keys = "See a card for anything, the route there, and what a step, a blow or an item would do."}},
    {"javelin", "Tap again", {.keys = "Travel, strike or use it. Any tap stops a journey."}},
    {"map_scroll", "Drag and pinch", {.keys = "Look around, or scroll a list; and zoom."}},
    {"bomb",
     "Aiming",
     {.keys = "Tap a cell to aim there, and again to use the item or the skill. Back puts it away."}},
    {"hourglass",
     "Waiting",
     {.keys = "With nothing tapped, the forecast is of waiting, and one tap on Wait does it."}},
    {"ogre", "Rules", {.keys = "Tap the foot of a giant's card for its parts and attacks."}},
    {"hero", "More", {.keys = "It lists the map, past messages and every other action."}},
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
    const int columns = int_clamp(area.width / px(frame, TIP_WIDTH), 1, 2);
    const int rows = (count + columns - 1) / columns;
    const int gap = px(frame, GAP);
    const Extent cell = {(area.width + gap) / columns, (area.height + gap) / rows};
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
        frame_page(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), &tip,
                   phrase_words(frame->settings, tips[i].text).text);
    }
}

static void draw_rules(Ui *ui, const Frame *frame, Rect area)
{
    draw_tips(ui, frame, area, RULES, COUNT_OF(RULES));
}

static void draw_giants(Ui *ui, const Frame *frame, Rect area)
{
    draw_tips(ui, frame, area, GIANTS, COUNT_OF(GIANTS));
}

static void draw_pointing(Ui *ui, const Frame *frame, Rect area)
{
    draw_tips(ui, frame, area, POINTING, COUNT_OF(POINTING));
}

static void draw_steering(Ui *ui, const Frame *frame, Rect area)
{
    draw_tips(ui, frame, area, STEERING, COUNT_OF(STEERING));
}

static void draw_touching(Ui *ui, const Frame *frame, Rect area)
{
    draw_tips(ui, frame, area, TOUCHING, COUNT_OF(TOUCHING));
}

static void draw_keys(Ui *ui, const Frame *frame, Rect area)
{
    Action listed[ACTION_LIMIT];
    int count = 0;
    for (Action action = 0; action < (frame_device(frame) == DEVICE_PAD ? ACTION_LIMIT : ACTION_COUNT);
         action++) {
        if (binding_cap(ui->setup.settings, action).text[0] != '\0') {
            listed[count++] = action;
        }
    }
    const int columns = frame->is_phone ? 2 : 3;
    const int rows = (count + columns - 1) / columns;
    const int width = area.width / columns;
    for (int i = 0; i < count; i++) {
        Rect cell = {area.x + i / rows * width, area.y + i % rows * area.height / rows, width,
                     area.height / rows};
        frame_keycap(frame, &cell, binding_cap(ui->setup.settings, listed[i]).text);
        frame_text(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), cell, action_label(listed[i]));
    }
}

typedef struct HelpPage {
    const char *title;
    const char *short_title;
    MenuPainter *draw;
} HelpPage;

static const HelpPage RULES_PAGE = {"The rules", "Rules", draw_rules};
static const HelpPage GIANTS_PAGE = {"Giants and the room", "Giants", draw_giants};
static const HelpPage KEYS_PAGE = {"Keys", "Keys", draw_keys};
static const HelpPage MOUSE_PAGE = {"More keys, and the mouse", "Mouse", draw_pointing};
static const HelpPage BUTTONS_PAGE = {"Buttons", "Buttons", draw_keys};
static const HelpPage PAD_PAGE = {"The gamepad", "Gamepad", draw_steering};
static const HelpPage TOUCH_PAGE = {"Touch", "Touch", draw_touching};

typedef struct HelpPages {
    const HelpPage *items[4];
    int count;
} HelpPages;

static HelpPages pages_for(const Ui *ui)
{
    static const HelpPages PAGES[] = {
        [DEVICE_KEYBOARD] = {{&RULES_PAGE, &GIANTS_PAGE, &KEYS_PAGE, &MOUSE_PAGE}, 4},
        [DEVICE_PAD] = {{&RULES_PAGE, &GIANTS_PAGE, &BUTTONS_PAGE, &PAD_PAGE}, 4},
        [DEVICE_TOUCH] = {{&RULES_PAGE, &GIANTS_PAGE, &TOUCH_PAGE}, 3},
    };
    return PAGES[ui->setup.settings->in_hand.device];
}

static int shown_page(const Ui *ui)
{
    return tab_shown(screen_top(ui)->page, pages_for(ui).count);
}

static void draw_body(Ui *ui, const Frame *frame, Rect area)
{
    const HelpPages pages = pages_for(ui);
    const char *names[COUNT_OF(pages.items)];
    for (int i = 0; i < pages.count; i++) {
        names[i] = frame->is_phone ? pages.items[i]->short_title : pages.items[i]->title;
    }
    typeset_tabs(frame, cut_top(&area, px_to_hit(frame, TAB_HEIGHT)),
                 &(Tabs){names, pages.count, shown_page(ui), screen_turn_to});
    cut_top(&area, px(frame, GAP + 4));
    pages.items[shown_page(ui)]->draw(ui, frame, area);
}

static void turn_to_top_of(Ui *ui, int page)
{
    screen_turn_to(ui, page);
    screen_top(ui)->place.part_scrolled = 0;
}

static void fill(Ui *ui, Menu *menu)
{
    const int page = shown_page(ui);
    *menu = (Menu){words("How to play"),        .draw_body = draw_body, .body_height = 410,
                   .phone_heights = {640, 560}, .width = 940,           .has_bar = true};
    const bool is_of_keys = page > 1 && ui->setup.settings->in_hand.device == DEVICE_KEYBOARD;
    const Words lead = is_of_keys ? words("The arrows and the numpad also move you. Esc opens the menu.")
                                  : words_goal(ui->setup.content);
    text_print(menu->text, sizeof menu->text, "%s", lead.text);
    row_show_key(menu_add(menu, "Next page", (Choice){turn_to_top_of, page + 1}), "▶");
    menu_add_back(menu);
}

static bool take_input(Ui *ui, const Input *input, Action action)
{
    return screen_take_page_turn(ui, input, action) || screen_toggle(ui, input, action == ACTION_HELP);
}

const Screen HELP_SCREEN = {"Help", .fill_menu = fill, .take_input = take_input, .has_pages = true};
