/* Checking for free disk space. On a full disk, files fail to unpack or to compile, which would look like
 * the student's fault. */
#ifndef GRADING_DISK_SPACE_H
#define GRADING_DISK_SPACE_H

#include "base/problem.h"

/* Fails if the disk that holds this temporary folder is too full to grade on. */
bool check_disk_space(const char *folder, Problem *problem);

#endif
