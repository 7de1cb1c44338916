#include "rules/inflict.h"

#include "rules/facts.h"
#include "rules/marks.h"
#include "rules/status.h"

void inflict_quietly(Game *game, Entity entity, const StatusDef *status, int turns)
{
    const bool is_only_held = (status == &STUNNED || status == &TOPPLED) && entity == game->hero;
    status_give(game, entity, is_only_held ? &HELD : status, deadline(game, turns));
    if ((status->flags & STATUS_HELPLESS) != 0) {
        spoil_wind_up(game, entity);
    }
}

void inflict(Game *game, Entity entity, Entity by, const StatusDef *status, int turns)
{
    inflict_quietly(game, entity, status, turns);
    emit(game, entity, by, (Fact){.kind = FACT_STATUS, .thing = &status->label, .amount = turns});
}
