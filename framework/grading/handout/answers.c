/* Adding solutions to a manifest, and searching for those that were not added. */
#include "grading/handout/answers.h"

#include "host/submission/helper_files.h"
#include "platform/encoding.h"
#include "platform/files.h"

#include <ctype.h>

enum {
    MIN_QUOTE_LENGTH = 50 /* anything shorter, such as an `if` and its `return;`, could be in any C code */
};

/* The task's solution, and the files in solutions/ that it includes, by their paths in the course. */
static Strings files_of_answer(const Course *course, const Task *task)
{
    const Path solution = solution_path(course, task);
    Text code = {0};
    read_as_utf8(solution.text, &code, NULL);
    SourceFiles sources = follow_includes_on_disk(solution.text, task->file, &code, course->root.text);
    Strings files = {0};
    FOR_EACH (const SourceFile, source, &sources)
        if (file_exists(path_of("%s/solutions/%s", course->root.text, source->place).text))
            strings_printf(&files, "solutions/%s", source->place);
    source_files_free(&sources);
    text_free(&code);
    return files;
}

static bool is_withheld(const HandoutPlan *plan, const Task *task)
{
    return task->included && !plan_gives_answers(plan, task->sheet);
}

static bool is_part_of_withheld_answer(const HandoutPlan *plan, const char *file)
{
    bool is_part = false;
    FOR_EACH (const Sheet, sheet, &plan->course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks) {
            Strings files = is_withheld(plan, task) ? files_of_answer(plan->course, task) : (Strings){0};
            is_part = is_part || strings_contain(&files, file);
            strings_free(&files);
        }
    return is_part;
}

static void add_answer_of_left_out_task(Manifest *manifest, const HandoutPlan *plan, const Task *task)
{
    Strings files = files_of_answer(plan->course, task);
    const char *shared = NULL;
    FOR_EACH (char *const, file, &files)
        if (!manifest_has(manifest, *file) && is_part_of_withheld_answer(plan, *file))
            shared = *file;
    if (shared != NULL)
        strings_printf(
            &manifest->warnings,
            "Task %s is left out, but its solution cannot be given, so its scenes will not work: %s "
            "is part of another answer too. Give the solution its own copy of what it needs.",
            task->id, shared);
    FOR_EACH (char *const, file, &files)
        if (shared == NULL && !manifest_has(manifest, *file))
            manifest_add(manifest, *file);
    strings_free(&files);
}

static void warn_of_shared_lines(Manifest *manifest, const Course *course, const Task *task)
{
    const ManifestFile *file = manifest_find(manifest, path_of("solutions/%s", task->file).text);
    const Task *other = file != NULL ? withheld_answer_in(&file->contents, manifest, course) : NULL;
    if (other != NULL)
        strings_printf(&manifest->warnings,
                       "Task %s is left out, so its solution is given. %s has some lines in common with the "
                       "answer to task %s. If that helps too much, rewrite those lines before you publish.",
                       task->id, file->name, other->id);
}

void add_answers(Manifest *manifest, const HandoutPlan *plan)
{
    FOR_EACH (const Sheet, sheet, &plan->course->sheets) {
        const bool gives_all = plan_gives_answers(plan, sheet->number);
        if (gives_all)
            manifest_add_matching(manifest, path_of("solutions/sheet%d", sheet->number).text, "*.h");
        FOR_EACH (const Task, task, &sheet->tasks)
            if (gives_all)
                manifest_add(manifest, path_of("solutions/%s", task->file).text);
            else if (!task->included && plan_has_sheet(plan, sheet->number))
                add_answer_of_left_out_task(manifest, plan, task);
    }
    FOR_EACH (const Sheet, sheet, &plan->course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (!task->included && !plan_gives_answers(plan, sheet->number))
                warn_of_shared_lines(manifest, plan->course, task);
}

bool has_answer(const Manifest *manifest, const Task *task)
{
    return manifest_has(manifest, path_of("solutions/%s", task->file).text);
}

static void add_without_spaces(Text *text, const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (isgraph((unsigned char)bytes[i]))
            text_add_bytes(text, &bytes[i], 1);
}

/* A quote is two lines in a row from between the answer's markers, or one line that is all there is. */
static bool quotes_answer(const Text *compact, const char *solution)
{
    Text code = {0};
    Strings lines = {0};
    read_as_utf8(solution, &code, NULL);
    strings_split(&lines, text_string(&code), '\n');
    bool in_answer = false;
    bool quoted = false;
    for (size_t i = 0; !quoted && i + 1 < lines.count; i++) {
        const char *next = lines.items[i + 1];
        const bool is_first = i > 0 && strstr(lines.items[i - 1], "BEGIN ANSWER") != NULL;
        const bool is_last = strstr(next, "END ANSWER") != NULL || strstr(next, "/* STUB") != NULL;
        in_answer = in_answer || is_first;
        Text quote = {0};
        if (in_answer && (is_last ? is_first : next[0] != '\0' && lines.items[i][0] != '\0')) {
            add_without_spaces(&quote, lines.items[i], strlen(lines.items[i]));
            add_without_spaces(&quote, next, is_last ? 0 : strlen(next));
        }
        quoted = quote.length >= MIN_QUOTE_LENGTH && text_contains_bytes(compact, quote.chars, quote.length);
        in_answer = in_answer && !is_last;
        text_free(&quote);
    }
    strings_free(&lines);
    text_free(&code);
    return quoted;
}

const Task *withheld_answer_in(const Text *contents, const Manifest *manifest, const Course *course)
{
    if (strlen(text_string(contents)) < contents->length)
        return NULL; /* it is not text */
    Text compact = {0};
    add_without_spaces(&compact, contents->chars, contents->length);
    const Task *quoted = NULL;
    FOR_EACH (const Sheet, sheet, &course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (quoted == NULL && !has_answer(manifest, task) &&
                quotes_answer(&compact, solution_path(course, task).text))
                quoted = task;
    text_free(&compact);
    return quoted;
}
