/* A beam search that widens. Each pass goes from the first turn to the last, and at each tries every command
 * from the best line that it has not yet tried. Passes go on for longer while the best line costs health. */
#include "bots/search.h"

#include "bots/judge.h"

#include "underfoot/base/hash.h"
#include "underfoot/game/imagine.h"

enum {
    FEWEST_PASSES = 4,
    MOST_PASSES = 30,
    COST_OF_EXPOSURE = 2,
    /* After the first turn, no more commands of one kind than this are tried. */
    MOST_OF_A_KIND = 8,
    /* Turns that a line may run on, to see whether the hero gets out of the marks. */
    ESCAPE_TURNS = 2,
    /* Each turn counts for one part in this many less than the first, so that nothing is put off. */
    DISCOUNT = 12,
};

/* Some turns from now. */
typedef struct Line {
    int parent;
    Command last;
    Command first;
    int turns;
    int health;   /* the worth of it */
    int position; /* likewise */
    int value;    /* of all its turns */
    int promise;  /* the order in which lines are tried */
    bool is_costly;
    bool is_open;  /* it has yet to be played on */
    uint64_t look; /* the same for lines that end alike */
    Game *game;    /* kept only once it is played on */
} Line;

typedef struct Tree {
    const Errand *errand;
    int turns;
    int most_turns;
    ARRAY(Line) lines;
    Line best; /* of those that have ended; of no turns until one has */
    Commands commands;
} Tree;

static bool is_plain(CommandKind kind)
{
    return kind == COMMAND_WAIT || kind == COMMAND_MOVE || kind == COMMAND_USE || kind == COMMAND_REVERT ||
           kind == COMMAND_DESCEND;
}

void search_commands(Commands *commands, const Style *style, const View *view)
{
    commands_list(commands, view, AIMS_AT_BODIES);
    int kept = 0;
    FOR_EACH (const Command, command, commands) {
        if (!style->only_stabs || is_plain(command->kind)) {
            commands->items[kept++] = *command;
        }
    }
    commands->count = kept;
}

/* How deep in marks the hero is: 0 if clear of them. */
static int exposure(const View *view)
{
    int total = 0;
    const Rect hero = body_bounds(&view->hero.body);
    FOR_EACH (const MarkView, mark, &view->marks) {
        int around = 0;
        bool is_hit = false;
        FOR_EACH_CELL (cell, rect_grow(hero, 1)) {
            const bool is_marked = area_has(&mark->cells, cell);
            around += is_marked;
            is_hit |= is_marked && rect_contains(hero, cell);
        }
        total += is_hit ? around : 0;
    }
    return total;
}

static uint64_t add_look(uint64_t look, const CreatureView *creature)
{
    look =
        hash_int(hash_int(hash_int(look, creature->body.at.x), creature->body.at.y), creature->is_mirrored);
    for (int i = 0; creature->wounds != NULL && i < creature->def->parts.count; i++) {
        look = hash_int(look, creature->wounds[i]);
    }
    return hash_int(hash_int(hash_int(look, creature->health), (int)creature->intent),
                    creature->intent_turns);
}

static uint64_t look_of(const View *view, const Line *line)
{
    uint64_t look = add_look((uint64_t)line->position, &view->hero);
    const Command *last = &line->last;
    /* Any other verb may have changed what is not looked at here. */
    if (last->kind != COMMAND_WAIT && last->kind != COMMAND_MOVE) {
        look = hash_int(hash_int(look, (int)last->kind), (int)last->direction);
        look = hash_int(hash_int(look, last->target.x), last->target.y);
    }
    FOR_EACH (const CreatureView, creature, &view->creatures) {
        look = add_look(look, creature);
    }
    FOR_EACH (const CreatureView, prop, &view->props) {
        look = add_look(look, prop);
    }
    FOR_EACH (const MarkView, mark, &view->marks) {
        look = hash_bytes(look, &mark->cells, sizeof mark->cells);
    }
    return look;
}

