/* The JSON files that grading writes. Those that it reads back later carry a format version. */
#ifndef GRADING_RESULTS_JSON_FILES_H
#define GRADING_RESULTS_JSON_FILES_H

#include "base/problem.h"

#include <jansson.h>
#include <stdint.h>

/* Turns any bytes into a JSON string, replacing those that are not valid UTF-8. */
json_t *json_printable(const char *string); /* A hash is stored as hexadecimal digits, because a JSON number
                                               cannot hold 64 bits. */
json_t *json_hash(uint64_t hash);

/* A member of an object. These give "" and 0 if it is missing or of another type, or if the object is NULL.
 */
const char *json_text(const json_t *object, const char *key);
double json_number(const json_t *object, const char *key);

/* Both of these release `object`. The second adds the format version to it first. */
bool json_write(const char *path, json_t *object, Problem *problem);
bool json_write_versioned(const char *path, json_t *object, Problem *problem);
/* Returns NULL if the file is missing, damaged or of a newer version. Release the result with
 * json_decref(). */
json_t *json_read_versioned(const char *path, Problem *problem);

#endif
