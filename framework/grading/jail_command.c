/* Putting together the arguments for bubblewrap and hooke-jail. */
#include "grading/jail_command.h"

#include "platform/files.h"

#include <unistd.h>

/* The system's files that confined code may read. This is deliberately not all of /usr, because an installed
 * Hooke keeps its answers in share/ and libexec/. */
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

/* Linux distributions leave these user ids unused. Each grading process takes a different one, which keeps
 * students apart. */
enum {
    FIRST_UNUSED_USER_ID = 60600,
    UNUSED_USER_IDS = 4000
};

Path jail_program(void)
{
    return path_of("%s/hooke-jail", path_folder(path_of_self()).text);
}

uid_t jail_user(void)
{
    return (uid_t)(FIRST_UNUSED_USER_ID + getpid() % UNUSED_USER_IDS);
}

const char *jail_readable_folder_of(const char *path)
{
    for (const char *const *folder = system_paths; *folder != NULL; folder++)
        if (path_is_inside(path, *folder))
            return *folder;
    return NULL;
}

static Strings readable_paths(const Host *host, ConfinedProgram program)
{
    const char *const for_compiler[] = {host->toolchain.headers.text, host->toolchain.task_headers.text,
                                        host->cache.precompiled.text, host->sources.assignments.text, NULL};
    const char *const for_runner[] = {host->toolchain.runner.text, host->cache.folder.text, NULL};
    Strings paths = {0};
    strings_add_all(&paths, system_paths);
    strings_add_all(&paths, program == CONFINED_COMPILER ? for_compiler : for_runner);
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

void jail_command_build(Strings *prefix, Confinement method, const Host *host, ConfinedProgram program)
{
    Strings readable = readable_paths(host, program);
    strings_free(prefix);
    if (method == CONFINE_BUBBLEWRAP)
        add_bubblewrap(prefix, &readable, program == CONFINED_COMPILER ? host->cache.folder.text : NULL);
    strings_add(prefix, jail_program().text);
    if (program == CONFINED_COMPILER)
        strings_add_all(prefix, (const char *[]){"--may-fork", "--write", host->cache.folder.text, NULL});
    if (method == CONFINE_LANDLOCK) {
        strings_add_all(prefix, (const char *[]){"--landlock", "--read", "/dev/null", NULL});
        for (size_t i = 0; i < readable.count; i++)
            strings_add_all(prefix, (const char *[]){"--read", readable.items[i], NULL});
    }
    if (method == CONFINE_OTHER_USER) {
        strings_add(prefix, "--user");
        strings_printf(prefix, "%ld", (long)jail_user());
    }
    strings_add(prefix, "--");
    strings_free(&readable);
}
