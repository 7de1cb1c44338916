#include "widgets/creature_page.h"

#include "widgets/anatomy_chart.h"
#include "widgets/attack_diagram.h"
#include "widgets/typeset.h"
#include "words.h"

#include "underfoot/content/describe.h"

enum {
    ATTACK_WIDTH = 295,
    ATTACK_HEIGHT = 84,
    DIAGRAM_WIDTH = 84,
    TAB_WIDTH = 110,
    TAB_HEIGHT = 26,
    GAP = 8,
    /* On a phone. */
    PHONE_ATTACK_ROWS = 3,
    PHONE_WORDS_HEIGHT = PHONE_ATTACK_ROWS * ATTACK_HEIGHT + FINGER_POINTS + 2 * GAP,
    LISTED_PART_HEIGHT = 76,
    SIDE_PART_HEIGHT = 125,
    FEW_ATTACKS = 2, /* so few start level with the top of the picture */
};

/* The attacks come first, in a grid. The habits share their last leaf, if it has room. */
typedef struct Leaves {
    int columns;
    int per_leaf;
    int of_attacks;
    int count;
} Leaves;

static Leaves count_leaves(const CreaturePage *page, const Frame *frame, Rect area, const char *habits)
{
    const int attacks = page->creature->is_prop ? 0 : page->creature->attacks.count;
    const int columns = int_max(1, area.width / px(frame, ATTACK_WIDTH));
    const int per_leaf = columns * int_max(1, area.height / px(frame, ATTACK_HEIGHT));
    const int of_attacks = (attacks + per_leaf - 1) / per_leaf;
    const int last_rows = (attacks - (of_attacks - 1) * per_leaf + columns - 1) / columns;
    const Pen pen = frame_pen(frame, TYPE_BODY, INK_TEXT);
    const bool shares = of_attacks > 0 && pen_wrapped_height(&pen, area.width, habits) <=
                                              area.height - last_rows * px(frame, ATTACK_HEIGHT);
    return (Leaves){columns, per_leaf, of_attacks, of_attacks + !shares};
}

static void draw_tabs(const CreaturePage *page, const Frame *frame, Rect area, Leaves leaves, int shown)
{
    if (leaves.count == 1) {
        typeset_caption(frame, &area, leaves.of_attacks > 0 ? "Attacks and habits" : "Habits");
        return;
    }
    const char *names[ATTACKS_MAX + USUAL_ANSWERS + 1];
    Words numbers[COUNT_OF(names)];
    for (int leaf = 0; leaf < leaves.count; leaf++) {
        numbers[leaf] = leaf == 0 ? words("Attacks") : words("Page %d", leaf + 1);
        names[leaf] = leaf < leaves.of_attacks ? numbers[leaf].text : "Habits";
    }
    typeset_tabs(frame, cut_left(&area, int_min(leaves.count * px(frame, TAB_WIDTH), area.width * 9 / 10)),
                 &(Tabs){names, leaves.count, shown, page->turn_to});
    cut_left(&area, px(frame, GAP));
    frame_text(frame, frame_pen(frame, TYPE_SMALL, INK_DIM), area,
               frame_device(frame) == DEVICE_TOUCH ? "" : "◀ ▶");
}

static void draw_attack(const CreaturePage *page, const Frame *frame, Rect area, const AttackDef *attack)
{
    cut_bottom(&area, px(frame, 6));
    cut_right(&area, px(frame, GAP));
    attack_diagram_draw(frame, cut_left(&area, px(frame, DIAGRAM_WIDTH)), page->content, page->creature,
                        attack);
    cut_left(&area, px(frame, GAP));
    frame_text(frame, frame_pen(frame, TYPE_BOLD, INK_DANGER), cut_top(&area, px(frame, 18)),
               words_name(&(Label){.name = attack->verb}).text);
    frame_page(frame, frame_pen(frame, TYPE_SMALL, INK_TEXT), &area,
               describe_unnamed_attack(page->creature, page->size, attack).text);
}

/* Cuts their rows off the top of `area`. */
static void draw_attacks(const CreaturePage *page, const Frame *frame, Rect *area, Leaves leaves, int leaf)
{
    const int first = leaf * leaves.per_leaf;
    const int end = int_min(first + leaves.per_leaf, page->creature->attacks.count);
    Rect row = {0};
    for (int i = first; i < end; i++) {
        if (i % leaves.columns == 0) {
            row = cut_top(area, px(frame, ATTACK_HEIGHT));
        }
        draw_attack(page, frame, cut_left(&row, area->width / leaves.columns),
                    &page->creature->attacks.items[i]);
    }
}

/* The words go under a picture whose parts need its sides, and otherwise beside it. */
static Rect cut_words(const CreaturePage *page, const Frame *frame, Rect *area)
{
    const int row = px(frame, ATTACK_HEIGHT);
    if (anatomy_count_parts(page->creature) == 0 && !(frame->is_phone && frame_is_upright(frame))) {
        Rect beside = cut_right(area, area->width * 11 / 20);
        cut_top(&beside, page->creature->attacks.count <= FEW_ATTACKS ? beside.height / 4 : 0);
        return beside;
    }
    const int rows = frame->is_phone ? PHONE_ATTACK_ROWS : int_max(1, area->height * 9 / 20 / row);
    return cut_bottom(area, rows * row + px_to_hit(frame, TAB_HEIGHT) + px(frame, 2 * GAP));
}

int creature_page_phone_height(const CreatureDef *creature, bool is_upright)
{
    const int parts = anatomy_count_parts(creature);
    if (is_upright) {
        return ANATOMY_PICTURE_HEIGHT + parts * LISTED_PART_HEIGHT + PHONE_WORDS_HEIGHT;
    }
    const int chart = int_max(ANATOMY_PICTURE_HEIGHT, (parts + 1) / 2 * SIDE_PART_HEIGHT);
    return chart + (parts > 0 ? PHONE_WORDS_HEIGHT : FINGER_POINTS);
}

void creature_page_draw(const CreaturePage *page, const Frame *frame, Rect area)
{
    Rect lower = cut_words(page, frame, &area);
    cut_top(&lower, px(frame, GAP));
    const Rect tabs = cut_top(&lower, px_to_hit(frame, TAB_HEIGHT));
    cut_top(&lower, px(frame, GAP));
    anatomy_chart_draw(frame, page->tiles, area, page->creature, page->content->hero);

    const Description habits = describe_habits(page->creature, page->size);
    const Leaves leaves = count_leaves(page, frame, lower, habits.text);
    const int leaf = tab_shown(page->leaf, leaves.count);
    draw_tabs(page, frame, tabs, leaves, leaf);
    if (leaf < leaves.of_attacks) {
        draw_attacks(page, frame, &lower, leaves, leaf);
    }
    if (leaf == leaves.count - 1) {
        frame_page(frame, frame_pen(frame, TYPE_BODY, INK_TEXT), &lower, habits.text);
    }
}
