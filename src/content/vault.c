#include "schemas.h"

static const Field VAULT_FIELDS[] = {
    FIELD_AS("description", VaultDef, label.description, read_text, .max = DESCRIPTION_MAX_BYTES),
    {0},
};

const Schema VAULT_SCHEMA = {.fields = VAULT_FIELDS, .size = sizeof(VaultDef)};
