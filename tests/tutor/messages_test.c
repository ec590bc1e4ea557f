/* What the tutor and the checker say about each kind of mistake, and what they must not say. */
#include "labelled_answers.h"

#include "checker/simplest_case.h"
#include "checker/symmetries.h"
#include "course/quantities.h"
#include "host/checking/key_files.h"
#include "host/connection/task_runner.h"

typedef struct Example {
    const char *task;
    const char *edits[7]; /* pairs of an old and a new text in the solution */
    const char *on_line;  /* a text on the first line that must be blamed; NULL if none may be */
    const char *says;
    const char *never_says;
} Example;

#define DIRECTION "vec3s direction = glms_vec3_scale(a_to_b, 1.0f / length);"

static const Example EXAMPLES[] = {
    /* Repairs */
    {"3.1",
     {"* extension +", "* length - spring->rest_length +"},
     "float tension",
     "check the brackets",
     "(length"},
    {"3.1",
     {"force_on_a, b->inverse", "force_on_a, a->inverse"},
     "b->acceleration =",
     "treats a and b differently",
     "b->inverse_mass"},
    {"3.4", {"- a.x * b.z", "+ a.x * b.z"}, "product.y", "check the signs", "- a.x * b.z"},
    {"3.4",
     {"axis.x * sine", "axis.x + sine", "axis.y * sine", "axis.y + sine", "axis.z * sine", "axis.z + sine"},
     "q->x",
     "The same small change in several places",
     "try line"},
    {"6.2",
     {"cross(offset, impulse)", "cross(impulse, impulse)", "(impulse, body->inverse_mass)",
      "(impulse, 2 * body->inverse_mass)"},
     "",
     "A few small changes there make every case pass",
     "known mistake"},
    {"7.3",
     {"(length > limit) {", "(length > limit)", "limit / length;\n    }", "limit / length;"},
     "if (length",
     "what the braces enclose",
     "0.00"},
    /* Slips in C */
    {"3.1",
     {DIRECTION, "vec3s direction = a_to_b;\nglms_vec3_normalize(direction);"},
     "glms_vec3_normalize",
     "throws it away",
     "known mistake"},
    {"1.1",
     {"body->position = glms_vec3_add(body->position,", "vec3s p = body->position;\np = glms_vec3_add(p,"},
     "p = glms_vec3_add",
     "only a copy",
     "known mistake"},
    {"7.3",
     {"HkAxis *first = &friction->tangents[0];", "HkAxis copy = friction->tangents[0], *first = &copy;",
      "second_total, a, b);", "second_total, a, b);\ncopy.impulse = first_total;"},
     "copy.impulse",
     "`friction->tangents[0]` stays as it was",
     "diagonal"},
    {"4.1",
     {"outward = glms_vec3_zero()", "outward"},
     "vec3s outward;",
     "before it has been given a value",
     "division by zero"},
    {"8.4",
     {"gravity = glms_vec3_scale", "vec3s gravity = glms_vec3_scale"},
     "vec3s gravity = glms_vec3_scale",
     "a second variable called `gravity`",
     "known mistake"},
    {"3.4", {"0.5f * angle", "1 / 2 * angle"}, "1 / 2", "1 / 2 is 0", "known mistake"},
    {"3.2",
     {"float impulse", "int impulse"},
     "int impulse",
     "into an int, which drops the fraction",
     "units"},
    {"3.2", {"== 0.0f)", "== 0.0f);"}, "== 0.0f);", "ends the `if`", "known mistake"},
    {"3.4",
     {"m.col[2].z =", "m.col[3].z ="},
     "m.col[3]",
     "the index 3, which is outside `m.col`",
     "division by zero"},
    {"5.2",
     {"(index - 6) / 3", "index - 6 / 3"},
     "index - 6 / 3",
     "whose indices go from 0 to 2",
     "half_size"},
    {"5.2",
     {"vec3s edge_of_a = a->rotation.col[(index - 6) / 3];",
      "int i = index / 2;\nvec3s edge_of_a = a->rotation.col[i];"},
     "",
     "That index comes from line",
     "half_size"},
    /* Reasons from physics */
    {"3.2",
     {"impulse * b->inverse_mass", "impulse * 0.37f"},
     "b->velocity =",
     "wrong units: measuring masses",
     "origin"},
    {"2.2",
     {"glms_vec3_sub(sphere->centre, plane->point)", "glms_vec3_add(sphere->centre, plane->point)"},
     "float height",
     "where the origin is",
     "units"},
    {"6.2",
     {"cross(offset, force)", "cross((vec3s){{offset.x, offset.x, offset.z}}, force)"},
     "offset.x",
     "depends on the frame",
     "units"},
    /* The working */
    {"3.1",
     {"length - spring->rest_length", "length + spring->rest_length"},
     "float extension",
     "the direction and the stretching speed.\nThe first of the worksheet's quantities that is missing is "
     "the tension. In this case it is 0.",
     "   the tension"},
    {"3.1",
     {"* stretching_speed", "/ stretching_speed"},
     "float tension",
     "direction = (1, 0, 0)",
     "the tension\n"},
    {"2.1",
     {"float distance =",
      "float reach = b->radius + b->radius + margin;\n"
      "if (glms_vec3_norm2(a_to_b) > reach * reach) return false;\nfloat distance =",
      "(a->radius + b->radius)", "(reach - margin)"},
     "float reach",
     "distance = ",
     "missing is the distance"},
    /* Two known mistakes, and names that fit the case */
    {"3.1",
     {"length - spring->rest_length", "length", "glms_vec3_sub(b->acceleration",
      "glms_vec3_add(b->acceleration"},
     "",
     "the whole distance.\nAnd like another one: both bodies",
     "units"},
    {"7.2", {"if (sticking)", "if (0)"}, "if (0)", "kinetic coefficients are used even while", "exactly 0"},
    {"3.3",
     {"a->position, b->position", "b->position, a->position", "distance - rope->length",
      "rope->length - distance", "point_b = b", "point_b = a"},
     "point_b",
     "expected  contact.point_b (3, 0, 0)\n",
     "contact.normal"},
    {"7.3",
     {"axis->impulse = total;", "if (axis->direction.x != 0) axis->impulse = total;"},
     "axis->direction.x",
     "Each running total should change",
     "diagonal"},
    /* Loops over lists */
    {"9.1",
     {"    give_rope_impulses(world, dt);\n    move_bodies(world, dt);",
      "    move_bodies(world, dt);\n    give_rope_impulses(world, dt);"},
     "move_bodies",
     "when each statement runs",
     "world.bodies[2]"},
    {"9.1",
     {"HkSmallRope *link = &world->ropes[i];\n            HkContact contact;",
      "HkSmallRope *link = &world->ropes[pass];\n            HkContact contact;"},
     "ropes[pass]",
     "check the indices",
     "known mistake"},
    {"9.2",
     {"HkSolverBody *b = &bodies->items[contact->b];",
      "HkSolverBody copy = bodies->items[contact->b], *b = &copy;", "b->velocity = ", "copy.velocity = "},
     "copy.velocity",
     "only a copy",
     "known mistake"},
    {"9.1", /* a copy that is only read is no slip */
     {"const HkSmallSpring *link = &world->springs[i];",
      "HkSmallSpring s = world->springs[i], *link = &world->springs[i];",
      "&link->spring, &world->bodies[link->a]", "&s.spring, &world->bodies[link->b]"},
     "&s.spring",
     "Look at",
     "only a copy"},
    {"11.5", /* nor is one that is changed and then passed on by its address */
     {"gap <= HK_HIT_GAP", "gap <= 2 * bullet->sphere.radius"},
     "if (gap <=",
     "Look at",
     "only a copy"},
    {"9.3", {"items[k].impulse", "items[i].impulse"}, "float force", "check the indices", "known mistake"},
    {"9.4", {"6, 15", "6, 14"}, "6, 14", "check the constants", "known mistake"},
    {"9.5", {"place > 0", "place >= 0"}, "place - 1", "the index -1", "known mistake"},
    {"11.5", /* a changed copy that is passed on by its address is no slip */
     {"bullet->velocity, now)", "bullet->velocity, duration)"},
     "bullet->velocity, duration)",
     "Look at",
     "only a copy"},
    /* No line is better than a wrong one. */
    {"3.1", {"if (length < HK_TINY_DISTANCE)\n        return;", ""}, NULL, "known mistake", "Look at"},
    {"1.3", {"vec3s caused", "goto on; on:; force.x = 1; vec3s caused"}, NULL, "expected", "line"},
    {"1.3",
     {"vec3s caused", "static int calls; if (++calls > 3) return; vec3s caused"},
     NULL,
     "left over from earlier calls",
     "line"},
};

