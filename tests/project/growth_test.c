/* The course can grow without breaking what was written for 1.0. These tests add tasks to a copy of it, both
 * as docs/extending.md says and as the manual of 1.0 said. */
#include "support/support.h"

#define RELEASED "tests/released/1.0"

static const char released_answers[] = RELEASED "/answers";
static Path course;

static Path in_course(const char *file)
{
    return path_of("%s/%s", course.text, file);
}

static void append(const char *file, const char *text)
{
    Text whole = {0};
    text_printf(&whole, "%s\n%s", read_file(in_course(file).text), text);
    write_file(in_course(file).text, whole.chars);
    text_free(&whole);
}

#define HOOKE_IN_COURSE(...) RUN_IN(course.text, in_course("build/hooke").text, __VA_ARGS__)
#define MAKE_IN_COURSE(...) RUN_IN(course.text, "make", "-j2", "OPENGL=0", "CFLAGS=-O0", __VA_ARGS__)

/* ---- Tasks that are added as the manual says ---- */

/* The manual's example, with other names. */
typedef struct NewTask {
    int sheet;
    const char *id;
    const char *hook;
    const char *call_struct;
} NewTask;

static const NewTask new_tasks[] = {
    {1, "1.4", "kinetic_energy", "KineticEnergyCall"},
    {1, "1.5", "velocity_at", "VelocityAtCall"}, /* a helper in the released answer to 7.1 */
    {2, "2.4", "draw", "DrawCall"},              /* a helper in the released game, and in most checks */
    {13, "13.1", "moved", "MovedCall"},          /* a function of the checker */
};

/* Writes code block number `index` of the manual's section on adding a task, with the names of `task`. */
static void write_manuals_block(const NewTask *task, int index, Text *text)
{
    const char *at = strstr(read_file("docs/extending.md"), "## Add a task");
    for (int fence = 0; fence <= 2 * index; fence++) {
        ck_assert_ptr_nonnull(at);
        at = strstr(at + 1, "```");
    }
    ck_assert_ptr_nonnull(at);
    at += strcspn(at, "\n");
    const Path header = path_of("sheet%d/%s.h", task->sheet, task->hook);
    const Path source = path_of("= %s.c", task->hook);
    const char *const names[][2] = {{"kinetic_energy", task->hook},
                                    {"KineticEnergyCall", task->call_struct},
                                    {"sheet1/energy.h", header.text},
                                    {"= energy.c", source.text},
                                    {"1.4", task->id},
                                    {"\n   ", "\n"}};
    while (!string_starts_with(at, "```")) {
        size_t i = 0;
        while (i < COUNT_OF(names) && !string_starts_with(at, names[i][0]))
            i++;
        if (i < COUNT_OF(names)) {
            text_add(text, names[i][1]);
            at += strlen(names[i][0]);
        } else {
            text_add_bytes(text, at++, 1);
        }
    }
}

static void add_task_as_the_manual_says(const NewTask *task)
{
    const Path files[] = {path_of("worksheets/include/hooke/sheet%d/%s.h", task->sheet, task->hook),
                          path_of("solutions/sheet%d/%s.c", task->sheet, task->hook),
                          path_of("worksheets/sheet%d/tasks.txt", task->sheet),
                          path_of("worksheets/sheet%d/checks/%s.c", task->sheet, task->hook)};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Text block = {0};
        write_manuals_block(task, (int)i, &block);
        if (file_exists(in_course(files[i].text).text))
            append(files[i].text, text_string(&block));
        else
            write_file(in_course(files[i].text).text, text_string(&block));
        text_free(&block);
    }
}

/* The known mistakes and the scenes are left out, because recording them is slow. */
static void grow_a_new_course(void)
{
    course = scratch_folder();
    ASSERT_STATUS(HOOKE("new", course.text), 0);
    const char *const left_out[] = {"hooke", "recorded", "scenes", "solutions/mistakes"};
    for (size_t i = 0; i < COUNT_OF(left_out); i++)
        folder_remove(in_course(left_out[i]).text);
    write_file(in_course("worksheets/sheet13/tasks.txt").text, "format = 1\ntitle = A further sheet\n");
    for (size_t i = 0; i < COUNT_OF(new_tasks); i++)
        add_task_as_the_manual_says(&new_tasks[i]);
}

