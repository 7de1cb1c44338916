/* All that asks anything of PhysicsFS, whose state is the whole process's. Each zip is mounted at the stamp
 * of its file, so that a path alone says where to look, and nothing need be kept here. */
#include "zip_paths.h"

#include "zip_stream.h"

#include "underfoot/base/hash.h"
#include "underfoot/base/text.h"

#include <inttypes.h>

static const char *last_error(void)
{
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

static char *mount_point(uint64_t stamp)
{
    return text_format("%016" PRIx64, stamp);
}

char *zip_mount(const char *path, uint64_t stamp, Bytes bytes, Problems *problems)
{
    /* One zip may be open twice, and each mount needs a name of its own. */
    char *name = text_format("%p.zip", (void *)bytes.data);
    char *point = mount_point(stamp);
    PHYSFS_Io *stream = zip_stream_create(bytes);
    /* It wants the program's path where the system cannot tell it, though nothing here depends on that. */
    if ((PHYSFS_isInit() == 0 && PHYSFS_init("./underfoot") == 0) ||
        PHYSFS_mountIo(stream, name, point, 0) == 0) {
        problems_add(problems, path, 0, "cannot open this zip: %s", last_error());
        stream->destroy(stream);
        free(name);
        name = NULL;
    }
    free(point);
    return name;
}

void zip_unmount(char *name)
{
    PHYSFS_unmount(name);
    free(name);
}

/* What PhysicsFS would call a path that runs through a file; NULL for any other. The caller frees it. */
static char *mounted_path(const char *path)
{
    char *outer = text_format("%s", path);
    PathInfo info = {PATH_IS_MISSING, 0};
    size_t length = PHYSFS_isInit() != 0 ? strlen(path) : 0;
    while (length > 0 && info.kind == PATH_IS_MISSING) {
        if (platform_is_separator(outer[--length])) {
            outer[length] = '\0';
            info = platform_inspect(outer);
        }
    }
    char *point = mount_point(info.stamp);
    char *mounted = info.kind == PATH_IS_FILE ? text_format("%s%s", point, path + length) : NULL;
    free(point);
    free(outer);
    return mounted;
}

PathInfo zip_inspect(const char *path)
{
    char *mounted = mounted_path(path);
    PathInfo info = {PATH_IS_MISSING, 0};
    PHYSFS_Stat found;
    if (mounted != NULL && PHYSFS_stat(mounted, &found) != 0) {
        info.kind = found.filetype == PHYSFS_FILETYPE_DIRECTORY ? PATH_IS_FOLDER : PATH_IS_FILE;
        info.stamp = hash_text(0, mounted);
    }
    free(mounted);
    return info;
}

static bool read_open_file(PHYSFS_File *file, size_t limit, Bytes *bytes)
{
    bytes->size = (size_t)PHYSFS_fileLength(file);
    if (bytes->size > limit) {
        return true;
    }
    bytes->data = NEW(unsigned char, bytes->size + 1);
    return PHYSFS_readBytes(file, bytes->data, bytes->size) == (PHYSFS_sint64)bytes->size;
}

bool zip_read(const char *path, size_t limit, Bytes *bytes, Problems *problems)
{
    char *mounted = mounted_path(path);
    PHYSFS_File *file = mounted != NULL ? PHYSFS_openRead(mounted) : NULL;
    const bool is_read = file != NULL && read_open_file(file, limit, bytes);
    if (!is_read) {
        problems_add(problems, path, 0, "cannot read it, since the zip is damaged");
    }
    if (file != NULL) {
        PHYSFS_close(file);
    }
    free(mounted);
    return is_read;
}

Paths zip_list(const char *path)
{
    Paths paths = {0};
    char *mounted = mounted_path(path);
    char **names = mounted != NULL ? PHYSFS_enumerateFiles(mounted) : NULL;
    for (int i = 0; names != NULL && names[i] != NULL; i++) {
        char *inner = path_join(path, names[i]);
        array_push(&paths, inner);
    }
    PHYSFS_freeList((void *)names);
    free(mounted);
    return paths;
}
