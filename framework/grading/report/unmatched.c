/* Listing the people who are only on the roster or only among the submissions, and the doubtful matches. */
#include "grading/report/unmatched.h"

Path person_in_words(const char *name, const char *raw_id)
{
    char *id = decode_name(raw_id, WINDOWS_TEXT);
    const Path words = name[0] == '\0' || string_is(name, id) ? path_of("%.1000s", id)
                                                              : path_of("%.1000s (%.1000s)", name, id);
    free(id);
    return words;
}

static void add_person(Strings *people, const char *name, const char *id)
{
    strings_add(people, person_in_words(name, id).text);
}

static bool is_row_in_doubt(const Roster *roster, const RosterPerson *person)
{
    FOR_EACH (const Match, match, &roster->doubts)
        FOR_EACH (const size_t, row, &match->rows)
            if (&roster->people.items[*row] == person)
                return true;
    return false;
}

static bool is_student_in_doubt(const Roster *roster, const Student *student)
{
    FOR_EACH (const Match, match, &roster->doubts)
        if (match->student == student)
            return true;
    return false;
}

void list_only_on_roster(const ClassResults *results, Strings *people)
{
    if (has_anonymous_students(results->students))
        return;
    FOR_EACH (const RosterPerson, person, &results->roster->people)
        if (person->student == NULL && !is_row_in_doubt(results->roster, person))
            add_person(people, person->shown_name, person->id);
}

void list_not_on_roster(const ClassResults *results, Strings *people)
{
    FOR_EACH (const Student, student, &results->students->all)
        if (!roster_has_student(results->roster, student) && !is_student_in_doubt(results->roster, student))
            add_person(people, student->name, student->id);
}

void list_in_doubt(const ClassResults *results, Strings *sentences)
{
    static const char *const reasons[] = {
        [DOUBT_SEVERAL_ROWS] = "fits several rows:",
        [DOUBT_SEVERAL_GROUPS] =
            "fits several groups, whose names look the same in a download. Their members are",
        [DOUBT_SHARED_ROW] = "is not the only submission that fits",
        [DOUBT_OTHER_NAME] = "has the id, but not the name, of",
        [DOUBT_NO_NAME] = "may be a team or a person, and the roster has no name to compare for participant",
        [DOUBT_NOT_CANVAS] = "has file names that may not be Canvas's, and only their number points to",
    };
    FOR_EACH (const Match, match, &results->roster->doubts) {
        Strings submission = {0};
        Strings people = {0};
        add_person(&submission, match->student->name, match->student->id);
        FOR_EACH (const size_t, row, &match->rows) {
            const RosterPerson *person = &results->roster->people.items[*row];
            add_person(&people, person->shown_name, person->id);
        }
        Text rows = join_first_few(&people);
        strings_printf(sentences, "%s %s %s.", submission.items[0], reasons[match->doubt],
                       text_string(&rows));
        text_free(&rows);
        strings_free(&people);
        strings_free(&submission);
    }
}

void list_canvas_groups(const ClassResults *results, Strings *groups)
{
    FOR_EACH (const RosterPerson, person, &results->roster->people)
        if (person->student != NULL && person->for_canvas_group)
            strings_printf(groups, "%s, in the row of %s (%s)", person->student->name, person->shown_name,
                           person->student->id);
}
