/* The cache of modules, and the compilers that fill it.
 *
 * A module is KEY.so, with its warnings in KEY.log. Each appears by a rename, the warnings first, so
 * processes that share a cache never see half of one. */
#include "lab/build.h"

#include "base/clock.h"
#include "base/files.h"
#include "lab/compiler.h"
#include "lab/compiler_messages.h"
#include "lab/encoding.h"
#include "lab/fingerprint.h"
#include "lab/stub.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

static Path cached(const Workbench *bench, const Module *module, const char *ending)
{
    return path_of("%s/%016" PRIx64 "%s", module->students ? bench->cache.text : bench->course_cache.text,
                   module->key, ending);
}

/* Named after the build as well as the process, since two builds of one process may want one module. */
static Path draft(const Build *build, const Module *module, const char *ending)
{
    return cached(build->bench, module,
                  path_of("-%ld-%p%s", (long)getpid(), (const void *)build, ending).text);
}

static void fail(Module *module, FailureKind kind, const char *message)
{
    failure_set(&module->failure, kind, "%s", message);
    failure_place(&module->failure, module->source.text, 0);
    module->state = MODULE_FAILED;
}

static void take_from_cache(const Workbench *bench, Module *module)
{
    Text log = {0};
    if (file_read(cached(bench, module, ".log").text, &log, NULL))
        compiler_messages_tidy(module, text_string(&log), &module->warnings);
    text_free(&log);

    /* A confined runner sees only `cache`. */
    const Path library = cached(bench, module, ".so");
    module->library = path_of("%s/%s", bench->cache.text, path_name(library.text));
    module->state = MODULE_READY;
    Problem problem;
    if (!file_exists(module->library.text) && !file_copy(library.text, module->library.text, &problem))
        fail(module, FAILURE_LAB, problem.message);
}

/* Settles the module if that needs no compiler. */
static void look_up(const Workbench *bench, Module *module)
{
    if (file_exists(cached(bench, module, ".so").text)) {
        take_from_cache(bench, module);
        return;
    }
    FOR_EACH (const Refusal, refusal, &bench->refusals)
        if (refusal->key == module->key) {
            compiler_messages_explain(module, refusal->messages);
            module->state = MODULE_FAILED;
        }
}

static uint64_t key_of(const Workbench *bench, const Module *module, const Text *text)
{
    const char *path = module->source.text;
    return fingerprint_source(hash_string(compiler_fingerprint(bench, module->optimised), path), path, text);
}

/* Reads the source as it is now, and sets the key that goes with it. */
static bool read_source(const Workbench *bench, Module *module, Text *text)
{
    Problem problem;
    const char *path = module->source.text;
    if (!file_exists(path)) {
        problem_set(&problem, "there is no file %s.", path_for_user(path).text);
        fail(module, FAILURE_NO_FILE, problem.message);
        return false;
    }
    if (!read_as_utf8(path, text, &problem)) {
        fail(module, FAILURE_COMPILE, problem.message);
        return false;
    }
    module->key = key_of(bench, module, text);
    return true;
}

void build_add(Build *build, const Module *wanted)
{
    LIST_ADD(&build->modules, (Module){.task = wanted->task,
                                       .source = path_absolute(wanted->source.text),
                                       .students = wanted->students,
                                       .optimised = wanted->optimised});
    Module *module = &build->modules.items[build->modules.count - 1];
    Text text = {0};
    if (read_source(build->bench, module, &text))
        look_up(build->bench, module);
    text_free(&text);
}

static Module module_of(const Workbench *bench, const Task *task, int sheet)
{
    return (Module){.task = task,
                    .source = workbench_source(bench, task, sheet),
                    .students = workbench_is_students(bench, task, sheet)};
}

void build_add_task(Build *build, const Task *task, int sheet)
{
    const Module wanted = module_of(build->bench, task, sheet);
    build_add(build, &wanted);
}

Module module_or_stub(const Workbench *bench, const Task *task, int sheet)
{
    const Module module = module_of(bench, task, sheet);
    const Module stub = {.task = task, .source = stub_path(bench->course, task)};
    return module.students && !file_exists(module.source.text) && file_exists(stub.source.text) ? stub
                                                                                                : module;
}

/* The compiler gets a copy in UTF-8, whose first line makes its messages name the original. */
static bool write_copy(const Module *module, const Text *text, const char *path, Problem *problem)
{
    Text copy = {0};
    text_add(&copy, "#line 1 \"");
    for (const char *c = module->source.text; *c != '\0'; c++)
        text_printf(&copy, strchr("\"\\\n", *c) != NULL ? "\\%03o" : "%c", *c);
    text_add(&copy, "\"\n");
    text_add_bytes(&copy, text->chars, text->length);
    const bool written =
        folder_make(path_folder(path).text, problem) && file_write_text(path, &copy, problem);
    text_free(&copy);
    return written;
}

