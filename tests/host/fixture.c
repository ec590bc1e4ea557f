/* The host and the files that the tests in this folder start from. */
#include "fixture.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

Course course;
Host host;

static void set_up(void)
{
    Problem problem;
    ck_assert_msg(course_open(&course, ".", &problem) && host_open(&host, &course, &problem), "%s",
                  problem.message);
    const Path scratch = scratch_folder();
    host.sources.assignments = path_of("%s/Übung 1", scratch.text);
    host.cache.folder = path_of("%s/the cache", scratch.text);
}

static void tear_down(void)
{
    host_free(&host);
    course_free(&course);
}

Suite *suite_with_host(const char *name, TCase **tests)
{
    Suite *suite = suite_create(name);
    *tests = tcase_create(name);
    tcase_add_checked_fixture(*tests, set_up, tear_down);
    suite_add_tcase(suite, *tests);
    return suite;
}

const Task *task_named(const char *id)
{
    const Task *task = course_task(&course, id, NULL);
    ck_assert_ptr_nonnull(task);
    return task;
}

Scene scene_numbered(int number)
{
    Scene scene;
    Problem problem;
    ck_assert_msg(scene_find(&host, number, &scene, &problem), "%s", problem.message);
    return scene;
}

Path assignment(const char *id)
{
    return path_of("%s/%s", host.sources.assignments.text, task_named(id)->file);
}

void copy_solution(const char *id)
{
    write_file(assignment(id).text, read_file(path_of("solutions/%s", task_named(id)->file).text));
}

void write_apply_force(const char *before, const char *body)
{
    Text source = {0};
    text_printf(&source,
                "#include <assert.h>\n#include <hooke/hooks.h>\n#include <stdio.h>\n#include <stdlib.h>\n%s\n"
                "void apply_force(HkBody *body, vec3s force)\n{\n%s\n}\n",
                before, body);
    write_file(assignment("1.3").text, source.chars);
    text_free(&source);
}

const Outcome *call_apply_force(void)
{
    static Outcome outcome;
    for (size_t i = 0; i < COUNT_OF(outcome.calls); i++)
        outcome.calls[i] = (ApplyForceCall){.body.inverse_mass = 0.5F, .force.x = (float)i + 1};
    TaskRunner *runner = task_runner_open(&host, task_named("1.3"));
    Batch batch = {.hook = SIGNATURE(apply_force),
                   .calls = outcome.calls,
                   .notes = outcome.notes,
                   .count = COUNT_OF(outcome.calls)};
    outcome.returned = task_runner_call(runner, &batch);
    outcome.finished = batch.finished;
    outcome.failure = batch.failure;
    for (size_t i = 0; i < batch.count; i++)
        snprintf(outcome.printed[i], sizeof outcome.printed[i], "%s", outcome.notes[i].printed);
    snprintf(outcome.warnings, sizeof outcome.warnings, "%s",
             text_string(&task_runner_module(runner)->warnings));
    task_runner_close(runner);
    return &outcome;
}

void damage_file(const char *path, Damage damage)
{
    Text bytes = {0};
    ck_assert_msg(file_read(path, &bytes, NULL), "there is no %s", path);
    const size_t third = bytes.length / 3;
    if (damage == GARBAGE_IN_THE_MIDDLE || damage == ZEROS_IN_THE_MIDDLE)
        memset(bytes.chars + third, damage == ZEROS_IN_THE_MIDDLE ? 0 : '@', third);
    else if (damage == CUT_SHORT)
        text_cut(&bytes, 2 * third);
    else if (damage != UNREADABLE || geteuid() == 0)
        text_cut(&bytes, 0);
    FILE *file = fopen(path, "wb");
    ck_assert(file != NULL && fwrite(bytes.chars, 1, bytes.length, file) == bytes.length &&
              fclose(file) == 0);
    text_free(&bytes);
    if (damage == UNREADABLE)
        ck_assert_int_eq(chmod(path, 0), 0);
    if (damage == MADE_A_FOLDER || damage == DELETED)
        ck_assert_int_eq(remove(path), 0);
    if (damage == MADE_A_FOLDER)
        write_file(path_of("%s/inside", path).text, "");
}

Path small_course(void)
{
    const Path root = path_of("%s/Kurs für alle", scratch_folder().text);
    const char *const folders[] = {"framework/include", "worksheets/sheet1/checks", "solutions/sheet1",
                                   "solutions/mistakes"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        copy_folder(folders[i], path_of("%s/%s", root.text, folders[i]).text);
    const char *const files[] = {"worksheets/sheet1/tasks.txt", "scenes/02_parabolas.c"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        write_file(path_of("%s/%s", root.text, files[i]).text, read_file(files[i]));
    return root;
}

const FrameBody *body_named(const Frame *frame, const char *name)
{
    ck_assert_ptr_nonnull(frame);
    FOR_EACH (const FrameBody, body, &frame->bodies)
        if (string_is(body->name, name))
            return body;
    ck_abort_msg("no body %s", name);
    return NULL;
}
