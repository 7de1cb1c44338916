/* Many YAML files at once, on two threads: parsing the content is a good part of a launch. */
#ifndef UNDERFOOT_BASE_YAML_BATCH_H
#define UNDERFOOT_BASE_YAML_BATCH_H

#include "underfoot/base/file.h"
#include "underfoot/base/yaml.h"

/* A tree for each path, in an array that the caller frees. It reports nothing: where a tree is NULL,
 * yaml_load says why. */
const YamlNode **yaml_load_batch(const Paths *paths, Arena *arena);

#endif
