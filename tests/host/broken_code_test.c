/* Each kind of broken code gets its own message, with the line and the call that failed. */
#include "fixture.h"

typedef struct Breakage {
    const char *before; /* one line that goes before the hook */
    const char *body;   /* goes wrong on the second call */
    FailureKind kind;
    int line;
    const char *message_part;
} Breakage;

static const Breakage BREAKAGES[] = {
    {"", "HkBody *none = NULL; none->id = 1;", FAILURE_CRASH, BODY_LINE, "apply_force crashed at "},
    {"", "glm_vec3_zero(NULL);", FAILURE_CRASH, BODY_LINE, "apply_force crashed at "},
    {"#include <string.h>", "body->id = (int)strlen((char *)(size_t)body->id);", FAILURE_CRASH, BODY_LINE,
     "crashed"},
    {"#include <signal.h>", "raise(SIGFPE);", FAILURE_CRASH, BODY_LINE, "divided an integer by zero"},
    {"int down(int n) { return down(n + 1) + 1; }", "down(0);", FAILURE_STACK_OVERFLOW, 5,
     "down overflowed the stack"},
    {"", "while (force.x > 0) body->id++;", FAILURE_ENDLESS_LOOP, BODY_LINE, "endless loop"},
    /* AddressSanitizer allows no limit on the address space, so there only memory that is touched counts. */
    {"",
     SANITIZED_BUILD ? "for (;;) __builtin_memset(malloc(1 << 20), 1, 1 << 20);"
                     : "for (;;) *(char *)malloc(1 << 20) = 1;",
     FAILURE_MEMORY, BODY_LINE, "ran out of memory"},
    {"void big(void) { char list[1 << 27]; puts(list); }", "big();", FAILURE_STACK_OVERFLOW, 5,
     "huge local array"},
    {"", "getchar();", FAILURE_WAITING, BODY_LINE, "waits for input"},
    {"#include <unistd.h>", "sleep(1000);", FAILURE_SLEEP, BODY_LINE, "went to sleep"},
    {"", "exit(0);", FAILURE_EXIT, BODY_LINE, "called exit"},
    {"", "_Exit(0);", FAILURE_EXIT, 0, "called exit"},
    {"", "abort();", FAILURE_ABORT, BODY_LINE, "called abort"},
    {"", "assert(force.x < 0);", FAILURE_ABORT, BODY_LINE, "force.x < 0"},
    {"", "for (;;) puts(\"again\");", FAILURE_FLOOD, BODY_LINE, "floods"},
    {"", "slew_to(body, force, 1);", FAILURE_NO_HOOK, BODY_LINE, "slew_to, a hook of a later sheet"},
};

START_TEST(each_failure_is_explained)
{
    const Breakage *breakage = &BREAKAGES[_i];
    write_apply_force(breakage->before,
                      path_of("body->velocity = force; if (force.x == 2) { %s }", breakage->body).text);
    const Outcome *outcome = call_apply_force();
    ck_assert(!outcome->returned);
    ASSERT_HAS(outcome->failure.message, breakage->message_part);
    ck_assert_int_eq(outcome->failure.kind, breakage->kind);
    ck_assert_str_eq(outcome->failure.file, assignment("1.3").text);
    ck_assert_int_eq(outcome->failure.line, breakage->line);
    ck_assert_uint_eq(outcome->finished, 1);
    ck_assert_float_eq(outcome->calls[0].body.velocity.x, 1);
    ck_assert_float_eq(outcome->calls[1].body.velocity.x, 0);
}
END_TEST

START_TEST(a_runner_recovers_from_a_failure)
{
    write_apply_force("", "if (force.x < 0) abort(); body->velocity = force;");
    TaskRunner *runner = task_runner_open(&host, task_named("1.3"));
    ApplyForceCall call = {.force.x = -1};
    Batch batch = {.hook = SIGNATURE(apply_force), .calls = &call, .count = 1};
    ck_assert(!task_runner_call(runner, &batch));
    call.force.x = 4;
    ck_assert(task_runner_call(runner, &batch));
    ck_assert_int_eq(batch.failure.kind, FAILURE_NONE);
    ck_assert_float_eq(call.body.velocity.x, 4);
    task_runner_close(runner);
}
END_TEST

START_TEST(printing_stays_with_its_call)
{
    write_apply_force("", "if (force.x == 1) { printf(\"one\\n\"); fputs(\"\\xff\\033\", stderr); }"
                          "if (force.x == 2) for (int i = 0; i < 50000; i++) puts(\"two\");"
                          "if (force.x == 3) { printf(\"before the crash\"); abort(); }");
    const Outcome *outcome = call_apply_force();
    ck_assert_str_eq(outcome->printed[0], "one\n\xEF\xBF\xBD\xEF\xBF\xBD");
    ck_assert(!outcome->notes[0].printed_was_cut && outcome->notes[1].printed_was_cut);
    ck_assert_uint_eq(strlen(outcome->printed[1]), 4096);
    ck_assert_uint_eq(outcome->finished, 2);
    ck_assert_str_eq(outcome->printed[2], "before the crash");
}
END_TEST

START_TEST(the_todo_mark_is_noted_for_each_call)
{
    write_apply_force("static void helper(void) { HK_TODO(); }",
                      "if (force.x == 1) helper(); if (force.x == 3) integrate_position(body, 1);");
    const Outcome *outcome = call_apply_force();
    ck_assert(outcome->returned);
    ck_assert(outcome->notes[0].todo && !outcome->notes[1].todo && !outcome->notes[2].todo);
    ck_assert_ptr_null(outcome->notes[0].unwritten);
    ck_assert_ptr_eq(outcome->notes[2].unwritten, SIGNATURE(integrate_position));
}
END_TEST

START_TEST(an_unset_variable_is_never_right_by_luck)
{
    write_apply_force("", "vec3s sum; body->acceleration = glms_vec3_add(sum, force);");
    const Outcome *outcome = call_apply_force();
    for (size_t i = 0; i < COUNT_OF(outcome->calls); i++)
        ck_assert_float_nan(outcome->calls[i].body.acceleration.x);
}
END_TEST

START_TEST(the_sanitizers_find_what_a_plain_run_survives)
{
    const char *const mistakes[][2] = {
        {"float *list = malloc(12); list[body->id + 3] = 1; free(list);", "stopped by the sanitizer"},
        {"body->id = 2147483647; body->id += (int)force.x;", "signed integer overflow"}};
    write_apply_force("", mistakes[_i][0]);
    ck_assert(call_apply_force()->returned);
    host.toolchain.mode = RUN_SANITIZE;
    const Outcome *outcome = call_apply_force();
    ASSERT_HAS(outcome->failure.message, mistakes[_i][1]);
    ck_assert_int_eq(outcome->failure.line, BODY_LINE);
}
END_TEST

Suite *broken_code_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_host("broken code", &tests);
    tcase_add_loop_test(tests, each_failure_is_explained, 0, COUNT_OF(BREAKAGES));
    tcase_add_test(tests, a_runner_recovers_from_a_failure);
    tcase_add_test(tests, printing_stays_with_its_call);
    tcase_add_test(tests, the_todo_mark_is_noted_for_each_call);
    tcase_add_test(tests, an_unset_variable_is_never_right_by_luck);
    tcase_add_loop_test(tests, the_sanitizers_find_what_a_plain_run_survives, 0, 2);
    return suite;
}
