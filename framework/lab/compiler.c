/* How a module is compiled. Checking and grading both come here, so they cannot disagree. */
#include "lab/compiler.h"

#include "base/files.h"
#include "lab/fingerprint.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "cglm_flags.inc" /* written by the build: CGLM_FLAGS says where cglm's headers are */

static const char *const COMMON_FLAGS[] = {
    "-std=gnu11", "-pipe", "-fPIC",
    /* Only the hooks, which their header marks, are seen from outside. */
    "-fvisibility=hidden",
    /* A helper that is marked inline, but not static, exists at -O0 too. */
    "-fgnu89-inline",
    /* The same numbers at every level of optimisation, and on every processor. */
    "-ffp-contract=off", "-fno-math-errno",
    /* Enough to tell the line of a crash, and the names of the inline functions in use.
     * In version 5 of the format, addr2line takes the lab's copy for the student's file. */
    "-gdwarf-4", "-g1",
    /* Optimised too, endless recursion overflows the stack, and each caller shows in a trace. */
    "-fno-optimize-sibling-calls",
    /* These show a missing return, abs() on a float and an unset variable, but not matters of taste. */
    "-Wall", "-Wextra", "-Wno-unused-parameter", "-Wno-missing-braces", "-Wno-missing-field-initializers",
    /* A debugging printf without its header works with every compiler. */
    "-Wno-error=implicit-function-declaration", NULL};

static const char *const SANITIZER_FLAGS[] = {"-g", "-fsanitize=address,undefined",
                                              "-fno-sanitize-recover=all", "-fno-omit-frame-pointer", NULL};

/* A module's own functions bind to themselves. What it lacks, the runner has. */
#ifdef __APPLE__
static const char *const LINK_FLAGS[] = {"-shared", "-Wl,-undefined,dynamic_lookup", NULL};
#else
static const char *const LINK_FLAGS[] = {"-shared", "-Wl,-Bsymbolic", "-lm", NULL};
#endif

/* A task's file takes a tenth of a second and 40 MB. */
static const ProcessOptions LIMITS = {
    .seconds = 120, .cpu_seconds = 10, .memory = 1UL << 30, .file_size = 32UL << 20, .output_limit = 16384};

static bool is_clang(const Workbench *bench)
{
#ifdef __APPLE__
    (void)bench;
    return true;
#else
    return strstr(path_name(path_absolute(path_of_program(bench->compiler.text).text).text), "clang") != NULL;
#endif
}

static void add_flags(const Workbench *bench, bool optimised, Strings *words)
{
    strings_add_all(words, COMMON_FLAGS);
    strings_add(words, optimised ? "-O2" : "-O0");
    /* The first few errors are the true ones. */
    strings_add(words, is_clang(bench) ? "-ferror-limit=4" : "-fmax-errors=4");
    if (bench->mode == RUN_GDB)
        strings_add(words, "-g");
    if (bench->mode == RUN_SANITIZE)
        strings_add_all(words, SANITIZER_FLAGS);
    /* Without it, gcc lets an index run past a struct's last array, such as a manifold's contacts. */
    if (bench->mode == RUN_SANITIZE && !is_clang(bench))
        strings_add(words, "-fsanitize=bounds-strict");
    strings_printf(words, "-I%s", bench->headers.text);
    strings_add_all(words, (const char *[]){CGLM_FLAGS NULL});
    strings_add_all(words, (const char *const *)bench->flags.items);
}

uint64_t compiler_fingerprint(const Workbench *bench, bool optimised)
{
    Strings words = {0};
    add_flags(bench, optimised, &words);
    strings_add_all(&words, LINK_FLAGS);
    uint64_t hash = fingerprint_status(bench->headers_hash, path_of_program(bench->compiler.text).text);
    for (size_t i = 0; i < words.count; i++)
        hash = hash_string(hash, words.items[i]);
    strings_free(&words);
    return hash;
}

static void precompile(const Workbench *bench, const char *header, const char *precompiled)
{
    static const char text[] = "#include <hooke/hooks.h>\n";
    const Path draft = path_of("%s.%ld", precompiled, (long)getpid());
    Strings words = {0};
    strings_add(&words, bench->compiler.text);
    add_flags(bench, false, &words);
    strings_add_all(&words, (const char *[]){"-x", "c-header", header, "-o", draft.text, NULL});
    if (file_write(header, text, strlen(text), NULL)) {
        Process process;
        if (process_run(&process, words.items, &LIMITS, NULL) && process.status == 0)
            rename(draft.text, precompiled);
        process_free(&process);
    }
    remove(draft.text);
    strings_free(&words);
}

/* The header comes first even if the student has deleted its line, so a wrong signature is always an
 * error. Precompiling it is for gcc alone, which falls back on the text where clang would give up. */
static Path first_header(const Workbench *bench, bool optimised)
{
    if (optimised || bench->mode != RUN_PLAIN || bench->flags.count > 0 || is_clang(bench))
        return path_of("hooke/hooks.h");
    const Path header =
        path_of("%s/%016" PRIx64 ".h", bench->precompiled.text, compiler_fingerprint(bench, false));
    const Path precompiled = path_of("%s.gch", header.text);
    if (!file_exists(precompiled.text))
        precompile(bench, header.text, precompiled.text);
    return file_exists(header.text) ? header : path_of("hooke/hooks.h");
}

static bool start_tool(const Workbench *bench, const Module *module, const Strings *words, Process *tool,
                       Problem *problem)
{
    const Path temporary =
        path_of("TMPDIR=%s", module->students ? bench->cache.text : bench->course_cache.text);
    const char *const environment[] = {"LC_ALL=C", temporary.text, NULL};
    ProcessOptions options = LIMITS;
    options.environment = environment;
    Strings command = {0};
    if (module->students)
        strings_add_all(&command, (const char *const *)bench->compiler_prefix.items);
    strings_add_all(&command, (const char *const *)words->items);
    const bool started = process_start(tool, command.items, &options, problem);
    strings_free(&command);
    return started;
}

bool compiler_start(const Workbench *bench, Module *module, const char *input, const char *output,
                    Problem *problem)
{
    const Path header = first_header(bench, module->optimised);
    const Path folder = path_folder(module->source.text);
    Strings words = {0};
    strings_add(&words, bench->compiler.text);
    add_flags(bench, module->optimised, &words);
    strings_add_all(
        &words, (const char *[]){"-include", header.text, "-iquote", folder.text, input, "-o", output, NULL});
    strings_add_all(&words, LINK_FLAGS);
    const bool started = start_tool(bench, module, &words, &module->compiler, problem);
    strings_free(&words);
    return started;
}

bool compiler_run_tool(const Workbench *bench, const Module *module, const Strings *words, Process *tool)
{
    return start_tool(bench, module, words, tool, NULL) && process_wait(tool, HUGE_VAL) && tool->status == 0;
}

Path compiler_sanitizer_library(const Workbench *bench)
{
    struct utsname system;
    uname(&system);
    Strings words = {0};
    strings_add(&words, bench->compiler.text);
    if (is_clang(bench))
        strings_printf(&words, "-print-file-name=libclang_rt.asan-%s.so", system.machine);
    else
        strings_add(&words, "-print-file-name=libasan.so");
    Process process;
    Path library = {""};
    if (process_run(&process, words.items, &LIMITS, NULL) && process.output.length > 0 &&
        file_exists(string_trim(process.output.chars)))
        library = path_of("%s", process.output.chars);
    process_free(&process);
    strings_free(&words);
    return library;
}
