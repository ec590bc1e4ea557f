/* Helpers for the grading tests: answers to hand in, archives, and reading grades.csv. As in
 * tests/support, any error fails the test, and strings do not need to be freed. */
#ifndef GRADING_CLASSROOM_H
#define GRADING_CLASSROOM_H

#include "support/support.h"

#include <stdint.h>

/* The solution of a task of sheet 3, by its file's name. */
const char *answer(const char *file);
/* The solution with `before` added above it, and `first` added as the first statement of its hook. */
const char *answer_with(const char *file, const char *before, const char *first);
/* The spring that forgets its rest length, which is a known mistake. */
const char *wrong_spring(void);
const char *formatted(const char *format, ...) PRINTF_LIKE(1);

/* An entry of an archive. It holds `text`, or the file `from`, or `zeros` zero bytes, or is a `link`. */
typedef struct TestEntry {
    const char *name;
    const char *text;
    const char *from;
    size_t zeros;
    const char *link;
} TestEntry;

/* The path's extension decides the format. `entries` ends with an entry that has no name. */
void pack_archive(const char *path, const TestEntry entries[]);
#define PACK(path, ...) pack_archive((path), (const TestEntry[]){__VA_ARGS__, {.name = NULL}})
void cut_in_half(const char *path);

/* The cell of grades.csv in `out` that is in the row of `id` and under `title`. */
const char *grade_cell(const char *out, const char *id, const char *title);
size_t grade_rows(const char *out);

/* How many rounds a fuzz test runs: `usual`, multiplied by $HOOKE_FUZZ if that is set. */
int fuzz_rounds(int usual);
/* Changes a few bytes, cuts some out, or repeats some. */
void mutate(Text *text, uint64_t seed);

#endif
