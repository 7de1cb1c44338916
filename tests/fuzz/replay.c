/* Runs a fuzz target once on each file in the folders named, so that what was found stays fixed. */
#include "fuzz.h"

#include "underfoot/base/file.h"

int main(int argc, char **argv)
{
    Problems problems = {0};
    int count = 0;
    for (int i = 1; i < argc; i++) {
        Paths paths = folder_list(argv[i]);
        for (int j = 0; j < paths.count; j++, count++) {
            Bytes bytes;
            fprintf(stderr, "%s\n", paths.items[j]);
            if (file_read(paths.items[j], 1, &bytes, &problems)) {
                LLVMFuzzerTestOneInput(bytes.data, bytes.size);
            }
            free(bytes.data);
        }
        paths_free(&paths);
    }
    problems_print(&problems, stderr);
    return count == 0 || problems.count > 0;
}
