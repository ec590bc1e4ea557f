/* On a full disk a file fails to unpack or to compile, which would look like the student's fault. */
#ifndef GRADING_ROOM_H
#define GRADING_ROOM_H

#include "base/problem.h"

/* Whether the disk of this temporary folder has room to grade in. */
bool has_room(const char *folder, Problem *problem);

#endif
