/* Verdicts on answers that are not among the known mistakes: subtly wrong ones, half-right ones, and mixtures
 * of several mistakes. */
#include "check/fixture.h"
#include "checker/key/contents.h"
#include "course/stub.h"

typedef struct EditedAnswer {
    const char *task;
    double share;        /* of the task's points */
    const char *mistake; /* the name that it must get, or NULL for none at all */
    const char *edits[7];
} EditedAnswer;

static const char SPRING_GUARD[] = "length < HK_TINY_DISTANCE";
static const char EXTENSION[] = "length - spring->rest_length";
static const char IMPULSE_GUARD[] = "parting_speed >= 0.0f || total_inverse_mass == 0.0f";

static const EditedAnswer WRONG[] = {
    /* Subtle errors, which match no known mistake. */
    {"3.1", 0, NULL, {"(direction, tension)", "(direction, 1.001f * tension)"}},
    {"3.1", 0, NULL, {"spring->damping *", "0.999f * spring->damping *"}},
    {"3.1", 0, NULL, {"1.0f / length", "1.0f / (length + 1e-6f)"}},
    {"3.1", 0.5, NULL, {"1.0f / length", "1.0f / (length + 1e-9f)"}},
    {"3.1", 0.5, NULL, {SPRING_GUARD, "length < 1e-5f"}},
    {"3.1", 0, NULL, {"(direction, tension)", "(direction, glm_clamp(tension, -1e7f, 1e7f))"}},
    {"3.1", 0, NULL, {"float extension", "a->torque.x = 0; float extension"}},
    {"3.1", 0, NULL, {"float extension", "((HkSpring *)spring)->damping *= 1.0000002f; float extension"}},
    {"3.2", 0, NULL, {"/ total_inverse_mass", "/ (total_inverse_mass + 1e-7f)"}},
    {"3.2", 0, NULL, {"parting_speed >= 0.0f", "parting_speed >= -1e-4f"}},
    {"3.2", 0.5, NULL, {"parting_speed >= 0.0f", "parting_speed >= 1e-3f"}},
    {"3.2", 0, NULL, {"contact->restitution", "fminf(contact->restitution, 0.99f)"}},
    {"3.2", 0, NULL, {"parting_speed >= 0.0f", "parting_speed >= 0.0f || contact->depth > 0.5f"}},
    {"3.3", 0, NULL, {"<= rope->length", "<= rope->length + 1e-4f"}},
    {"3.3", 0, NULL, {"<= rope->length", "<= rope->length * 1.001f"}},
    {"3.3", 0, NULL, {"distance - rope->length", "fminf(distance - rope->length, 1000)"}},
    {"3.4", 0.75, NULL, {"0.5f * angle", "0.5f * fmodf(angle, 6.28f)"}},
    {"3.4", 0.75, NULL, {"cosf(half_angle)", "sqrtf(1 - sine * sine)"}},
    {"3.4", 0.75, NULL, {"q.y * q.z - q.w * q.x", "q.y * q.z - fabsf(q.w) * q.x"}},
    {"3.1", 0.5, NULL, {"stiffness * extension", "stiffness * (fabsf(extension) < 1e-4f ? 0 : extension)"}},
    {"3.3", 0.5, NULL, {"<= rope->length", "<= rope->length || distance < 1e-3f"}},
    {"3.3", 0.5, NULL, {"<= rope->length", "<= rope->length || a->inverse_mass + b->inverse_mass == 0"}},
    {"3.4", 0.75, NULL, {"0.5f * angle", "fabsf(angle) < 1e-4f ? 0 : 0.5f * angle"}},
    {"3.4", 0.75, NULL, {"cosf(half_angle)", "fabsf(cosf(half_angle)) < 1e-3f ? 0 : cosf(half_angle)"}},
    {"3.4", 0.75, NULL, {"return m;", "return q.w > 0.9999f ? glms_mat3_identity() : m;"}},
    {"3.4", 0.5, NULL, {"return product;", "return b.w == 1 ? a : product;"}},
    {"2.1", 0, NULL, {"gap > margin", "distance > hypotf(a->radius + b->radius, margin)"}},
    {"4.3",
     0,
     NULL,
     {"number < 8", "number < 8 && glms_vec3_dot(glms_vec3_sub(box->centre, plane->point), plane->normal) <= "
                    "glms_vec3_norm(box->half_size)"}},
    {"5.3", 0.5, NULL, {"direction) < 0.0f", "direction) < -1e-3f"}},
    {"6.3", 0.75, NULL, {"turning_speed == 0.0f", "turning_speed * dt < 1e-4f"}},
    {"7.3", 0.5, NULL, {"if (length > limit)", "if (length == 0) return; if (length > limit)"}},
    {"7.3", 0.5, NULL, {"float limit", "if (friction->coefficient == 0) return; float limit"}},
    /* A heavy body is taken for a fixed one. */
    {"1.3", 0.5, NULL, {"vec3s caused", "if (body->inverse_mass < 1e-5f) return; vec3s caused"}},
    {"2.3", 0.5, NULL, {"total_inverse_mass == 0.0f", "total_inverse_mass < 1e-5f"}},
    {"3.2", 0.5, NULL, {"total_inverse_mass == 0.0f", "total_inverse_mass < 1e-5f"}},
    {"6.3", 0.75, NULL, {"inverse_mass == 0.0f", "inverse_mass < 1e-5f"}},
    {"6.5", 0.75, NULL, {"total_inverse_mass == 0.0f", "total_inverse_mass < 1e-5f"}},
    /* Two known mistakes in one function are recognised as a pair. */
    {"3.1",
     0,
     "spring-no-rest-length",
     {EXTENSION, "length", "glms_vec3_sub(b->acc", "glms_vec3_add(b->acc"}},
    /* A mistake is still named if guards are missing, whatever its constant is, and if another function has
     * a mistake of its own. */
    {"3.1", 0, "spring-no-rest-length", {EXTENSION, "length", SPRING_GUARD, "false"}},
    {"3.1",
     0,
     "spring-times-mass",
     {"scale(force_on_a, a->", "divs(force_on_a, a->", "scale(force_on_a, b->", "divs(force_on_a, b->"}},
    {"3.2", 0, "impulse-constant-restitution", {"contact->restitution", "0.35", IMPULSE_GUARD, "false"}},
    {"3.2", 0, "impulse-constant-restitution", {"(1.0f + contact->restitution)", "2"}},
    {"3.2", 0, "impulse-constant-restitution", {"(1.0f + contact->restitution)", "1"}},
    {"3.2", 0, "impulse-wrong-result", {"return impulse", "return -impulse"}},
    {"3.2", 0, "impulse-wrong-result", {"return impulse", "return impulse * total_inverse_mass"}},
    {"3.3", 0, "rope-pushes", {"distance - rope->length", "rope->length - distance"}},
    {"3.4",
     0.5,
     "quat-whole-angle",
     {"0.5f * angle", "angle", "return m;", "return glms_mat3_transpose(m);"}},
    {"2.1", 0, "spheres-no-return", {"return true;", ""}},
    {"2.2", 0, "plane-no-return", {"return true;", ""}},
    /* In any task a result may be thrown away. That must not be mistaken for a constant time step of 0. */
    {"1.1", 0, "no-effect", {"body->position =", ""}},
    {"4.3", 0, "no-effect", {"manifold->count++;", ""}},
    /* Only special cases are missed. */
    {"3.1", 0.5, "spring-zero-length", {SPRING_GUARD, "false"}},
    {"3.2", 0.5, "impulse-when-separating", {IMPULSE_GUARD, "false"}},
};

