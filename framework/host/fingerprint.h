/* Fingerprints: hashes that tell whether files have changed. Each function adds to `hash` and returns the
 * result. */
#ifndef HOST_FINGERPRINT_H
#define HOST_FINGERPRINT_H

#include "base/random.h"
#include "base/text.h"

/* Hashes the contents of a file, or the names and contents of all files below a folder. If there is neither,
 * the hash stays as it is. */
uint64_t fingerprint_contents(uint64_t hash, const char *path);
/* Lists the files that a source file's `text` includes with quotes, directly or through each other. Only
 * those below the parent of the source file's folder count. */
void source_includes(const char *path, const Text *text, Strings *included);
/* Hashes a source file's `text` together with those included files. */
uint64_t fingerprint_source(uint64_t hash, const char *path, const Text *text);

#endif
