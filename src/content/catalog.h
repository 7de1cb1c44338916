/* Each section's list of ids, and which definition gets an id that two claim. */
#ifndef UNDERFOOT_CONTENT_CATALOG_H
#define UNDERFOOT_CONTENT_CATALOG_H

#include "underfoot/content/content.h"

/* Lists what was declared, and what `base`, unless it is NULL, has under other ids. */
void catalog_fill(Content *content, Section section, const Catalog *declared, const Content *base,
                  Problems *problems);

/* That no creature, item or prop shares its id with one of another sort. */
void catalogs_check_all(const Content *content, Problems *problems);

#endif
