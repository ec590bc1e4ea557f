/* Loading modules, and entering their hooks in the table. */
#ifndef RUNNER_MODULES_H
#define RUNNER_MODULES_H

#include "runner/protocol.h"

/* Fills the table with stand-ins. */
void modules_start(void);
/* A later module's hooks replace an earlier one's. Ends the runner if it does not load. */
void modules_load(const LoadRequest *request);
/* The scene that was loaded; one of all zeros if its file defines none. */
const HkScene *modules_scene(void);

/* False if the address is in no module. */
bool modules_locate(const void *address, CodePlace *place);
bool modules_are_sanitized(void);

#endif
