/* The input is a save's JSON, which gets a good checksum. What loads is played, and must save and load again.
 */
#include "gzip_json.h"
#include "play.h"
#include "underfoot/store/save.h"

#include <assert.h>

static void check_saves_again(const Game *game)
{
    Snapshot snapshot = snapshot_take(game);
    Game *again = snapshot_restore(fuzz_content(), &snapshot, &(SnapshotFault){0});
    assert(again != NULL && game_hash(again) == game_hash(game));
    game_free(again);
    arena_free(&snapshot.arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Bytes bytes = gzip_json_pack(data, size);
    Problems problems = {0};
    Game *game = NULL;
    Progress progress;
    if (save_decode("input", bytes, fuzz_content(), &game, &progress, &problems) == LOAD_OK) {
        progress_date(&progress);
        check_saves_again(game);
        fuzz_play(game, 6);
        game_free(game);
        progress_free(&progress);
    }
    problems_free(&problems);
    free(bytes.data);
    return 0;
}
