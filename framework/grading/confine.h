/* Confining a student's code while it is compiled and run for grading.
 *
 * In every method it has no network, starts no process, writes no file, signals nobody and sees none of
 * the grader's environment. The methods differ in how the answers and other students are hidden. */
#ifndef GRADING_CONFINE_H
#define GRADING_CONFINE_H

#include "host/host.h"

/* After the first, from best to worst. */
typedef enum Confinement {
    CONFINE_NOT,
    CONFINE_BUBBLEWRAP, /* namespaces that hold only the files it needs */
    CONFINE_LANDLOCK,   /* the kernel refuses it all other files */
    CONFINE_OTHER_USER, /* root only: it runs as a user who may not enter the secret folders */
} Confinement;

/* "none", "bubblewrap", "landlock" or "other-user". */
const char *confinement_name(Confinement method);

/* Finds the best method that works on this host and hides the course's answers and all of `secrets`
 * (such as the submissions and the output folder, which must exist). $HOOKE_CONFINEMENT names the only
 * one to try. If none works, the problem says why for each. */
bool confinement_choose(Confinement *method, const Host *host, const Strings *secrets, Problem *problem);

/* Sets the host's prefixes. `cell` is a folder of this student's alone, made by
 * folder_make_temporary(), which holds the host's `assignments` (already filled) and `cache`. */
bool confine_host(Confinement method, Host *host, const char *cell, Problem *problem);

#endif
