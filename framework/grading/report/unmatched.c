/* Listing the people who are only on the roster, or only among the submissions. */
#include "grading/report/unmatched.h"

static void add_person(Strings *people, const char *raw_name, const char *raw_id)
{
    char *name = decode_name(raw_name, WINDOWS_TEXT);
    char *id = decode_name(raw_id, WINDOWS_TEXT);
    if (name[0] == '\0' || string_is(name, id))
        strings_add(people, id);
    else
        strings_printf(people, "%s (%s)", name, id);
    free(name);
    free(id);
}

void list_only_on_roster(const ClassResults *results, Strings *people)
{
    FOR_EACH (const RosterPerson, person, &results->roster->people)
        if (person->student == NULL)
            add_person(people, cell_value(person->row, results->roster->columns.name), person->id);
}

void list_not_on_roster(const ClassResults *results, Strings *people)
{
    FOR_EACH (const Student, student, &results->students->all)
        if (!roster_has_student(results->roster, student))
            add_person(people, student->name, student->id);
}
