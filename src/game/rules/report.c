#include "rules/report.h"

#include "rules/senses.h"

#include <ctype.h>

enum {
    EARSHOT = 14
};

Name name_of(const Game *game, Entity entity)
{
    Name name;
    if (entity == game->hero) {
        text_print(name.text, sizeof name.text, "you");
    } else if (!hero_sees(game, entity)) {
        text_print(name.text, sizeof name.text, "something");
    } else {
        text_print(name.text, sizeof name.text, "the %s%s", def_of(game, entity)->label.name,
                   ecs_has(game->world, entity, Carcass) ? "'s carcass" : "");
    }
    return name;
}

const char *verb_for(const Game *game, Entity entity, const char *for_you, const char *for_it)
{
    return entity == game->hero ? for_you : for_it;
}

void report(Game *game, Event event)
{
    event.text[0] = (char)toupper((unsigned char)event.text[0]);
    array_push(&game->events, event);
}

void report_seen(Game *game, Entity entity, Event event)
{
    if (hero_sees(game, entity)) {
        event.subject = serial_of(game, entity);
        report(game, event);
    }
}

void report_move(Game *game, Entity entity, Point from)
{
    const Body body = body_of(game, entity);
    if (entity == game->hero || hero_sees_body(game, &body)) {
        report(game,
               (Event){.kind = EVENT_MOVED, .subject = serial_of(game, entity), .from = from, .to = body.at});
    } else if (size_stature(body.size) > 1 &&
               point_distance(body.at, body_of(game, game->hero).at) <= EARSHOT &&
               mover_of(game, entity).gait == GAIT_WALK) {
        report(game, (Event){.kind = EVENT_TREAD, .amount = size_stature(body.size)});
    }
}

void tell(Game *game, Tone tone, const char *format, ...)
{
    Event event = {.kind = EVENT_NOTE, .tone = tone};
    va_list arguments;
    va_start(arguments, format);
    text_vprint(event.text, sizeof event.text, format, arguments);
    va_end(arguments);
    report(game, event);
}

void tell_seen(Game *game, Entity entity, Tone tone, const char *format, ...)
{
    Event event = {.kind = EVENT_NOTE, .tone = tone};
    va_list arguments;
    va_start(arguments, format);
    text_vprint(event.text, sizeof event.text, format, arguments);
    va_end(arguments);
    report_seen(game, entity, event);
}

bool refuse(Game *game, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprint(game->refusal, sizeof game->refusal, format, arguments);
    va_end(arguments);
    return false;
}

void report_refusal(Game *game, EventKind kind)
{
    Event event = {.kind = kind, .subject = serial_of(game, game->hero)};
    text_print(event.text, sizeof event.text, "%s", game->refusal);
    report(game, event);
    game->outcome = OUTCOME_NO_TURN;
}
