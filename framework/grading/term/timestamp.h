/* Reading a date and a time, such as "2027-05-03 23:59 Europe/Berlin" or "2027-05-03T21:59:30.5Z". */
#ifndef GRADING_TERM_TIMESTAMP_H
#define GRADING_TERM_TIMESTAMP_H

#include "base/problem.h"

typedef struct Timestamp {
    double seconds; /* whole seconds since 1970; a time without a zone is taken for UTC */
    bool has_seconds;
    bool has_zone;
} Timestamp;

/* The problem's message is a clause, such as "there is no such date". */
bool timestamp_read(Timestamp *timestamp, const char *text, Problem *problem);

#endif
