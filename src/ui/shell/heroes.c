#include "shell/heroes.h"

enum {
    MOST_SHOWN = 4,
    GAP = 8,
    PORTRAIT = 64,
    SKILL_ICON = 30,
    /* Narrower cards give only the names of the skills. */
    WORDY_WIDTH = 170,
};

int heroes_count(const Content *content)
{
    int count = 1; /* any content has the first */
    while (content_hero(content, count) != NULL) {
        count++;
    }
    return count;
}

static void choose(Ui *ui, int index)
{
    ui->hero = index;
}

static void draw_skill(Ui *ui, const Frame *frame, Rect area, const ItemDef *skill, bool is_wordy)
{
    Rect icon = cut_left(&area, int_min(px(frame, SKILL_ICON), area.width / 4));
    frame_icon(frame, ui->tiles.set, cut_top(&icon, icon.width), &skill->label);
    cut_left(&area, px(frame, 5));
    frame_text(frame, frame_pen(frame, TYPE_SMALL_BOLD, INK_AIM),
               cut_top(&area, is_wordy ? px(frame, 15) : icon.width), words_name(&skill->label).text);
    if (is_wordy) {
        frame_page(frame, frame_pen(frame, TYPE_SMALL, INK_DIM), &area, skill->label.description);
    }
}

static void draw_card(Ui *ui, const Frame *frame, Rect area, int index)
{
    const CreatureDef *hero = content_hero(ui->setup.content, index);
    const bool is_chosen = index == ui->hero;
    const bool is_hovered = frame_hotspot(frame, (Hotspot){area, .click = {choose, index}});
    const bool is_wordy = area.width >= px(frame, WORDY_WIDTH);
    draw_box(frame->canvas, area, px(frame, 6), frame_color(frame, is_chosen ? INK_RAISED : INK_PANEL), FULL);
    draw_frame(frame->canvas, area, px(frame, 6), px(frame, is_chosen ? 3 : 1),
               frame_color(frame, is_chosen || is_hovered ? INK_GOLD : INK_LINE), FULL);
    area = rect_grow(area, -px(frame, GAP));
    Rect head = cut_top(&area, area.height * 9 / 20);
    const Pen name = frame_pen(frame, TYPE_BOLD, is_chosen ? INK_GOLD : INK_TEXT);
    if (is_wordy) {
        frame_icon(frame, ui->tiles.set, cut_left(&head, px(frame, PORTRAIT)), &hero->label);
        cut_left(&head, px(frame, 4));
        frame_text(frame, name, cut_top(&head, px(frame, 20)), words_name(&hero->label).text);
        frame_page(frame, frame_pen(frame, TYPE_SMALL, INK_TEXT), &head, hero->label.description);
    } else {
        frame_text_centered(frame, name, cut_bottom(&head, px(frame, 20)), words_name(&hero->label).text);
        frame_icon(frame, ui->tiles.set, head, &hero->label);
    }
    cut_top(&area, px(frame, 4));
    const int height = area.height / SKILLS_MAX;
    for (int i = 0; i < hero->skills.count; i++) {
        draw_skill(ui, frame, cut_top(&area, height), hero->skills.items[i], is_wordy);
    }
}

void heroes_draw(Ui *ui, const Frame *frame, Rect area)
{
    const int count = heroes_count(ui->setup.content);
    const int shown = int_min(count, MOST_SHOWN);
    const int first = int_clamp(ui->hero - shown / 2, 0, count - shown);
    const int gap = px(frame, GAP);
    const int width = (area.width - (MOST_SHOWN - 1) * gap) / MOST_SHOWN;
    cut_left(&area, (MOST_SHOWN - shown) * (width + gap) / 2);
    for (int i = 0; i < shown && int_min(width, area.height) > px(frame, PORTRAIT); i++) {
        draw_card(ui, frame, cut_left(&area, width), first + i);
        cut_left(&area, gap);
    }
}

bool heroes_take_input(Ui *ui, const Input *input, Action action)
{
    if ((action != ACTION_WEST && action != ACTION_EAST) || input->repeat) {
        return false;
    }
    const int count = heroes_count(ui->setup.content);
    choose(ui, (ui->hero + (action == ACTION_EAST ? 1 : count - 1)) % count);
    return true;
}