START_TEST(wrong_answer_gets_its_share_and_no_wrong_name)
{
    const EditedAnswer *wrong = &WRONG[_i];
    Fixture *fixture = fixture_for_task(wrong->task);
    const Verdict *verdict = judge_edits(fixture, wrong->edits);
    const char *name = verdict->mistake != NULL ? verdict->mistake : "none";
    ck_assert_msg(verdict->status == VERDICT_FAIL &&
                      fabs(verdict->points - wrong->share * verdict->max_points) < 1e-9 &&
                      string_is(name, wrong->mistake != NULL ? wrong->mistake : "none"),
                  "%s: %s, %g points, %s\n%.1200s", wrong->edits[1], verdict_status_name(verdict->status),
                  verdict->points, name, verdict_report(fixture));
    fixture_free(fixture);
}
END_TEST

START_TEST(each_function_has_its_own_verdict)
{
    Fixture *fixture = fixture_for_task("3.4");
    const Verdict *verdict =
        JUDGE_EDITED(fixture, "0.5f * angle", "angle", "return m;", "HK_TODO(); return glms_mat3_identity();",
                     "quat_multiply(*q, r)", "quat_multiply(r, *q)");
    const VerdictPart *parts = verdict->parts.items;
    ck_assert_str_eq(verdict_part_mistake(&parts[0]), "quat-whole-angle");
    ck_assert_int_eq(parts[1].status, VERDICT_TODO);
    ck_assert_int_eq(parts[2].status, VERDICT_PASS);
    ck_assert_str_eq(verdict_part_mistake(&parts[3]), "quat-assign-other-side");
    ck_assert_double_eq_tol(verdict->points, verdict->max_points / 4, 1e-9);
    fixture_free(fixture);
}
END_TEST