START_TEST(the_released_game_links_against_the_released_answers)
{
    grow_a_new_course();
    ASSERT_STATUS(RUN("diff", "-r", "framework", in_course("framework").text), 0);
    write_file(in_course("examples/released.c").text, read_file(RELEASED "/topple.c"));
    /* A helper that is not static must not clash either, even beside the answer to the new task. */
    replace_in_file(in_course(RELEASED "/answers/sheet7/sliding.c").text, "static inline vec3s velocity_at",
                    "vec3s velocity_at");
    write_file(in_course(RELEASED "/answers/sheet1/velocity_at.c").text,
               read_file(in_course("solutions/sheet1/velocity_at.c").text));
    ASSERT_STATUS(MAKE_IN_COURSE("build/examples/released", path_of("HOOKS=%s", released_answers).text), 0);
    const Run game = RUN_IN(course.text, "sh", "-c", "build/examples/released < " RELEASED "/topple-win.txt");
    ASSERT_STATUS(game, 0);
    ASSERT_HAS(game.output, "You win");
}

/* ---- A task that is added as the manual of 1.0 said ---- */

static void add_task_as_release_1_0_said(void)
{
    replace_in_file(in_course("framework/include/hooke/hooks.h").text, "/* ---- Sheet 2",
                    "vec3s momentum(const HkBody *body);\n\n/* ---- Sheet 2");
    replace_in_file(in_course("framework/include/hooke/hook_table.h").text, "X(1, apply_force)",
                    "X(1, apply_force) \\\n    X(1, momentum)");
    write_file(in_course("solutions/sheet1/momentum.c").text,
               "#include <hooke/hooks.h>\n"
               "vec3s momentum(const HkBody *body)\n{\n"
               "    /* BEGIN ANSWER */\n"
               "    if (body->inverse_mass == 0.0f)\n"
               "        return glms_vec3_zero();\n"
               "    return glms_vec3_divs(body->velocity, body->inverse_mass);\n"
               "    /* STUB\n    HK_TODO();\n    return glms_vec3_zero();\n    END ANSWER */\n}\n");
    append("worksheets/sheet1/tasks.txt", "[1.6]\ntitle = Momentum\nfile = momentum.c\nhooks = momentum\n");
    write_file(in_course("worksheets/sheet1/checks/momentum.c").text,
               "#include \"lab/check/checks.h\"\n"
               "#include \"lab/check/boxes.h\"\n"
               "#include \"lab/check/dice.h\"\n"
               "#include \"lab/check/laws.h\"\n"
               "static void examples(Cases *cases)\n{\n"
               "    EXAMPLE(cases, \"Momentum should grow with the mass.\",\n"
               "            (MomentumCall){.body = body_moving(2, xyz(3, 0, 0))});\n"
               "    SPECIAL_EXAMPLE(cases, \"A fixed body should give 0.\",\n"
               "                    (MomentumCall){.body = body_moving(0, xyz(3, 0, 0))});\n}\n"
               "static void draw(Dice *dice, MomentumCall *call)\n{\n"
               "    call->body = dice_body(dice);\n}\n"
               "HOOK_CHECKS(momentum, .rule = \"The result should be the body's momentum.\",\n"
               "            .examples = examples, .draw = draw);\n");
}

/* ---- A task whose arguments are far larger than the 4 KB that a call may print ---- */

