/* The status of the run in words, such as "Matches the reference". The side panel, the title bar and the
 * terminal all take their words from here. */
#ifndef VIEWER_STATUS_H
#define VIEWER_STATUS_H

#include "viewer/state.h"

typedef struct RunStatus {
    const char *headline;
    const char *symbol; /* shown in front of the headline */
    Colour colour;
    bool is_final; /* this is the run's outcome, so it is also printed on the terminal */
    char detail[400];
} RunStatus;

RunStatus status_of_run(const Viewer *viewer);
/* The name of the body that the status speaks of, or NULL. */
const char *status_blamed_body(const Viewer *viewer);
/* True if the reference applies to the moment that is shown. */
bool status_has_reference(const Viewer *viewer);
/* Adds a phrase for each setting that differs from the usual, such as "gravity off". */
void status_add_conditions(const Viewer *viewer, Strings *phrases);
/* Adds the window's title to `title`. */
void status_title(const Viewer *viewer, Text *title);

#endif
