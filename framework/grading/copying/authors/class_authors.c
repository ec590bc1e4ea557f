/* Team mates are recognised by the name of their team, or by an upload that they share. */
#include "grading/copying/authors/class_authors.h"

#include "base/random.h"
#include "grading/copying/export.h"

/* These are hashes, because every student is compared with all before them. 0 stands for none. */
typedef struct TeamKey {
    uint64_t team;
    uint64_t upload;
} TeamKey;

typedef LIST(TeamKey) TeamKeys;

static TeamKey team_key_of(const Student *student)
{
    return (TeamKey){student->team != NULL ? hash_string(0, student->team) : 0,
                     student->uploads.count > 0 ? hash_string(0, student->uploads.items[0].path) : 0};
}

/* Returns the number of keys if it is a new team. */
static size_t find_team(const TeamKeys *keys, TeamKey key)
{
    FOR_EACH (const TeamKey, known, keys)
        if ((key.team != 0 && known->team == key.team) || (key.upload != 0 && known->upload == key.upload))
            return (size_t)(known - keys->items);
    return keys->count;
}

static void add_team_mate(Author *team, const Student *student)
{
    Text names = {0};
    text_printf(&names, "%s, %s", team->name, student->name);
    copy_printable(team->name, sizeof team->name, names.chars);
    text_free(&names);
}

static bool add_student(const GradingSetup *setup, const Student *student, const Marks *marks,
                        Authors *authors, Problem *problem)
{
    Author *author = authors_add(authors, AUTHOR_STUDENT, student->name, student->id);
    author->student = student;
    const bool read = author_read_answers(author, setup->request->sheet,
                                          exported_folder_of(setup->out.path.text, student).text, problem);
    for (size_t i = 0; i < author->answers.count && i < marks->tasks.count; i++)
        author->answers.items[i].wrong_results = marks->tasks.items[i].wrong_results;
    return read;
}

bool read_class_authors(const ClassResults *results, Authors *authors, Problem *problem)
{
    const size_t first = authors->count;
    TeamKeys keys = {0};
    bool read = true;
    FOR_EACH (const Student, student, &results->students->all) {
        const TeamKey key = team_key_of(student);
        const size_t team = find_team(&keys, key);
        Marks marks = {0};
        if (team < keys.count) {
            add_team_mate(&authors->items[first + team], student);
        } else if (read && load_student_marks(results, student, &marks)) {
            LIST_ADD(&keys, key);
            read = add_student(results->setup, student, &marks, authors, problem);
        }
        marks_free(&marks);
    }
    LIST_FREE(&keys);
    return read;
}
