/* Loading modules, which are compiled task files and scenes, and putting their hooks into the table. */
#ifndef RUNNER_MODULES_H
#define RUNNER_MODULES_H

#include "runner/protocol.h"

/* Fills the table of hooks with placeholders. */
void modules_start(void);
/* A later module's hooks replace an earlier one's. If the module cannot be loaded, the runner ends. */
void modules_load(const LoadRequest *request);
/* The scene that was loaded. If its file defines none, all the fields are zero. */
const HkScene *modules_scene(void);

/* Finds the host's number for the module that was loaded from `path`. Returns false if there is none. */
bool modules_find_number(const char *path, int *number);

#endif
