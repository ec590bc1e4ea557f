/* The host runs students' code without ever loading it: it compiles each file to a module, and has a child
 * process, the runner, call it. A Host holds the four things that this needs.
 *
 * host_open() sets what a student at their own computer wants. Change any field before compiling. */
#ifndef HOST_HOST_H
#define HOST_HOST_H

#include "course/course.h"
#include "host/compiling/module_cache.h"
#include "host/compiling/toolchain.h"
#include "host/sandbox.h"
#include "host/sources.h"

typedef struct Host {
    const Course *course;
    Sources sources;     /* whose code runs */
    Toolchain toolchain; /* how it is compiled and started */
    ModuleCache cache;   /* where the compiled code is kept */
    Sandbox sandbox;     /* what confines it during grading */
} Host;

/* Call host_free() afterwards, whether or not this succeeded. The course must outlive the host. */
bool host_open(Host *host, const Course *course, Problem *problem);
void host_free(Host *host);

#endif
