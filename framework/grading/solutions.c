/* Finding each task's solution in what --solutions names, and gathering them in one folder. */
#include "grading/solutions.h"

#include "checker/answers.h"
#include "grading/git_commit.h"
#include "grading/other_task_list.h"
#include "host/submission/compare_code.h"
#include "platform/encoding.h"
#include "platform/files.h"

/* Returns an empty path if `folder` has no answer to the task. */
static Path find_answer(const char *folder, const Task *task, bool is_graded)
{
    /* assignments/ only counts for a graded task. On a branch that solves one sheet there, the earlier
     * sheets may still be stubs. */
    const Path places[] = {
        path_of("%s/solutions/%s", folder, task->file), path_of("%s/%s", folder, task->file),
        path_of("%s/%s", folder, path_name(task->file)), path_of("%s/assignments/%s", folder, task->file)};
    for (size_t i = 0; i < COUNT_OF(places) - (is_graded ? 0 : 1); i++)
        if (file_exists(places[i].text))
            return places[i];
    return path_of("%s", "");
}

bool copy_with_headers(const char *from, const char *to, Problem *problem)
{
    const Path folder = path_folder(from);
    Strings names = {0};
    bool copied = file_copy(from, to, problem) && folder_list(folder.text, &names, problem);
    for (size_t i = 0; copied && i < names.count; i++)
        if (string_ends_with(names.items[i], ".h"))
            copied = file_copy(path_of("%s/%s", folder.text, names.items[i]).text,
                               path_of("%s/%s", path_folder(to).text, names.items[i]).text, problem);
    strings_free(&names);
    return copied;
}

static bool is_stub(const Course *course, const Task *task, const char *path)
{
    Text code = {0};
    const bool same = read_as_utf8(path, &code, NULL) && has_code_of_stub(&code, course, task);
    text_free(&code);
    return same;
}

static bool fail_as_stub(const Solutions *solutions, const Task *task, Problem *problem)
{
    return FAIL(problem, "in %s, %s is still the stub. Give a folder or a branch that solves it.",
                solutions->origin.text, task->file);
}

bool solution_does_more_than_stub(const Solutions *solutions, const Task *task, const Key *key,
                                  Problem *problem)
{
    FOR_EACH (const HookKey, hook_key, &key->hooks)
        if (first_failing_case(hook_key, &hook_key->stub) != NULL)
            return true;
    return fail_as_stub(solutions, task, problem);
}

static bool gather_task(const Solutions *solutions, const GradeRequest *request, const char *source,
                        const Task *task, Problem *problem)
{
    const bool is_graded = task->sheet == request->sheet->number && task->included;
    Path answer = find_answer(source, task, is_graded);
    if (answer.text[0] == '\0' && is_graded)
        return FAIL(problem, "the solutions in %s lack %s. Give a folder or a branch that has it.",
                    solutions->origin.text, task->file);
    if (is_graded && is_stub(request->course, task, answer.text))
        return fail_as_stub(solutions, task, problem);
    if (answer.text[0] == '\0')
        answer = solution_path(request->course, task);
    return !file_exists(answer.text) ||
           copy_with_headers(answer.text, path_of("%s/%s", solutions->folder.text, task->file).text, problem);
}

/* Sets `source` to a folder with the files that --solutions names. */
static bool open_source(Solutions *solutions, const GradeRequest *request, const char *scratch, Path *source,
                        Problem *problem)
{
    if (folder_exists(request->solutions)) {
        *source = path_absolute(request->solutions);
        solutions->origin = path_for_user(source->text);
        return true;
    }
    *source = path_of("%s/commit", scratch);
    Text commit = {0};
    const bool opened = git_find_commit(request->course, request->solutions, &commit, problem) &&
                        git_extract_solutions(request->course, text_string(&commit), source->text, problem);
    solutions->origin = path_of("%s (commit %.12s)", request->solutions, text_string(&commit));
    text_free(&commit);
    return opened;
}

bool solutions_gather(Solutions *solutions, const GradeRequest *request, const char *scratch,
                      Problem *problem)
{
    if (request->solutions == NULL) {
        *solutions = (Solutions){.folder = path_of("%s/solutions", request->course->root.text),
                                 .origin = path_of("solutions/")};
        return folder_exists(solutions->folder.text) ||
               FAIL(problem, "this copy of the course has no solutions/. Name them with --solutions.");
    }
    solutions->folder = path_of("%s/solutions", scratch);
    Path source;
    if (!open_source(solutions, request, scratch, &source, problem))
        return false;
    solutions->warning = compare_task_lists(request->sheet, source.text, solutions->origin.text);
    FOR_EACH (const Sheet, sheet, &request->course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (sheet_may_use(request->sheet->number, sheet->number) &&
                !gather_task(solutions, request, source.text, task, problem))
                return false;
    return true;
}
