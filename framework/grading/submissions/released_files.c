/* Looking a file up among those of earlier releases. Only their hashes are kept, and not their contents. */
#include "grading/submissions/released_files.h"

#include "base/random.h"

#include <ctype.h>

static const uint64_t released_hashes[] = {
#include "grading/submissions/release_1_0.inc"
};

uint64_t released_file_hash(const char *place, const Text *code)
{
    Text compact = {0};
    for (size_t i = 0; i < code->length; i++)
        if (!isspace((unsigned char)code->chars[i]))
            text_add_bytes(&compact, &code->chars[i], 1);
    const uint64_t hash = hash_bytes(hash_string(0, place), text_string(&compact), compact.length);
    text_free(&compact);
    return hash;
}

bool is_released_file(const char *place, const Text *code)
{
    const uint64_t hash = released_file_hash(place, code);
    for (size_t i = 0; i < COUNT_OF(released_hashes); i++)
        if (released_hashes[i] == hash)
            return true;
    return false;
}
