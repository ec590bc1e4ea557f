/* Hooks whose arguments hold lists: which items count, and how a failing case shows them. */
#include "check/fixture.h"
#include "checker/answers.h"

START_TEST(a_count_says_which_items_are_in_use)
{
    const Signature *hook = SIGNATURE(step_small_world);
    const StepSmallWorldCall call = {.world = {.body_count = 2, .rope_count = 1}};
    ck_assert(field_is_in_use(signature_field(hook, "world.bodies[1].velocity"), &call));
    ck_assert(!field_is_in_use(signature_field(hook, "world.bodies[2].velocity"), &call));
    ck_assert(!field_is_in_use(signature_field(hook, "world.springs[0].spring.damping"), &call));
    ck_assert(field_is_in_use(signature_field(hook, "world.ropes[0].rope.length"), &call));
    ck_assert_str_eq(signature_field(hook, "world.ropes[13].rope.length")->item, "world.ropes[13]");
    ck_assert_ptr_null(signature_field(hook, "world.rope_count")->count);
    ck_assert_ptr_null(signature_field(SIGNATURE(apply_friction), "friction.tangents[1].mass")->count);
}
END_TEST

START_TEST(what_is_read_in_one_item_is_read_in_all)
{
    Fixture *fixture = fixture_for_task("9.1");
    const HookKey *key = &fixture->key->hooks.items[0];
    ck_assert(solution_reads(key, signature_field(key->hook, "world.springs[13].spring.stiffness")));
    ck_assert(!solution_reads(key, signature_field(key->hook, "world.bodies[0].torque")));
    for (Symmetry symmetry = SYMMETRY_MASS; symmetry <= SYMMETRY_FRAME; symmetry++)
        ck_assert_msg(key->symmetric_cases[symmetry] != 0, "symmetry %d is not tested", symmetry);
    fixture_free(fixture);
}
END_TEST

static const struct {
    const char *task, *old, *replacement;
    const char *says, *never_says;
} FAILURES[] = {
    {"9.2", "push_on_b, b->inverse_mass", "push_on_b, a->inverse_mass",
     "bodies.items[1]: velocity (0, -3, 0), mass 2,\n", "items[3]"},
    {"9.1", "i < world->body_count; i++)\n        integrate_position",
     "i <= world->body_count; i++)\n        integrate_position", "That item is not in use", "as it is"},
    /* The whole of a short list of pairs is shown, as the answer gave it. */
    {"9.5", "int k = i + 1", "int k = i", "pairs.items[2]: a 4, b 4", "pairs.items[3]"},
    /* This crashes only in a full world. */
    {"9.1", "&world->bodies[link->a], &world->bodies[link->b]);\n    }",
     "&world->bodies[link->a], &world->bodies[i + 1]);\n    }", "This shorter one went wrong", "bodies[5]"},
    /* This is wrong only in a full list, of which the start is enough. */
    {"9.5", "next < boxes->count", "next < boxes->count && next < 16", "...", "items[31]"},
};

START_TEST(a_failure_shows_only_what_matters)
{
    Fixture *fixture = fixture_for_task(FAILURES[_i].task);
    ck_assert_int_ge(JUDGE_EDITED(fixture, FAILURES[_i].old, FAILURES[_i].replacement)->status, VERDICT_FAIL);
    ASSERT_HAS(verdict_report(fixture), FAILURES[_i].says);
    ASSERT_LACKS(verdict_report(fixture), FAILURES[_i].never_says);
    fixture_free(fixture);
}
END_TEST

START_TEST(a_wild_count_is_only_a_wrong_answer)
{
    static const char *const endings[] = {"pairs->count = 1000000; return tests;",
                                          "pairs->count = -5; return tests;"};
    Fixture *fixture = fixture_for_task("9.5");
    ck_assert_int_eq(JUDGE_EDITED(fixture, "return tests;", endings[_i])->status, VERDICT_FAIL);
    ck_assert_uint_lt(strlen(verdict_report(fixture)), 1500);
    fixture_free(fixture);
}
END_TEST

Suite *lists_suite(void)
{
    Suite *suite = suite_create("lists");
    if (tasks_are_chosen())
        return suite;
    TCase *tests = tcase_create("lists");
    tcase_add_test(tests, a_count_says_which_items_are_in_use);
    tcase_add_test(tests, what_is_read_in_one_item_is_read_in_all);
    tcase_add_loop_test(tests, a_failure_shows_only_what_matters, 0, (int)COUNT_OF(FAILURES));
    tcase_add_loop_test(tests, a_wild_count_is_only_a_wrong_answer, 0, 2);
    suite_add_tcase(suite, tests);
    return suite;
}