static void add_task_with_large_arguments(void)
{
    write_file(in_course("worksheets/include/hooke/sheet1/wide.h").text,
               "#pragma once\n#include <hooke/hooks.h>\n"
               "typedef struct HkCloud { vec3s points[1000]; } HkCloud;\n"
               "HK_HOOK float cloud_height(HkCloud cloud);\n");
    write_file(in_course("solutions/sheet1/cloud.c").text,
               "#include <hooke/sheet1/wide.h>\n"
               "float cloud_height(HkCloud cloud)\n{\n"
               "    /* BEGIN ANSWER */\n"
               "    return cloud.points[999].y;\n"
               "    /* STUB\n    HK_TODO();\n    return 0.0f;\n    END ANSWER */\n}\n");
    append("worksheets/sheet1/tasks.txt", "[1.7]\ntitle = Cloud\nfile = cloud.c\nhooks = cloud_height\n");
    write_file(
        in_course("worksheets/sheet1/checks/cloud.c").text,
        "#include \"checker/cases/checks.h\"\n"
        "static void examples(Cases *cases)\n{\n"
        "    EXAMPLE(cases, \"The last point counts.\", (CloudHeightCall){.cloud.points[999].y = 2});\n}\n"
        "static void draw(Dice *dice, CloudHeightCall *call)\n{\n"
        "    call->cloud.points[999] = dice_body(dice).position;\n}\n"
        "HOOK_CHECKS(cloud_height, .rule = \"The result should be the last point's height.\",\n"
        "            .examples = examples, .draw = draw);\n");
}

START_TEST(a_hook_may_have_large_arguments)
{
    ASSERT_STATUS(HOOKE_IN_COURSE("check", "1.7", "--solution"), 0);
}

/* ---- The grown course at work ---- */

static const char SCENE_OF_SHEET_13[] =
    "#include <hooke/scene_tools.h>\n"
    "#include <hooke/sheet13/moved.h>\n"
    "#include <stdio.h>\n"
    "static void build(HkWorld *world)\n{\n"
    "    HK_BODY(world, .name = \"ball\", .shape = hk_sphere(1), .mass = 1);\n"
    "    printf(\"energy %g\\n\", moved(&(HkBody){.inverse_mass = 0.5f, .velocity = {{3, 0, 0}}}));\n}\n"
    "const HkScene hk_scene = {.number = 100, .sheet = 13, .camera.eye.z = 9, .duration = 0.1f, .build = "
    "build};\n";

static void build_a_grown_course(void)
{
    grow_a_new_course();
    add_task_as_release_1_0_said();
    add_task_with_large_arguments();
    write_file(in_course("scenes/100_further.c").text, SCENE_OF_SHEET_13);
    ASSERT_STATUS(MAKE_IN_COURSE("all", "stubs"), 0);
}

START_TEST(an_added_task_has_a_stub_and_a_solution_that_passes)
{
    const char *id = (size_t)_i < COUNT_OF(new_tasks) ? new_tasks[_i].id : "1.6";
    ASSERT_HAS(HOOKE_IN_COURSE("check", id, "--json").output, "\"status\": \"todo\"");
    const Run solved = HOOKE_IN_COURSE("check", id, "--solution", "--json");
    ASSERT_STATUS(solved, 0);
    ASSERT_HAS(solved.output, "\"status\": \"pass\"");
}

START_TEST(a_released_answer_may_have_a_helper_with_a_new_hooks_name)
{
    ASSERT_HAS(read_file(RELEASED "/answers/sheet7/sliding.c"), "vec3s velocity_at(");
    ASSERT_STATUS(HOOKE_IN_COURSE("check", "7.1", "--assignments", released_answers), 0);
}

START_TEST(a_wrong_signature_is_an_error_even_without_the_include)
{
    const Path answers = scratch_folder();
    write_file(path_of("%s/sheet1/kinetic_energy.c", answers.text).text,
               "double kinetic_energy(const HkBody *body) { return 0; }\n");
    const Run run = HOOKE_IN_COURSE("check", "1.4", "--assignments", answers.text);
    ASSERT_STATUS(run, 1);
    ASSERT_HAS(run.output, "    float kinetic_energy(const HkBody *body)\n");
}

