/* A text is tried as an id first, then as an email address or the like, and last as a name. */
#include "grading/term/directory.h"

#include "base/path.h"
#include "grading/download/feedback_names.h"
#include "grading/results/json_files.h"
#include "grading/roster/status.h"

/* A member of a Moodle group who has a mark of their own gets this in front of their number. */
#define MEMBER_PREFIX "participant-"

static Person *add_person(Directory *directory, const char *id, const char *name)
{
    const char *shown = name[0] != '\0' ? name : id;
    LIST_ADD(&directory->people, (Person){.id = decode_name(id, WINDOWS_TEXT),
                                          .shown_name = decode_name(shown, WINDOWS_TEXT),
                                          .name = name_of(name)});
    return &directory->people.items[directory->people.count - 1];
}

void directory_add(Directory *directory, const char *id, const char *name)
{
    add_person(directory, id, name);
}

void directory_add_team(Directory *directory, const char *name)
{
    char *shown = decode_name(name, WINDOWS_TEXT);
    char *key = team_key(name);
    strings_add(&directory->teams, shown);
    strings_add(&directory->team_keys, key);
    free(key);
    free(shown);
}

/* The people start with the students, in the same order. */
static void add_row_of_roster(Directory *directory, RosterPerson *row)
{
    Person *owner =
        row->student != NULL ? &directory->people.items[row->student - directory->students->all.items] : NULL;
    if (owner != NULL && !roster_row_is_in_group(row)) {
        owner->row = row;
        return;
    }
    Student *group = owner != NULL ? owner->student : NULL;
    if (owner != NULL)
        owner->is_group = true;
    if (group != NULL && group->team == NULL)
        group->team = string_copy(group->name);
    Person *person = add_person(directory, row->id, row->shown_name);
    person->row = row;
    person->student = group;
    person->in_group = group != NULL;
}

/* Such a row and such a submission may be one person, who must not be listed twice. */
static bool is_in_doubt(const Roster *roster, const RosterPerson *row)
{
    FOR_EACH (const Match, match, &roster->doubts)
        FOR_EACH (const size_t, index, &match->rows)
            if (&roster->people.items[*index] == row && string_is(match->student->id, row->id))
                return true;
    return false;
}

static bool has_id(const Directory *directory, const Person *person, const char *id)
{
    return string_is(person->id, id) ||
           (person->row != NULL && string_starts_with(id, MEMBER_PREFIX) &&
            string_is(id + strlen(MEMBER_PREFIX), person->id)) ||
           (person->row != NULL &&
            string_is(cell_value(person->row->row, directory->roster->columns.id), id));
}

/* `people` are those who got the mark of an entry in the history. */
static bool is_among(const Directory *directory, const Person *person, const json_t *people)
{
    for (size_t i = 0; person->row != NULL && i < json_array_size(people); i++) {
        const json_t *earlier = json_array_get(people, i);
        const char *email = json_text(earlier, "email");
        Name name = name_of(json_text(earlier, "name"));
        const bool same =
            json_object_get(earlier, "row") != NULL
                ? string_is(json_text(earlier, "row"), person->row->id)
                : (email[0] != '\0' &&
                   string_is_in_any_case(email, roster_email(directory->roster, person->row))) ||
                      is_same_name(&name, &person->name);
        name_free(&name);
        if (same)
            return true;
    }
    return false;
}

void directory_add_graded_earlier(Directory *directory, const char *id, const json_t *entry)
{
    const json_t *people = json_object_get(entry, "people");
    const bool own_upload = json_object_get(entry, "work_from") == NULL;
    Name name = name_of(json_text(entry, "name"));
    bool id_is_known = false;
    bool name_is_known = false;
    FOR_EACH (Person, person, &directory->people) {
        const bool is_theirs =
            is_among(directory, person, people) ||
            (string_is(person->id, id) && json_object_get(json_array_get(people, 0), "row") == NULL);
        if (is_theirs && person->student == NULL) {
            person->was_graded_earlier = true;
            person->upload_is_missing = own_upload;
        }
        id_is_known = id_is_known || has_id(directory, person, id);
        name_is_known = name_is_known || is_same_name(&person->name, &name);
    }
    name_free(&name);
    /* Whatever named them in the earlier run must still name somebody, but not two. */
    Person *added =
        add_person(directory, id_is_known ? "" : id, name_is_known ? "" : json_text(entry, "name"));
    added->was_graded_earlier = true;
    added->upload_is_missing = own_upload;
    added->earlier_email =
        directory->roster->people.count == 0 ? json_text(json_array_get(people, 0), "email") : NULL;
}

