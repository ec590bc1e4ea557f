/* hooke-jail [--landlock] [--user ID] [--may-fork] [--read PATH]... [--write PATH]... -- PROGRAM...
 *
 * Only `hooke grade` starts it (see grading/jail_command.c). If any part of the requested confinement fails,
 * the program is not run at all. */
#include "grading/jail/jail.h"

#include <errno.h>
#include <grp.h>
#include <linux/capability.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The host sets the limits on time, memory and file size, because they apply to unconfined code too. */
static const rlim_t max_open_files = 256;

/* Reads the options. Returns the command line that follows "--", or NULL if the arguments are wrong. */
static char **read_arguments(Jail *jail, char *words[])
{
    for (; *words != NULL && words[1] != NULL; words++) {
        if (string_is(*words, "--"))
            return words + 1;
        if (string_is(*words, "--landlock"))
            jail->landlock = true;
        else if (string_is(*words, "--may-fork"))
            jail->may_fork = true;
        else if (string_is(*words, "--read"))
            strings_add(&jail->readable, *++words);
        else if (string_is(*words, "--write"))
            strings_add(&jail->writable, *++words);
        else if (!string_is(*words, "--user") || !string_to_int(*++words, &jail->user))
            break;
    }
    return NULL;
}

static bool become_user(const Jail *jail, Problem *problem)
{
    const uid_t user = (uid_t)jail->user;
    if (setgroups(0, NULL) == 0 && setgid(user) == 0 && setuid(user) == 0)
        return true;
    return FAIL(problem, "only root can become another user (%s)", strerror(errno));
}

/* Linux divides root's powers into capabilities. Once a process has dropped them all, it cannot raise a limit
 * again, even if it runs as root. */
static bool give_up_privileges(Problem *problem)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {{0}};
    if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){max_open_files, max_open_files}) == 0 &&
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, none) == 0 &&
        prctl(PR_SET_PDEATHSIG, SIGKILL) == 0)
        return true;
    return FAIL(problem, "cannot give up privileges (%s)", strerror(errno));
}

/* The grader's environment variables may hold secrets, such as the token of a CI job. */
static void clear_environment(const Jail *jail)
{
    clearenv();
    setenv("PATH", "/usr/bin:/bin", 1);
    setenv("LC_ALL", "C", 1);
    if (jail->writable.count > 0)
        setenv("TMPDIR", jail->writable.items[0], 1);
}

int main(int argc, char *argv[])
{
    static Jail jail;
    Problem problem = {"it is started by `hooke grade`, not by hand"};
    char **program = argc > 0 ? read_arguments(&jail, argv + 1) : NULL;
    if (program != NULL && (jail.user == 0 || become_user(&jail, &problem)) && give_up_privileges(&problem) &&
        (!jail.landlock || jail_hide_files(&jail, &problem)) && jail_filter_system_calls(&jail, &problem)) {
        clear_environment(&jail);
        execvp(program[0], program);
        problem_set(&problem, "cannot start %s (%s)", program[0], strerror(errno));
    }
    fprintf(stderr, "hooke-jail: %s\n", problem.message);
    return 126;
}
