/* A roster is the instructor's Moodle grading worksheet or Canvas gradebook, which we fill in for them to
 * upload.
 *
 * No cell in it changes except the grades of the students who handed something in, and only where it is
 * certain whose row it is. */
#ifndef GRADING_ROSTER_ROSTER_H
#define GRADING_ROSTER_ROSTER_H

#include "grading/roster/columns.h"
#include "grading/roster/names.h"

/* A row that stands for a person. */
typedef struct RosterPerson {
    Row *row;
    const char *id;   /* for Moodle, without the word in front of the number */
    char *shown_name; /* for reports; "" if the roster has no names */
    Name name;
    Name first_name_first; /* "Ada Lovelace", if the roster says "Lovelace, Ada" */
    Name group;
    double maximum;
    Student *student;       /* the student whose marks go into this row, or NULL */
    bool for_canvas_group;  /* those marks are a group's, whose other members the gradebook does not show */
    bool locked;            /* Moodle will skip this row when the worksheet is uploaded */
    char grade_by_hand[64]; /* a grade that Hooke did not give, and so must keep; or empty */
} RosterPerson;

/* Why a submission's marks were kept out of the rows that it might belong to. */
typedef enum Doubt {
    DOUBT_NONE,
    DOUBT_SEVERAL_ROWS,
    DOUBT_SEVERAL_GROUPS,
    DOUBT_SHARED_ROW,
    DOUBT_OTHER_NAME,
    DOUBT_NO_NAME,
    DOUBT_NOT_CANVAS,
} Doubt;

/* A submission, and the rows that fit it. */
typedef struct Match {
    Student *student;
    LIST(size_t) rows; /* indices into the roster's people */
    Doubt doubt;
} Match;

typedef struct Roster {
    uint64_t hash; /* of the file, as it was given */
    Table table;
    Columns columns;
    char decimal_mark;
    LIST(RosterPerson) people;
    LIST(Match) doubts; /* the matches that a person has to settle */
} Roster;

/* `column` is the title that the user gave for the grade column, or NULL. Call roster_free() afterwards,
 * whether or not this succeeded. */
bool roster_read(Roster *roster, const char *path, const char *column, int sheet, Problem *problem);
/* Finds each student's row, or each team's rows. If the download has no proper names, the students get
 * theirs from the roster. So does the id of a Canvas upload whose file name can be read in several ways. */
void roster_match(Roster *roster, Students *students);
bool roster_has_student(const Roster *roster, const Student *student);
bool roster_has_anybody(const Roster *roster);
/* Whether the row gets the marks of its Moodle group's submission. */
bool roster_row_is_in_group(const RosterPerson *person);
/* Returns "" if the row has no email address. */
const char *roster_email(const Roster *roster, const RosterPerson *person);
/* The grade, to two decimals, for earning this fraction of the maximum. */
double roster_grade(const RosterPerson *person, double share);
void roster_enter(const Roster *roster, const RosterPerson *person, double grade);
bool roster_write(const Roster *roster, const char *path, Problem *problem);
void roster_free(Roster *roster);

#endif