void directory_open(Directory *directory, Students *students, Roster *roster)
{
    *directory = (Directory){.students = students, .roster = roster};
    FOR_EACH (Student, student, &students->all)
        add_person(directory, student->id, student->name)->student = student;
    FOR_EACH (RosterPerson, row, &roster->people)
        if (!is_in_doubt(roster, row))
            add_row_of_roster(directory, row);
}

void directory_free(Directory *directory)
{
    FOR_EACH (Person, person, &directory->people) {
        free(person->id);
        free(person->shown_name);
        name_free(&person->name);
    }
    LIST_FREE(&directory->people);
    strings_free(&directory->teams);
    strings_free(&directory->team_keys);
}

typedef struct Query {
    const char *text;
    Path number; /* see plain_number() */
    Name name;
} Query;

/* A spreadsheet saves the id 0042 as "42" or "42.00". This gives "42" for all three, and "" for other text.
 */
static Path plain_number(const char *text)
{
    text += text[0] == '\'' ? 1 : 0;
    const size_t digits = strspn(text, "0123456789");
    const char *rest = text + digits;
    const bool is_whole = *rest == '\0' || (strchr(".,", *rest) != NULL && strlen(rest) <= 3 &&
                                            rest[1 + strspn(rest + 1, "0")] == '\0');
    const size_t zeros = strspn(text, "0") < digits ? strspn(text, "0") : 0;
    return path_of("%.*s", is_whole && digits < 100 ? (int)(digits - zeros) : 0, text + zeros);
}

static bool is_number(const char *value, const Query *query)
{
    return query->number.text[0] != '\0' && string_is(value + strspn(value, "0"), query->number.text);
}

static bool fits_id(const Directory *directory, const Person *person, const Query *query)
{
    return has_id(directory, person, query->text);
}

static bool fits_detail(const Directory *directory, const Person *person, const Query *query)
{
    const Roster *roster = directory->roster;
    const char *email = person->student != NULL ? person->student->email : person->earlier_email;
    if (string_is_in_any_case(person->id, query->text) || is_number(person->id, query) ||
        (email != NULL && string_is_in_any_case(email, query->text)))
        return true;
    if (person->row == NULL)
        return false;
    FOR_EACH (const size_t, column, &roster->columns.details)
        if (*column != roster->columns.group && *column != roster->columns.section) {
            const char *detail = cell_value(person->row->row, *column);
            if (is_number(detail, query) ||
                (strchr(detail, ' ') == NULL && string_is_in_any_case(detail, query->text)))
                return true;
        }
    return string_is_in_any_case(cell_value(person->row->row, roster->columns.id), query->text);
}

static bool fits_name(const Directory *directory, const Person *person, const Query *query)
{
    (void)directory;
    return query->name.letters[0] != '\0' && is_same_name(&person->name, &query->name);
}

typedef LIST(Person *) People;

static People find_people(const Directory *directory, const char *text)
{
    static bool (*const tests[])(const Directory *, const Person *, const Query *) = {fits_id, fits_detail,
                                                                                      fits_name};
    Query query = {text, plain_number(text), name_of(text)};
    People people = {0};
    for (size_t i = 0; people.count == 0 && i < COUNT_OF(tests); i++)
        FOR_EACH (Person, person, &directory->people)
            if (tests[i](directory, person, &query))
                LIST_ADD(&people, person);
    name_free(&query.name);
    return people;
}

bool directory_knows(const Directory *directory, const char *text)
{
    People people = find_people(directory, text);
    const bool known = people.count > 0;
    LIST_FREE(&people);
    return known;
}

