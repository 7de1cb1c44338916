#include "random_mod.h"

#include "underfoot/base/file.h"
#include "underfoot/base/macros.h"
#include "underfoot/base/text.h"
#include "underfoot/content/trigger.h"

#define PICK(rng, list) ((list)[rng_below(rng, COUNT_OF(list))])
#define OCCASION_KEY(name, key, ...) #key,
#define CONDITION_KEY(key, ...) #key,

static const char *const WHENS[] = {OCCASIONS(OCCASION_KEY)};
static const char *const IFS[] = {CONDITIONS(CONDITION_KEY)};
static const char *const COMMON_WHENS[] = {"hurt", "disturbed", "moved", "died", "turn"};
static const char *const FLAGS[] = {"grounded", "lame", "blind", "held"};

/* A '?' stands for the number of one of the mod's kinds. */
static const char *const STEPS[] = {
    "damage: 1?",
    "damage: 2",
    "heal: 2",
    "fortify: 1",
    "resize: tiny, turns: 3",
    "resize: 3x2, turns: 2",
    "grow: 1, turns: 3",
    "swap: true",
    "pull: true",
    "knockback: 3",
    "stun: 2",
    "hold: 2",
    "haste: 2",
    "status: status?, turns: 4",
    "topple: 2",
    "lure: 3",
    "fling: 3",
    "provoke: 3",
    "baffle: true",
    "tame: true",
    "nerve: 1",
    "gain: item?",
    "breaks: true",
    "raise: fire, turns: 3",
    "raise: ice, turns: 5",
    "raise: chasm, turns: 2",
    "raise: raised_wall, turns: 2",
    "blink: true",
    "summon: beast?",
    "place: prop0",
    "place: prop1",
    "roll: 3",
    "quake: true",
    "dive: true",
    "mount: true",
    "taunt: true",
    "shift: true, turns: 3",
    "hurl: 2",
};

static void add_numbered(TextBuffer *yaml, Rng *rng, const char *text)
{
    for (; *text != '\0'; text++) {
        text_add(yaml, "%c", *text == '?' ? '0' + rng_below(rng, MOD_KINDS) : *text);
    }
}

static void add_effect(TextBuffer *yaml, Rng *rng, bool may_be_spent)
{
    static const char *const RECIPIENTS[] = {"", "on: self, ", "on: other, ", "radius: 2, ",
                                             "on: ahead, length: 3, "};
    text_add(yaml, "[");
    for (int steps = rng_between(rng, 1, 3); steps > 0; steps--) {
        text_add(yaml, "{%s", PICK(rng, RECIPIENTS));
        add_numbered(yaml, rng, PICK(rng, STEPS));
        text_add(yaml, "}, ");
    }
    text_add(yaml, "%s]", may_be_spent && rng_percent(rng, 30) ? "{spent: true}" : "");
}

static void add_triggers(TextBuffer *yaml, Rng *rng, bool may_be_spent)
{
    text_add(yaml, "    triggers:\n");
    for (int triggers = rng_between(rng, 1, 3); triggers > 0; triggers--) {
        text_add(yaml, "      - {when: %s, verb: stirs, ",
                 rng_percent(rng, 50) ? PICK(rng, WHENS) : PICK(rng, COMMON_WHENS));
        if (rng_percent(rng, 25)) {
            text_add(yaml, "%s: ", rng_percent(rng, 50) ? "if" : "unless");
            text_add(yaml, "%s, ", PICK(rng, IFS));
        }
        text_add(yaml, "do: ");
        add_effect(yaml, rng, may_be_spent);
        text_add(yaml, "}\n");
    }
}

