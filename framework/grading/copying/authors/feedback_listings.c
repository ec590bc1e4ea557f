/* Hooke wrote these pages, and escaped every "<" that came from a student. So searching for the markup is
 * enough, and no HTML parser is needed. */
#include "grading/copying/authors/feedback_listings.h"

#include <stdio.h>

bool feedback_read(const char *path, Text *page)
{
    enum {
        MAX_BYTES = 1 << 21
    };
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return false;
    char block[16384];
    for (size_t count; page->length < MAX_BYTES && (count = fread(block, 1, sizeof block, file)) > 0;) {
        text_add_bytes(page, block, count);
        if (strstr(page->chars + page->length - count, "<img ") != NULL)
            break;
    }
    const bool read = !ferror(file);
    fclose(file);
    return read;
}

/* Adds the character that starts at `at`, which may be an entity, and returns its length there. */
static size_t add_unescaped(Text *text, const char *at)
{
    static const char *const entities[][2] = {{"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}};
    for (size_t i = 0; *at == '&' && i < COUNT_OF(entities); i++)
        if (string_starts_with(at, entities[i][0])) {
            text_add(text, entities[i][1]);
            return strlen(entities[i][0]);
        }
    text_add_bytes(text, at, 1);
    return 1;
}

/* The text between the next `opening` and `closing`, without any tags. It moves `*at` past that text. */
static Text text_between(const char **at, const char *opening, const char *closing)
{
    Text text = {0};
    const char *start = strstr(*at, opening);
    *at = start != NULL ? start + strlen(opening) : *at + strlen(*at);
    while (**at != '\0' && !(**at == '<' && string_starts_with(*at, closing))) {
        if (**at == '<') {
            *at += strcspn(*at, ">");
            *at += **at == '>' ? 1 : 0;
        } else {
            *at += add_unescaped(&text, *at);
        }
    }
    return text;
}

Text feedback_student_name(const Text *page)
{
    const char *at = text_string(page);
    return text_between(&at, "<h1>", "</h1>");
}

static const Task *task_of_section(const char *section, const Sheet *sheet)
{
    FOR_EACH (const Task, task, &sheet->tasks)
        if (string_starts_with(section, path_of("<section id=\"task-%s\"", task->id).text))
            return task;
    return NULL;
}

/* The first listing in a task's section is the task's file, whatever the student called it. */
void feedback_listed_files(const Text *page, const Sheet *sheet, SubmittedFiles *files)
{
    static const char summary[] = "<summary>Your code: ";
    const Task *task = NULL;
    for (const char *at = text_string(page); (at = strchr(at, '<')) != NULL;) {
        if (string_starts_with(at, "<section"))
            task = task_of_section(at, sheet);
        if (!string_starts_with(at, summary)) {
            at++;
            continue;
        }
        Text path = text_between(&at, summary, "</summary>");
        const Text code = text_between(&at, "<pre class=\"listing\">", "</pre>");
        const char *name = path_name(task != NULL ? task->file : text_string(&path));
        LIST_ADD(files, (SubmittedFile){.path = string_copy(name), .code = code});
        text_free(&path);
        task = NULL;
    }
}
