/* A roster is the instructor's Moodle grading worksheet or Canvas gradebook, which we fill in for them to
 * upload.
 *
 * Nothing in it changes except the grades of the students who handed something in. */
#ifndef GRADING_ROSTER_ROSTER_H
#define GRADING_ROSTER_ROSTER_H

#include "grading/roster/columns.h"

/* A row that stands for a person. */
typedef struct RosterPerson {
    Row *row;
    const char *id; /* for Moodle, without the word in front of the number */
    double maximum;
    const Student *student; /* the student whose marks go into this row, or NULL */
} RosterPerson;

typedef struct Roster {
    Table table;
    Columns columns;
    char decimal_mark;
    LIST(RosterPerson) people;
} Roster;

/* `column` is the title that the user gave for the grade column, or NULL. Call roster_free() afterwards,
 * whether or not this succeeded. */
bool roster_read(Roster *roster, const char *path, const char *column, int sheet, Problem *problem);
/* Finds each student's row, or each team's rows. If the download has no proper names, the students get
 * theirs from the roster. */
void roster_match(Roster *roster, Students *students);
bool roster_has_student(const Roster *roster, const Student *student);
/* Enters the student's grade. `share` is the fraction of the maximum that they earned, from 0 to 1. */
void roster_fill(Roster *roster, const Student *student, double share);
bool roster_write(const Roster *roster, const char *path, Problem *problem);
void roster_free(Roster *roster);

#endif
