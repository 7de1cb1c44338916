#include "run_files.h"

#include "gzip_json.h"
#include "score_file.h"

#include <inttypes.h>
#include <string.h>

static const char RUNS[] = "runs";
static const char FINISHED[] = "finished";
static const char SAVE[] = ".save";
static const char SCORE[] = ".score";

char *run_files_name(const Progress *progress, uint64_t number)
{
    return text_format("%.10s-%016" PRIx64, progress_date(progress).text, number);
}

RunFiles run_files_create(const char *data, const char *name)
{
    RunFiles files = {.runs = path_join(data, RUNS), .finished = path_join(data, FINISHED)};
    files.name = text_format("%s", name);
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        files.end_marks[ending] = text_format("%s/%s.%s", files.runs, name, ENDING_NAMES[ending]);
    }
    files.save = text_format("%s/%s%s", files.runs, name, SAVE);
    files.backup = text_format("%s/%s.backup", files.runs, name);
    files.lock = text_format("%s/%s.lock", files.runs, name);
    files.end_note.path = text_format("%s/%s.ending", files.runs, name);
    files.score = text_format("%s/%s%s", files.finished, name, SCORE);
    files.summary = text_format("%s/%s.txt", files.finished, name);
    return files;
}

void run_files_free(RunFiles *files)
{
    end_note_release(&files->end_note);
    free(files->end_note.path);
    file_unlock(&files->held);
    char *paths[] = {files->runs, files->finished, files->save,    files->backup,
                     files->lock, files->score,    files->summary, files->name};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        free(paths[i]);
    }
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        free(files->end_marks[ending]);
    }
    free(files->latest.data);
}

static Paths list_names(const char *data, const char *inner, const char *ending)
{
    char *folder = path_join(data, inner);
    Paths paths = folder_list(folder);
    Paths names = {0};
    for (int i = 0; i < paths.count; i++) {
        const char *name = path_name(paths.items[i]);
        if (text_ends_with(name, ending) && file_exists(paths.items[i])) {
            char *stem = text_format("%.*s", (int)(strlen(name) - strlen(ending)), name);
            array_push(&names, stem);
        }
    }
    paths_free(&paths);
    free(folder);
    return names;
}

/* A kill between the two renames of fall_back leaves a damaged save, its backup, and no save. */
static void finish_falling_back(const char *data)
{
    Paths names = list_names(data, RUNS, ".save.damaged");
    for (int i = 0; i < names.count; i++) {
        RunFiles files = run_files_create(data, names.items[i]);
        if (!file_exists(files.save) && file_exists(files.backup)) {
            file_rename(files.backup, files.save, NULL);
        }
        run_files_free(&files);
    }
    paths_free(&names);
}

Paths run_files_saved(const char *data)
{
    finish_falling_back(data);
    return list_names(data, RUNS, SAVE);
}

Paths run_files_scored(const char *data)
{
    return list_names(data, FINISHED, SCORE);
}

static LockResult lock(RunFiles *files, Problems *problems)
{
    if (files->held.file != NULL) {
        return LOCK_HELD;
    }
    const LockResult result =
        folder_make(files->runs, problems) ? file_lock(files->lock, &files->held, problems) : LOCK_FAILED;
    if (result == LOCK_BUSY) {
        problems_add(problems, files->save, 0, "this run is open in another copy of the game");
    } else if (result == LOCK_HELD) {
        file_sweep(files->save);
        file_sweep(files->backup);
        file_sweep(files->score);
    }
    return result;
}

/* Keeps a damaged file under a name that nothing else has. */
static bool set_aside(const char *path, Problems *problems)
{
    char *kept = text_format("%s.damaged", path);
    for (int number = 2; file_exists(kept); number++) {
        free(kept);
        kept = text_format("%s.%d.damaged", path, number);
    }
    const bool is_kept = !file_exists(path) || file_rename(path, kept, problems);
    free(kept);
    return is_kept;
}

/* By renaming alone, which works on a full disk. */
static bool fall_back(RunFiles *files, Problems *problems)
{
    if (files->save_is_damaged && set_aside(files->save, problems)) {
        files->save_is_damaged = false;
        return file_rename(files->backup, files->save, problems);
    }
    return !files->save_is_damaged;
}

static LoadResult load(RunFiles *files, const char *path, const Content *content, Game **game,
                       Progress *progress, Problems *problems)
{
    free(files->latest.data);
    const LoadResult result = gzip_json_read(path, &files->latest, problems);
    return result == LOAD_OK ? save_decode(path, files->latest, content, game, progress, problems) : result;
}

