/* hooke-jail [--landlock] [--user ID] [--may-branch] [--read PATH]... [--write PATH]... -- PROGRAM...
 *
 * Only grading/confine.c starts it. It never runs the program with less confinement than was asked. */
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

/* Time, memory and the size of files are limited by the lab, for confined and unconfined code alike. */
static const rlim_t most_open_files = 256;

/* Returns the program's own arguments, or NULL. */
static char **read_arguments(Jail *jail, char *words[])
{
    for (; *words != NULL && words[1] != NULL; words++) {
        if (string_is(*words, "--"))
            return words + 1;
        if (string_is(*words, "--landlock"))
            jail->landlock = true;
        else if (string_is(*words, "--may-branch"))
            jail->may_branch = true;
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

/* Without its capabilities, even root cannot lift a limit. */
static bool give_up_privileges(Problem *problem)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {{0}};
    if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){most_open_files, most_open_files}) == 0 &&
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, none) == 0 &&
        prctl(PR_SET_PDEATHSIG, SIGKILL) == 0)
        return true;
    return FAIL(problem, "cannot give up privileges (%s)", strerror(errno));
}

/* The grader's own variables may hold secrets, such as a CI job's token. */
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