START_TEST(todo_needs_the_mark_and_the_stubs_behaviour)
{
    Fixture *fixture = fixture_for_task("3.1");
    ck_assert_int_eq(JUDGE_EDITED(fixture, "vec3s a_to_b", "HK_TODO(); return; vec3s a_to_b")->status,
                     VERDICT_TODO);
    ck_assert_int_eq(JUDGE_EDITED(fixture, "vec3s a_to_b", "return; vec3s a_to_b")->status, VERDICT_FAIL);
    ck_assert_int_eq(
        JUDGE_EDITED(fixture, "b->acceleration =", "HK_TODO(); return; b->acceleration =")->status,
        VERDICT_FAIL);
    ck_assert_int_eq(judge_file(fixture, "no/such/file.c")->status, VERDICT_TODO);
    fixture_free(fixture);
}
END_TEST

START_TEST(kept_state_is_pointed_out)
{
    Fixture *fixture = fixture_for_task("3.1");
    JUDGE_EDITED(fixture, "float tension =", "static float tension; tension +=");
    ASSERT_HAS(verdict_report(fixture), "left over from earlier calls");
    JUDGE_EDITED(fixture, "float tension =", "float tension = 1 +");
    ASSERT_LACKS(verdict_report(fixture), "left over from earlier calls");
    fixture_free(fixture);
}
END_TEST

START_TEST(needless_input_is_named_and_shown)
{
    Fixture *fixture = fixture_for_task("3.3");
    JUDGE_EDITED(fixture, "<= rope->length", "<= rope->length || b->velocity.x > 0");
    ASSERT_HAS(verdict_report(fixture), "depends on b.velocity, which");
    ASSERT_HAS(verdict_report(fixture), "b.velocity is (");
    ASSERT_LACKS(verdict_report(fixture), "a.velocity");
    JUDGE_EDITED(fixture, "distance - rope->length", "0.5f * (distance - rope->length)");
    ASSERT_LACKS(verdict_report(fixture), "depends on");
    /* If an answer changes with every call, the inputs must not be blamed for that. */
    JUDGE_EDITED(fixture, "contact->depth =", "static int calls; contact->depth = ++calls +");
    ASSERT_LACKS(verdict_report(fixture), "depends on");
    ASSERT_HAS(verdict_report(fixture), "two different answers");
    fixture_free(fixture);
}
END_TEST

START_TEST(unusual_right_answers_pass)
{
    Fixture *fixture = fixture_for_task("7.3");
    ck_assert_int_eq(
        JUDGE_EDITED(fixture, "static inline float speed_along", "inline float speed_along")->status,
        VERDICT_PASS);
    const Verdict *verdict =
        JUDGE_EDITED(fixture, "first_total *= limit / length;",
                     "float angle = atan2f(second_total, first_total); first_total = limit * cosf(angle);",
                     "second_total *= limit / length;", "second_total = limit * sinf(angle);");
    ck_assert_msg(verdict->status == VERDICT_PASS, "%.1200s", verdict_report(fixture));
    fixture_free(fixture);
}
END_TEST

