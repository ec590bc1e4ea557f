/* Grading with pictures: which task a scene blames, and which files are left after each run. */
#include "classroom.h"
#include "tiny_course.h"

static Path class, out;

static void make_folders(void)
{
    class = scratch_folder();
    out = scratch_folder();
}

#ifndef HOOKE_NO_OPENGL

static const char *result(const char *name)
{
    return formatted("%s/%s", out.text, name);
}

static const char *file_of(const char *id, const char *file)
{
    return formatted("%s/%s/%s", class.text, id, file);
}

/* Hands in the solutions, but with `code` in place of one file. NULL leaves that file out. */
static void hand_in(const char *id, const char *file, const char *code)
{
    const char *const files[] = {"spring.c", "impulse.c", "rope.c", "quaternion.c"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (!string_is(files[i], file))
            write_file(file_of(id, files[i]), answer(files[i]));
    if (code != NULL)
        write_file(file_of(id, file), code);
}

static const char *part_of(const char *text, const char *start, const char *end)
{
    ASSERT_HAS(text, start);
    const char *part = strstr(text, start);
    const char *after = strstr(part + 1, end);
    return after != NULL ? formatted("%.*s", (int)(after - part), part) : part;
}

/* What the student's feedback says about the scene, from the caption of their picture on, without pictures.
 */
static const char *feedback_on(const char *id, int scene)
{
    const char *page = read_file(result(formatted("%s/feedback.html", id)));
    const char *caption = strstr(strstr(page, formatted("<h3>Scene %d:", scene)), "<figcaption>Yours");
    return formatted("%s%s", part_of(caption, "Yours", "<figure>"),
                     part_of(caption, "The reference <", "<h3>"));
}

START_TEST(a_scene_names_the_task_to_blame_and_the_cause)
{
    hand_in("missing", "impulse.c", NULL);
    hand_in("unwritten", "impulse.c", read_file("recorded/stubs/sheet3/impulse.c"));
    hand_in("broken", "impulse.c", "no C at all");
    hand_in("crashing", "impulse.c", answer_with("impulse.c", "", "*(volatile int *)0 = 1;"));
    hand_in("nan", "spring.c", answer_with("spring.c", "", "a->acceleration.x = NAN;"));
    hand_in("late", "rope.c",
            answer_with("rope.c", "static int calls;", "if (++calls == 20000) *(volatile int *)0 = 1;"));
    /* Scene 8 calls both of these tasks, but it never shows the rope's mistake. */
    hand_in("two", "impulse.c", answer_with("impulse.c", "", "a->velocity.y += 100 * a->inverse_mass;"));
    replace_in_file(file_of("two", "rope.c"), "contact->point_a = a->position;", "");
    ASSERT_STATUS(HOOKE("grade", "3", class.text, "--out", out.text), 0);

    const char *scene = part_of(read_file(result("index.html")), "<section id=\"scene-8\"", "</section>");
    const char *first_tile = part_of(scene, "<article", "</article>");
    const char *const causes[][2] = {{"missing", ">3.2 has no file<"},
                                     {"unwritten", ">3.2 is not written<"},
                                     {"broken", ">3.2 does not compile<"},
                                     {"crashing", ">3.2 crashes or hangs<"}};
    ASSERT_HAS(first_tile, "4 students");
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        ASSERT_HAS(part_of(first_tile, causes[i][1], "</ul>"), formatted("%s/feedback.html", causes[i][0]));
        ASSERT_HAS(feedback_on(causes[i][0], 8), causes[i][1]);
        ASSERT_HAS(feedback_on(causes[i][0], 7), ">Matches<");
    }
    ASSERT_HAS(feedback_on("nan", 7), "Explodes</span> a NaN");
    ASSERT_HAS(feedback_on("nan", 7), ">3.1 is wrong<");
    ASSERT_HAS(feedback_on("late", 8), ">Crashes<");
    ASSERT_HAS(feedback_on("late", 8), ">3.3 crashes or hangs<");
    ck_assert_str_ne(grade_cell(out.text, "two", "3.3"), "5");
    ASSERT_HAS(feedback_on("two", 8), "Explodes</span> flies apart");
    ASSERT_HAS(feedback_on("two", 8), ">3.2 is wrong<");
    ASSERT_LACKS(feedback_on("two", 8), "3.3");
}
END_TEST

static void hand_in_force(const char *id, const char *factor)
{
    write_file(file_of(id, "force.c"),
               force_file("", formatted("force = glms_vec3_scale(force, %s); " RIGHT_FORCE, factor)));
}

#define GRADE_IN(course, ...) \
    ASSERT_STATUS(            \
        RUN_IN((course).text, hooke_program(), "grade", "1", class.text, "--seed", "7", __VA_ARGS__), 0)

static const char *files_in(const char *folder)
{
    return RUN_IN(folder, "sh", "-c",
                  "find . -type f \\( -name 'scene-*' -o -name 'tile-*' \\) -exec cksum {} + | sort -k 3")
        .output;
}

START_TEST(a_regrade_leaves_the_same_files_as_a_first_run)
{
    const Path course = tiny_course();
    hand_in_force("ada", "2");
    hand_in_force("bo", "0.5f");
    hand_in_force("cy", "0.50001f");
    GRADE_IN(course, "--out", out.text, "--jobs", "1");
    ASSERT_HAS(files_in(out.text), "ada/scene-02.run");
    hand_in_force("ada", "1");
    folder_remove(result("cy/scene-02.run"));
    GRADE_IN(course, "--out", out.text, "--jobs", "1");
    const Path fresh = scratch_folder();
    GRADE_IN(course, "--out", fresh.text, "--jobs", "3");
    ck_assert_str_eq(files_in(out.text), files_in(fresh.text));
    const char *tiles = part_of(read_file(result("index.html")), "<div class=\"tiles\">", "</main>");
    ASSERT_HAS(read_file(formatted("%s/index.html", fresh.text)), tiles);
    ASSERT_HAS(part_of(tiles, "<article", "</article>"), "2 students");

    GRADE_IN(course, "--out", out.text, "--no-pictures");
    ck_assert_str_eq(files_in(out.text), "");
    ck_assert(!folder_exists(result("visual-check")));
}
END_TEST

START_TEST(a_scene_stays_when_the_task_that_lists_it_is_left_out)
{
    const Path course = tiny_course();
    const char *tasks = formatted("%s/worksheets/sheet1/tasks.txt", course.text);
    write_file(tasks, formatted("%s[1.3]\ntitle = Force\nfile = force.c\nhooks = apply_force\npoints = 5\n",
                                part_of(read_file(tasks), "format", "[1.3]")));
    hand_in_force("ada", "2");
    GRADE_IN(course, "--out", out.text);
    ASSERT_HAS(part_of(read_file(result("index.html")), "<section id=\"scene-2\"", "</section>"),
               ">1.3 is wrong<");
}
END_TEST

#endif

Suite *visual_check_suite(void)
{
    TCase *tests = tcase_create("visual_check");
    tcase_add_checked_fixture(tests, make_folders, NULL);
#ifndef HOOKE_NO_OPENGL
    tcase_add_test(tests, a_scene_names_the_task_to_blame_and_the_cause);
    tcase_add_test(tests, a_regrade_leaves_the_same_files_as_a_first_run);
    tcase_add_test(tests, a_scene_stays_when_the_task_that_lists_it_is_left_out);
#endif
    Suite *suite = suite_create("visual_check");
    suite_add_tcase(suite, tests);
    return suite;
}
