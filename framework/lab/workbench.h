/* Whose code runs, and how it is built and started.
 *
 * workbench_open() sets what a student wants; change the fields before compiling anything.
 *
 * With prefixes, the confined programs need these folders beside the system's, at the same paths:
 *
 *     the compiler   reads `headers`, `precompiled` and the folder of the student's file,
 *                    and writes to `cache` alone (its TMPDIR is set there)
 *     the runner     reads the program `runner` and `cache`, writes nothing, starts no process, and
 *                    talks on descriptor 3
 *
 * The course's own files (solutions, stubs, scenes) are compiled unconfined in `course_cache`, and
 * only the modules that a run needs are copied to `cache`. So give each student a cache of their own. */
#ifndef LAB_WORKBENCH_H
#define LAB_WORKBENCH_H

#include "lab/course.h"

#include <stdint.h>

typedef enum RunMode {
    RUN_PLAIN,
    RUN_GDB,      /* on this terminal, with breakpoints on the student's hooks and no limits */
    RUN_SANITIZE, /* with AddressSanitizer and UBSan */
} RunMode;

typedef struct Replacement {
    const Task *task;
    char *file;
} Replacement;

/* A compiler's refusal, kept so that no file is refused twice. */
typedef struct Refusal {
    uint64_t key;
    char *messages;
} Refusal;

typedef struct Workbench {
    const Course *course;
    Path assignments;
    Path solutions;    /* empty for none; it may lack any file */
    bool use_solution; /* every hook comes from `solutions` */
    bool all_mine;     /* earlier sheets come from `assignments` too */
    RunMode mode;
    bool optimise_scenes; /* at first on; off, scenes reuse the modules that the checks compiled */
    int jobs;             /* compilers at once; at first one for each processor */

    Path compiler; /* $HOOKE_CC, or else the first of gcc, clang and cc that is installed */
    Strings flags; /* follow the lab's own, so "-O2" or "-ffp-contract=fast" wins */
    Strings compiler_prefix;
    Strings runner_prefix;

    Path headers;      /* the public ones */
    Path runner;       /* the program */
    Path course_cache; /* build/cache, or the user's own where the course is read-only */
    Path precompiled;  /* a folder in course_cache that holds the precompiled header alone */
    Path cache;        /* at first course_cache; several processes may share one */

    LIST(Replacement) replacements;
    LIST(Refusal) refusals;
    uint64_t headers_hash;
} Workbench;

/* Call workbench_free() afterwards, whether or not this succeeded. The course must outlive it. */
bool workbench_open(Workbench *bench, const Course *course, Problem *problem);
void workbench_free(Workbench *bench);

/* Runs `file` in the task's place, whatever else is set; NULL takes that back. */
void workbench_replace(Workbench *bench, const Task *task, const char *file);

/* The file whose code stands for `task` while sheet `sheet` is checked or shown. It may not exist.
 * Earlier sheets, and tasks that are left out, come from the solutions where those have them. */
Path workbench_source(const Workbench *bench, const Task *task, int sheet);
/* Whether that file is the student's (or a replacement), and not the course's own. */
bool workbench_is_students(const Workbench *bench, const Task *task, int sheet);

/* A number that changes when a source file or a scene is saved, added or removed. It reads no file,
 * so it may be asked several times a second. */
uint64_t workbench_stamp(const Workbench *bench);

#endif
