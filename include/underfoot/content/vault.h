/* A room drawn by hand, for generators to set into a floor. docs/modding.md lists the keys. */
#ifndef UNDERFOOT_CONTENT_VAULT_H
#define UNDERFOOT_CONTENT_VAULT_H

#include "underfoot/content/label.h"

struct VaultDef {
    Label label;
};

#endif
