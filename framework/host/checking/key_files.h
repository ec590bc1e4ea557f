/* Reading and writing the answer keys in recorded/keys/. Their format is in checker/key/format.h. */
#ifndef HOST_CHECKING_KEY_FILES_H
#define HOST_CHECKING_KEY_FILES_H

#include "checker/key.h"
#include "course/course.h"

/* Where `make` records the task's public key. */
Path key_path(const Course *course, const Task *task);

/* The folder must exist. */
bool key_save(const Key *key, const char *path, Problem *problem);
/* Returns NULL if the file is missing, is damaged, or does not fit this program. */
Key *key_load(const char *path, Problem *problem);

#endif
