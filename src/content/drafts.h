/* Definitions as YAML, gathered from files in order and merged, before any id is linked. */
#ifndef UNDERFOOT_CONTENT_DRAFTS_H
#define UNDERFOOT_CONTENT_DRAFTS_H

#include "underfoot/content/content.h"

enum {
    EXTENDS_MAX_DEPTH = 16
};

typedef enum DraftState {
    DRAFT_WRITTEN,
    DRAFT_MERGING,
    DRAFT_MERGED,
    DRAFT_FAILED,
} DraftState;

typedef struct DefinitionDraft {
    const YamlNode *written;
    bool gives_way;
    /* Set by drafts_merge. */
    int order;
    bool is_change;       /* it extends its own id, and so defines nothing new */
    int depth;            /* of the copies that it is made from */
    const char *original; /* the id whose picture it falls back on, or NULL */
    DraftState state;
    YamlNode merged;
} DefinitionDraft;

/* Of one section, in the order of their packs and files. */
typedef ARRAY(DefinitionDraft) Drafts;

/* Merges every definition that is no change, and sorts them by id. What they extend may also be in `base`, if
 * that is not NULL. Returns false after adding a problem. */
bool drafts_merge(Reader *reader, Drafts *drafts, Section section, const Content *base);

#endif
