#include "travel/traveller.h"

Traveller *traveller_create(void)
{
    return NEW(Traveller, 1);
}

void traveller_free(Traveller *traveller)
{
    if (traveller != NULL) {
        recall_free(&traveller->recall);
        survey_free(&traveller->survey);
        array_free(&traveller->progress.trail);
        array_free(&traveller->progress.route);
        free(traveller);
    }
}

void traveller_keep_dry(Traveller *traveller, bool keeps_dry)
{
    traveller->survey.keeps_dry = keeps_dry;
}

void traveller_observe(Traveller *traveller, const View *view)
{
    recall_observe(&traveller->recall, view);
}
