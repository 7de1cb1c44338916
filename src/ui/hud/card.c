#include "hud/card.h"

#include "shell/state.h"

#include "underfoot/content/describe.h"

#include <string.h>

enum {
    CARD_WIDTH = 290,
    PADDING = 12,
    ICON = 40,
    MOST_FACTS = 7,
};

typedef struct Card {
    const Label *picture;
    Words title;
    Words subtitle;
    Words facts[MOST_FACTS];
    int fact_count;
    Description rules;
    const char *flavor;
} Card;

Topic topic_at(const View *view, Point cell)
{
    Topic topic = {.body = view_body_at(view, cell)};
    FOR_EACH (const ItemView, item, &view->items) {
        topic.item = topic.body == NULL && point_equal(item->at, cell) ? item->def : topic.item;
    }
    if (topic.body == NULL && topic.item == NULL && terrain_is_known(view->terrain, cell)) {
        topic.terrain = terrain_at(view->terrain, cell);
    }
    FOR_EACH (const MarkView, mark, &view->marks) {
        if (area_has(&mark->cells, cell) && (topic.mark == NULL || mark->turns < topic.mark->turns)) {
            topic.mark = mark;
        }
    }
    return topic;
}

bool has_its_own_ground(const CreatureView *creature)
{
    return creature->mover.weight != 1 || creature->mover.gait == GAIT_SWIM;
}

static void add_fact(Card *card, Ink ink, Words fact)
{
    card->facts[card->fact_count++] = words_in(ink, fact);
}

static bool is_carcass(const View *view, const CreatureView *body)
{
    FOR_EACH (const CreatureView, carcass, &view->carcasses) {
        if (carcass == body) {
            return true;
        }
    }
    return false;
}

static Card creature_card(const CreatureView *creature)
{
    const Label *label = &creature->def->label;
    Card card = {label, words_creature(creature), words_intent(creature),
                 .rules = describe_creature(creature->def, creature->body.size),
                 .flavor = label->description};
    add_fact(&card, INK_TEXT, words("Health %d of %d.", creature->health, creature->max_health));
    if (!creature->is_ally) {
        add_fact(&card, INK_GOOD,
                 words("Your blow does %d%s.", creature->blow_taken,
                       creature->is_armored ? " on the ringed cell" : ""));
    }
    if (creature->is_great_beast) {
        add_fact(&card, INK_GOLD, words("A great beast: it guards a relic."));
    }
    if (has_its_own_ground(creature)) {
        add_fact(&card, INK_AIM, words("It fits only in the blue cells."));
    }
    if (creature->resized_turns > 0) {
        add_fact(&card, INK_AIM,
                 words("Its own size again in %s.", words_count(creature->resized_turns, "turn").text));
    }
    return card;
}

static Card body_card(const View *view, const CreatureView *body)
{
    const Label *label = &body->def->label;
    if (body == &view->hero) {
        Card card = {label, words("You  %s", words_size(body->body.size).text), .flavor = label->description};
        add_fact(&card, INK_TEXT, words("Your blows do %d damage.", body->damage));
        add_fact(&card, INK_DIM, words("Click yourself to wait a turn."));
        return card;
    }
    if (is_carcass(view, body)) {
        Card card = {.title = words("%s carcass", words_name(label).text), .flavor = ""};
        add_fact(&card, INK_TEXT,
                 words("Cover, with %d health. Your blow does %d.", body->health, body->blow_taken));
        return card;
    }
    return creature_card(body);
}

static Card card_for(const View *view, Topic topic)
{
    if (topic.body != NULL) {
        return body_card(view, topic.body);
    }
    const Label *label = topic.item != NULL ? &topic.item->label : &topic.terrain->label;
    return (Card){label, words_name(label),
                  .rules = topic.item != NULL ? describe_item(topic.item) : describe_terrain(topic.terrain),
                  .flavor = label->description};
}

static void draw_paragraph(const Frame *frame, Rect *area, Ink ink, const char *text, int gap)
{
    if (text[0] != '\0') {
        cut_top(area, px(frame, gap));
        Pen pen = frame_pen(frame, TYPE_BODY, ink);
        pen.size = px(frame, 13);
        frame_paragraph(frame, pen, area, text);
    }
}

/* Returns the height that it took. */
static int draw_contents(const Ui *ui, const Frame *frame, Rect area, const Card *card)
{
    const int top = area.y;
    Rect head = cut_top(&area, px(frame, ICON));
    if (card->picture != NULL) {
        frame_icon(frame, ui->tiles.set, cut_left(&head, px(frame, ICON)), card->picture);
        cut_left(&head, px(frame, 10));
    }
    if (card->subtitle.text[0] != '\0') {
        frame_text(frame, frame_pen(frame, TYPE_SMALL, card->subtitle.ink),
                   cut_bottom(&head, head.height / 2), card->subtitle.text);
    }
    const Pen title = frame_pen(frame, TYPE_BOLD, INK_TEXT);
    if (pen_width(&title, card->title.text) <= head.width) {
        frame_text(frame, title, head, card->title.text);
    } else {
        frame_paragraph(frame, title, &area, card->title.text);
    }
    for (int i = 0; i < card->fact_count; i++) {
        draw_paragraph(frame, &area, card->facts[i].ink, card->facts[i].text, i == 0 ? 8 : 2);
    }
    for (const char *rule = card->rules.text; *rule != '\0'; rule += *rule == '\n') {
        const size_t length = strcspn(rule, "\n");
        draw_paragraph(frame, &area, INK_TEXT, words("%.*s", (int)length, rule).text, 7);
        rule += length;
    }
    draw_paragraph(frame, &area, INK_DIM, card->flavor, 8);
    return area.y - top;
}

void card_draw(const Ui *ui, const Frame *frame, Rect map, Point avoid, Topic topic)
{
    if (topic.body == NULL && topic.item == NULL && topic.terrain == NULL) {
        return;
    }
    Card card = card_for(ui_view(ui), topic);
    if (topic.mark != NULL) {
        add_fact(&card, INK_DANGER, words_mark(ui_view(ui), topic.mark));
    }
    const int padding = px(frame, PADDING);
    Rect room = rect_grow(map, -2 * padding);
    const bool is_left = avoid.x < map.x || avoid.x > map.x + map.width * 3 / 5;
    Rect area = (is_left ? cut_left
                         : cut_right)(&room, int_min(px(frame, CARD_WIDTH), map.width * 2 / 5) - 2 * padding);

    /* Measured by drawing it with everything clipped away. */
    const Rect outer = canvas_narrow(frame->canvas, (Rect){0});
    area.height = draw_contents(ui, frame, area, &card);
    frame->canvas->clip = outer;

    if (avoid.x < map.x) {
        area.y = int_max(area.y, int_min(avoid.y, room.y + room.height) - area.height);
    }
    frame_panel(frame, rect_grow(area, padding), INK_LINE);
    draw_contents(ui, frame, area, &card);
}
