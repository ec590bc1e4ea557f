/* Confining a student's code while it is compiled and run for grading.
 *
 * Whichever method is used, the code cannot use the network, start a process, write a file, signal another
 * process or read the grader's environment variables. The methods differ only in how they hide the answers
 * and the other students' files. */
#ifndef GRADING_CONFINE_H
#define GRADING_CONFINE_H

#include "host/host.h"

/* The three real methods are listed from best to worst. */
typedef enum Confinement {
    CONFINE_NONE,
    CONFINE_BUBBLEWRAP, /* it runs in namespaces that contain only the files it needs */
    CONFINE_LANDLOCK,   /* the kernel denies it access to all other files */
    CONFINE_OTHER_USER, /* root only: it runs as a user who may not enter the secret folders */
} Confinement;

/* "none", "bubblewrap", "landlock" or "other-user". */
const char *confinement_name(Confinement method);

/* Finds the best method that works on this machine and hides both the course's answers and all of
 * `secrets`. Those are paths that must exist, such as the submissions and the output folder. If
 * $HOOKE_CONFINEMENT is set, only the method that it names is tried. If no method works, the problem gives
 * the reason for each. */
bool confinement_choose(Confinement *method, const Host *host, const Strings *secrets, Problem *problem);

/* Makes the host start its compiler and runner confined. `sandbox_dir` must come from
 * folder_make_temporary() and belong to this student alone. It holds the host's assignments, which must be
 * there already, and its module cache. */
bool confine_host(Confinement method, Host *host, const char *sandbox_dir, Problem *problem);

#endif
