#include "underfoot/sim/challenge.h"

#include "underfoot/content/fields.h"

enum {
    GOAL_MAX_BYTES = 100
};

static const Field CHALLENGE_FIELDS[] = {
    FIELD(Challenge, goal, read_text, .max = GOAL_MAX_BYTES, .required = true),
    FIELD(Challenge, par, read_int, .min = 1, .max = PAR_MAX, .required = true),
    FIELD(Challenge, hint, read_prompt_text),
    FIELD(Challenge, moral, read_prompt_text),
    FIELD(Challenge, prompts, LIST_OF(Prompt, read_struct), .schema = &PROMPT_SCHEMA),
    FIELD(Challenge, kill, LIST_OF(const CreatureDef *, read_creature)),
    FIELD_AS("break", Challenge, parts, LIST_OF(const char *, read_text)),
    FIELD(Challenge, escape, read_bool),
    FIELD(Challenge, spare, LIST_OF(const CreatureDef *, read_creature)),
    FIELD(Challenge, unhurt, read_bool),
    {0},
};

static void check_challenge(Reader *reader, const YamlNode *node, void *value)
{
    const Challenge *challenge = value;
    if (challenge->kill.count == 0 && challenge->parts.count == 0 && !challenge->escape) {
        reader_fail(reader, node, "nothing wins it; give it 'kill', 'break' or 'escape'");
    }
}

static const Challenge DEFAULTS = {.hint = "This trial has no hint."};

const Schema CHALLENGE_SCHEMA = {CHALLENGE_FIELDS, sizeof(Challenge), &DEFAULTS, check_challenge};

/* By id, since what a shipped creature summons is never the scenario's own copy. */
static int count_living(const View *all, const CreatureKinds *kinds)
{
    int count = 0;
    FOR_EACH (const CreatureView, creature, &all->creatures) {
        for (int i = 0; i < kinds->count; i++) {
            count += text_same(creature->def->label.id, kinds->items[i]->label.id);
        }
    }
    return count;
}

static bool has_whole_part(const View *all, const char *id)
{
    FOR_EACH (const CreatureView, creature, &all->creatures) {
        FOR_EACH (const PartDef, part, &creature->def->parts) {
            if (text_same(part->label.id, id) && !view_part_is_broken(creature, part)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_on_stairs(const View *all)
{
    const Cells cells = body_cells(&all->hero.body);
    FOR_EACH (const Point, cell, &cells) {
        if (all->mount == 0 && terrain_at(all->terrain, *cell)->ground == GROUND_STAIRS) {
            return true;
        }
    }
    return false;
}

static bool is_met(const Challenge *challenge, const View *all)
{
    for (int i = 0; i < challenge->parts.count; i++) {
        if (has_whole_part(all, challenge->parts.items[i])) {
            return false;
        }
    }
    return count_living(all, &challenge->kill) == 0 && (!challenge->escape || is_on_stairs(all));
}

Outset challenge_outset(const Challenge *challenge, const View *all)
{
    return (Outset){all->turn, all->hero.health, count_living(all, &challenge->spare)};
}

Verdict challenge_verdict(const Challenge *challenge, Outset outset, const View *all)
{
    if (all->state == STATE_GAME_OVER) {
        return VERDICT_DEAD;
    }
    if (challenge->unhurt && all->hero.health < outset.health) {
        return VERDICT_HURT;
    }
    if (count_living(all, &challenge->spare) < outset.spared) {
        return VERDICT_NOT_SPARED;
    }
    if (is_met(challenge, all)) {
        return VERDICT_WON;
    }
    return all->state == STATE_AWAITING_INPUT ? VERDICT_OPEN : VERDICT_ENDED;
}

static void check_present(const CreatureKinds *kinds, const View *all, Reader *reader, const YamlNode *node)
{
    for (int i = 0; i < kinds->count; i++) {
        if (count_living(all, &(CreatureKinds){&kinds->items[i], 1}) == 0) {
            reader_fail(reader, node, "there is no '%s' in the room", kinds->items[i]->label.id);
        }
    }
}

void challenge_check_room(const Challenge *challenge, const View *all, Reader *reader, const YamlNode *node)
{
    check_present(&challenge->kill, all, reader, yaml_find(node, "kill"));
    check_present(&challenge->spare, all, reader, yaml_find(node, "spare"));
    for (int i = 0; i < challenge->parts.count; i++) {
        if (!has_whole_part(all, challenge->parts.items[i])) {
            reader_fail(reader, yaml_find(node, "break"), "nothing in the room has a whole '%s'",
                        challenge->parts.items[i]);
        }
    }
    bool has_stairs = false;
    FOR_EACH_CELL (cell, terrain_bounds(all->terrain)) {
        has_stairs |= terrain_at(all->terrain, cell)->ground == GROUND_STAIRS;
    }
    if (challenge->escape && !has_stairs) {
        reader_fail(reader, yaml_find(node, "escape"), "the map has no stairs, '>'");
    }
    if (all->state != STATE_AWAITING_INPUT) {
        reader_fail(reader, node, "the game is over by the end of the steps");
    }
}
