/* A team's work is whatever its members have handed in, along with any submission under the team's own name.
 */
#include "grading/term/teams.h"

#include "grading/term/deadline.h"

/* Gives all the rows of a team the spelling of its first. */
static void unify_spellings(Teams *teams)
{
    Strings keys = {0};
    FOR_EACH (Membership, member, &teams->all) {
        char *key = team_key(member->team);
        strings_add(&keys, key);
        size_t first = 0;
        while (!string_is(keys.items[first], key))
            first++;
        member->team = teams->all.items[first].team;
        free(key);
    }
    strings_free(&keys);
}

bool teams_read(Teams *teams, const char *path, Problem *problem)
{
    *teams = (Teams){0};
    Spreadsheet *file = &teams->file;
    size_t team, id, name, section;
    if (!spreadsheet_read(file, path, "team", "id", problem) ||
        !spreadsheet_column(file, "team", &team, problem) || !spreadsheet_column(file, "id", &id, problem) ||
        !spreadsheet_column(file, "name", &name, problem) ||
        !spreadsheet_column(file, "section", &section, problem))
        return false;
    FOR_EACH (const Row, row, &file->table.rows) {
        if (!spreadsheet_has_data(file, row))
            continue;
        const Membership member = {row->line, cell_value(row, team), cell_value(row, id),
                                   cell_value(row, name), cell_value(row, section)};
        if (!spreadsheet_check_width(file, row, problem))
            return false;
        /* An empty team could also be a merged cell, whose value a CSV file has only in its first row. */
        if (member.team[0] == '\0' || member.id[0] == '\0')
            return FAIL_IN_LINE(problem, file, row->line,
                                "the \"%s\" is empty. Give each member a row with their team and their id, "
                                "and leave out those who work alone.",
                                member.team[0] == '\0' ? "team" : "id");
        LIST_ADD(&teams->all, member);
    }
    unify_spellings(teams);
    return true;
}

void teams_free(Teams *teams)
{
    spreadsheet_free(&teams->file);
    LIST_FREE(&teams->all);
}

typedef LIST(Student *) StudentList;

static void add_once(StudentList *list, Student *student)
{
    FOR_EACH (Student *const, known, list)
        if (*known == student)
            return;
    LIST_ADD(list, student);
}

/* Without a roster, the file itself is all that is known of a member who has handed nothing in. */
static void add_unknown_members(const Teams *teams, Directory *directory)
{
    Strings unknown = {0};
    FOR_EACH (const Membership, member, &teams->all)
        if (!directory_knows(directory, member->id)) {
            directory_add(directory, member->id, member->name);
            strings_add(&unknown, member->id);
        }
    Text listed = join_first_few(&unknown);
    if (unknown.count > 0)
        strings_printf(
            &directory->students->warnings,
            "These ids in %s are not among the submissions, and without --roster they cannot be checked: %s.",
            teams->file.path.text, text_string(&listed));
    text_free(&listed);
    strings_free(&unknown);
}

/* Sets `people[i]` to whom row i names, or to NULL if that row only repeats an earlier one. */
static bool find_members(const Teams *teams, const Directory *directory, Person *people[], Problem *problem)
{
    for (size_t i = 0; i < teams->all.count; i++) {
        const Membership *member = &teams->all.items[i];
        Found found;
        if (!directory_find(directory, member->id, false, &found, problem))
            return FAIL_IN_LINE(problem, &teams->file, member->line, "%s", problem->message);
        people[i] = found.person;
        for (size_t k = 0; k < i && people[i] != NULL; k++) {
            const Membership *earlier = &teams->all.items[k];
            if (people[k] != people[i])
                continue;
            if (!string_is(earlier->team, member->team))
                return FAIL_IN_LINE(problem, &teams->file, member->line,
                                    "line %zu already puts %s in the team %.60s. Delete one of the two rows.",
                                    earlier->line, found.person->shown_name, earlier->team);
            people[i] = NULL;
        }
    }
    return true;
}

/* A folder or an archive that is named after the team, and is in nobody's row of the roster. */
static Person *find_team_submission(const Directory *directory, const char *team)
{
    Name name = name_of(team);
    Person *found = NULL;
    FOR_EACH (Person, person, &directory->people)
        if (person->student != NULL && person->student->lms == LMS_NONE && person->student->team == NULL &&
            person->row == NULL && string_is(person->name.folded, name.folded))
            found = person;
    name_free(&name);
    return found;
}

/* The team's submission becomes the member's, so that the team does not count as a student of its own. */
static void hand_over(Person *submission, Person *member)
{
    Student *student = submission->student;
    student->work_from = student->id;
    free(student->name);
    student->id = string_copy(member->id);
    student->name = string_copy(member->shown_name);
    member->student = student;
    if (member->row != NULL)
        member->row->student = student;
    submission->student = NULL;
    submission->id[0] = '\0';
    name_free(&submission->name);
    submission->name = name_of("");
}