static void add_line(Tree *tree, int parent, Command command, Game *after)
{
    const Errand *errand = tree->errand;
    const Line *from = &tree->lines.items[parent];
    const View *view = game_reveal(after);
    Line line = {.parent = parent,
                 .last = command,
                 .first = parent == 0 ? command : from->first,
                 .turns = from->turns + 1,
                 .health = judge_health(errand, view, game_facts(after)),
                 .position = judge_position(errand, view)};
    const int healed = line.health - from->health;
    const int gain = line.turns > tree->turns ? int_min(0, healed)
                                              : healed + line.position - from->position +
                                                    judge_facts(errand, view, game_facts(after));
    const int exposed = errand->style->ignores_marks ? 0 : exposure(view);
    line.value = from->value + gain * (DISCOUNT - from->turns);
    line.promise = line.value - exposed * COST_OF_EXPOSURE * DISCOUNT;
    line.is_costly = from->is_costly || healed < 0 || command.kind == COMMAND_USE;
    line.is_open =
        view->state == STATE_AWAITING_INPUT && line.turns < (exposed > 0 ? tree->most_turns : tree->turns);
    if (line.is_open) {
        /* No first command is taken for another: they may differ in what the look leaves out. */
        line.look = parent == 0 ? (uint64_t)tree->lines.count : look_of(view, &line);
        array_push(&tree->lines, line);
    } else if (tree->best.turns == 0 || line.promise > tree->best.promise) {
        tree->best = line;
    }
}

/* Later turns spend no item, and take an even spread of each other kind. */
static bool is_worth_trying(const Tree *tree, int turns, const Command *command)
{
    if (turns == 0) {
        return true;
    }
    int before = 0;
    int count = 1;
    FOR_EACH (const Command, other, &tree->commands) {
        before += other->kind == command->kind && other < command;
        count += other->kind == command->kind && other != command;
    }
    return command->kind != COMMAND_USE && before * MOST_OF_A_KIND % count < MOST_OF_A_KIND;
}

static void play_on(Tree *tree, int index)
{
    Line *line = &tree->lines.items[index];
    if (line->game == NULL) {
        line->game = game_copy(tree->lines.items[line->parent].game);
        game_play(line->game, line->last);
    }
    Game *game = line->game;
    const int turns = line->turns;
    search_commands(&tree->commands, tree->errand->style, game_view(game));
    Game *after = NULL;
    FOR_EACH (const Command, command, &tree->commands) {
        if (!is_worth_trying(tree, turns, command)) {
            continue;
        }
        /* A refusal changes nothing, so its copy serves the next command. */
        after = after != NULL ? after : game_copy(game);
        if (game_play(after, *command)) {
            add_line(tree, index, *command, after);
            game_free(after);
            after = NULL;
        }
    }
    game_free(after);
}

/* Closes and returns the most promising open line of that length, or 0 if there is none. */
static int take_line(Tree *tree, int turns)
{
    Line *lines = tree->lines.items;
    int best = 0;
    for (int i = 1; i < tree->lines.count; i++) {
        if (lines[i].is_open && lines[i].turns == turns &&
            (best == 0 || lines[i].promise > lines[best].promise)) {
            best = i;
        }
    }
    /* A line that has run over can only get worse. */
    if (best == 0 ||
        (turns >= tree->turns && tree->best.turns > 0 && lines[best].value <= tree->best.promise)) {
        return 0;
    }
    FOR_EACH (Line, line, &tree->lines) {
        line->is_open &= line->turns != turns || line->look != lines[best].look;
    }
    return best;
}

/* One who looks a single turn ahead still follows the marks of now to their landing, as the forecast does. */
static int most_turns(const View *view, int turns)
{
    int most = turns > 1 ? turns + ESCAPE_TURNS : turns;
    FOR_EACH (const MarkView, mark, &view->marks) {
        most = int_max(most, int_min(mark->turns, turns + ESCAPE_TURNS));
    }
    return most;
}

Command search_best(Game *now, const Errand *errand, int turns)
{
    const View *view = game_reveal(now);
    Tree tree = {.errand = errand, .turns = turns, .most_turns = most_turns(view, turns)};
    array_push(&tree.lines, (Line){.health = judge_health(errand, view, &(Facts){0}),
                                   .position = judge_position(errand, view),
                                   .game = now});
    play_on(&tree, 0);
    for (int pass = 0; pass < (tree.best.is_costly ? MOST_PASSES : FEWEST_PASSES); pass++) {
        for (int length = 1; length < tree.most_turns; length++) {
            const int index = take_line(&tree, length);
            if (index > 0) {
                play_on(&tree, index);
            }
        }
    }
    for (int i = 1; i < tree.lines.count; i++) {
        game_free(tree.lines.items[i].game);
    }
    array_free(&tree.lines);
    array_free(&tree.commands);
    return tree.best.first;
}
