/* What the checker's tests share. */
#include "check/trial.h"

#include "host/checking/check_task.h"
#include "host/checking/key_files.h"
#include "host/recording/key_recorder.h"

#include <stdio.h>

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

/* Returns how many tasks are chosen, and adds their ids. */
static int list_chosen(Strings *ids)
{
    Course course;
    Problem problem;
    if (!course_open(&course, ".", &problem))
        give_up("%s", problem.message);
    FOR_EACH (const Sheet, sheet, &course.sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (is_chosen(task))
                strings_add(ids, task->id);
    course_free(&course);
    if (ids->count == 0)
        give_up("TASKS names no task or sheet of this course.");
    return (int)ids->count;
}

void add_for_each_task(Suite *suite, const TTest *test)
{
    Strings ids = {0};
    TCase *tests = tcase_create(test->name);
    tcase_add_loop_test(tests, test, 0, list_chosen(&ids));
    suite_add_tcase(suite, tests);
    strings_free(&ids);
}

bool is_thorough(void)
{
    return setting("HOOKE_THOROUGH")[0] != '\0';
}

Trial *trial_of_task(const char *id)
{
    Trial *trial = NEW(Trial);
    Problem problem;
    ck_assert_msg(course_open(&trial->course, ".", &problem), "%s", problem.message);
    ck_assert_msg(host_open(&trial->host, &trial->course, &problem), "%s", problem.message);
    trial->host.sources.use_solution = true;
    trial->task = course_task(&trial->course, id, &problem);
    ck_assert_msg(trial->task != NULL, "%s", problem.message);
    trial->key = key_load(key_path(&trial->course, trial->task).text, &problem);
    ck_assert_msg(trial->key != NULL, "%s", problem.message);
    return trial;
}

Trial *trial_of_index(int index)
{
    Strings ids = {0};
    ck_assert_int_lt(index, list_chosen(&ids));
    Trial *trial = trial_of_task(ids.items[index]);
    strings_free(&ids);
    return trial;
}

void trial_free(Trial *trial)
{
    verdict_free(&trial->verdict);
    key_free(trial->key);
    host_free(&trial->host);
    course_free(&trial->course);
    free(trial);
}

void trial_reseed(Trial *trial, uint64_t seed)
{
    Problem problem;
    key_free(trial->key);
    trial->key = record_key(&trial->host, trial->task, seed, &problem);
    ck_assert_msg(trial->key != NULL, "%s: %s", trial->task->id, problem.message);
}

Path trial_solution(const Trial *trial)
{
    return path_of("solutions/%s", trial->task->file);
}

const Verdict *judge_file(Trial *trial, const char *file)
{
    Problem problem;
    verdict_free(&trial->verdict);
    sources_replace(&trial->host.sources, trial->task, file);
    ck_assert_msg(check_task(trial->key, &trial->host, trial->task, &trial->verdict, &problem), "%s",
                  problem.message);
    sources_replace(&trial->host.sources, trial->task, NULL);
    return &trial->verdict;
}

const Verdict *judge_edits(Trial *trial, const char *const edits[])
{
    const Path file = path_of("%s/%s", scratch_folder().text, trial->task->file);
    write_file(file.text, read_file(trial_solution(trial).text));
    for (const char *const *edit = edits; *edit != NULL; edit += 2)
        replace_in_file(file.text, edit[0], edit[1]);
    return judge_file(trial, file.text);
}

const char *trial_story(const Trial *trial)
{
    static Text story;
    text_cut(&story, 0);
    verdict_describe(&trial->verdict, "    ", &story);
    return text_string(&story);
}

void assert_no_complaints(Text *complaints)
{
    const bool none = complaints->length == 0;
    /* Check cannot report long messages. */
    fputs(text_string(complaints), stderr);
    text_free(complaints);
    ck_assert_msg(none, "see the complaints above");
}
