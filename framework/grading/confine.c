/* The command prefixes that confine a compiler or a runner, and finding out which of them work here. */
#include "grading/confine.h"

#include "platform/files.h"
#include "platform/process.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* Not all of /usr: an installed Hooke keeps its answers in share/ and libexec/. */
static const char *const system_paths[] = {"/bin",
                                           "/lib",
                                           "/lib64",
                                           "/usr/bin",
                                           "/usr/lib",
                                           "/usr/lib64",
                                           "/usr/libexec/gcc",
                                           "/usr/include",
                                           "/usr/local/include",
                                           "/etc/ld.so.cache",
                                           "/etc/alternatives",
#ifdef __SANITIZE_ADDRESS__
                                           "/proc", /* the sanitizer reads its own memory map */
#endif
                                           NULL};

/* Ids that distributions give to nobody. Each grading process takes its own, which keeps students apart. */
enum {
    FIRST_SPARE_USER = 60600,
    SPARE_USERS = 4000
};

typedef enum Role {
    COMPILER,
    RUNNER
} Role;

const char *confinement_name(Confinement method)
{
    static const char *const names[] = {"none", "bubblewrap", "landlock", "other-user"};
    return names[method];
}

static Path jail_program(void)
{
    return path_of("%s/hooke-jail", path_folder(path_of_self()).text);
}

static uid_t spare_user(void)
{
    return (uid_t)(FIRST_SPARE_USER + getpid() % SPARE_USERS);
}

static Strings readable_paths(const Host *host, Role role)
{
    const char *const for_compiler[] = {host->toolchain.headers.text, host->toolchain.task_headers.text,
                                        host->cache.precompiled.text, host->sources.assignments.text, NULL};
    const char *const for_runner[] = {host->toolchain.runner.text, host->cache.folder.text, NULL};
    Strings paths = {0};
    strings_add_all(&paths, system_paths);
    strings_add_all(&paths, role == COMPILER ? for_compiler : for_runner);
    return paths;
}

static void add_bubblewrap(Strings *prefix, const Strings *readable, const char *writable)
{
    const Path jail = jail_program();
    strings_add_all(prefix,
                    (const char *[]){"bwrap", "--unshare-all", "--die-with-parent", "--dev-bind", "/dev/null",
                                     "/dev/null", "--ro-bind", jail.text, jail.text, NULL});
    for (size_t i = 0; i < readable->count; i++)
        strings_add_all(prefix,
                        (const char *[]){"--ro-bind-try", readable->items[i], readable->items[i], NULL});
    if (writable != NULL)
        strings_add_all(prefix, (const char *[]){"--bind", writable, writable, NULL});
    strings_add_all(prefix, (const char *[]){"--remount-ro", "/", NULL});
}

static void set_prefix(Strings *prefix, Confinement method, const Host *host, Role role)
{
    Strings readable = readable_paths(host, role);
    strings_free(prefix);
    if (method == CONFINE_BUBBLEWRAP)
        add_bubblewrap(prefix, &readable, role == COMPILER ? host->cache.folder.text : NULL);
    strings_add(prefix, jail_program().text);
    if (role == COMPILER)
        strings_add_all(prefix, (const char *[]){"--may-branch", "--write", host->cache.folder.text, NULL});
    if (method == CONFINE_LANDLOCK) {
        strings_add_all(prefix, (const char *[]){"--landlock", "--read", "/dev/null", NULL});
        for (size_t i = 0; i < readable.count; i++)
            strings_add_all(prefix, (const char *[]){"--read", readable.items[i], NULL});
    }
    if (method == CONFINE_OTHER_USER) {
        strings_add(prefix, "--user");
        strings_printf(prefix, "%ld", (long)spare_user());
    }
    strings_add(prefix, "--");
    strings_free(&readable);
}

static bool hand_over(const char *path, Problem *problem)
{
    if (lchown(path, spare_user(), spare_user()) != 0)
        return FAIL(problem, "only root can give files to another user (%s)", strerror(errno));
    Strings names = {0};
    bool handed = !folder_exists(path) || folder_list(path, &names, problem);
    for (size_t i = 0; handed && i < names.count; i++)
        handed = hand_over(path_of("%s/%s", path, names.items[i]).text, problem);
    strings_free(&names);
    return handed;
}

bool confine_host(Confinement method, Host *host, const char *cell, Problem *problem)
{
    if (method == CONFINE_NOT)
        return true;
    if (!folder_make(host->cache.folder.text, problem) ||
        (method == CONFINE_OTHER_USER && !hand_over(cell, problem)))
        return false;
    set_prefix(&host->sandbox.compiler_prefix, method, host, COMPILER);
    set_prefix(&host->sandbox.runner_prefix, method, host, RUNNER);
    return true;
}

