/* Ranking the candidates for a task's file, and following the chosen one's includes. */
#include "grading/submissions/choice.h"

#include "course/stub.h"
#include "grading/submissions/course_copy.h"
#include "grading/submissions/entries.h"
#include "grading/submissions/names.h"

#include <ctype.h>
#include <strings.h>

/* The rules of choice.h in their order; the higher number wins. */
enum {
    WRITTEN,
    CURRENT,
    NAMED,
    UPLOAD,
    IN_PLACE,
    EXACT,
    COPY,
    SHALLOW,
    RULE_COUNT
};

enum {
    MAX_HELPERS = 32
};

typedef struct Candidate {
    const SubmittedFile *file;
    long rank[RULE_COUNT];
} Candidate;

typedef LIST(Candidate) Candidates;

static bool is_word_at(const char *path, const char *at, const char *word)
{
    return strncasecmp(at, word, strlen(word)) == 0 && (at == path || !isalpha((unsigned char)at[-1])) &&
           !isalpha((unsigned char)at[strlen(word)]);
}

static bool is_old_version(const char *path)
{
    static const char *const words[] = {"backup", "backups", "bak", "old", "orig"};
    for (const char *at = path; *at != '\0'; at++)
        for (size_t i = 0; i < COUNT_OF(words); i++)
            if (is_word_at(path, at, words[i]))
                return true;
    return false;
}

/* "sliding_friction.c" is not a version of "friction.c" if the course has a task by that name. */
static bool is_named_after_a_task(const Course *course, const char *name)
{
    long copy = 0;
    FOR_EACH (const Sheet, sheet, &course->sheets)
        FOR_EACH (const Task, task, &sheet->tasks)
            if (name_likeness(name, path_name(task->file), &copy) >= NAME_COPIED)
                return true;
    return false;
}

/* A call, as in a test of the student's own, is followed by no body. */
static bool defines(const SubmittedFile *file, const char *function)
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

static bool is_written(const SubmittedFile *file, const Course *course, const Task *task)
{
    return !codes_agree(&file->code, &(Text){0}) && !is_same_code(&file->code, stub_path(course, task).text);
}

/* Ranks what the file's name and place tell, and says how like `wanted` the name is. */
static Likeness rank_path(const SubmittedFile *file, const char *wanted, Candidate *candidate)
{
    *candidate = (Candidate){.file = file, .rank[WRITTEN] = true};
    long *rank = candidate->rank;
    const Likeness likeness = name_likeness(path_name(file->path), wanted, &rank[COPY]);
    if (likeness == UNLIKE)
        return likeness;
    rank[CURRENT] = !is_old_version(file->path);
    rank[NAMED] = likeness >= NAME_COPIED;
    rank[UPLOAD] = file->upload;
    rank[IN_PLACE] = strstr(path_of("/%s", file->path).text, "/assignments/") != NULL;
    rank[EXACT] = likeness == NAME_EXACT;
    for (const char *slash = strchr(file->path, '/'); slash != NULL; slash = strchr(slash + 1, '/'))
        rank[SHALLOW]--;
    return likeness;
}

static bool rank_file(const SubmittedFile *file, const Course *course, const Task *task, Candidate *candidate)
{
    const Likeness likeness = rank_path(file, path_name(task->file), candidate);
    if (likeness == UNLIKE)
        return false;
    /* A file under a name of the student's own shows by its code whose it is. */
    if (likeness == NAME_WITHIN &&
        (is_named_after_a_task(course, path_name(file->path)) || !defines(file, task->hooks.items[0]->name)))
        return false;
    candidate->rank[WRITTEN] = is_written(file, course, task);
    return true;
}

/* In the alphabet's order, except that "v10" comes before "v9", and that before "v1". */
static int higher_number_first(const char *a, const char *b)
{
    static const char digits[] = "0123456789";
    while (*a != '\0' || *b != '\0') {
        const size_t length = strspn(a, digits);
        const size_t other_length = strspn(b, digits);
        const bool numbers = length > 0 && other_length > 0;
        if (numbers && length != other_length)
            return length > other_length ? -1 : 1;
        const int order = numbers ? strncmp(b, a, length) : strncmp(a, b, 1);
        if (order != 0)
            return order;
        a += numbers ? length : 1;
        b += numbers ? length : 1;
    }
    return 0;
}

static int best_first(const void *first, const void *second)
{
    const Candidate *a = first;
    const Candidate *b = second;
    for (size_t rule = 0; rule < RULE_COUNT; rule++)
        if (a->rank[rule] != b->rank[rule])
            return a->rank[rule] > b->rank[rule] ? -1 : 1;
    return higher_number_first(a->file->path, b->file->path);
}

static void note_rival(const Task *task, const SubmittedFile *graded, const SubmittedFile *rival,
                       Notes *notes)
{
    NOTE_FOR_A_LOOK(notes, "%s: several files differ; graded %s, not %s.", task->id, graded->path,
                    rival->path);
}

/* Sorts them, best first. False if another differs from that one, which is then noted. */
static bool settle(Candidates *candidates, const Task *task, Notes *notes)
{
    qsort(candidates->items, candidates->count, sizeof *candidates->items, best_first);
    const SubmittedFile *best = candidates->items[0].file;
    FOR_EACH (const Candidate, other, candidates) {
        if (other->rank[WRITTEN] && !codes_agree(&other->file->code, &best->code)) {
            note_rival(task, best, other->file, notes);
            return false;
        }
    }
    return true;
}

/* It may as well be a test of the student's own, so a person decides. Another task's file may call the
 * function, so there only its body counts. */
