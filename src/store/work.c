#include "work.h"

#include "underfoot/base/text.h"

WriteError work_perform(const Work *work, void *job)
{
    WriteError error = {""};
    Problems problems = {0};
    if (!work->perform(job, &problems)) {
        text_print(error.text, sizeof error.text, "%s", problems.items[0]);
    }
    problems_free(&problems);
    return error;
}