/* "Team 7" names the team 7 even if somebody has the id 7. */
static const char *find_team(const Directory *directory, const char *text)
{
    char *wanted = team_key(text);
    const char *bare = string_starts_with(wanted, "team ") ? wanted + strlen("team ") : wanted;
    const char *found = NULL;
    for (size_t i = 0; i < directory->teams.count; i++) {
        const char *key = directory->team_keys.items[i];
        if (string_is(key, wanted) || (found == NULL && string_is(key, bare)))
            found = directory->teams.items[i];
    }
    free(wanted);
    return found;
}

static bool fits_several(const char *text, const People *people, const char *team, Problem *problem)
{
    Strings names = {0};
    if (team != NULL)
        strings_printf(&names, "\"Team %s\"", team);
    FOR_EACH (Person *const, person, people)
        strings_printf(&names, "\"%s\" (%s)", (*person)->shown_name, (*person)->id);
    Text listed = join_first_few(&names);
    problem_set(problem,
                "\"%.60s\" fits more than one: %s. Write an id, email address or name that fits only one.",
                text, text_string(&listed));
    text_free(&listed);
    strings_free(&names);
    return false;
}

bool directory_find(const Directory *directory, const char *text, bool with_teams, Found *found,
                    Problem *problem)
{
    People people = find_people(directory, text);
    *found = (Found){.team = with_teams ? find_team(directory, text) : NULL};
    if (people.count == 1 && with_teams && people.items[0]->is_group)
        found->team = people.items[--people.count]->student->team;
    /* The submission of a Canvas group has the group's name. */
    if (people.count == 1 && found->team != NULL && people.items[0]->row != NULL &&
        people.items[0]->row->for_canvas_group && !has_id(directory, people.items[0], text))
        people.count = 0;
    bool unique = true;
    if (people.count + (found->team != NULL ? 1 : 0) > 1)
        unique = fits_several(text, &people, found->team, problem);
    else if (people.count == 1)
        found->person = people.items[0];
    else if (found->team == NULL)
        unique = FAIL(problem, "nobody has the id \"%.60s\". Copy the id from grades.csv%s.", text,
                      directory->roster->people.count > 0
                          ? " or from the roster"
                          : ". To name somebody who has handed nothing in, give --roster too");
    LIST_FREE(&people);
    return unique;
}

/* A participant's number may also be a group's, and so be taken. */
static char *unused_id(const Directory *directory, const Person *person)
{
    const bool taken = person->in_group || find_student(directory->students, person->id) != NULL;
    return string_copy(taken ? path_of(MEMBER_PREFIX "%.200s", person->id).text : person->id);
}

/* If Moodle's assignment is for groups, the number in a file's name is read as a group's. */
static char *feedback_name_for(const Directory *directory, const Person *person)
{
    if (person->row == NULL || directory->roster->columns.lms != LMS_MOODLE ||
        directory->roster->columns.blind)
        return NULL;
    FOR_EACH (const Person, other, &directory->people)
        if (other->is_group)
            return NULL;
    return feedback_name_like(directory->students->all.items[0].feedback_name, person->shown_name,
                              person->id);
}

Student *directory_make_student(Directory *directory, Person *person)
{
    if (person->student != NULL && !person->in_group)
        return person->student;
    const Student *group = person->student;
    Students *students = directory->students;
    if (students->all.count == students->all.capacity)
        give_up("the list of students has no room for %s.", person->id);
    Student student = {.id = unused_id(directory, person),
                       .name = string_copy(person->shown_name),
                       .lms = students->all.items[0].lms,
                       .work_from = string_copy(group != NULL ? group->id : ""),
                       .feedback_name = feedback_name_for(directory, person)};
    if (group != NULL) {
        student_add_work_of(&student, group, NULL);
        student.team = string_copy(group->team);
        student.circumstances.hand_in = group->circumstances.hand_in;
    }
    if (person->row != NULL && roster_section(directory->roster, person->row)[0] != '\0')
        student.section = decode_name(roster_section(directory->roster, person->row), WINDOWS_TEXT);
    LIST_ADD(&students->all, student);
    person->student = &students->all.items[students->all.count - 1];
    person->in_group = false;
    if (person->row != NULL)
        person->row->student = person->student;
    return person->student;
}