static Text edited_solution(const Fixture *fixture, const char *const *edits)
{
    const Path file = path_of("%s/edited.c", scratch_folder().text);
    write_file(file.text, read_file(solution_file(fixture).text));
    for (const char *const *edit = edits; *edit != NULL; edit += 2)
        replace_in_file(file.text, edit[0], edit[1]);
    Text source = {0};
    text_add(&source, read_file(file.text));
    return source;
}

static int first_line(const Verdict *verdict)
{
    FOR_EACH (const VerdictPart, part, &verdict->parts)
        if (part->lines[0] > 0)
            return part->lines[0];
    return 0;
}

START_TEST(the_message_fits_the_mistake)
{
    const Example *example = &EXAMPLES[_i];
    Fixture *fixture = fixture_for_task(example->task);
    Text source = edited_solution(fixture, example->edits);
    const int line = first_line(tutor_on(fixture, source.chars, NULL));
    ASSERT_HAS(full_report(fixture), example->says);
    ASSERT_LACKS(full_report(fixture), example->never_says);
    ck_assert_msg((line > 0) == (example->on_line != NULL), "line %d:\n%.1500s", line, full_report(fixture));
    Strings lines = {0};
    strings_split(&lines, source.chars, '\n');
    if (example->on_line != NULL)
        ASSERT_HAS(lines.items[line - 1], example->on_line);
    strings_free(&lines);
    text_free(&source);
    fixture_free(fixture);
}
END_TEST

