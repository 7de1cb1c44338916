/* The definitions that the rules and the generators name, and so cannot do without. */
#ifndef UNDERFOOT_CONTENT_REQUIRED_H
#define UNDERFOOT_CONTENT_REQUIRED_H

#include "underfoot/content/content.h"

/* Sets those members of the content. One that is missing is reported as a problem of `folder`. */
void find_required(Content *content, const char *folder, Problems *problems);

#endif
