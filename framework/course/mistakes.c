/* Reads the known wrong answers, and makes each from the course's own solution. */
#include "course/mistakes.h"

#include "base/random.h"
#include "course/sections.h"
#include "host/recording/key_recorder.h"
#include "platform/encoding.h"
#include "platform/files.h"

#include <ctype.h>
#include <inttypes.h>

enum {
    MISTAKES_FORMAT = 1
};

static const char *const KEYS[] = {"explanation", "nudge",   "scene", "unseen",
                                   "whatever",    "replace", "with",  NULL};
static const char FREE_CONSTANT[] = "ANY";

/* Where `pattern` ends if it stands at `text`, whatever the white space in either; or NULL. */
static const char *end_of_match(const char *text, const char *pattern)
{
    if (isspace((unsigned char)*text))
        return NULL;
    for (; *pattern != '\0'; pattern++) {
        if (isspace((unsigned char)*pattern))
            continue;
        while (isspace((unsigned char)*text))
            text++;
        if (*text++ != *pattern)
            return NULL;
    }
    return text;
}

/* Replaces the pattern if it stands exactly once in the answers. Returns how often it does. */
static int replace_once(Text *source, const char *pattern, const char *replacement)
{
    const char *start = NULL;
    const char *end = NULL;
    int count = 0;
    bool in_answer = false;
    for (const char *at = text_string(source); *at != '\0'; at++) {
        if (string_starts_with(at, "BEGIN ANSWER"))
            in_answer = true;
        else if (string_starts_with(at, "/* STUB") || string_starts_with(at, "END ANSWER"))
            in_answer = false;
        const char *after = in_answer ? end_of_match(at, pattern) : NULL;
        if (after != NULL) {
            start = at;
            end = after;
            count++;
        }
    }
    if (count == 1) {
        Text changed = {0};
        text_printf(&changed, "%.*s%s%s", (int)(start - source->chars), source->chars, replacement, end);
        text_free(source);
        *source = changed;
    }
    return count;
}

static char *sentence_of(const Section *section, const char *key)
{
    const Entry *entry = section_entry(section, key);
    char *sentence = string_copy(entry != NULL ? entry->value : "");
    for (char *line_end = sentence; (line_end = strchr(line_end, '\n')) != NULL;)
        *line_end = ' ';
    return sentence;
}

static bool apply_replacements(Mistake *mistake, const SectionFile *file, const Section *section,
                               Problem *problem)
{
    const Entry *last = section->entries.items + section->entries.count - 1;
    FOR_EACH (const Entry, entry, &section->entries) {
        if (!string_is(entry->key, "replace"))
            continue;
        if (entry == last || !string_is(entry[1].key, "with"))
            return FAIL_AT(problem, file, entry->line, "%s", "a line `with = ...` must follow `replace`.");
        const int count = replace_once(&mistake->source, entry->value, entry[1].value);
        if (count != 1)
            return FAIL_AT(
                problem, file, entry->line,
                "this text stands %d times in the solution's answers. Choose one that stands once.", count);
        mistake->has_free_constant |= strstr(entry[1].value, FREE_CONSTANT) != NULL;
    }
    return true;
}

/* "[an-id 2]" is a second way of making the mistake "[an-id]", and has only replacements of its own. */
static const Section *section_named(const SectionFile *file, const char *id)
{
    FOR_EACH (const Section, section, &file->sections)
        if (string_is(section->name, id))
            return section;
    return NULL;
}

static bool read_mistake(Mistake *mistake, const SectionFile *file, const Section *section, Problem *problem)
{
    mistake->id = string_copy(section->name);
    mistake->id[strcspn(mistake->id, " ")] = '\0';
    const Section *first = section_named(file, mistake->id);
    if (first == NULL)
        return FAIL_AT(problem, file, section->line, "there is no [%s] that this could be another way of.",
                       mistake->id);
    mistake->is_first_way = first == section;
    mistake->explanation = sentence_of(first, "explanation");
    mistake->nudge = sentence_of(first, "nudge");
    mistake->whatever = sentence_of(section, "whatever");

    const Entry *scene = section_entry(first, "scene");
    if (mistake->explanation[0] == '\0' || mistake->nudge[0] == '\0' ||
        section_entry(section, "replace") == NULL ||
        (scene == NULL) == (section_entry(first, "unseen") == NULL))
        return FAIL_AT(
            problem, file, section->line,
            "[%s] needs `explanation`, `nudge`, `replace` and `with`, and either `scene` or `unseen`.",
            section->name);
    if (scene != NULL && (!string_to_int(scene->value, &mistake->scene) || mistake->scene < 1))
        return FAIL_AT(problem, file, scene->line, "\"%s\" is not the number of a scene.", scene->value);
    return apply_replacements(mistake, file, section, problem);
}

Path mistakes_path(const Course *course, const Task *task)
{
    const char *name = path_name(task->file);
    return path_of("%s/solutions/mistakes/%.*s.txt", course->root.text, (int)(strlen(name) - strlen(".c")),
                   name);
}

bool mistakes_read(Mistakes *mistakes, const Course *course, const Task *task, Problem *problem)
{
    const Path path = mistakes_path(course, task);
    if (!file_exists(path.text))
        return true;

    SectionFile file = {0};
    Text solution = {0};
    bool read = sections_read(&file, path.text, MISTAKES_FORMAT, KEYS, problem) &&
                read_as_utf8(solution_path(course, task).text, &solution, problem);
    for (size_t i = 0; read && i < file.sections.count; i++) {
        Mistake mistake = {0};
        text_add(&mistake.source, text_string(&solution));
        read = read_mistake(&mistake, &file, &file.sections.items[i], problem);
        LIST_ADD(mistakes, mistake);
    }
    text_free(&solution);
    sections_free(&file);
    return read;
}

void mistakes_free(Mistakes *mistakes)
{
    FOR_EACH (Mistake, mistake, mistakes) {
        free(mistake->id);
        free(mistake->explanation);
        free(mistake->nudge);
        free(mistake->whatever);
        text_free(&mistake->source);
    }
    LIST_FREE(mistakes);
}

bool mistake_write(const Mistake *mistake, double any, const Host *host, Path *file, Problem *problem)
{
    const Path folder = path_of("%s/mistakes", host->cache.course_folder.text);
    Text source = {0};
    if (mistake->has_free_constant)
        text_printf(&source, "#define %s %ff\n", FREE_CONSTANT, any);
    text_add(&source, text_string(&mistake->source));
    *file = path_of("%s/%016" PRIx64 ".c", folder.text, hash_string(0, source.chars));
    const bool written = file_exists(file->text) ||
                         (folder_make(folder.text, problem) && file_write_text(file->text, &source, problem));
    text_free(&source);
    return written;
}
