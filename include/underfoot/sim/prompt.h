/* What a trial says as it is played. Its text names a key by its action, as in "Press {wait}". */
#ifndef UNDERFOOT_SIM_PROMPT_H
#define UNDERFOOT_SIM_PROMPT_H

#include "underfoot/game/view.h"
#include "underfoot/store/keys.h"

enum {
    PROMPT_MAX_BYTES = 200
};

/* When a prompt applies. */
typedef enum Moment {
    MOMENT_ALWAYS,
    MOMENT_MARKED, /* the hero stands in a mark */
    MOMENT_OPEN,   /* a creature is stunned or toppled */
    MOMENT_BROKEN, /* a part is */
    MOMENT_RIDING,
    MOMENT_READY, /* the hero has the nerve for every skill */
} Moment;

/* One thing, as it is said to a player with each device, for prompt_text. Where a member is NULL, the one
 * before it serves. */
typedef struct Phrase {
    const char *keys;
    const char *pad;
    const char *touch;
} Phrase;

typedef struct Prompt {
    Moment when;
    int after; /* turns */
    Phrase phrase;
} Prompt;

typedef LIST(Prompt) Prompts;

extern const Schema PROMPT_SCHEMA;

/* As read_text, and checks the names of the keys. */
FieldReader read_prompt_text;

/* The words of the last prompt that applies after that many turns, or NULL. */
const Phrase *prompt_now(const Prompts *prompts, const View *view, int turns);

/* With each action's key in place of its name. The caller frees it. */
char *prompt_text(const char *say, const KeyName keys[ACTION_LIMIT]);

#endif
