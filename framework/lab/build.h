/* Compiling: each source file becomes a shared object of its own, a module.
 *
 * Modules are cached by content, headers, compiler and flags. Runners and simulations compile what
 * they need by themselves; a Build of your own only serves to have many files compiled at once. */
#ifndef LAB_BUILD_H
#define LAB_BUILD_H

#include "base/process.h"
#include "lab/failure.h"
#include "lab/workbench.h"

typedef enum ModuleState {
    MODULE_WAITING,
    MODULE_COMPILING,
    MODULE_READY,
    MODULE_FAILED,
} ModuleState;

typedef struct Module {
    const Task *task; /* NULL for a scene */
    Path source;      /* absolute */
    bool students;    /* so it is compiled under the workbench's prefix */
    bool optimised;

    ModuleState state;
    Path library;    /* once ready */
    Text warnings;   /* once ready: the compiler's, as valid UTF-8 that names the student's own file */
    Failure failure; /* once failed */

    uint64_t key;
    Process compiler;
} Module;

/* Start with `Build build = {.bench = bench};`. */
typedef struct Build {
    Workbench *bench;
    LIST(Module) modules;
} Build;

/* Adds the file that stands for `task` on sheet `sheet`, unoptimised, as the checks run it. */
void build_add_task(Build *build, const Task *task, int sheet);
/* What to add for a task that others need: as above, but the pristine stub where the file is missing. */
Module module_or_stub(const Workbench *bench, const Task *task, int sheet);
/* Takes the first four fields of `wanted`. A cached module is ready at once. */
void build_add(Build *build, const Module *wanted);
/* Compiles for at most `seconds` (0 never blocks, HUGE_VAL does). True once each is ready or failed. */
bool build_wait(Build *build, double seconds);
/* Stops the compilers that still run. */
void build_free(Build *build);

/* Adds the names of the functions that a ready module calls or defines and that start with `prefix`,
 * inline ones too: "glm_quat" finds cglm's quaternion functions. Comments and dead text do not count. */
void module_names(const Module *module, const char *prefix, Strings *names);

#endif