/* With the lock not held, the files are left as they are until it is. */
static Game *open_backup(RunFiles *files, const Content *content, Progress *progress, Problems *problems)
{
    Game *game = NULL;
    const bool is_held = files->held.file != NULL;
    const LoadResult result = load(files, files->backup, content, &game, progress, problems);
    if (result == LOAD_OK) {
        problems_add(problems, files->save, 0,
                     "the run goes on from the save before, at turn %d; the damaged file is kept",
                     progress->turn);
        files->save_is_damaged = true;
        if (is_held) {
            fall_back(files, problems);
        }
    } else if (result == LOAD_DAMAGED && is_held && set_aside(files->backup, problems) &&
               set_aside(files->save, problems)) {
        problems_add(problems, files->save, 0,
                     "there is no sound save to fall back on; the damaged file is kept");
        file_remove(files->lock, problems);
    }
    return game;
}

Game *run_files_open(RunFiles *files, const Content *content, Progress *progress, Problems *problems)
{
    if (file_exists(files->save) && lock(files, problems) == LOCK_BUSY) {
        return NULL;
    }
    if (run_files_bury(files) || !file_exists(files->save)) {
        problems_add(problems, files->save, 0, "this run is over");
        return NULL;
    }
    Game *game = NULL;
    const LoadResult result = load(files, files->save, content, &game, progress, problems);
    game = result == LOAD_DAMAGED ? open_backup(files, content, progress, problems) : game;
    if (game != NULL && !end_note_hold(&files->end_note)) {
        problems_add(problems, files->save, 0,
                     "this run's files are read-only, so nothing that you play could be kept; make the data "
                     "folder writable, or import this file into another");
        progress_free(progress);
        game_free(game);
        return NULL;
    }
    return game;
}

bool run_files_peek(const RunFiles *files, Progress *progress)
{
    LoadResult result = save_load(files->save, NULL, NULL, progress, NULL);
    if (result == LOAD_DAMAGED) {
        result = save_load(files->backup, NULL, NULL, progress, NULL);
    }
    if (result != LOAD_OK) {
        *progress = (Progress){0};
    }
    return result == LOAD_OK;
}

/* Where a file system has no locks, a run saved without one is better than a run lost. */
static bool may_write(RunFiles *files, Problems *problems)
{
    return lock(files, NULL) != LOCK_BUSY || lock(files, problems) == LOCK_HELD;
}

/* The backup is written from memory, so a damaged file never becomes one, and the save is never missing. */
bool run_files_save(RunFiles *files, const Snapshot *snapshot, const Progress *progress, Problems *problems)
{
    Bytes bytes = {0};
    if (!may_write(files, problems) || !folder_make(files->runs, problems) || !fall_back(files, problems) ||
        !save_encode(files->save, snapshot, progress, &bytes, problems) ||
        !file_write(files->save, bytes.data, bytes.size, problems)) {
        free(bytes.data);
        return false;
    }
    end_note_hold(&files->end_note);
    const Bytes before = files->latest.data != NULL ? files->latest : bytes;
    const bool is_backed_up = file_write(files->backup, before.data, before.size, problems);
    free(files->latest.data);
    files->latest = bytes;
    return is_backed_up;
}

/* Only once the score is safe. That alone ends the run, so what cannot be removed does no harm.
 * The backup goes first, so that it is never left to stand in for the save. */
static void remove_saves(RunFiles *files)
{
    end_note_release(&files->end_note);
    if (file_remove(files->backup, NULL) && file_remove(files->save, NULL)) {
        for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
            file_remove(files->end_marks[ending], NULL);
        }
        file_remove(files->end_note.path, NULL);
        file_remove(files->lock, NULL);
    }
}

static bool write_score(const RunFiles *files, const Score *score, Problems *problems)
{
    return folder_make(files->finished, problems) && score_write(files->score, score, problems);
}

static bool is_marked_as(const RunFiles *files, Ending ending)
{
    return file_exists(files->end_marks[ending]) || end_note_says(&files->end_note, ending);
}

/* So that the dead stay dead. An empty file fits on a full disk, and the note needs no leave to write. */
static void mark_as(const RunFiles *files, Ending ending)
{
    if (file_exists(files->save) && !is_marked_as(files, ending) &&
        !file_write(files->end_marks[ending], "", 0, NULL)) {
        end_note_write(&files->end_note, ending);
    }
}

bool run_files_finish(RunFiles *files, const Score *score, const char *summary, Problems *problems)
{
    if (!write_score(files, score, problems)) {
        mark_as(files, score->ending);
        return false;
    }
    const bool has_summary = file_write(files->summary, summary, strlen(summary), problems);
    remove_saves(files);
    return has_summary;
}

/* While the run is locked, the copy of the game that ended it is still trying to write the true score. */
static void score_from_save(RunFiles *files, Ending ending)
{
    Score score = {.ending = ending};
    if (lock(files, NULL) != LOCK_BUSY && !file_exists(files->score) &&
        run_files_peek(files, &score.progress)) {
        write_score(files, &score, NULL);
    }
    progress_free(&score.progress);
}

bool run_files_bury(RunFiles *files)
{
    bool is_marked = false;
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        if (is_marked_as(files, ending)) {
            is_marked = true;
            score_from_save(files, ending);
        }
    }
    const bool is_scored = file_exists(files->score);
    if (is_scored) {
        remove_saves(files);
    }
    return is_scored || is_marked;
}
