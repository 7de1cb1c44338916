/* Changes that can be laid over any giant. docs/variants.md lists the keys. */
#ifndef UNDERFOOT_CONTENT_VARIANT_H
#define UNDERFOOT_CONTENT_VARIANT_H

#include "underfoot/content/label.h"

enum {
    VARIANTS_MAX = 32,
    VARIED_MAX = 200000, /* pairs of a variant and a giant */
};

struct VariantDef {
    Label label; /* its name goes before the giant's, and its colour tints the picture */
    Tags only;   /* if there are any, a giant must answer to one of these words */
    Tags never;
    const YamlNode *changes;
};

#endif