/* Whether the command succeeds behind the prefix. If not, the problem is the first line that it printed. */
static bool succeeds(const Strings *prefix, const char *const command[], Problem *problem)
{
    Strings argv = {0};
    strings_add_all(&argv, (const char *const *)prefix->items);
    strings_add_all(&argv, command);
    Process process;
    const bool started = process_run(&process, argv.items, &(ProcessOptions){.seconds = 60}, problem);
    const bool succeeded = started && process.status == 0;
    const char *said = text_string(&process.errors);
    if (started && !succeeded)
        problem_set(problem, "%.*s", (int)strcspn(said, "\n"), said);
    process_free(&process);
    strings_free(&argv);
    return succeeded;
}

static bool can_use(const Strings *prefix, const char *path)
{
    return succeeds(prefix, (const char *[]){"test", "-r", path, "-o", "-x", path, NULL}, NULL);
}

static bool hides(Confinement method, const Host *trial, const char *secret, Problem *problem)
{
    if (method == CONFINE_OTHER_USER)
        return !can_use(&trial->sandbox.runner_prefix, secret) ||
               FAIL(problem, "any user may read %s; `chmod go-rwx` on it stops that", secret);
    for (const char *const *path = system_paths; *path != NULL; path++)
        if (path_is_inside(secret, *path))
            return FAIL(problem, "%s is inside %s, which the compiler must read; move it", secret, *path);
    return true;
}

static bool passes_trial(Confinement method, const Host *trial, const Strings *secrets, Problem *problem)
{
    if (!succeeds(&trial->sandbox.compiler_prefix,
                  (const char *[]){trial->toolchain.compiler.text, "--version", NULL}, problem))
        return false;
    const char *const needed[] = {trial->toolchain.headers.text, trial->toolchain.task_headers.text,
                                  trial->cache.precompiled.text, trial->toolchain.runner.text};
    for (size_t i = 0; method == CONFINE_OTHER_USER && i < COUNT_OF(needed); i++)
        if (access(needed[i], F_OK) == 0 && !can_use(&trial->sandbox.runner_prefix, needed[i]))
            return FAIL(problem,
                        "other users cannot reach %s; keep the course in a folder that they may enter",
                        needed[i]);
    for (size_t i = 0; i < secrets->count; i++)
        if (!hides(method, trial, path_absolute(secrets->items[i]).text, problem))
            return false;
    /* The compiled solutions are named by hashes of their text, so it is enough that nobody can list them. */
    if (method == CONFINE_OTHER_USER) {
        const Path mistakes = path_of("%s/mistakes", trial->cache.course_folder.text);
        folder_make(mistakes.text, NULL);
        chmod(mistakes.text, 0700);
        chmod(trial->cache.course_folder.text, 0711);
    }
    return true;
}

/* Tries the method on a student who has no files. */
static bool works(Confinement method, const Host *host, const Strings *secrets, Problem *problem)
{
    Path cell;
    if (!folder_make_temporary(&cell, problem))
        return false;
    Host trial = *host;
    trial.sandbox.compiler_prefix = trial.sandbox.runner_prefix = (Strings){0};
    trial.sources.assignments = trial.cache.folder = cell;
    const bool passed =
        confine_host(method, &trial, cell.text, problem) && passes_trial(method, &trial, secrets, problem);
    strings_free(&trial.sandbox.compiler_prefix);
    strings_free(&trial.sandbox.runner_prefix);
    folder_remove(cell.text);
    return passed;
}

/* Wherever the course's answers may be, as source, history or object code. */
static void add_answers(Strings *secrets, const Host *host)
{
    static const char *const in_course[] = {
        "solutions", ".git", "tests", "assignments", "build/solutions", "build/libhooke-answers.a"};
    for (size_t i = 0; i < COUNT_OF(in_course); i++)
        strings_printf(secrets, "%s/%s", host->course->root.text, in_course[i]);
    if (host->sources.solutions.text[0] != '\0')
        strings_add(secrets, host->sources.solutions.text);
    strings_printf(secrets, "%s/libhooke-answers.a", path_folder(path_of_self()).text);
    strings_add(secrets, course_installed_path().text);
}

bool confinement_choose(Confinement *method, const Host *host, const Strings *secrets, Problem *problem)
{
    if (!file_exists(jail_program().text))
        return FAIL(problem, "students' code can be confined only on Linux, by %s. Build it with `make`.",
                    jail_program().text);
    Strings hidden = {0};
    strings_add_all(&hidden, (const char *const *)secrets->items);
    add_answers(&hidden, host);
    const char *only = getenv("HOOKE_CONFINEMENT");
    Text reasons = {0};
    *method = CONFINE_NOT;
    for (Confinement next = CONFINE_BUBBLEWRAP; next <= CONFINE_OTHER_USER && *method == CONFINE_NOT;
         next++) {
        Problem reason = {"HOOKE_CONFINEMENT names another"};
        if ((only == NULL || string_is(only, confinement_name(next))) && works(next, host, &hidden, &reason))
            *method = next;
        else
            text_printf(&reasons, "\n  %-11s %s", confinement_name(next), reason.message);
    }
    if (*method == CONFINE_NOT)
        problem_set(problem, "students' code cannot be confined on this machine:%s", text_string(&reasons));
    text_free(&reasons);
    strings_free(&hidden);
    return *method != CONFINE_NOT;
}
