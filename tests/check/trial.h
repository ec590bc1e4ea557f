/* What the checker's tests share: the tasks under test, and verdicts on any file in a task's place. */
#ifndef CHECK_TRIAL_H
#define CHECK_TRIAL_H

#include "checker/key.h"
#include "checker/verdict.h"
#include "host/host.h"
#include "support/support.h"

/* Adds a test that runs once for each task, or for those that $HOOKE_TASKS lists, such as "3.1 4". */
void add_for_each_task(Suite *suite, const TTest *test);
/* Whether it lists any, so that the tests of the checker itself are not wanted. */
bool tasks_are_chosen(void);
/* Whether $HOOKE_THOROUGH asks for all that `make test` only samples. */
bool is_thorough(void);

/* A task with its public key, on a host where all else comes from solutions/. */
typedef struct Trial {
    Course course;
    Host host;
    const Task *task;
    Key *key;
    Verdict verdict;
} Trial;

/* `index` is the `_i` of a test for each task. */
Trial *trial_of_index(int index);
Trial *trial_of_task(const char *id);
void trial_free(Trial *trial);
/* Swaps the public key for one recorded from another seed. */
void trial_reseed(Trial *trial, uint64_t seed);

Path trial_solution(const Trial *trial);
/* The verdict is good until the next one. */
const Verdict *judge_file(Trial *trial, const char *file);
/* On the solution after some edits: pairs of an old and a new text, and then NULL. */
const Verdict *judge_edits(Trial *trial, const char *const edits[]);
#define JUDGE_EDITED(trial, ...) judge_edits((trial), (const char *[]){__VA_ARGS__, NULL})

/* All that `hooke check` would say of the latest verdict; good until the next call. */
const char *trial_story(const Trial *trial);

/* Fails the test with the complaints, if there are any, and frees them. */
void assert_no_complaints(Text *complaints);

#endif
