#include "underfoot/sim/showcase.h"

#include "showcase/demo_room.h"

#include "underfoot/mapgen/lone_vault.h"

#include <strings.h>

typedef struct Exhibit {
    const char *word;
    Section section;
    const Label *label;
} Exhibit;

/* A bare id is looked for in this order. */
static const Exhibit KINDS[] = {
    {"creature", SECTION_CREATURES, NULL}, {"floor", SECTION_FLOORS, NULL}, {"vault", SECTION_VAULTS, NULL},
    {"prop", SECTION_PROPS, NULL},         {"item", SECTION_ITEMS, NULL},
};

/* The id within what was typed; NULL if that names another kind. */
static const char *id_of_kind(const char *typed, const char *word)
{
    const char *colon = strchr(typed, ':');
    if (colon == NULL) {
        return typed;
    }
    return (size_t)(colon - typed) == strlen(word) && strncasecmp(typed, word, strlen(word)) == 0 ? colon + 1
                                                                                                  : NULL;
}

static void report_unknown(const Content *content, const char *typed, const char *asker, Problems *problems)
{
    Suggestion suggestion = {.typed = strchr(typed, ':') != NULL ? strchr(typed, ':') + 1 : typed};
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        FOR_EACH (Label *const, label, &content->sections[KINDS[kind].section]) {
            suggestion_offer(&suggestion, (*label)->id);
        }
    }
    suggestion.best = suggestion.edits > 0 ? suggestion.best : NULL;
    suggestion.typed = typed;
    reader_fail_unknown(&(Reader){.path = asker, .problems = problems}, &(YamlNode){0},
                        "creature, floor, vault, prop or item", suggestion);
}

static Exhibit find_exhibit(const Content *content, const char *typed)
{
    Exhibit found = {0};
    for (int kind = 0; kind < COUNT_OF(KINDS) && found.label == NULL; kind++) {
        const char *id = id_of_kind(typed, KINDS[kind].word);
        found = KINDS[kind];
        found.label = id != NULL ? content_find(content, found.section, id) : NULL;
    }
    return found;
}

static void write_stage(TextBuffer *text, const Content *content, Exhibit exhibit, const CreatureDef *hero)
{
    if (exhibit.section != SECTION_FLOORS && exhibit.section != SECTION_VAULTS) {
        demo_room_write(text, content, content_kind_of(content, exhibit.label), hero);
        return;
    }
    const Label *floor = exhibit.label;
    if (exhibit.section == SECTION_VAULTS) {
        text_add(text, "vault: \"%s\"\n", exhibit.label->id);
        floor = &lone_vault_home(content, (const VaultDef *)exhibit.label)->label;
    }
    text_add(text, "floor_kind: \"%s\"\nplayer: {hero: \"%s\"}\n", floor->id, hero->label.id);
}

Scenario *showcase_load(const Content *content, const Showcase *showcase, const char *asker,
                        Problems *problems)
{
    const Exhibit exhibit = find_exhibit(content, showcase->id);
    const CreatureDef *hero =
        showcase->hero != NULL ? content_find(content, SECTION_CREATURES, showcase->hero) : content->hero;
    if (exhibit.label == NULL) {
        report_unknown(content, showcase->id, asker, problems);
        return NULL;
    }
    if (hero == NULL || !content_is_hero(content, hero)) {
        problems_add(problems, asker, 0, "there is no hero '%s'", showcase->hero);
        return NULL;
    }
    TextBuffer text = {0};
    text_add(&text, "seed: %llu\nrung: %d\nmapped: true\n", (unsigned long long)showcase->seed,
             showcase->rung);
    write_stage(&text, content, exhibit, hero);
    Scenario *scenario = scenario_parse(content, exhibit.label->id, text.text, problems);
    free(text.text);
    return scenario;
}
