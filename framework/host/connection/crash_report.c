/* From a runner's last words to a message: what happened, in which function and line, and what to look for.
 */
#include "host/connection/crash_report.h"

#include "host/compiling/compiler.h"
#include "platform/clock.h"
#include "platform/paths.h"

#include <signal.h>

typedef struct Cause {
    const char *happened;
    const char *advice;
} Cause;

static const Cause CAUSES[] = {
    [FAILURE_CRASH] = {"crashed",
                       "It used memory that is not its own. Look for a pointer that is NULL or was never "
                       "set, or an index past the end of an array."},
    [FAILURE_STACK_OVERFLOW] = {"overflowed the stack",
                                "Look for a function that calls itself without end, or a huge local array."},
    [FAILURE_ENDLESS_LOOP] =
        {"seems to be in an endless loop",
         "It was stopped after far more time than any answer needs. Does the loop's condition "
         "ever become false?"},
    [FAILURE_MEMORY] = {"ran out of memory",
                        "Look for a loop that allocates without end. A hook needs no malloc at all."},
    [FAILURE_WAITING] = {"waits for input that never comes",
                         "A hook gets all it needs from its arguments: remove the scanf, getchar or fgets."},
    [FAILURE_SLEEP] = {"went to sleep",
                       "A hook is called thousands of times a second, and must not wait: remove the call."},
    [FAILURE_EXIT] = {"called exit", "That ends the whole simulation. To leave a hook early, use return."},
    [FAILURE_ABORT] = {"called abort", "That ends the whole simulation. To leave a hook early, use return."},
    [FAILURE_FLOOD] = {"floods the output with printing",
                       "Look for a printf in an endless loop. A few lines for each call are fine."},
};

typedef struct SourcePlace {
    char function[96];
    Path file;
    int line;
} SourcePlace;

/* addr2line prints a function and then "file:line" for each address, and for each call inlined there.
 * The first that lies beside the module's source is the student's; those before it are cglm's. */
static void read_place(const Module *module, const char *output, SourcePlace *place)
{
    const Path folder = path_of("%s/", path_folder(module->source.text).text);
    Strings lines = {0};
    strings_split(&lines, output, '\n');
    for (size_t i = 1; i < lines.count && place->line == 0; i += 2) {
        const char *file = lines.items[i];
        const char *colon = strrchr(file, ':');
        if (colon == NULL || !string_starts_with(file, folder.text) || colon - file > 1000)
            continue;
        const long line = strtol(colon + 1, NULL, 10);
        if (line < 1 || line > INT32_MAX)
            continue;
        copy_printable(place->function, sizeof place->function, lines.items[i - 1]);
        place->file = path_of("%.*s", (int)(colon - file), file);
        place->line = (int)line;
    }
    strings_free(&lines);
}

/* The innermost of the student's modules, since the course's own fail only by what they are given. */
static const Module *module_to_blame(const Build *build, const CrashReport *words)
{
    const Module *blamed = NULL;
    for (int i = 0; i < words->place_count; i++) {
        const Module *module = &build->modules.items[words->places[i].module];
        if (blamed == NULL || (module->students && !blamed->students))
            blamed = module;
    }
    return blamed;
}

static SourcePlace find_place(const Build *build, const CrashReport *words)
{
    SourcePlace place = {0};
    const Module *module = module_to_blame(build, words);
    if (module == NULL)
        return place;
    place.file = module->source;
    Strings command = {0};
    strings_add_all(&command, (const char *[]){"addr2line", "-f", "-i", "-e", module->library.text, NULL});
    for (int i = 0; i < words->place_count; i++)
        if (&build->modules.items[words->places[i].module] == module)
            strings_printf(&command, "0x%x", (unsigned)words->places[i].offset);
    Process tool;
    if (compiler_run_tool(build->host, module, &command, &tool))
        read_place(module, text_string(&tool.output), &place);
    process_free(&tool);
    strings_free(&command);
    return place;
}

/* The rest of the line after `marker` in what was printed last; empty if it is not there. */
static Path printed_after(const Connection *child, const char *marker)
{
    const char *found = strstr(text_string(&child->last_printed), marker);
    const char *rest = found != NULL ? found + strlen(marker) : "";
    const size_t length = strcspn(rest, "\n");
    return path_of("%.*s", length < 300 ? (int)length : 300, rest);
}

/* Several things end in abort(), and only their own words tell them apart. `storage` holds the advice. */
static Cause cause_of_abort(const Connection *child, Path *storage)
{
    const char *const findings[] = {"runtime error: ", "ERROR: AddressSanitizer: "};
    for (size_t i = 0; i < COUNT_OF(findings); i++) {
        *storage = printed_after(child, findings[i]);
        char *addresses = strstr(storage->text, " on address");
        if (addresses != NULL)
            *addresses = '\0';
        if (storage->text[0] != '\0')
            return (Cause){"was stopped by the sanitizer", storage->text};
    }
    const Path assertion = printed_after(child, "Assertion");
    *storage = path_of("Assertion%s", assertion.text);
    return assertion.text[0] != '\0' ? (Cause){"failed an assert", storage->text} : CAUSES[FAILURE_ABORT];
}

