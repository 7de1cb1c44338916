/* Warnings of keys that are allowed, but that the rest of their definition leaves with nothing to do. */
#ifndef UNDERFOOT_CONTENT_UNUSED_KEYS_H
#define UNDERFOOT_CONTENT_UNUSED_KEYS_H

#include "underfoot/content/content.h"

/* `definition` was read from `node`. All of the content must have loaded without a mistake. */
void warn_of_unused_keys(Reader *reader, Section section, const YamlNode *node, const void *definition);

#endif
