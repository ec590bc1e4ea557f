/* hooke-jail is a small program that gives up its privileges and then replaces itself with the compiler or
 * the runner.
 *
 * It only works on Linux. Neither it nor any program that it starts can get those privileges back. */
#ifndef GRADING_JAIL_JAIL_H
#define GRADING_JAIL_JAIL_H

#include "base/text.h"

typedef struct Jail {
    Strings readable; /* files and folders; any that do not exist are skipped */
    Strings writable;
    bool landlock; /* hide all other files */
    int user;      /* switch to this user id; 0 keeps the current user */
    bool may_fork; /* allow starting other processes, which a compiler must do */
} Jail;

bool jail_hide_files(const Jail *jail, Problem *problem);
bool jail_filter_system_calls(const Jail *jail, Problem *problem);

#endif
