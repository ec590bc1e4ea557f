/* Writing a plain, uncompressed zip file. It is here so that a student's copy can pack a few
 * files without an archive library. */
#ifndef BASE_ZIP_H
#define BASE_ZIP_H

#include "base/text.h"

/* All zeros is an empty archive. */
typedef struct Zip {
    Text entries;
    Text index;
    size_t count;
} Zip;

void zip_add(Zip *zip, const char *name, const Text *contents, bool executable);
/* Adds the whole archive to `bytes`. Fails if it is too large; `name` is for that message. */
bool zip_finish(const Zip *zip, const char *name, Text *bytes, Problem *problem);
void zip_free(Zip *zip);

#endif
