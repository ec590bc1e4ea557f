/* Writing recorded/ from the solutions: the stubs, the scenes' references and the checks' keys. */
#ifndef HOST_RECORDING_RECORD_H
#define HOST_RECORDING_RECORD_H

#include "course/course.h"

/* Records whatever is missing or out of date, using all processors, and names each file on standard error.
 * A scene that fails only gets a note, since it may be a student's own scene that is half written.
 *
 * The checks and the engine are compiled into Hooke, so they may be older than their sources. Set
 * `freshly_built` if they are known not to be. Without it the files are not marked as up to date, and the
 * next `make` records them again. */
bool record_course(const Course *course, bool freshly_built, Problem *problem);

/* Copies the recorded stub into assignments/ for each task that has no file there. */
bool record_missing_assignments(const Course *course, Problem *problem);

#endif
