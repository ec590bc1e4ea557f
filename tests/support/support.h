/* What tests share: scratch folders, files, and running programs as a user would.
 *
 * All of it fails the running test rather than return an error, and nothing needs freeing. */
#ifndef SUPPORT_SUPPORT_H
#define SUPPORT_SUPPORT_H

#include "platform/files.h"
#include "platform/process.h"

#include <check.h>

/* A new empty folder. main() removes them all at the end, unless HOOKE_KEEP_SCRATCH is set. */
Path scratch_folder(void);
void scratch_open(void);
void scratch_close(void);

const char *read_file(const char *path);
/* Makes the folders on the way. */
void write_file(const char *path, const char *text);
void copy_folder(const char *from, const char *to);
/* Replaces the first `old` in the file, which must hold one. */
void replace_in_file(const char *path, const char *old, const char *replacement);

typedef struct Run {
    int status; /* -1 if a signal ended it */
    const char *output;
    const char *errors;
} Run;

/* The program of the same build as this test. */
const char *hooke_program(void);
/* `words` ends with NULL. */
Run run_words(const ProcessOptions *options, const char *const words[]);
#define RUN_IN(where, ...) \
    run_words(&(ProcessOptions){.folder = (where)}, (const char *[]){__VA_ARGS__, NULL})
#define RUN(...) RUN_IN(NULL, __VA_ARGS__)
#define HOOKE(...) RUN(hooke_program(), __VA_ARGS__)

/* Ends a test that cannot run on this machine, with a one-line reason in the form of printf(). Use it in the
 * test's own body, because it returns. Check has no such result and counts a pass, but tools/run-suites
 * lists the test and counts it as skipped. */
#define SKIP_TEST(...)            \
    do {                          \
        report_skip(__VA_ARGS__); \
        return;                   \
    } while (0)
void report_skip(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Check cannot report long messages, so these show only the start of the text. */
#define ASSERT_HAS(text, part) \
    ck_assert_msg(strstr((text), (part)) != NULL, "no \"%s\" in:\n%.1500s", (part), (text))
#define ASSERT_LACKS(text, part) \
    ck_assert_msg(strstr((text), (part)) == NULL, "\"%s\" in:\n%.1500s", (part), (text))
#define ASSERT_STATUS(run, expected)                                                                        \
    do {                                                                                                    \
        const Run finished = (run);                                                                         \
        ck_assert_msg(finished.status == (expected), "status %d, not %d:\n%.900s\n%.900s", finished.status, \
                      (expected), finished.output, finished.errors);                                        \
    } while (0)

#endif
