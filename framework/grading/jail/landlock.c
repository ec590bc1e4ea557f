/* Hiding files with Landlock, a feature of the Linux kernel that needs neither root nor namespaces. */
#define _GNU_SOURCE /* O_PATH */
#include "grading/jail/jail.h"

#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

static const uint64_t reading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
static const uint64_t writing =
    LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG;
/* A rule for a single file may only name these rights, or the kernel rejects it. */
static const uint64_t rights_of_a_file =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;
/* All the rights in the first version of Landlock. The system-call filter covers those that were added
 * later. */
static const uint64_t every_right = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1U) - 1;

static bool allow(int rules, const Strings *paths, uint64_t rights)
{
    bool allowed = true;
    for (size_t i = 0; allowed && i < paths->count; i++) {
        const struct landlock_path_beneath_attr rule = {
            .allowed_access = folder_exists(paths->items[i]) ? rights : rights & rights_of_a_file,
            .parent_fd = open(paths->items[i], O_PATH | O_CLOEXEC),
        };
        if (rule.parent_fd < 0)
            continue;
        allowed = syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
        close(rule.parent_fd);
    }
    return allowed;
}

bool jail_hide_files(const Jail *jail, Problem *problem)
{
    const struct landlock_ruleset_attr handled = {.handled_access_fs = every_right};
    const int rules = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (rules >= 0 && allow(rules, &jail->readable, reading) &&
        allow(rules, &jail->writable, reading | writing) &&
        syscall(SYS_landlock_restrict_self, rules, 0) == 0)
        return true;
    return FAIL(problem, "the kernel does not offer Landlock (%s)", strerror(errno));
}
