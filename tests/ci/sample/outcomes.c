/* Tests that pass, skip and fail on purpose, so that run_suites_test.c can see how each is reported. */
#include "support/support.h"

START_TEST(passes)
{
}

START_TEST(always_skips)
{
    SKIP_TEST("this machine has\nno %s", "flux capacitor");
    ck_abort_msg("the test went on after it was skipped");
}

START_TEST(skips_only_the_first_time)
{
    if (_i == 0)
        SKIP_TEST("not yet");
}

START_TEST(fails)
{
    ck_abort_msg("failed on purpose");
}

static Suite *suite_of(const char *name, const TTest *test, int runs)
{
    Suite *suite = suite_create(name);
    TCase *tests = tcase_create(name);
    tcase_add_loop_test(tests, test, 0, runs);
    suite_add_tcase(suite, tests);
    return suite;
}

Suite *passing_suite(void)
{
    return suite_of("passing", passes, 3);
}

Suite *skipping_suite(void)
{
    Suite *suite = suite_of("skipping", always_skips, 1);
    TCase *tests = tcase_create("sometimes");
    tcase_add_loop_test(tests, skips_only_the_first_time, 0, 2);
    suite_add_tcase(suite, tests);
    return suite;
}

Suite *failing_suite(void)
{
    return suite_of("failing", fails, 1);
}
