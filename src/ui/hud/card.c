#include "hud/card.h"

#include "forecast/summary.h"
#include "holds.h"
#include "phrases.h"
#include "shell/state.h"

#include <ctype.h>
#include <string.h>

enum {
    CARD_WIDTH = 280,
    PADDING = 12,
    ICON = 40,
    PRIZE_ICON = 26,
    /* That a card tells in full. */
    MOST_ATTACKS = 2,
    /* That it keeps when there is no room for more. */
    FEWEST_FACTS = 3,
    PLACES_ACROSS = 12,
};

Topic topic_at(const View *view, Point cell)
{
    Topic topic = {.body = view_body_at(view, cell)};
    const CreatureView *overhead = view_overhead_at(view, cell);
    topic.body = topic.body != NULL ? topic.body : overhead;
    topic.part = topic.body != NULL ? view_part_at(topic.body, cell) : NULL;
    FOR_EACH (const ItemView, item, &view->items) {
        topic.item = topic.body == NULL && point_equal(item->at, cell) ? item->def : topic.item;
    }
    if (topic.body == NULL && topic.item == NULL && terrain_is_known(view->terrain, cell)) {
        topic.terrain = terrain_at(view->terrain, cell);
        topic.stair = view_stair_near(view, rect_around(cell, 0), 0);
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
    array_push(&card->facts, words_in(ink, fact));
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

static void add_statuses(Card *card, const View *view, const CreatureView *creature)
{
    FOR_EACH (const StatusTimer, timer, &creature->statuses) {
        const Words status = words_status(view, timer);
        if (status.text[0] != '\0') {
            add_fact(card, status.ink,
                     words("%s. %s", status.text, words_status_rules(view, creature, timer->def).text));
        }
    }
}

static void add_cooldown(Card *card, const char *what, int turns)
{
    Words line = turns > 0 ? words("%s: ready in %s.", what, words_count(turns, "turn").text)
                           : words("%s: ready.", what);
    line.text[0] = (char)toupper((unsigned char)line.text[0]);
    add_fact(card, turns > 0 ? INK_DIM : INK_DANGER, line);
}

static void add_plans(Card *card, const CreatureView *creature, const Prospect *waiting)
{
    const Words plan = waiting != NULL ? summary_plan(waiting, creature) : (Words){0};
    if (plan.text[0] != '\0') {
        add_fact(card, plan.ink, words("If you wait, it %s.", plan.text));
    }
    if (card->is_abridged && creature->attack != NULL) {
        add_fact(card, INK_DANGER,
                 words("%s", describe_attack(creature->def, creature->body.size, creature->attack).text));
    }
    for (int i = 0; i < creature->def->attacks.count && !card->is_abridged; i++) {
        const AttackDef *attack = &creature->def->attacks.items[i];
        if (attack != creature->attack) {
            add_cooldown(card, attack->verb, creature->ready_in[i]);
        }
    }
    if (creature->def->spell.every > 0 && !view_part_is_broken(creature, creature->def->spell.part)) {
        add_cooldown(card, words_spell(&creature->def->spell).text, creature->spell_ready_in);
    }
    const Words rage = words_rage(creature);
    if (rage.text[0] != '\0') {
        add_fact(card, rage.ink, words("%s.", rage.text));
    }
}

static bool has_named_parts(const CreatureView *creature)
{
    return creature->wounds != NULL && creature->def->named_parts > 0;
}

/* "Head 10 · ▲ high · ♛ head". */
static Words part_line(const CreatureView *creature, const PartDef *part)
{
    const bool is_broken = view_part_is_broken(creature, part);
    const Words health = is_broken ? words_in(INK_DIM, words("broken")) : words_part_health(creature, part);
    Words line = words_in(health.ink, words("%s  %s", words_name(&part->label).text, health.text));
    const Words signs = words_part_signs(creature, part);
    text_append(line.text, sizeof line.text, "%s%s%s%s",
                view_part_is_hidden(creature, part) ? " · hidden" : "",
                strstr(signs.text, SIGN_HIGH) != NULL ? " · " SIGN_HIGH " high" : "",
                strstr(signs.text, SIGN_HEAD) != NULL ? " · " SIGN_HEAD " goad" : "",
                strstr(signs.text, SIGN_HANDHOLD) != NULL ? " · " SIGN_HANDHOLD " hold" : "");
    return line;
}

/* A line for each, and the one that is pointed at in full. */
static void add_parts(Card *card, Topic topic)
{
    const CreatureView *creature = topic.body;
    for (int i = 0; has_named_parts(creature) && i < creature->def->named_parts; i++) {
        const PartDef *part = &creature->def->parts.items[i];
        const Words line = part_line(creature, part);
        const bool is_pointed = part == topic.part;
        add_fact(card, is_pointed ? INK_GOLD : line.ink, words("%s %s", is_pointed ? "▸" : "•", line.text));
        if (is_pointed) {
            add_fact(card, INK_GOLD, words("%s", describe_part(creature->def, part).text));
        }
    }
}

/* What the aimed item would do to it, or else a blow. */
static void add_result(Card *card, Topic topic)
{
    if (topic.aimed != NULL) {
        array_push(&card->facts, summary_result(topic.aimed, topic.body));
    } else if (has_named_parts(topic.body)) {
        const CreatureDef *def = topic.body->def;
        const bool is_named = topic.part != NULL && topic.part < def->parts.items + def->named_parts;
        add_fact(card, INK_GOOD,
                 is_named ? words("Your blow does %d here.",
                                  topic.body->blow_taken_on[topic.part - def->parts.items])
                          : words("Your blow does %d to its hide.", topic.body->blow_taken));
    } else if (!topic.body->is_ally) {
        add_fact(card, INK_GOOD,
                 words("Your blow does %d%s.", topic.body->blow_taken,
                       topic.body->is_armored ? " on the ringed cell" : ""));
    }
}

static void add_variant(Card *card, const CreatureDef *creature)
{
    if (creature->variant != NULL && creature->variant->label.description[0] != '\0') {
        add_fact(card, INK_GOLD, words("%s", creature->variant->label.description));
    }
}

static Card creature_card(const View *view, Topic topic)
{
    const CreatureView *creature = topic.body;
    const Label *label = &creature->def->label;
    Card card = {label, words_creature(creature), words_intent(view, creature), .flavor = "",
                 .is_of_creature = true};
    card.is_abridged = creature->def->named_parts > 0 || creature->def->attacks.count > MOST_ATTACKS;
    /* While aiming it is the map that matters, so the card is kept short. */
    if (topic.aimed == NULL && !card.is_abridged) {
        card.rules = describe_creature(creature->def, creature->body.size);
        card.flavor = label->description;
    }
    add_fact(&card, INK_TEXT, words("Health %d of %d.", creature->health, creature->max_health));
    add_variant(&card, creature->def);
    add_result(&card, topic);
    add_plans(&card, creature, topic.waiting);
    add_statuses(&card, view, creature);
    if (creature->can_be_climbed) {
        add_fact(&card, INK_AIM,
                 words("You can climb it now%s.", has_icy_part(creature) ? ", where it is not icy" : ""));
    }
    if (creature->is_great_beast) {
        add_fact(&card, INK_GOLD,
                 words("A great beast: it guards %s.", creature->is_guardian ? "the amulet" : "a relic"));
    }
    if (has_its_own_ground(creature) && topic.aimed == NULL && view->mount == 0) {
        add_fact(&card, INK_AIM, words("It fits only in the blue cells."));
    }
    if (creature->resized_turns > 0) {
        add_fact(&card, INK_AIM,
                 words("Its own size again in %s.", words_count(creature->resized_turns, "turn").text));
    }
    if (topic.aimed == NULL) {
        add_parts(&card, topic);
    }
    return card;
}

static Card prop_card(const View *view, const CreatureView *prop)
{
    const Label *label = &prop->def->label;
    Card card = {label, words_name(label), .rules = describe_prop(prop->def), .flavor = label->description};
    if (prop->intent == INTENT_WINDING_UP) {
        card.subtitle = words_intent(view, prop);
    }
    if (prop->def->health < HEALTH_MAX) {
        add_fact(&card, INK_TEXT, words("Health %d of %d.", prop->health, prop->max_health));
    }
    return card;
}

static Card body_card(const View *view, Topic topic)
{
    const CreatureView *body = topic.body;
    const Label *label = &body->def->label;
    if (body == &view->hero) {
        Card card = {label, words("You  %s", words_size(body->body.size).text), .flavor = label->description};
        add_fact(&card, INK_TEXT,
                 words("Your blows do %d damage, and you see %d cells.", body->damage, view->sight_range));
        if (body->def->skills.count > 0) {
            add_fact(&card, INK_AIM, words("Skills cost nerve. Dodge a marked attack to regain it."));
        }
        add_statuses(&card, view, body);
        add_fact(&card, INK_DIM,
                 words("Click or tap yourself on the map to %s.",
                       view->is_on_stairs ? "take the stairs" : "wait a turn"));
        return card;
    }
    if (body->def->is_prop) {
        return prop_card(view, body);
    }
    if (is_carcass(view, body)) {
        Card card = {.title = words("%s carcass", words_name(label).text), .flavor = ""};
        add_fact(&card, INK_TEXT, words("Cover, with %d health. It cannot be resized.", body->health));
        add_result(&card, topic);
        return card;
    }
    return creature_card(view, topic);
}

static Card sign_card(const TerrainDef *stairs, const Destination *to)
{
    Card card = {to->beast != NULL ? &to->beast->label : &stairs->label,
                 words("%s", to->floor->label.name),
                 words_in(INK_DIM, words("Stairs to floor %d", to->floor->depth)),
                 .rules = describe_terrain(stairs),
                 .flavor = to->floor->label.description,
                 .prize = to->prize};
    if (to->beast != NULL) {
        add_fact(&card, INK_DANGER, words("Great beast: %s.", to->beast->label.name));
        add_variant(&card, to->beast);
    }
    return card;
}

static Card thing_card(Topic topic)
{
    if (topic.stair != NULL) {
        return sign_card(topic.terrain, &topic.stair->to);
    }
    const Label *label = topic.item != NULL ? &topic.item->label : &topic.terrain->label;
    return (Card){label, words_name(label),
                  .rules = topic.item != NULL ? describe_item(topic.item) : describe_terrain(topic.terrain),
                  .flavor = label->description};
}

Card card_for(const View *view, Topic topic)
{
    Card card = topic.body != NULL ? body_card(view, topic) : thing_card(topic);
    if (topic.mark != NULL) {
        add_fact(&card, INK_DANGER, words_mark(view, topic.mark));
    }
    return card;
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

static void draw_prize(const Ui *ui, const Frame *frame, Rect *area, const ItemDef *prize)
{
    cut_top(area, px(frame, 6));
    Rect row = cut_top(area, px(frame, PRIZE_ICON));
    frame_icon(frame, ui->tiles.set, cut_left(&row, row.height), &prize->label);
    cut_left(&row, px(frame, 8));
    const Words kind = words_reward(prize);
    frame_text(frame, frame_pen(frame, TYPE_SMALL_BOLD, kind.ink), row,
               words("%s: %s", kind.text, prize->label.name).text);
}

/* The picture, with the title and the subtitle wrapped beside it. */
static void draw_head(const Ui *ui, const Frame *frame, Rect *area, const Card *card)
{
    const int side = px(frame, ICON);
    Rect text = *area;
    if (card->picture != NULL) {
        frame_icon(frame, ui->tiles.set, (Rect){area->x, area->y, side, side}, card->picture);
        cut_left(&text, side + px(frame, 10));
    }
    Pen title = frame_pen(frame, TYPE_HEADING, INK_GOLD);
    if (pen_width(&title, card->title.text) > text.width) {
        title.size = title.size * 5 / 6;
    }
    const Pen subtitle = frame_pen(frame, TYPE_SMALL, card->subtitle.ink);
    const bool has_subtitle = card->subtitle.text[0] != '\0';
    const int height = pen_wrapped_height(&title, text.width, card->title.text) +
                       (has_subtitle ? pen_wrapped_height(&subtitle, text.width, card->subtitle.text) : 0);
    cut_top(&text, int_max(0, side - height) / 2);
    frame_paragraph(frame, title, &text, card->title.text);
    frame_paragraph(frame, subtitle, &text, card->subtitle.text);
    cut_top(area, int_max(side, height));
}

/* Returns the height that it took. */
static int draw_contents(const Ui *ui, const Frame *frame, Rect area, const Card *card)
{
    const int top = area.y;
    draw_head(ui, frame, &area, card);
    for (int i = 0; i < card->facts.count; i++) {
        draw_paragraph(frame, &area, card->facts.items[i].ink, card->facts.items[i].text, i == 0 ? 8 : 2);
    }
    if (card->prize != NULL) {
        draw_prize(ui, frame, &area, card->prize);
    }
    for (const char *rule = card->rules.text; *rule != '\0'; rule += *rule == '\n') {
        const size_t length = strcspn(rule, "\n");
        draw_paragraph(frame, &area, INK_TEXT, words("%.*s", (int)length, rule).text, 7);
        rule += length;
    }
    draw_paragraph(frame, &area, INK_DIM, card->flavor, 8);
    if (card->is_abridged && screen_top(ui)->id != SCREEN_AIM) {
        static const Phrase MORE = {"{help} or right click: all its rules", "{pack}: all its rules",
                                    "Tap here for all its rules"};
        draw_paragraph(frame, &area, INK_DIM, phrase_words(ui->setup.settings, MORE).text, 8);
    }
    return area.y - top;
}

/* Of all the places in the room, the one that hides least, and by choice is near the one preferred. */
static Rect clearest_place(const Clutter *clutter, Rect room, Rect preferred)
{
    const Extent spare = {int_max(0, room.width - preferred.width),
                          int_max(0, room.height - preferred.height)};
    preferred.x = int_clamp(preferred.x, room.x, room.x + spare.width);
    preferred.y = int_clamp(preferred.y, room.y, room.y + spare.height);
    Rect best = preferred;
    int64_t least = INT64_MAX;
    const Rect steps = {0, 0, PLACES_ACROSS + 2, PLACES_ACROSS + 2};
    FOR_EACH_CELL (step, steps) {
        Rect area = preferred;
        area.x = step.x > PLACES_ACROSS ? area.x : room.x + spare.width * step.x / PLACES_ACROSS;
        area.y = step.y > PLACES_ACROSS ? area.y : room.y + spare.height * step.y / PLACES_ACROSS;
        const int straying = abs(area.x - preferred.x) + abs(area.y - preferred.y);
        const int64_t cost = clutter_cost(clutter, area) + (int64_t)straying * area.width / 4 +
                             (clutter_meets(clutter, area, SIGHT_BODY) ? INT64_MAX / 2 : 0);
        best = cost < least ? area : best;
        least = cost < least ? cost : least;
    }
    return best;
}

static Rect find_place(const Ui *ui, const Frame *frame, const Clutter *clutter, const Card *card, Point near)
{
    const int padding = px(frame, PADDING);
    const Rect room = rect_grow(frame_is_handheld(frame) ? rect_union((Rect){0, 0, 1, 1}, ui->camera.clear)
                                                         : canvas_bounds(frame->canvas),
                                -padding);
    Rect area = {
        0, 0, frame->is_phone ? px(frame, CARD_WIDTH) : int_min(px(frame, CARD_WIDTH), room.width * 3 / 10),
        room.height};
    /* Measured by drawing it with everything clipped away. */
    const Rect outer = canvas_narrow(frame->canvas, (Rect){0});
    area.height = draw_contents(ui, frame, rect_grow(area, -padding), card) + 2 * padding;
    frame->canvas->clip = outer;
    area.x = near.x - area.width / 2;
    area.y = near.y - area.height / 2;
    return clearest_place(clutter, room, area);
}

void card_abridge(Card *card, int facts)
{
    card->rules.text[0] = '\0';
    card->flavor = "";
    card->facts.count = int_min(card->facts.count, facts);
    card->is_abridged = true;
}

Rect card_place(const Ui *ui, const Frame *frame, const Clutter *clutter, Card *card, Point near)
{
    Rect area = find_place(ui, frame, clutter, card, near);
    const bool is_too_tall = area.height > frame->canvas->height - 2 * px(frame, PADDING);
    if (card->is_of_creature && (is_too_tall || clutter_meets(clutter, area, SIGHT_BODY))) {
        card_abridge(card, FEWEST_FACTS);
        area = find_place(ui, frame, clutter, card, near);
    }
    return area;
}

void card_draw(const Ui *ui, const Frame *frame, Rect area, const Card *card)
{
    frame_panel(frame, area, INK_LINE);
    draw_contents(ui, frame, rect_grow(area, -px(frame, PADDING)), card);
}