/* One for each column of the body. */
static void add_parts(TextBuffer *yaml, Rng *rng, int width, int height)
{
    static const char *const TRAITS[] = {"high", "head", "handhold", "thick", "icy"};
    static const char *const EXTRAS[] = {"armor: 1", "tender: 2", "most: 2", "trophy: item?"};
    text_add(yaml, "    parts:\n");
    for (int x = 0; x < width; x++) {
        text_add(yaml, "      part%d: {cells: [[%d, %d]], ", x, x, rng_below(rng, height));
        text_add(yaml, "health: %d, ", rng_between(rng, 1, 4));
        text_add(yaml, "traits: [%s], ", PICK(rng, TRAITS));
        text_add(yaml, "leaves: [%s], %s", PICK(rng, FLAGS), x == 2 ? "under: part0, " : "");
        add_numbered(yaml, rng, PICK(rng, EXTRAS));
        text_add(yaml, ", broken: ");
        add_effect(yaml, rng, false);
        text_add(yaml, "}\n");
    }
}

static void add_beast(TextBuffer *yaml, Rng *rng, int number)
{
    static const char *const HABITS[] = {"moves: fly", "speed: fast", "faces: west",
                                         "crush: 2",   "carcass: 3",  "side: hero"};
    static const char *const ATTACKS[] = {"stomp", "sweep", "throw", "breath", "shot", "charge"};
    const int width = rng_between(rng, 2, 3);
    const int height = rng_between(rng, 1, 3);
    text_add(yaml, "  beast%d:\n    glyph: B\n    ai: chase\n    traits: [climbable, grudges]\n", number);
    text_add(yaml, "    size: %dx%d\n    health: %d\n", width, height, rng_between(rng, 5, 40));
    text_add(yaml, "    %s\n", PICK(rng, HABITS));
    add_parts(yaml, rng, width, height);
    text_add(yaml, "    attacks:\n");
    for (int i = 0; i < 2; i++) {
        text_add(yaml, "      - {kind: %s, range: 3, %s: part1, effect: ", PICK(rng, ATTACKS),
                 i == 0 ? "part" : "without");
        add_effect(yaml, rng, false);
        text_add(yaml, "}\n");
    }
    add_triggers(yaml, rng, true);
}

static void add_prop(TextBuffer *yaml, Rng *rng, int number)
{
    static const char *const TRAITS[] = {"", "fixed", "flammable", "bait"};
    const bool hangs = rng_percent(rng, 40);
    text_add(yaml, "  prop%d:\n    glyph: P\n    health: %d\n", number, rng_between(rng, 1, 30));
    text_add(yaml, "    traits: [%s]\n", hangs ? "overhead" : PICK(rng, TRAITS));
    add_triggers(yaml, rng, true);
}

static void add_item(TextBuffer *yaml, Rng *rng, int number)
{
    static const char *const AIMS[] = {"creature", "cell", "line"};
    text_add(yaml, "  item%d:\n    glyph: '!'\n    uses: 9\n", number);
    text_add(yaml, "    use: {aim: %s, range: 6, effect: ", PICK(rng, AIMS));
    add_effect(yaml, rng, false);
    text_add(yaml, "}\n");
    add_triggers(yaml, rng, false);
}

static void add_status(TextBuffer *yaml, Rng *rng, int number)
{
    text_add(yaml, "  status%d:\n    makes: [%s]\n", number, PICK(rng, FLAGS));
    add_triggers(yaml, rng, false);
}

void random_mod_write(const char *folder, Rng *rng)
{
    static const struct {
        const char *key;
        void (*add)(TextBuffer *yaml, Rng *rng, int number);
    } SECTIONS[] = {
        {"creatures", add_beast}, {"props", add_prop}, {"items", add_item}, {"statuses", add_status}};
    TextBuffer yaml = {0};
    for (int section = 0; section < COUNT_OF(SECTIONS); section++) {
        text_add(&yaml, "%s:\n", SECTIONS[section].key);
        for (int number = 0; number < MOD_KINDS; number++) {
            SECTIONS[section].add(&yaml, rng, number);
        }
    }
    char *content = path_join(folder, "content");
    assert_true(folder_make(content, NULL));
    write_text_file(content, "all.yaml", yaml.text);
    free(content);
    free(yaml.text);
}
