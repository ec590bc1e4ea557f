/* The instructor's own Moodle grading worksheet or Canvas gradebook, to be filled in and uploaded.
 *
 * Nothing in it changes but the cells for the grades of those who handed something in. */
#ifndef GRADING_ROSTER_ROSTER_H
#define GRADING_ROSTER_ROSTER_H

#include "grading/roster/columns.h"

/* A person's row. */
typedef struct Listed {
    Row *row;
    const char *id; /* Moodle's without the word before it */
    double maximum;
    const Student *student; /* whose marks it gets, or NULL */
} Listed;

typedef struct Roster {
    Table table;
    Columns columns;
    char decimal_mark;
    LIST(Listed) people;
} Roster;

/* `column` is the title that the user gave for the grade's column, or NULL. Free the roster in any case. */
bool roster_read(Roster *roster, const char *path, const char *column, int sheet, Problem *problem);
/* Gives each student their rows. Where a download has no proper names, they get the roster's. */
void roster_match(Roster *roster, Students *students);
bool roster_lists(const Roster *roster, const Student *student);
/* Enters `share`, from 0 to 1, of the maximum. */
void roster_fill(Roster *roster, const Student *student, double share);
bool roster_write(const Roster *roster, const char *path, Problem *problem);
void roster_free(Roster *roster);

#endif
