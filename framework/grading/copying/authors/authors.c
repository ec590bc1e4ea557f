/* Putting each answer together from an author's files. */
#include "grading/copying/authors/authors.h"

#include "base/tokens.h"
#include "platform/files.h"

const Task *included_task(const Sheet *sheet, size_t index)
{
    FOR_EACH (const Task, task, &sheet->tasks)
        if (task->included && index-- == 0)
            return task;
    return NULL;
}

Author *authors_add(Authors *authors, AuthorKind kind, const char *name, const char *origin)
{
    LIST_ADD(authors, (Author){.kind = kind, .origin = string_copy(origin)});
    copy_printable(authors->items[authors->count - 1].name, sizeof authors->items->name, name);
    return &authors->items[authors->count - 1];
}

static const SubmittedFile *file_named(const SubmittedFiles *files, const char *name)
{
    FOR_EACH (const SubmittedFile, file, files)
        if (string_is(file->path, name))
            return file;
    return NULL;
}

static void add_file(Answer *answer, const char *name, const Text *code, size_t max_bytes)
{
    if (answer->code.length >= max_bytes)
        return;
    LIST_ADD(&answer->files, (AnswerFile){string_copy(name), answer->code.length});
    text_add_printable(&answer->code, text_string(code), code->length < max_bytes ? code->length : max_bytes);
    text_cut(&answer->code, utf8_fitting(text_string(&answer->code), max_bytes));
    if (!string_ends_with(text_string(&answer->code), "\n"))
        text_add(&answer->code, "\n");
}

/* `seen` has the names of the files that are in the answer already, or on their way into it. Included files
 * get only half of the room, so that the task's own file is always compared. */
static void add_included_files(Answer *answer, const SubmittedFile *includer, const SubmittedFiles *files,
                               Strings *seen)
{
    enum {
        MAX_FILES = 8
    };
    strings_add(seen, includer->path);
    if (strchr(text_string(&includer->code), '"') == NULL)
        return;
    FOR_EACH_TOKEN (token, &includer->code) {
        if (seen->count == MAX_FILES || token.start - includer->code.chars > MAX_ANSWER_BYTES)
            return;
        if (!token_is(token, "include") || token_after(token).kind != TOKEN_STRING)
            continue;
        Path quoted = token_text(token_after(token));
        quoted.text[1 + strcspn(quoted.text + 1, "\"")] = '\0';
        const SubmittedFile *included = file_named(files, path_name(quoted.text + 1));
        if (included != NULL && !strings_contain(seen, included->path)) {
            add_included_files(answer, included, files, seen);
            add_file(answer, included->path, &included->code, MAX_ANSWER_BYTES / 2);
        }
    }
}

void author_take_answers(Author *author, const Sheet *sheet, const SubmittedFiles *files)
{
    FOR_EACH (const Task, task, &sheet->tasks) {
        if (!task->included)
            continue;
        const SubmittedFile *file = file_named(files, path_name(task->file));
        Answer answer = {0};
        if (file != NULL) {
            Strings seen = {0};
            add_included_files(&answer, file, files, &seen);
            add_file(&answer, file->path, &file->code, MAX_ANSWER_BYTES);
            strings_free(&seen);
        }
        LIST_ADD(&author->answers, answer);
    }
}

bool author_read_answers(Author *author, const Sheet *sheet, const char *folder, Problem *problem)
{
    Strings names = {0};
    SubmittedFiles files = {0};
    bool read = !folder_exists(folder) || folder_list(folder, &names, problem);
    for (size_t i = 0; read && i < names.count; i++) {
        const Path path = path_of("%s/%s", folder, names.items[i]);
        if (!file_exists(path.text))
            continue;
        LIST_ADD(&files, (SubmittedFile){.path = string_copy(names.items[i])});
        read = file_read(path.text, &files.items[files.count - 1].code, problem);
    }
    author_take_answers(author, sheet, &files);
    submitted_files_free(&files);
    strings_free(&names);
    return read;
}

static void answer_free(Answer *answer)
{
    FOR_EACH (AnswerFile, file, &answer->files)
        free(file->name);
    LIST_FREE(&answer->files);
    text_free(&answer->code);
}

void author_free(Author *author)
{
    FOR_EACH (Answer, answer, &author->answers)
        answer_free(answer);
    LIST_FREE(&author->answers);
    free(author->origin);
}

void authors_free(Authors *authors)
{
    FOR_EACH (Author, author, authors)
        author_free(author);
    LIST_FREE(authors);
}
