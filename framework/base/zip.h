/* Writing a plain, uncompressed zip file. This lets a student's copy of Hooke pack a few files for submission
 * without needing an archive library. */
#ifndef BASE_ZIP_H
#define BASE_ZIP_H

#include "base/text.h"

/* A Zip that is set to {0} is an empty archive. */
typedef struct Zip {
    Text entries;
    Text index;
    size_t count;
} Zip;

void zip_add(Zip *zip, const char *name, const Text *contents, bool executable);
/* Adds the whole archive to `bytes`. Fails if it is too large, with a message that calls it `name`. */
bool zip_finish(const Zip *zip, const char *name, Text *bytes, Problem *problem);
void zip_free(Zip *zip);

#endif
