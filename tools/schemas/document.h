/* One JSON Schema, made by walking the tables of fields that the game reads a file with. */
#ifndef UNDERFOOT_SCHEMAS_DOCUMENT_H
#define UNDERFOOT_SCHEMAS_DOCUMENT_H

#include "json_schema.h"

#include "underfoot/base/schema.h"

typedef struct Document Document;

/* Where the walk is. */
typedef struct Place {
    Document *document;
    const Field *field;
    bool is_merged; /* into a map of another definition, so that any key may be absent, null or added to */
} Place;

typedef cJSON *Describer(Place place);

/* A kind of file that people edit. */
typedef struct Format {
    const char *name; /* of its schema's file */
    const char *title;
    Field root;
} Format;

/* The schema's text. The caller frees it. */
char *document_write(const Format *format, Describer *describe_value);

/* Adds the fields to a map, and returns it. */
cJSON *add_fields(Place place, const Field *fields, cJSON *map);

/* A reference to the map that the schema reads, which the document spells out once. */
cJSON *refer_to(Place place, const Schema *schema);

/* The keys that such a map must have. */
cJSON *required_keys(const Schema *schema);

#endif
