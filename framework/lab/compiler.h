/* The compiler's command line, and its limits. */
#ifndef LAB_COMPILER_H
#define LAB_COMPILER_H

#include "lab/build.h"

/* Changes with the compiler, the flags and the public headers. */
uint64_t compiler_fingerprint(const Workbench *bench, bool optimised);

/* Starts `module->compiler` on `input`, a copy of the module's source, to write `output` beside it. */
bool compiler_start(const Workbench *bench, Module *module, const char *input, const char *output,
                    Problem *problem);

/* Runs a tool that reads a module, under the limits and the prefix that its compiler had. */
bool compiler_run_tool(const Workbench *bench, const Module *module, const Strings *words, Process *tool);

/* The library that a program must load first if it is to load a sanitized module; empty if unknown. */
Path compiler_sanitizer_library(const Workbench *bench);

#endif
