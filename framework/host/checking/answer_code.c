/* Reads the answer, the headers that it may include, and the files of the hooks that it names. */
#include "host/checking/answer_code.h"

#include "host/compiling/module.h"
#include "host/fingerprint.h"
#include "platform/encoding.h"
#include "platform/files.h"

static void add_header(AnswerCode *code, const char *folder, const char *name)
{
    const Path path = path_of("%s/%s", folder, name);
    Text text = {0};
    if (file_exists(path.text) && file_read(path.text, &text, NULL))
        code_files_add(&code->headers, path.text, text_string(&text));
    text_free(&text);
}

static void add_hooke_headers(AnswerCode *code, const Toolchain *toolchain)
{
    add_header(code, toolchain->headers.text, "hooke/types.h");
    add_header(code, toolchain->headers.text, "hooke/hooks.h");
    Strings names = {0};
    folder_list_deep(toolchain->headers.text, &names, NULL);
    FOR_EACH (char *const, name, &names)
        if (string_ends_with(*name, "_types.h"))
            add_header(code, toolchain->headers.text, *name);
    strings_free(&names);
    if (folder_exists(toolchain->task_headers.text))
        folder_list_deep(toolchain->task_headers.text, &names, NULL);
    FOR_EACH (char *const, name, &names)
        add_header(code, toolchain->task_headers.text, *name);
    strings_free(&names);
}

/* Returns the file's own text, and adds its helper files to the headers. */
static Text read_with_helpers(AnswerCode *code, const char *path)
{
    Text text = {0};
    read_as_utf8(path, &text, NULL);
    SourceFiles files = source_with_helpers(path, &text);
    for (size_t i = 1; i < files.count; i++)
        code_files_add(&code->headers, files.items[i].path, text_string(&files.items[i].code));
    source_files_free(&files);
    return text;
}

static bool files_mention(const CodeFiles *files, size_t first, const char *name)
{
    for (size_t i = first; i < files->count; i++)
        if (strstr(text_string(&files->items[i].code), name) != NULL)
            return true;
    return false;
}

static bool mentions_hook_of(const AnswerCode *code, size_t first_helper, const Task *task)
{
    FOR_EACH (const Signature *const, hook, &task->hooks)
        if (strstr(text_string(&code->answer), (*hook)->name) != NULL ||
            files_mention(&code->headers, first_helper, (*hook)->name) ||
            files_mention(&code->others, 0, (*hook)->name))
            return true;
    return false;
}

static bool has_other(const AnswerCode *code, const Task *task)
{
    FOR_EACH (const CodeFile, file, &code->others)
        if (string_is(file->path, task->file))
            return true;
    return false;
}

AnswerCode answer_code_of(const Host *host, const Task *task)
{
    AnswerCode code = {0};
    add_hooke_headers(&code, &host->toolchain);
    const size_t first_helper = code.headers.count;
    code.answer = read_with_helpers(
        &code, path_absolute(module_of_task(&host->sources, task, task->sheet).source.text).text);
    /* A file that has been added may in turn name the hooks of others. */
    for (size_t known = SIZE_MAX; known != code.others.count;) {
        known = code.others.count;
        FOR_EACH (const Sheet, sheet, &host->course->sheets)
            FOR_EACH (const Task, other, &sheet->tasks) {
                if (other == task || !sheet_may_use(task->sheet, sheet->number) || has_other(&code, other) ||
                    !mentions_hook_of(&code, first_helper, other))
                    continue;
                Text text = read_with_helpers(
                    &code,
                    path_absolute(module_or_stub(&host->sources, other, task->sheet).source.text).text);
                code_files_add(&code.others, other->file, text_string(&text));
                text_free(&text);
            }
    }
    return code;
}