static void clear_away(const Build *build, Module *module)
{
    process_free(&module->compiler);
    remove(draft(build, module, ".c").text);
    remove(draft(build, module, ".so").text);
}

/* The file may have been saved again while the module waited, so it is read anew. */
static void start_compiling(const Build *build, Module *module)
{
    Text text = {0};
    Problem problem;
    if (read_source(build->bench, module, &text))
        look_up(build->bench, module);
    if (module->state == MODULE_WAITING) {
        const Path copy = draft(build, module, ".c");
        module->state = MODULE_COMPILING;
        if (!write_copy(module, &text, copy.text, &problem)) {
            fail(module, FAILURE_LAB, problem.message);
        } else if (!compiler_start(build->bench, module, copy.text, draft(build, module, ".so").text,
                                   &problem)) {
            clear_away(build, module);
            fail(module, FAILURE_LAB, problem.message);
        }
    }
    text_free(&text);
}

static bool store(const Build *build, const Module *module, Problem *problem)
{
    const Text *log = &module->compiler.errors;
    const Path library = cached(build->bench, module, ".so");
    return (log->length == 0 || file_write_text(cached(build->bench, module, ".log").text, log, problem)) &&
           (rename(draft(build, module, ".so").text, library.text) == 0 ||
            FAIL(problem, "cannot write %s: %s. Delete its folder and try again.", library.text,
                 strerror(errno)));
}

/* The compiler reads the student's headers where they stand, so it may have seen newer ones than the key. */
static bool was_saved_meanwhile(const Workbench *bench, const Module *module)
{
    Text text = {0};
    const bool saved =
        read_as_utf8(module->source.text, &text, NULL) && key_of(bench, module, &text) != module->key;
    text_free(&text);
    return saved;
}

static void finish_compiling(const Build *build, Module *module)
{
    Process *compiler = &module->compiler;
    Problem problem;
    if (was_saved_meanwhile(build->bench, module)) {
        module->state = MODULE_WAITING;
    } else if (compiler->status != 0) {
        if (compiler->status < 0)
            text_add(&compiler->errors, "\nThe compiler was stopped: limit exceeded.\n");
        LIST_ADD(&build->bench->refusals,
                 (Refusal){module->key, string_copy(text_string(&compiler->errors))});
        look_up(build->bench, module);
    } else if (store(build, module, &problem)) {
        take_from_cache(build->bench, module);
    } else {
        fail(module, FAILURE_LAB, problem.message);
    }
    clear_away(build, module);
}

/* Collects the compilers that have ended and starts others. Returns one that runs, or NULL if all is done. */
static Module *tend_compilers(Build *build)
{
    int running = 0;
    Module *busy = NULL;
    FOR_EACH (Module, module, &build->modules) {
        if (module->state == MODULE_COMPILING && process_wait(&module->compiler, 0))
            finish_compiling(build, module);
        if (module->state == MODULE_WAITING && (running == 0 || running < build->bench->jobs))
            start_compiling(build, module);
        if (module->state == MODULE_COMPILING && running++ == 0)
            busy = module;
    }
    return busy;
}

bool build_wait(Build *build, double seconds)
{
    static const double GLANCE = 0.005; /* s; how soon the end of another compiler is noticed */
    const double until = clock_seconds() + seconds;
    for (Module *busy; (busy = tend_compilers(build)) != NULL;) {
        if (clock_seconds() >= until)
            return false;
        process_wait(&busy->compiler, fmin(GLANCE, until - clock_seconds()));
    }
    return true;
}

void build_free(Build *build)
{
    FOR_EACH (Module, module, &build->modules) {
        if (module->state == MODULE_COMPILING)
            clear_away(build, module);
        text_free(&module->warnings);
    }
    LIST_FREE(&build->modules);
}

static bool is_name(const char *string)
{
    while (isalnum((unsigned char)*string) || *string == '_')
        string++;
    return *string == '\0';
}

/* The names stand in the module's symbols and debugging data as plain strings. A linker may keep one
 * as the tail of another, so tails count too. */
void module_names(const Module *module, const char *prefix, Strings *names)
{
    enum {
        MOST_NAMES = 1000,
        LONGEST_NAME = 100
    };
    Text bytes = {0};
    file_read(module->library.text, &bytes, NULL);
    for (size_t at = 0; at < bytes.length && names->count < MOST_NAMES; at++) {
        const char *string = bytes.chars + at;
        if (*string == prefix[0] && string_starts_with(string, prefix) &&
            strnlen(string, LONGEST_NAME) < LONGEST_NAME && is_name(string) &&
            !strings_contain(names, string))
            strings_add(names, string);
    }
    text_free(&bytes);
}