static void note_misnamed(const SubmittedFiles *files, const Course *course, const Task *task, Notes *notes)
{
    const char *function = task->hooks.items[0]->name;
    FOR_EACH (const SubmittedFile, file, files) {
        const bool has_it = is_named_after_a_task(course, path_name(file->path))
                                ? defines(file, function)
                                : strstr(text_string(&file->code), function) != NULL;
        if (has_it && is_written(file, course, task)) {
            NOTE_FOR_A_LOOK(notes, "%s: %s names %s, but was not graded, as it is not called %s.", task->id,
                            file->path, function, path_name(task->file));
            return;
        }
    }
}

/* `relative` as seen from the folder of `file`, without "." and ".."; empty if it leads above the top. */
static Path seen_from(const char *file, const char *relative)
{
    Strings parts = {0};
    strings_split(&parts, path_of("%s/%s", path_folder(file).text, relative).text, '/');
    Path path = {"."};
    FOR_EACH (char *const, part, &parts) {
        if (path.text[0] == '\0' || **part == '\0' || string_is(*part, "."))
            continue;
        if (string_is(*part, ".."))
            path = string_is(path.text, ".") ? path_of("%s", "") : path_folder(path.text);
        else
            path = string_is(path.text, ".") ? path_of("%s", *part) : path_of("%s/%s", path.text, *part);
    }
    strings_free(&parts);
    return path;
}

/* Windows forgives a header's name in the wrong case, and Canvas renames one that comes again. */
static const SubmittedFile *find_included(const SubmittedFiles *files, const char *path, const Task *task,
                                          Notes *notes)
{
    const Path folder = path_folder(path);
    Candidates candidates = {0};
    FOR_EACH (const SubmittedFile, file, files) {
        Candidate candidate;
        if (rank_path(file, path_name(path), &candidate) >= NAME_COPIED &&
            strcasecmp(path_folder(file->path).text, folder.text) == 0)
            LIST_ADD(&candidates, candidate);
    }
    if (candidates.count == 0)
        return NULL;
    settle(&candidates, task, notes);
    const SubmittedFile *best = candidates.items[0].file;
    LIST_FREE(&candidates);
    return best;
}

/* The name in a line's `#include "name"`; empty for any other line. */
static Path included_name(const char *line)
{
    static const char *const tokens[] = {"#", "include", "\""};
    for (size_t i = 0; i < COUNT_OF(tokens); i++) {
        line += strspn(line, " \t");
        if (!string_starts_with(line, tokens[i]))
            return path_of("%s", "");
        line += strlen(tokens[i]);
    }
    const size_t length = strcspn(line, "\"\n");
    return path_of("%.*s", length <= LONGEST_NAME && line[0] != '/' ? (int)length : 0, line);
}

/* The first of the chosen files from `first` on that stands at `place`, or NULL. */
static const SubmittedFile *placed_at(const ChosenFiles *chosen, size_t first, const char *place)
{
    for (size_t i = first; i < chosen->count; i++)
        if (string_is(chosen->items[i].place, place))
            return chosen->items[i].file;
    return NULL;
}

/* Adds what `includer` includes. The task's files start at `first`. */
static void add_helpers(const SubmittedFiles *files, ChosenFiles *chosen, size_t first, ChosenFile includer,
                        Notes *notes)
{
    enum {
        MAX_INCLUDES = 200
    }; /* keeps the search quick whatever is handed in */
    const char *line = text_string(&includer.file->code);
    for (int includes = 0; line != NULL && includes < MAX_INCLUDES; line = strchr(line, '\n')) {
        line += line[0] == '\n' ? 1 : 0;
        const Path name = included_name(line);
        if (name.text[0] == '\0')
            continue;
        includes++;
        const Path place = seen_from(includer.place, name.text);
        if (place.text[0] == '\0' || strlen(place.text) > LONGEST_PATH ||
            chosen->count > first + MAX_HELPERS || placed_at(chosen, first, place.text) != NULL)
            continue;
        const SubmittedFile *helper =
            find_included(files, seen_from(includer.file->path, name.text).text, includer.task, notes);
        if (helper == NULL)
            continue;
        /* All tasks are compiled in one folder, where an earlier task's file keeps its place. */
        const SubmittedFile *earlier = placed_at(chosen, 0, place.text);
        if (earlier != NULL && !codes_agree(&earlier->code, &helper->code))
            note_rival(includer.task, earlier, helper, notes);
        LIST_ADD(chosen, (ChosenFile){includer.task, helper, string_copy(place.text)});
    }
}

void choose_task_files(const SubmittedFiles *files, const Course *course, const Task *task,
                       ChosenFiles *chosen, Notes *notes)
{
    Candidates candidates = {0};
    FOR_EACH (const SubmittedFile, file, files) {
        Candidate candidate;
        if (rank_file(file, course, task, &candidate))
            LIST_ADD(&candidates, candidate);
    }
    if (candidates.count > 0) {
        const bool undisputed = settle(&candidates, task, notes);
        const Candidate *best = &candidates.items[0];
        if (!best->rank[WRITTEN])
            NOTE(notes, "%s: nothing is written in %s.", task->id, best->file->path);
        else if (undisputed && !best->rank[NAMED])
            NOTE(notes, "%s: %s was taken for %s.", task->id, best->file->path, path_name(task->file));
        const size_t first = chosen->count;
        LIST_ADD(chosen, (ChosenFile){task, best->file, string_copy(task->file)});
        for (size_t i = first; i < chosen->count; i++)
            add_helpers(files, chosen, first, chosen->items[i], notes);
    }
    if (candidates.count == 0 || !candidates.items[0].rank[WRITTEN])
        note_misnamed(files, course, task, notes);
    LIST_FREE(&candidates);
}

void chosen_files_free(ChosenFiles *chosen)
{
    FOR_EACH (ChosenFile, file, chosen)
        free(file->place);
    LIST_FREE(chosen);
}
