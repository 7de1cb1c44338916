/* The mods of a run as JSON, each with all its content, so that a save needs no other file. */
#include "json.h"

static cJSON *mod_to_json(const Mod *mod)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "name", mod->name);
    cJSON_AddStringToObject(object, "version", mod->version);
    cJSON_AddStringToObject(object, "path", mod->real_path);
    cJSON *files = cJSON_AddObjectToObject(object, "files");
    FOR_EACH (const ModFile, file, &mod->files) {
        cJSON_AddItemToObject(files, file->name, cJSON_CreateStringReference(file->text));
    }
    return object;
}

void json_add_mods(cJSON *root, const Mods *mods)
{
    cJSON *list = cJSON_AddArrayToObject(root, "mods");
    for (int i = 0; mods != NULL && i < mods->count; i++) {
        cJSON_AddItemToArray(list, mod_to_json(mods->items[i]));
    }
}

static Mod *mod_from_json(JsonReader *reader, const cJSON *object)
{
    Mod *mod = mod_create(json_get_text(reader, object, "name"), json_get_text(reader, object, "version"),
                          json_get_text(reader, object, "path"));
    for (const cJSON *file = json_first(json_get(reader, object, "files", cJSON_Object)); file != NULL;
         file = file->next) {
        const char *text = json_text(reader, "files", file);
        mod_add_file(mod, file->string, text, strlen(text));
    }
    return mod;
}

Mods json_get_mods(JsonReader *reader, const cJSON *root)
{
    Mods mods = {0};
    const cJSON *object = json_first(cJSON_GetObjectItemCaseSensitive(root, "mods"));
    for (; object != NULL && json_expect(reader, "mods", mods.count < MODS_MAX); object = object->next) {
        Mod *mod = mod_from_json(reader, object);
        array_push(&mods, mod);
    }
    return mods;
}
