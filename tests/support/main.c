/* The main() of every test program: runs the suites of its folder, from the repository's root. */
#include "support/support.h"

#include "suites.inc" /* written by the build: EACH_SUITE names the folder's test files */

#define DECLARE(name) Suite *name##_suite(void);
EACH_SUITE(DECLARE)

int main(int argc, char *argv[])
{
    (void)argc;
    path_remember_self(argv[0]);
    scratch_open();
    /* Check's own limit of 4 s would fail on a busy machine; this one only ends a hang. */
    setenv("CK_DEFAULT_TIMEOUT", "900", 0);
    /* A test that runs make must not inherit the settings of the make that ran it. */
    static const char *const settings[] = {"MAKEFLAGS", "MAKELEVEL", "MFLAGS", "SANITIZE", "SUITES", "BUILD"};
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        unsetenv(settings[i]);
    SRunner *runner = srunner_create(NULL);
#define ADD(name) srunner_add_suite(runner, name##_suite());
    EACH_SUITE(ADD)
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    scratch_close();
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
