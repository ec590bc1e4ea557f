/* hooke-jail, a small program that gives up its rights and then becomes the compiler or the runner.
 *
 * It is for Linux only. Nothing that it gives up can be regained, by it or by what it starts. */
#ifndef GRADING_JAIL_JAIL_H
#define GRADING_JAIL_JAIL_H

#include "base/text.h"

typedef struct Jail {
    Strings readable; /* files and folders; one that does not exist is passed over */
    Strings writable;
    bool landlock;   /* hide all other files */
    int user;        /* become this user; 0 to stay */
    bool may_branch; /* start other processes, as a compiler must */
} Jail;

bool jail_hide_files(const Jail *jail, Problem *problem);
bool jail_filter_system_calls(const Jail *jail, Problem *problem);

#endif
