/* The question before a peril. */
#ifndef UNDERFOOT_UI_FORECAST_WARNING_H
#define UNDERFOOT_UI_FORECAST_WARNING_H

#include "forecast/prospect.h"

/* "You would fall", and why. */
typedef struct Warning {
    Words title;
    Words cause;
} Warning;

Warning warning_for(const Prospect *prospect, const View *view);

#endif