START_TEST(reasons_name_what_was_broken)
{
    Fixture *fixture = fixture_for_task("3.2");
    JUDGE_EDITED(fixture, "return impulse", "a->position.y += 1; return impulse");
    ASSERT_HAS(verdict_report(fixture), "should leave a.position as it is");
    JUDGE_EDITED(fixture, "impulse * b->inverse_mass", "1.5f * impulse * b->inverse_mass");
    ASSERT_HAS(verdict_report(fixture), "total momentum should be kept");
    ASSERT_LACKS(verdict_report(fixture), "orientation");
    JUDGE_EDITED(fixture, "return impulse", "return sqrtf(-impulse)");
    ASSERT_HAS(verdict_report(fixture), "result is NaN");
    fixture_free(fixture);
}
END_TEST

START_TEST(broken_law_replaces_the_examples_sentence)
{
    Fixture *fixture = fixture_for_task("2.1");
    JUDGE_EDITED(fixture, "glms_vec3_sub(b->centre, glms", "glms_vec3_add(b->centre, glms");
    ASSERT_HAS(verdict_report(fixture), "should bring the two points together");
    ASSERT_LACKS(verdict_report(fixture), "Spheres that overlap");
    /* If there should be no contact at all, the laws about its fields are beside the point. */
    JUDGE_EDITED(fixture, "return false;\n\n", "return true;");
    ASSERT_HAS(verdict_report(fixture), "wider than the margin");
    ASSERT_LACKS(verdict_report(fixture), "length 1");
    fixture_free(fixture);
}
END_TEST

START_TEST(free_order_is_not_shown_as_an_error)
{
    Fixture *fixture = fixture_for_task("4.3");
    JUDGE_EDITED(fixture, "(box, number)", "(box, 7 - number)", "= -height", "= height");
    ASSERT_HAS(verdict_report(fixture), "manifold.contacts[0]: depth -0.5");
    ASSERT_HAS(verdict_report(fixture), "sorted to match");
    ASSERT_LACKS(verdict_report(fixture), "point_");
    JUDGE_EDITED(fixture, "(box, number)", "(box, 7 - number)", "manifold->count++;", "manifold->count = 1;");
    ASSERT_HAS(verdict_report(fixture), "manifold.count 1");
    ASSERT_LACKS(verdict_report(fixture), "contacts[");
    fixture_free(fixture);

    fixture = fixture_for_task("7.3");
    JUDGE_EDITED(fixture, "float limit =", "float limit = 0.5f *");
    ASSERT_HAS(verdict_report(fixture), "got       friction.tangents[0].impulse");
    ASSERT_LACKS(verdict_report(fixture), "any order");
    fixture_free(fixture);
}
END_TEST

START_TEST(cglm_may_not_do_the_quaternions)
{
    Fixture *fixture = fixture_for_task("3.4");
    const Verdict *verdict =
        JUDGE_EDITED(fixture, "hooks.h>", "hooks.h>\n#include <cglm/struct.h>", "return m;",
                     "return glms_quat_mat3(glms_quat_init(q.x, q.y, q.z, q.w));");
    ck_assert(verdict->status == VERDICT_FAIL && verdict->points == 0);
    ASSERT_HAS(verdict->message.chars, "cglm's own quaternion");
    JUDGE_EDITED(fixture, "hooks.h>", "hooks.h>\n#include <cglm/quat.h>", "return product;",
                 "versor p = {0}; glm_quat_mul(p, p, p); return product;");
    ASSERT_HAS(verdict_report(fixture), "calls glm_quat_mul.");
    ck_assert_int_eq(JUDGE_EDITED(fixture, "hooks.h>", "hooks.h>\n#include <cglm/struct.h>")->status,
                     VERDICT_PASS);
    fixture_free(fixture);
}
END_TEST

