/* Turning a key into bytes and back. host/checking/key_files.h reads and writes the files themselves. */
#ifndef CHECKER_KEY_FORMAT_H
#define CHECKER_KEY_FORMAT_H

#include "base/text.h"
#include "checker/key.h"

/* Adds the key to `bytes`, which must be empty. Returns false if the key has more cases, or a longer
 * sentence, than the format can hold. */
bool key_encode(const Key *key, Text *bytes);

/* Returns NULL if the bytes are not a key that this program can use. The problem's message then refers to
 * them as `name`. */
Key *key_decode(const Text *bytes, const char *name, Problem *problem);

#endif
