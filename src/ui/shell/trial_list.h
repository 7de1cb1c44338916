/* The trials that were found in the folders, with the player's bests. A zeroed list is empty. */
#ifndef UNDERFOOT_UI_SHELL_TRIAL_LIST_H
#define UNDERFOOT_UI_SHELL_TRIAL_LIST_H

#include "underfoot/sim/trial.h"
#include "underfoot/ui/ui.h"

enum {
    TRIALS_MAX = 500
};

typedef struct ListedTrial {
    char *id;
    char *file;    /* its name */
    Trial *trial;  /* NULL if its file has a mistake */
    char *mistake; /* the first, with its file and line */
    int best;      /* 0 if it is unsolved */
} ListedTrial;

/* One that could not be written yet. */
typedef struct OwedBest {
    char *id;
    int turns;
} OwedBest;

typedef struct TrialList {
    ARRAY(ListedTrial) entries; /* the shipped ones, the mods' and the user's, in the order of their files */
    ARRAY(OwedBest) owed;
    int solved; /* as the title screen last counted them */
    int chosen;
} TrialList;

/* Reads them all afresh, the shipped ones without mods. Only trouble with the folders and the bests goes in
 * `problems`. */
void trial_list_load(TrialList *list, const UiSetup *setup, const Content *unmodded, Problems *problems);

/* Frees the trials, and keeps what is owed. */
void trial_list_unload(TrialList *list);
void trial_list_free(TrialList *list);

/* For the chosen trial, returns whether that beats its best. It is then owed until it is stored. */
bool trial_list_record(TrialList *list, int turns);
bool trial_list_store(TrialList *list, const char *data, Problems *problems);

bool listed_trial_is_at_par(const ListedTrial *entry);

/* The first after that index that can be played and, if `unsolved`, has no best. -1 if there is none. */
int trial_list_next(const TrialList *list, int after, bool unsolved);

#endif
