#include "session_scenario.h"

#include "underfoot/base/hash.h"
#include "underfoot/ui/replay.h"

static void show_step(void *ui, Game *game, bool took_turn)
{
    (void)game;
    (void)took_turn;
    ui_catch_up(ui);
}

static void record_step(void *ui, Game *game, Command command)
{
    (void)game;
    ui_record_command(ui, command);
}

static void record_healing(void *ui)
{
    ui_record_healing(ui);
}

void session_play_scenario(Session *session, Problems *failures)
{
    ui_join_run(session->ui, scenario_game(session->scenario));
    session->has_failed_expectation = !scenario_play(
        session->scenario, &(Observer){show_step, session->ui, record_step, record_healing}, failures);
    ui_settle(session->ui);
    ui_take_sounds(session->ui);
}

bool session_has_scenario(const Session *session)
{
    return session->scenario_path != NULL || session->showcase.id != NULL;
}

static Scenario *load(const Session *session, const Content *content, Problems *problems)
{
    return session->scenario_path != NULL ? scenario_load(content, session->scenario_path, problems)
                                          : showcase_load(content, &session->showcase, "underfoot", problems);
}

uint64_t session_scenario_stamp(const Session *session)
{
    if (!session_has_scenario(session)) {
        return 0;
    }
    Paths files = {0};
    Problems left_to_the_loader = {0};
    folder_find_yaml(session->folders->content, &files, &left_to_the_loader);
    uint64_t stamp = session->scenario_path != NULL ? file_stamp(session->scenario_path) : 0;
    for (int i = 0; i < files.count; i++) {
        stamp = hash_u64(hash_text(stamp, files.items[i]), file_stamp(files.items[i]));
    }
    problems_free(&left_to_the_loader);
    paths_free(&files);
    return stamp;
}

bool session_load_scenario(Session *session, Problems *problems)
{
    session->scenario = load(session, session->content, problems);
    return session->scenario != NULL;
}

void session_restart_scenario(Session *session, Problems *problems)
{
    Content *content = mod_library_load(&session->mods, problems);
    const ListedMod *broken = mod_library_find_broken(&session->mods, content_mods(session->content));
    if (broken != NULL) {
        problems_free(problems);
        problems_copy(problems, &broken->problems);
    }
    Scenario *scenario = content != NULL && broken == NULL ? load(session, content, problems) : NULL;
    if (scenario != NULL && ui_switch_content(session->ui, content)) {
        scenario_free(session->scenario);
        content_free(session->content);
        session->scenario = scenario;
        session->content = content;
        session_play_scenario(session, problems);
    } else {
        scenario_free(scenario);
        content_free(content);
    }
}
