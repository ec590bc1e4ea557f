/* What the checker's tests share: choosing the tasks to test, and judging any file as the answer to one. */
#ifndef CHECK_FIXTURE_H
#define CHECK_FIXTURE_H

#include "checker/key.h"
#include "checker/verdict.h"
#include "course/mistakes.h"
#include "host/host.h"
#include "support/support.h"

/* Adds a test that runs once for each task, or for those that $HOOKE_TASKS lists, such as "3.1 4". */
void add_for_each_task(Suite *suite, const TTest *test);
/* True if $HOOKE_TASKS lists any tasks. The tests of the checker itself are then skipped. */
bool tasks_are_chosen(void);
/* The ids of the tasks that TASKS names, or else of all. */
Strings chosen_tasks(void);
/* True if $HOOKE_THOROUGH is set, which asks for everything that `make test` only takes a sample of. */
bool is_thorough(void);

/* A task with its public key, on a host where all the other code comes from solutions/. */
typedef struct Fixture {
    Course course;
    Host host;
    const Task *task;
    Key *key;
    Verdict verdict;
} Fixture;

/* `index` is the `_i` of a test that was added with add_for_each_task(). */
Fixture *fixture_for_index(int index);
Fixture *fixture_for_task(const char *id);
void fixture_free(Fixture *fixture);
/* Swaps the public key for one recorded from another seed. */
void fixture_reseed(Fixture *fixture, uint64_t seed);

Path solution_file(const Fixture *fixture);
/* The task's other right answers: variants/sheetN/NAME-ANYTHING.c, where NAME.c is the task's file. */
Strings variants_of(const Task *task);
Mistakes mistakes_of(const Fixture *fixture);
/* Writes the mistake as a C file, and returns its path. */
Path mistake_file(const Fixture *fixture, const Mistake *mistake);

/* The verdict is valid until the fixture judges another file. */
const Verdict *judge_file(Fixture *fixture, const char *file);
/* Judges the solution after some edits. `edits` holds pairs of an old and a new text, and ends with NULL. */
const Verdict *judge_edits(Fixture *fixture, const char *const edits[]);
#define JUDGE_EDITED(fixture, ...) judge_edits((fixture), (const char *[]){__VA_ARGS__, NULL})

/* What `hooke check` would print for the latest verdict. The string is valid until the next call. */
const char *verdict_report(const Fixture *fixture);

/* Fails the test with the complaints, if there are any, and frees them. */
void assert_no_complaints(Text *complaints);

#endif
