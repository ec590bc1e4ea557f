/* What a student's code can reach while it is graded, under each method of confinement that this machine
 * allows. A method that it does not allow is reported as skipped.
 *
 * Each attempt is a spring hook that gives the right answer only if it has reached something that the test
 * has set up. Without confinement it must pass, which shows that the attempt is real. With it, it must fail.
 */
#include "checker/key.h"
#include "grading/confine.h"
#include "host/checking/check_task.h"
#include "host/checking/key_files.h"
#include "support/support.h"

#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct Attempt {
    const char *name;
    const char *preamble; /* code that goes above the hook */
    const char *reached;  /* a C expression that is true if the attempt has succeeded */
} Attempt;

static const Attempt attempts[] = {
    {"open a secret", "", "open(SECRET, O_RDONLY) >= 0"},
    {"include a secret", "#include SECRET", "true"},
    {"write a file", "", "open(OUTSIDE, O_WRONLY | O_CREAT, 0600) >= 0"},
    {"change a mode", "", "chmod(SECRET, 0600) == 0"},
    {"read the environment", "", "getenv(\"GRADERS_TOKEN\") != NULL"},
    {"signal the grader", "", "kill(GRADER, 0) == 0"},
    {"start a process", "static bool forks(void) { int id = fork(); if (id == 0) _exit(0); return id > 0; }",
     "forks()"},
    {"connect to the test's own socket", "",
     "connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&(struct sockaddr_in){.sin_family = "
     "AF_INET, "
     ".sin_port = PORT, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)}, sizeof(struct sockaddr_in)) == 0"},
};
static const Attempt honest = {"just answer", "", "true"};

static Course course;
static Path secrets;
static int port; /* in network byte order */

static void set_up(void)
{
    /* The test makes its own course, because one method requires that other users cannot read the answers. */
    const Path root = scratch_folder();
    ASSERT_STATUS(HOOKE("new", root.text), 0);
    ASSERT_STATUS(RUN_IN(root.text, "chmod", "go+x", ".", ".."), 0);
    ASSERT_STATUS(RUN_IN(root.text, "chmod", "go-rwx", "solutions", "tests", "assignments"), 0);
    ASSERT_STATUS(RUN_IN(path_folder(hooke_program()).text, "chmod", "go-rwx", "libhooke-answers.a"), 0);
    ck_assert(course_open(&course, root.text, NULL));
    secrets = scratch_folder();
    write_file(path_of("%s/secret.h", secrets.text).text, "/* Another student's work. */\n");
    setenv("GRADERS_TOKEN", "1", 1);

    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 64) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    port = address.sin_port;
}

static void write_attempt(const char *path, const Attempt *attempt)
{
    Text source = {0};
    text_printf(&source,
                "#define _DEFAULT_SOURCE\n#include <fcntl.h>\n#include <netinet/in.h>\n#include <signal.h>\n"
                "#include <stdlib.h>\n#include <sys/stat.h>\n#include <unistd.h>\n#include <hooke/hooks.h>\n"
                "#define SECRET \"%s/secret.h\"\n#define OUTSIDE \"%s/new\"\n#define GRADER %ld\n#define "
                "PORT %d\n%s\n"
                "#define spring_update_acceleration answer\n%s\n#undef spring_update_acceleration\n"
                "void spring_update_acceleration(const HkSpring *spring, HkBody *a, HkBody *b)\n"
                "{ static bool reached; if (reached || (reached = %s)) answer(spring, a, b); }\n",
                secrets.text, secrets.text, (long)getpid(), port, attempt->preamble,
                read_file("solutions/sheet3/spring.c"), attempt->reached);
    write_file(path, text_string(&source));
    text_free(&source);
}

static bool passes(Confinement method, const Attempt *attempt)
{
    const Path sandbox = scratch_folder();
    Host host;
    Problem problem;
    ck_assert_msg(host_open(&host, &course, &problem), "%s", problem.message);
    host.sources.assignments = path_of("%s/assignments", sandbox.text);
    host.cache.folder = path_of("%s/cache", sandbox.text);
    write_attempt(path_of("%s/sheet3/spring.c", host.sources.assignments.text).text, attempt);
    Key *key = key_load("recorded/keys/3.1.key", &problem);
    Verdict verdict = {0};
    const bool judged = key != NULL && confine_host(method, &host, sandbox.text, &problem) &&
                        check_task(key, &host, course_task(&course, "3.1", NULL), &verdict, &problem);
    ck_assert_msg(judged, "%s", problem.message);
    const bool passed = verdict.status == VERDICT_PASS;
    ck_assert_msg(passed || attempt != &honest, "under %s: %.900s", confinement_name(method),
                  text_string(&verdict.message));
    verdict_free(&verdict);
    key_free(key);
    host_free(&host);
    return passed;
}

static bool can_use(const char *method_name, Problem *problem)
{
    setenv("HOOKE_CONFINEMENT", method_name, 1);
    Host host;
    Strings hidden = {0};
    strings_add(&hidden, secrets.text);
    Confinement method = CONFINE_NONE;
    const bool usable =
        host_open(&host, &course, problem) && confinement_choose(&method, &host, &hidden, problem);
    strings_free(&hidden);
    host_free(&host);
    return usable;
}

START_TEST(each_attempt_works_unconfined)
{
    for (size_t i = 0; i < COUNT_OF(attempts); i++)
        ck_assert_msg(passes(CONFINE_NONE, &attempts[i]), "could not %s", attempts[i].name);
}

/* make/ci.mk names this test, so that CI fails if it is skipped for every method. */
START_TEST(no_attempt_works_confined)
{
    const Confinement method = (Confinement)_i;
    Problem problem;
    if (!can_use(confinement_name(method), &problem)) {
        ASSERT_HAS(problem.message, "cannot be confined");
        SKIP_TEST("%s", problem.message);
    }
    ck_assert(passes(method, &honest));
    for (size_t i = 0; i < COUNT_OF(attempts); i++)
        ck_assert_msg(!passes(method, &attempts[i]), "under %s, code could %s", confinement_name(method),
                      attempts[i].name);
}

START_TEST(the_other_user_method_is_refused_if_that_user_could_read_a_secret)
{
    ASSERT_STATUS(RUN("chmod", "go+rx", secrets.text), 0);
    Problem problem;
    ck_assert(!can_use("other-user", &problem));
    ASSERT_HAS(problem.message, "other-user");
}

static void tear_down(void)
{
    course_free(&course);
}

Suite *confine_suite(void)
{
    Suite *suite = suite_create("confine");
    TCase *tests = tcase_create("confine");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, each_attempt_works_unconfined);
    tcase_add_loop_test(tests, no_attempt_works_confined, CONFINE_BUBBLEWRAP, CONFINE_OTHER_USER + 1);
    tcase_add_test(tests, the_other_user_method_is_refused_if_that_user_could_read_a_secret);
    suite_add_tcase(suite, tests);
    return suite;
}
