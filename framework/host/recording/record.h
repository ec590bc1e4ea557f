/* Writing recorded/ from the solutions: the stubs, the scenes' references and the checks' keys. */
#ifndef HOST_RECORDING_RECORD_H
#define HOST_RECORDING_RECORD_H

#include "course/course.h"

/* Records what is missing or out of date, on all processors, and names each file on standard error.
 * A scene that fails only gets a note, since it may be a student's own and half written.
 * The checks and the engine are compiled into this program. Unless it is `freshly_built` they may be older
 * than their sources, so the next `make` records those files again. */
bool record_course(const Course *course, bool freshly_built, Problem *problem);

/* Writes the pristine stub into assignments/ for each task that has no file there. */
bool record_missing_assignments(const Course *course, Problem *problem);

#endif
