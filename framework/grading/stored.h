/* The JSON files that grading writes. Those that it reads again carry a version. */
#ifndef GRADING_STORED_H
#define GRADING_STORED_H

#include "base/problem.h"

#include <jansson.h>

/* Any bytes as a JSON string, which must be valid UTF-8. */
json_t *json_printable(const char *string);

/* Both release `object`; the second adds the version. */
bool json_write(const char *path, json_t *object, Problem *problem);
bool stored_write(const char *path, json_t *object, Problem *problem);
/* NULL for a file that is missing, damaged or of a newer version. Release it with json_decref(). */
json_t *stored_read(const char *path, Problem *problem);

#endif