static void explain_death(Connection *child, FailureKind kind, int signal, const SourcePlace *place)
{
    Path storage;
    Cause cause = kind == FAILURE_ABORT ? cause_of_abort(child, &storage) : CAUSES[kind];
    if (kind == FAILURE_CRASH && signal == SIGFPE)
        cause.advice = "It divided an integer by zero.";
    else if (kind == FAILURE_CRASH && place->line == 0)
        cause.advice = "Most likely a hook wrote through a wrong pointer, or past the end of an array. Run "
                       "it again with --sanitize to find the line.";
    Path where = {""};
    if (place->line > 0)
        where = path_of(" at %s:%d", path_for_user(place->file.text).text, place->line);
    else if (place->file.text[0] != '\0')
        where = path_of(" in %s", path_for_user(place->file.text).text);
    failure_set(&child->failure, kind, "%s %s%s.\n%s", place->line > 0 ? place->function : child->doing,
                cause.happened, where.text, cause.advice);
    if (place->file.text[0] != '\0')
        failure_place(&child->failure, place->file.text, place->line);
}

static void explain_lacking_hook(Connection *child, const Signature *hook, const SourcePlace *caller)
{
    const Task *task = course_task_of_hook(child->build->host->course, hook);
    FOR_EACH (const Module, module, &child->build->modules) {
        if (task == NULL || module->task != task)
            continue;
        if (module->state == MODULE_FAILED) {
            failure_set(&child->failure, FAILURE_COMPILE, "%s calls %s, but %s", child->doing, hook->name,
                        module->failure.message);
        } else {
            failure_set(&child->failure, FAILURE_NO_HOOK,
                        "%s has no function %s.\nWas it renamed or deleted? It must start like this:\n    %s",
                        path_for_user(module->source.text).text, hook->name, hook->prototype);
        }
        failure_place(&child->failure, module->source.text, module->failure.line);
        return;
    }
    failure_set(&child->failure, FAILURE_NO_HOOK,
                "%s calls %s, a hook of a later sheet.\nUse only those of this sheet and the earlier ones.",
                caller->line > 0 ? caller->function : child->doing, hook->name);
    if (caller->line > 0)
        failure_place(&child->failure, caller->file.text, caller->line);
}

static void explain_refused_load(Connection *child, const Module *module, const char *reason)
{
    static const char UNDEFINED[] = "undefined symbol: ";
    const Path file = path_for_user(module->source.text);
    const char *name = strstr(reason, UNDEFINED);
    if (name != NULL)
        failure_set(&child->failure, FAILURE_COMPILE,
                    "%s uses %s, which does not exist.\nCheck its spelling. worksheets/README.md lists the "
                    "functions that you need.\n%s",
                    file.text, name + strlen(UNDEFINED), text_string(&module->warnings));
    else
        failure_set(&child->failure, FAILURE_COMPILE, "%s compiles, but cannot be loaded.\n%s", file.text,
                    reason);
    failure_place(&child->failure, module->source.text, 0);
}

static bool is_loaded(const Build *build, int module)
{
    return module >= 0 && (size_t)module < build->modules.count &&
           build->modules.items[module].state == MODULE_READY;
}

bool explain_crash_report(Connection *child, CrashReport *words)
{
    const Build *build = child->build;
    if (words->place_count < 0 || words->place_count > MAX_PLACES)
        return false;
    for (int i = 0; i < words->place_count; i++)
        if (!is_loaded(build, words->places[i].module))
            return false;
    copy_printable(words->text, sizeof words->text, words->text);

    const SourcePlace place = find_place(build, words);
    if (words->kind == FAILURE_COMPILE && is_loaded(build, words->detail))
        explain_refused_load(child, &build->modules.items[words->detail], words->text);
    else if (words->kind == FAILURE_NO_HOOK && words->detail >= 0 && words->detail < HOOK_COUNT)
        explain_lacking_hook(child, &signatures[words->detail], &place);
    else if (words->kind >= FAILURE_CRASH && words->kind <= FAILURE_FLOOD)
        explain_death(child, (FailureKind)words->kind, words->detail, &place);
    else
        return false;
    return true;
}

bool explain_silent_end(Connection *child, bool out_of_patience)
{
    if (child->build->host->toolchain.mode == RUN_GDB) {
        failure_set(&child->failure, FAILURE_EXIT, "gdb was ended before the run was.");
        return false;
    }
    Process *process = &child->process;
    /* Its channel closes a moment before it can be seen to have ended. */
    const double until = clock_seconds() + (out_of_patience ? 0 : 5);
    while (!process_wait(process, 0) && clock_seconds() < until)
        clock_sleep(0.001);
    /* A prefix may pass a signal on as a shell does. */
    const int signal = process->status > 128 ? process->status - 128 : process->signal;
    const bool hung = process->id != 0 || signal == SIGXCPU;
    process_stop(process);

    /* The runner keeps what a hook prints, so these words are from the program that was to start it. */
    if (process->errors.length > 0 && process->status > 0)
        failure_set(&child->failure, FAILURE_HOST, "the runner could not be started:\n%s",
                    text_string(&process->errors));
    else if (signal == SIGSYS)
        failure_set(&child->failure, FAILURE_CRASH,
                    "%s asked the system for something that is forbidden here.\n"
                    "A hook only computes: it starts no programs and opens no connections.",
                    child->doing);
    else
        explain_death(child,
                      hung          ? FAILURE_ENDLESS_LOOP
                      : signal != 0 ? FAILURE_CRASH
                                    : FAILURE_EXIT,
                      signal, &(SourcePlace){0});
    return !hung && child->failure.kind != FAILURE_HOST;
}
