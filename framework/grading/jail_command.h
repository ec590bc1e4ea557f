/* The command that is put in front of the compiler or the runner to confine it. It always ends with
 * hooke-jail (see jail/), which then starts the real program. */
#ifndef GRADING_JAIL_COMMAND_H
#define GRADING_JAIL_COMMAND_H

#include "grading/confine.h"

#include <sys/types.h>

typedef enum ConfinedProgram {
    CONFINED_COMPILER,
    CONFINED_RUNNER
} ConfinedProgram;

/* Replaces `prefix` with the command that confines the host's compiler or runner by this method. */
void jail_command_build(Strings *prefix, Confinement method, const Host *host, ConfinedProgram program);

/* The path of hooke-jail. */
Path jail_program(void);
/* With CONFINE_OTHER_USER, the code that this process grades runs under this user id. */
uid_t jail_user(void);
/* Confined code can always read the system's programs, libraries and headers. If `path` is inside one of
 * those folders, this returns that folder, and otherwise NULL. */
const char *jail_readable_folder_of(const char *path);

#endif