/* The team's uploads, notes and time of handing in. */
static Student pool_work(const StudentList *submitters, const char *team)
{
    Student pool = {.circumstances.hand_in = submitters->items[0]->circumstances.hand_in};
    HandIn *pooled = &pool.circumstances.hand_in;
    Strings names = {0};
    FOR_EACH (Student *const, submitter, submitters) {
        const HandIn *hand_in = &(*submitter)->circumstances.hand_in;
        student_add_work_of(&pool, *submitter, submitters->count > 1 ? (*submitter)->id : NULL);
        if (hand_in->timing != pooled->timing || hand_in->seconds_late != pooled->seconds_late)
            *pooled = hand_in_of_disagreeing(pooled, hand_in);
        strings_add(&names, (*submitter)->name);
    }
    Text listed = join_first_few(&names);
    NOTE(&pool.notes, "This is the work of the team %s, handed in by %s.", team, text_string(&listed));
    text_free(&listed);
    strings_free(&names);
    return pool;
}

static void join_team(Student *student, const Student *pool, const char *work_from, const char *team)
{
    if (student->work_from != NULL) {
        free(student->work_from);
        student->work_from = string_copy(work_from);
    }
    student_drop_work(student);
    student_add_work_of(student, pool, NULL);
    notes_add_all(&student->notes, &pool->notes);
    student->circumstances.hand_in = pool->circumstances.hand_in;
    free(student->team);
    student->team = decode_name(team, WINDOWS_TEXT);
}

/* A team that has handed nothing in is added to `idle`. */
static void share_work_of(const char *team, const Teams *teams, Person *const people[], Directory *directory,
                          Strings *idle)
{
    StudentList students = {0};
    Person *submission = find_team_submission(directory, team);
    for (size_t i = 0; i < teams->all.count; i++) {
        submission = people[i] == submission ? NULL : submission;
        if (people[i] != NULL && people[i]->student != NULL && string_is(teams->all.items[i].team, team))
            add_once(&students, people[i]->student);
    }
    if (submission != NULL)
        add_once(&students, submission->student);
    if (students.count == 0) {
        strings_add(idle, team);
        return;
    }
    const Path work_from = path_of("%s", students.items[0]->id);
    Student pool = pool_work(&students, team);
    for (size_t i = 0; i < teams->all.count; i++) {
        const Membership *member = &teams->all.items[i];
        if (people[i] == NULL || !string_is(member->team, team))
            continue;
        if (people[i]->student == NULL && submission != NULL && submission->student != NULL)
            hand_over(submission, people[i]);
        Student *student =
            people[i]->student != NULL ? people[i]->student : directory_make_student(directory, people[i]);
        add_once(&students, student);
        if (member->section[0] != '\0') {
            free(student->section);
            student->section = decode_name(member->section, WINDOWS_TEXT);
        }
    }
    FOR_EACH (Student *const, student, &students)
        join_team(*student, &pool, work_from.text, team);
    student_free(&pool);
    LIST_FREE(&students);
}

/* Grading a team on a part of its work would cost all its members their marks. */
static bool check_no_upload_is_missing(const Teams *teams, Person *const people[], Problem *problem)
{
    for (size_t i = 0; i < teams->all.count; i++) {
        const Membership *member = &teams->all.items[i];
        for (size_t k = 0; people[i] != NULL && people[i]->upload_is_missing && k < teams->all.count; k++)
            if (people[k] != NULL && people[k]->student != NULL &&
                string_is(teams->all.items[k].team, member->team))
                return FAIL_IN_LINE(
                    problem, &teams->file, member->line,
                    "%s handed in work for %.60s earlier, which is not among these submissions. Grade late "
                    "work together with the rest. If it was withdrawn, delete their folder of results.",
                    people[i]->shown_name, member->team);
    }
    return true;
}

static bool is_first_row_of_team(const Teams *teams, const Membership *member)
{
    for (const Membership *earlier = teams->all.items; earlier < member; earlier++)
        if (string_is(earlier->team, member->team))
            return false;
    return true;
}

bool teams_share_work(const Teams *teams, Directory *directory, Problem *problem)
{
    if (directory->roster->people.count == 0)
        add_unknown_members(teams, directory);
    Strings idle = {0};
    Person **people = NEW_ARRAY(Person *, teams->all.count + 1);
    const bool found =
        find_members(teams, directory, people, problem) && check_no_upload_is_missing(teams, people, problem);
    FOR_EACH (const Membership, member, &teams->all) {
        if (!found || !is_first_row_of_team(teams, member))
            continue;
        directory_add_team(directory, member->team);
        share_work_of(member->team, teams, people, directory, &idle);
    }
    Text listed = join_first_few(&idle);
    if (idle.count > 0)
        strings_printf(&directory->students->warnings,
                       "These teams have handed nothing in, or are misspelt in %s: %s.",
                       teams->file.path.text, text_string(&listed));
    text_free(&listed);
    strings_free(&idle);
    free(people);
    return found;
}
