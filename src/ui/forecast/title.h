/* What a prospect's command is called. */
#ifndef UNDERFOOT_UI_FORECAST_TITLE_H
#define UNDERFOOT_UI_FORECAST_TITLE_H

#include "forecast/prospect.h"

/* "Step north", "Strike the ogre's club". */
Words prospect_title(const Prospect *prospect);

#endif