START_TEST(a_scene_of_a_further_sheet_calls_its_hook)
{
    const Run run = HOOKE_IN_COURSE("trace", "100", "--solution");
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.errors, "energy 9\n");
}

START_TEST(a_handout_holds_only_the_headers_of_its_sheets)
{
    const Path handout = scratch_folder();
    ASSERT_STATUS(HOOKE_IN_COURSE("handout", "1", handout.text), 0);
    Strings headers = {0};
    ck_assert(folder_list_deep(path_of("%s/worksheets/include/hooke", handout.text).text, &headers, NULL));
    ck_assert_uint_eq(headers.count, 3);
    ck_assert_str_eq(headers.items[0], "sheet1/kinetic_energy.h");
    ck_assert_str_eq(headers.items[1], "sheet1/velocity_at.h");
    strings_free(&headers);
}

START_TEST(an_added_task_is_graded)
{
    const Path class = scratch_folder();
    const Path marks = scratch_folder();
    copy_folder(in_course("solutions/sheet13").text, path_of("%s/student", class.text).text);
    ASSERT_STATUS(HOOKE_IN_COURSE("grade", "13", class.text, "--out", marks.text, "--no-pictures"), 0);
    ASSERT_HAS(read_file(path_of("%s/student/results.json", marks.text).text), "\"status\": \"passed\"");
}

START_TEST(an_edited_solution_or_check_takes_effect_without_make)
{
    const Path built = course;
    course = path_of("%s/course", scratch_folder().text);
    ASSERT_STATUS(RUN("cp", "-a", built.text, course.text), 0);
    unsetenv("HOOKE_NO_REBUILD");
    const Path solution = in_course("solutions/sheet13/moved.c");
    replace_in_file(solution.text, "0.5f", "0.25f");
    const Run recorded = HOOKE_IN_COURSE("check", "13.1", "--solution");
    ASSERT_HAS(recorded.errors, "13.1.key");
    ASSERT_STATUS(recorded, 0);

    replace_in_file(in_course("worksheets/sheet13/checks/moved.c").text, "(cases, \"",
                    "(cases, \"Reworded. ");
    ASSERT_HAS(HOOKE_IN_COURSE("check", "13.1", "--solution").errors, "13.1.key");
    ASSERT_STATUS(RUN("grep", "-q", "Reworded. ", in_course("recorded/keys/13.1.key").text), 0);

    /* A solution that cannot be recorded must not lock its author out of the commands. */
    replace_in_file(solution.text, "0.25f", "not C");
    ASSERT_STATUS(HOOKE_IN_COURSE("check", "1.1", "--solution"), 0);
}

Suite *growth_suite(void)
{
    Suite *suite = suite_create("growth");
    TCase *game = tcase_create("the game");
    tcase_add_test(game, the_released_game_links_against_the_released_answers);
    tcase_set_tags(game, NO_SANITIZED_CODE);
    suite_add_tcase(suite, game);

    TCase *grown = tcase_create("the grown course");
    tcase_add_unchecked_fixture(grown, build_a_grown_course, NULL);
    tcase_add_test(grown, a_hook_may_have_large_arguments);
    tcase_add_loop_test(grown, an_added_task_has_a_stub_and_a_solution_that_passes, 0,
                        (int)COUNT_OF(new_tasks) + 1);
    tcase_add_test(grown, a_released_answer_may_have_a_helper_with_a_new_hooks_name);
    tcase_add_test(grown, a_wrong_signature_is_an_error_even_without_the_include);
    tcase_add_test(grown, a_scene_of_a_further_sheet_calls_its_hook);
    tcase_add_test(grown, a_handout_holds_only_the_headers_of_its_sheets);
    tcase_add_test(grown, an_added_task_is_graded);
    tcase_add_test(grown, an_edited_solution_or_check_takes_effect_without_make);
    tcase_set_tags(grown, NO_SANITIZED_CODE);
    suite_add_tcase(suite, grown);
    return suite;
}
