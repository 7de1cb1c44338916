#include "hud/card.h"

#include "forecast/summary.h"
#include "parts.h"
#include "view_words.h"

#include <ctype.h>

enum {
    /* That a card tells in full. */
    MOST_ATTACKS = 2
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

/* "Head 10 · ▲ high · ♛ head". */
static Words part_line(const CreatureView *creature, const PartDef *part)
{
    const bool is_broken = view_part_is_broken(creature, part);
    const Words health = is_broken ? words_in(INK_DIM, words("broken")) : words_part_health(creature, part);
    Words line = words_in(health.ink, words("%s  %s", words_name(&part->label).text, health.text));
    text_append(line.text, sizeof line.text, "%s%s%s%s",
                view_part_is_hidden(creature, part) ? " · hidden" : "",
                part_is_high(creature, part) ? " · " SIGN_HIGH " high" : "",
                part_is_head(part) ? " · " SIGN_HEAD " goad" : "",
                part_is_handhold(creature, part) ? " · " SIGN_HANDHOLD " hold" : "");
    return line;
}

/* A line for each, and the one that is pointed at in full. */
static void add_parts(Card *card, Topic topic)
{
    const CreatureView *creature = topic.body;
    for (int i = 0; i < named_part_count(creature); i++) {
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
    } else if (named_part_count(topic.body) > 0) {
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

void card_abridge(Card *card, int facts)
{
    card->rules.text[0] = '\0';
    card->flavor = "";
    card->facts.count = int_min(card->facts.count, facts);
    card->is_abridged = true;
}
