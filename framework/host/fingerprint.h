/* Hashes that tell whether files have changed. Each takes in `hash` and returns the new one. */
#ifndef HOST_FINGERPRINT_H
#define HOST_FINGERPRINT_H

#include "base/random.h"
#include "base/text.h"

/* Of the text of a file, or of the names and texts of all files below a folder; either may be missing. */
uint64_t fingerprint_contents(uint64_t hash, const char *path);
/* Adds the files beside a source that its `text` includes with quotes, directly or through each other. */
void source_includes(const char *path, const Text *text, Strings *included);
/* Of a source's `text`, and of those files. */
uint64_t fingerprint_source(uint64_t hash, const char *path, const Text *text);

#endif
