/* Finding the files that could be a task's answer, and choosing the best of them. */
#include "host/submission/choose_files.h"

#include "base/tokens.h"
#include "host/submission/candidates.h"
#include "host/submission/compare_code.h"
#include "host/submission/included_files.h"
#include "host/submission/report_folder.h"

/* "sliding_friction.c" must not be taken for a version of "friction.c" if the course has a task with that
 * name. */
static bool is_named_after_a_task(const Course *course, const char *name)
{
    long copy = 0;
    FOR_EACH (const Sheet, sheet, &course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (match_file_name(name, path_name(task->file), &copy) >= NAME_COPY)
                return true;
    return false;
}

/* Tells a definition from a call, such as one in a student's own test: only a definition has a body or a
 * comment after its closing parenthesis. */
static bool defines_function(const SubmittedFile *file, const char *function)
{
    for (const char *at = strstr(text_string(&file->code), function); at != NULL; at = strstr(at, function)) {
        at += strcspn(at, ")");
        at += *at == ')' ? 1 : 0;
        at += strspn(at, " \t\n");
        if (*at == '{' || *at == '/')
            return true;
    }
    return false;
}

static bool is_edited(const SubmittedFile *file, const Course *course, const Task *task)
{
    return token_first(&file->code).kind != TOKEN_END && !has_code_of_stub(&file->code, course, task);
}

/* A report may well come with a copy of an answer that was changed for an experiment. */
static bool is_part_of_report(const SubmittedFile *file, const Course *course, const Task *task)
{
    return report_holding(course_sheet(course, task->sheet, NULL), file->path, NULL) != NULL;
}

static bool rank_file(const SubmittedFile *file, const Course *course, const Task *task, Candidate *candidate)
{
    const NameMatch match = candidate_rank_path(file, path_name(task->file), candidate);
    if (match == NAME_DIFFERENT || is_part_of_report(file, course, task))
        return false;
    /* If the student made up the file's name, its code has to show that it is this task's file. */
    if (match == NAME_CONTAINS && (is_named_after_a_task(course, path_name(file->path)) ||
                                   !defines_function(file, task->hooks.items[0]->name)))
        return false;
    candidate->rank[RULE_WRITTEN] = is_edited(file, course, task) ? PROGRESS_WRITTEN : PROGRESS_NONE;
    return true;
}

static bool is_candidate(const SubmittedFile *file, const Candidates *candidates)
{
    FOR_EACH (const Candidate, candidate, candidates)
        if (candidate->file == file)
            return true;
    return false;
}

/* Points out a file that seems to hold the answer under another name. It could just as well be the
 * student's own test, so a person has to decide. Another task's file may simply call the function, so
 * there only a definition counts. */
static void note_misnamed_answer(const SubmittedFiles *files, const Course *course, const Task *task,
                                 const Candidates *candidates, Notes *notes)
{
    const char *function = task->hooks.items[0]->name;
    FOR_EACH (const SubmittedFile, file, files) {
        const bool has_it = is_named_after_a_task(course, path_name(file->path))
                                ? defines_function(file, function)
                                : strstr(text_string(&file->code), function) != NULL;
        if (has_it && is_edited(file, course, task) && !is_candidate(file, candidates)) {
            NOTE_FOR_REVIEW(notes, "%s: %s names %s, but was not graded, as it is not called %s.", task->id,
                            file->path, function, path_name(task->file));
            return;
        }
    }
}

/* An edited file may still do nothing: it is an older version of the stub, or has only gained a printf. Only
 * running it can tell. That takes time, so it is done only if the file looks unfinished or has a rival. */
static bool needs_trial_run(const Candidate *candidate, const Candidates *candidates)
{
    const Text *code = &candidate->file->code;
    if (candidate->rank[RULE_WRITTEN] == PROGRESS_NONE)
        return false;
    FOR_EACH (const Candidate, rival, candidates)
        if (rival->rank[RULE_WRITTEN] != PROGRESS_NONE && !is_same_code(code, &rival->file->code))
            return true;
    return line_of_call(code, "HK_TODO") > 0;
}

static bool try_candidate(const Chooser *chooser, const Task *task, Candidate *candidate, Problem *problem)
{
    ChosenFiles files = {0};
    Notes unwanted = {0};
    Progress progress = PROGRESS_WRITTEN;
    choose_with_helpers(chooser->files, task, candidate->file, &files, &unwanted);
    const bool tried = chooser->trial_run(chooser->context, &files, task, &progress, problem);
    candidate->rank[RULE_WRITTEN] = progress;
    strings_free(&unwanted.lines);
    chosen_files_free(&files);
    return tried;
}

static bool try_candidates(const Chooser *chooser, const Task *task, Candidates *candidates, Problem *problem)
{
    enum {
        MAX_TRIAL_RUNS = 8 /* a limit keeps grading quick, whatever is handed in */
    };
    candidates_sort(candidates);
    for (size_t i = 0; i < candidates->count && i < MAX_TRIAL_RUNS; i++)
        if (needs_trial_run(&candidates->items[i], candidates) &&
            !try_candidate(chooser, task, &candidates->items[i], problem))
            return false;
    return true;
}

static void choose_best(const Chooser *chooser, const Task *task, Candidates *candidates, ChosenFiles *chosen)
{
    const bool is_clear = candidates_choose(candidates, task, chooser->notes);
    const Candidate *best = &candidates->items[0];
    if (best->rank[RULE_WRITTEN] == PROGRESS_NONE)
        NOTE(chooser->notes, "%s: nothing is written in %s.", task->id, best->file->path);
    else if (is_clear && !best->rank[RULE_PROPER_NAME])
        NOTE(chooser->notes, "%s: %s was taken for %s.", task->id, best->file->path, path_name(task->file));
    choose_with_helpers(chooser->files, task, best->file, chosen, chooser->notes);
}

bool choose_task_files(const Chooser *chooser, const Task *task, ChosenFiles *chosen, Problem *problem)
{
    Candidates candidates = {0};
    FOR_EACH (const SubmittedFile, file, chooser->files) {
        Candidate candidate;
        if (rank_file(file, chooser->course, task, &candidate))
            LIST_ADD(&candidates, candidate);
    }
    const bool tried = try_candidates(chooser, task, &candidates, problem);
    if (candidates.count > 0)
        choose_best(chooser, task, &candidates, chosen);
    if (candidates.count == 0 || candidates.items[0].rank[RULE_WRITTEN] == PROGRESS_NONE)
        note_misnamed_answer(chooser->files, chooser->course, task, &candidates, chooser->notes);
    LIST_FREE(&candidates);
    return tried;
}

bool choose_sheet_files(const Chooser *chooser, const Sheet *sheet, ChosenFiles *chosen, Problem *problem)
{
    Text missing = {0};
    bool tried = true;
    FOR_EACH (const Task, task, &sheet->tasks) {
        if (!task->included)
            continue;
        const size_t before = chosen->count;
        tried = tried && choose_task_files(chooser, task, chosen, problem);
        if (chosen->count == before)
            text_printf(&missing, "%s%s", missing.length > 0 ? ", " : "", path_name(task->file));
    }
    if (chosen->count == 0)
        NOTE_FOR_REVIEW(chooser->notes, "Nothing to grade: the submission is empty, or has none of %s.",
                        text_string(&missing));
    else if (missing.length > 0)
        NOTE_FOR_REVIEW(chooser->notes, "Not found: %s.", text_string(&missing));
    text_free(&missing);
    return tried;
}
