/* A task's answer key: cases, what the solution, the stub and each known mistake make of them, and how
 * close an answer must come. It holds numbers and sentences, never code, so it can be handed out. */
#ifndef LAB_CHECK_KEY_H
#define LAB_CHECK_KEY_H

#include "lab/check/verdict.h"
#include "lab/failure.h"
#include "lab/workbench.h"

typedef struct Key Key;

/* The seed of the keys in recorded/. Grading uses another. */
enum {
    PUBLIC_SEED = 1
};

/* Runs the workbench's solution on cases drawn from `seed`; NULL with a problem if it cannot. The stub
 * and the mistakes are always the course's own, so the solutions may come from any folder. */
Key *key_record(Workbench *solutions, const Task *task, uint64_t seed, Problem *problem);
bool key_save(const Key *key, const char *path, Problem *problem);
Key *key_load(const char *path, Problem *problem);
void key_free(Key *key);
/* Where `make` records the task's public key. */
Path key_path(const Course *course, const Task *task);

/* Judges what the workbench has for the task, compiling it if need be. Whatever the student's code does
 * is a verdict; false means that the lab itself could not work. One key serves any number of students. */
bool key_judge(const Key *key, Workbench *workbench, const Task *task, Verdict *verdict, Problem *problem);
/* Runs just the verdict's first failing case (or else the first of all) again, as a debugger needs it. */
void key_replay(const Key *key, Workbench *workbench, const Task *task, const Verdict *verdict,
                Failure *failure);

#endif
