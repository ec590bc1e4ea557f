/* Opens the course for the checker's tests, and judges files for them. */
#include "check/fixture.h"

#include "host/checking/check_task.h"
#include "host/checking/key_files.h"
#include "host/recording/key_recorder.h"

#include <stdio.h>

/* A value for a mistake's free constant that is neither of the two that the key was recorded with. */
static const double SOME_CONSTANT = 0.7;

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

bool tasks_are_chosen(void)
{
    return setting("HOOKE_TASKS")[0] != '\0';
}

static bool is_chosen(const Task *task)
{
    if (!tasks_are_chosen())
        return true;
    Strings words = {0};
    strings_split(&words, setting("HOOKE_TASKS"), ' ');
    const bool found =
        strings_contain(&words, task->id) || strings_contain(&words, path_of("%d", task->sheet).text);
    strings_free(&words);
    return found;
}

Strings chosen_tasks(void)
{
    Strings ids = {0};
    Course course;
    Problem problem;
    if (!course_open(&course, ".", &problem))
        give_up("%s", problem.message);
    FOR_EACH (const Sheet, sheet, &course.sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (is_chosen(task))
                strings_add(&ids, task->id);
    course_free(&course);
    if (ids.count == 0)
        give_up("TASKS names no task or sheet of this course.");
    return ids;
}

void add_for_each_task(Suite *suite, const TTest *test)
{
    Strings ids = chosen_tasks();
    TCase *tests = tcase_create(test->name);
    tcase_add_loop_test(tests, test, 0, (int)ids.count);
    suite_add_tcase(suite, tests);
    strings_free(&ids);
}

bool is_thorough(void)
{
    return setting("HOOKE_THOROUGH")[0] != '\0';
}

Fixture *fixture_for_task(const char *id)
{
    Fixture *fixture = NEW(Fixture);
    Problem problem;
    ck_assert_msg(course_open(&fixture->course, ".", &problem), "%s", problem.message);
    ck_assert_msg(host_open(&fixture->host, &fixture->course, &problem), "%s", problem.message);
    fixture->host.sources.use_solution = true;
    fixture->task = course_task(&fixture->course, id, &problem);
    ck_assert_msg(fixture->task != NULL, "%s", problem.message);
    fixture->key = key_load(key_path(&fixture->course, fixture->task).text, &problem);
    ck_assert_msg(fixture->key != NULL, "%s", problem.message);
    return fixture;
}

Fixture *fixture_for_index(int index)
{
    Strings ids = chosen_tasks();
    ck_assert_int_lt(index, (int)ids.count);
    Fixture *fixture = fixture_for_task(ids.items[index]);
    strings_free(&ids);
    return fixture;
}

void fixture_free(Fixture *fixture)
{
    verdict_free(&fixture->verdict);
    key_free(fixture->key);
    host_free(&fixture->host);
    course_free(&fixture->course);
    free(fixture);
}

void fixture_reseed(Fixture *fixture, uint64_t seed)
{
    Problem problem;
    key_free(fixture->key);
    fixture->key = record_key(&fixture->host, fixture->task, seed, &problem);
    ck_assert_msg(fixture->key != NULL, "%s: %s", fixture->task->id, problem.message);
}

Path solution_file(const Fixture *fixture)
{
    return path_of("solutions/%s", fixture->task->file);
}

Strings variants_of(const Task *task)
{
    const Path folder = path_of("tests/check/variants/sheet%d", task->sheet);
    const char *name = path_name(task->file);
    const Path start = path_of("%.*s-", (int)strcspn(name, "."), name);
    Strings names = {0};
    Strings files = {0};
    folder_list(folder.text, &names, NULL);
    FOR_EACH (char *const, found, &names)
        if (string_starts_with(*found, start.text))
            strings_printf(&files, "%s/%s", folder.text, *found);
    strings_free(&names);
    ck_assert_msg(files.count > 0, "task %s needs a right variant, %s/%sNAME.c", task->id, folder.text,
                  start.text);
    return files;
}

Mistakes mistakes_of(const Fixture *fixture)
{
    Mistakes mistakes = {0};
    Problem problem;
    ck_assert_msg(mistakes_read(&mistakes, &fixture->course, fixture->task, &problem), "%s", problem.message);
    return mistakes;
}

/* Writes the mistake where recording did, so that most mistakes are already in the cache. */
Path mistake_file(const Fixture *fixture, const Mistake *mistake)
{
    Path file;
    ck_assert(mistake_write(mistake, SOME_CONSTANT, &fixture->host, &file, NULL));
    return file;
}

const Verdict *judge_file(Fixture *fixture, const char *file)
{
    Problem problem;
    verdict_free(&fixture->verdict);
    sources_replace(&fixture->host.sources, fixture->task, file);
    ck_assert_msg(check_task(fixture->key, &fixture->host, fixture->task, &fixture->verdict, &problem), "%s",
                  problem.message);
    sources_replace(&fixture->host.sources, fixture->task, NULL);
    return &fixture->verdict;
}

const Verdict *judge_edits(Fixture *fixture, const char *const edits[])
{
    const Path file = path_of("%s/%s", scratch_folder().text, fixture->task->file);
    write_file(file.text, read_file(solution_file(fixture).text));
    for (const char *const *edit = edits; *edit != NULL; edit += 2)
        replace_in_file(file.text, edit[0], edit[1]);
    return judge_file(fixture, file.text);
}

const char *verdict_report(const Fixture *fixture)
{
    static Text report;
    text_cut(&report, 0);
    verdict_describe(&fixture->verdict, "    ", &report);
    return text_string(&report);
}

void assert_no_complaints(Text *complaints)
{
    const bool none = complaints->length == 0;
    /* The Check library cannot report long messages, so print them here. */
    fputs(text_string(complaints), stderr);
    text_free(complaints);
    ck_assert_msg(none, "see the complaints above");
}