/* A right answer keeps every symmetry, whatever its style. */
START_TEST(a_right_answer_in_another_style_gets_no_findings)
{
    Fixture *fixture = fixture_for_index(_i);
    LabelledAnswer labelled = labelled_answer("tuning-1", fixture);
    WrongAnswer right = answer_with_mistakes(&labelled, "", "");
    ck_assert_int_eq(tutor_on(fixture, right.source.chars, NULL)->status, VERDICT_PASS);
    ck_assert_int_eq(first_line(&fixture->verdict), 0);
    VerdictPart part = {0};
    TaskRunner *runner = task_runner_open(&fixture->host, fixture->task);
    FOR_EACH (const HookKey, key, &fixture->key->hooks) {
        Answers answers = {0};
        answers_add_inputs(&answers, key);
        ck_assert(answers_run(&answers, key->hook, task_runner_caller(runner), NULL, &(Failure){0}));
        answers_align(&answers, key);
        explain_broken_symmetries(&part, key, task_runner_caller(runner), &answers);
        LIST_FREE(&answers);
    }
    ck_assert_str_eq(text_string(&part.clues), "");
    task_runner_close(runner);
    wrong_answer_free(&right);
    labelled_answer_free(&labelled);
    fixture_free(fixture);
}
END_TEST

START_TEST(every_listed_quantity_is_a_variable_of_the_solution)
{
    Fixture *fixture = fixture_for_index(_i);
    Quantities listed = {0};
    Problem problem;
    ck_assert_msg(quantities_read(&listed, fixture->host.course, fixture->task, &problem), "%s",
                  problem.message);
    size_t recorded = 0;
    FOR_EACH (const HookKey, key, &fixture->key->hooks)
        recorded += key->quantities.count;
    ck_assert_msg(recorded == listed.count,
                  "%s lists a variable that the solution of %s never declares with a value",
                  quantities_path(fixture->host.course, fixture->task).text, fixture->task->id);
    quantities_free(&listed);
    fixture_free(fixture);
}
END_TEST

START_TEST(a_key_of_release_1_0_still_finds_the_line)
{
    Fixture *fixture = fixture_for_task("3.1");
    key_free(fixture->key);
    fixture->key = key_load("tests/released/1.0/course/recorded/keys/3.1.key", NULL);
    ck_assert_ptr_nonnull(fixture->key);
    Text source = edited_solution(fixture, EXAMPLES[0].edits);
    tutor_on(fixture, source.chars, NULL);
    ASSERT_HAS(full_report(fixture), "length = 2\n");
    ASSERT_HAS(full_report(fixture), "check the brackets");
    text_free(&source);
    fixture_free(fixture);
}
END_TEST

START_TEST(a_long_case_gives_way_to_a_round_one)
{
    Fixture *fixture = fixture_for_task("6.4");
    const VerdictPart *part =
        &JUDGE_EDITED(fixture, "axis->spin_a = spin_a;",
                      "axis->spin_a = glms_vec3_scale(spin_a, a->velocity.y < 0 ? 2 : 1);")
             ->parts.items[0];
    const HookKey *key = &fixture->key->hooks.items[0];
    const Case *failing = case_numbered(key, part->failing_case);
    ck_assert(!case_is_example(failing));
    ck_assert_int_lt(3L * case_digits(key, case_numbered(key, part->shown_case)), case_digits(key, failing));
    fixture_free(fixture);
}
END_TEST

Suite *messages_suite(void)
{
    TCase *tests = tcase_create("messages");
    tcase_add_loop_test(tests, the_message_fits_the_mistake, 0, (int)COUNT_OF(EXAMPLES));
    tcase_add_test(tests, a_key_of_release_1_0_still_finds_the_line);
    tcase_add_test(tests, a_long_case_gives_way_to_a_round_one);
    Suite *suite = suite_create("messages");
    suite_add_tcase(suite, tests);
    add_for_each_task(suite, a_right_answer_in_another_style_gets_no_findings);
    add_for_each_task(suite, every_listed_quantity_is_a_variable_of_the_solution);
    return suite;
}