START_TEST(table_of_the_public_answers_fails_on_another_seed)
{
    Fixture *fixture = fixture_for_task("1.3");
    Text source = {0};
    text_add(&source, "#include <hooke/hooks.h>\nstatic const float table[][6] = {\n");
    FOR_EACH (const Case, test, &fixture->key->hooks.items[0].cases) {
        const ApplyForceCall *call = &test->expected.apply_force;
        const vec3s answer = call->body.acceleration;
        text_printf(&source, "{%a, %a, %a, %a, %a, %a},\n", (double)call->force.x, (double)call->force.y,
                    (double)call->body.inverse_mass, (double)answer.x, (double)answer.y, (double)answer.z);
    }
    text_add(&source,
             "};\nvoid apply_force(HkBody *body, vec3s force)\n{\n"
             "    for (const float(*row)[6] = table; row < (&table)[1]; row++)\n"
             "        if ((*row)[0] == force.x && (*row)[1] == force.y && (*row)[2] == body->inverse_mass)\n"
             "            body->acceleration = (vec3s){{(*row)[3], (*row)[4], (*row)[5]}};\n}\n");
    const Path file = path_of("%s/force.c", scratch_folder().text);
    write_file(file.text, source.chars);
    text_free(&source);

    ck_assert_int_eq(judge_file(fixture, file.text)->status, VERDICT_PASS);
    fixture_reseed(fixture, PUBLIC_SEED + 1);
    ck_assert_int_eq(judge_file(fixture, file.text)->status, VERDICT_FAIL);
    ck_assert_double_eq(fixture->verdict.points, 0);
    fixture_free(fixture);
}
END_TEST

START_TEST(other_solutions_make_a_key_that_still_names_mistakes)
{
    Fixture *fixture = fixture_for_task("3.3");
    fixture->host.sources.solutions = scratch_folder();
    write_file(path_of("%s/sheet3/rope.c", fixture->host.sources.solutions.text).text,
               read_file("tests/check/variants/sheet3/rope-outward.c"));
    fixture_reseed(fixture, PUBLIC_SEED + 1);
    ck_assert_int_eq(judge_file(fixture, solution_file(fixture).text)->status, VERDICT_PASS);
    ck_assert_pstr_eq(JUDGE_EDITED(fixture, "distance - rope->length", "distance")->mistake,
                      "rope-depth-is-distance");
    ck_assert_int_eq(judge_file(fixture, stub_path(&fixture->course, fixture->task).text)->status,
                     VERDICT_TODO);
    fixture_free(fixture);
}
END_TEST

START_TEST(thresholds_are_pinned_whatever_the_seed)
{
    Fixture *fixture = fixture_for_task("4.1");
    fixture_reseed(fixture, 4242); /* none of its random centres is that close to the box */
    ck_assert_int_eq(JUDGE_EDITED(fixture, "gap > margin", "gap > margin || distance < 1e-4f")->status,
                     VERDICT_FAIL);
    fixture_free(fixture);
}
END_TEST

Suite *judge_suite(void)
{
    Suite *suite = suite_create("judge");
    if (tasks_are_chosen())
        return suite;
    TCase *tests = tcase_create("judge");
    tcase_add_loop_test(tests, wrong_answer_gets_its_share_and_no_wrong_name, 0, COUNT_OF(WRONG));
    tcase_add_test(tests, each_function_has_its_own_verdict);
    tcase_add_test(tests, todo_needs_the_mark_and_the_stubs_behaviour);
    tcase_add_test(tests, kept_state_is_pointed_out);
    tcase_add_test(tests, needless_input_is_named_and_shown);
    tcase_add_test(tests, unusual_right_answers_pass);
    tcase_add_test(tests, reasons_name_what_was_broken);
    tcase_add_test(tests, broken_law_replaces_the_examples_sentence);
    tcase_add_test(tests, free_order_is_not_shown_as_an_error);
    tcase_add_test(tests, cglm_may_not_do_the_quaternions);
    tcase_add_test(tests, table_of_the_public_answers_fails_on_another_seed);
    tcase_add_test(tests, other_solutions_make_a_key_that_still_names_mistakes);
    tcase_add_test(tests, thresholds_are_pinned_whatever_the_seed);
    suite_add_tcase(suite, tests);
    return suite;
}
