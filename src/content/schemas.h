/* The schema of each kind of definition, and what they share. */
#ifndef UNDERFOOT_CONTENT_SCHEMAS_H
#define UNDERFOOT_CONTENT_SCHEMAS_H

#include "pools.h"

#include "underfoot/content/fields.h"

/* The keys of a definition that is shown on the map. */
#define LABEL_FIELDS(type)                                                                         \
    FIELD_AS("name", type, label.name, read_text, .max = NAME_MAX_BYTES),                          \
        FIELD_AS("description", type, label.description, read_text, .max = DESCRIPTION_MAX_BYTES), \
        FIELD_AS("glyph", type, label.glyph, read_glyph, .required = true),                        \
        FIELD_AS("sprite", type, label.sprite, read_sprite),                                       \
        FIELD_AS("color", type, label.color, read_color)

extern const Schema MOD_SCHEMA;

/* Sections are read in the order of Section, so a schema's check can rely on the sections before its own. */
extern const Schema TERRAIN_SCHEMA;
extern const Schema CREATURE_SCHEMA;
extern const Schema ITEM_SCHEMA;
extern const Schema VAULT_SCHEMA;
extern const Schema FLOOR_SCHEMA;
extern const Schema STATUS_SCHEMA;
extern const Schema PROP_SCHEMA;
extern const Schema SKILL_SCHEMA;
extern const Schema ATTACK_SCHEMA;
extern const Schema VARIANT_SCHEMA;
extern const Schema DEED_SCHEMA;
extern const Schema RUNG_SCHEMA;
extern const Schema STEP_SCHEMA;
extern const Schema TRIGGER_SCHEMA;
extern const Schema PART_SCHEMA;
extern const Schema LEGEND_ENTRY_SCHEMA;

/* The first fields of a file are its sections, in this same order. */
extern const Schema *const SECTION_SCHEMAS[SECTION_COUNT];
extern const Schema CONTENT_FILE_SCHEMA;

FieldReader read_effect;   /* Effect */
FieldReader read_triggers; /* Triggers */

FieldReader read_parts; /* PartDefs */

/* Of whatever aims an effect. */
void check_reach(Reader *reader, const YamlNode *node, int range, int radius);

/* With the id and the name that its key gives it. */
Label label_from_key(const Reader *reader, const YamlNode *node);
const char *id_from_key(Arena *arena, const char *key);

/* NULL after adding a problem. */
const PartDef *find_part(Reader *reader, const PartDefs *parts, const YamlNode *name);

/* Each checks them against the rest of a creature, links them, and adds those that are implied. */
void parts_finish(Reader *reader, const YamlNode *node, CreatureDef *creature);
void attacks_finish(Reader *reader, const YamlNode *node, CreatureDef *creature);

/* What a broken part can leave, in the order of StatusFlag. */
extern const char *const MAIMING_NAMES[];

/* In the order of Section, but for the rungs. */
extern const char *const SECTION_NAMES[];

/* In the order of Ground. */
extern const char *const GROUND_NAMES[];

/* Whether it has a chasm, or what can turn into one. */
bool floor_can_drop(const FloorDef *floor);

/* Whether any vault that it may draw passes the test. */
typedef bool VaultTest(const VaultDef *vault);
bool floor_has_vault(const FloorDef *floor, VaultTest *test);

/* Rules between definitions of one section, checked once all of it is read. */
void terrain_index_all(Content *content, const Content *base, Problems *problems);
void creatures_check_all(const Content *content, Problems *problems);
void variants_check_all(const Content *content, Problems *problems); /* only to content that is sound */
void floors_check_all(Content *content, Problems *problems);

#endif
